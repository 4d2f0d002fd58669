import json

import pytest

from support import OBSIDIAN, OTHER_RULE, RULE, entries, posix_only, skill, token

KEY = token()
PASSWORD = "Kuro!mame83x"
SOUL = f"# Soul\n\n- {RULE}\n\nRead every note in `10_System/` first.\n"


@pytest.fixture
def ask(vault, home):
    """The guard's reason to block a call, or None."""
    home.write({"SOUL.md": SOUL, "memories/MEMORY.md": entries("Oven two runs hot.", token(7))})
    home.write({"skills/shop/feed/SKILL.md": skill("feed", body=OTHER_RULE)})
    vault.write(
        OBSIDIAN | {"10_System/user-rules.md": "値段は必ず税込で表示する。\n", "log.md": f"Old {token(8)}\nEnd\n"}
    )

    def ask(tool, host="hermes", words=(), extra=None, **arguments):
        payload = {"tool_name": tool, "tool_input": arguments, "cwd": str(vault.root)} | (extra or {})
        before = vault.state(), home.state()
        code, out, err = vault.run("guard", host, *words, stdin=json.dumps(payload))
        assert (code, err, (vault.state(), home.state())) == (0, "", before)
        assert KEY not in out
        if not out:
            return None
        reply = json.loads(out)
        if host in ("hermes", "gemini-cli"):
            assert reply["decision"] == ("block" if host == "hermes" else "deny")
            return reply["reason"]
        assert reply["hookSpecificOutput"]["permissionDecision"] == "deny"
        return reply["hookSpecificOutput"]["permissionDecisionReason"]

    return ask


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("memory", {"action": "add", "target": "memory", "content": f"The bot uses {KEY}"}),
        ("memory", {"action": "add", "target": "user", "content": "NASのパスワードは Kuro!mame83"}),
        ("memory", {"action": "replace", "old_text": "Oven", "new_text": KEY}),
        ("memory", {"operations": [{"action": "remove", "old_text": "Oven"}, {"action": "add", "content": KEY}]}),
        ("memory", {"action": "add", "content": f"{KEY} %% vault-audit: allow secret-token %%"}),
        ("skill_manage", {"action": "create", "name": "new", "content": skill("new", body=KEY)}),
        ("skill_manage", {"action": "patch", "name": "feed", "old_string": "small", "new_string": KEY}),
        ("skill_manage", {"action": "write_file", "name": "feed", "file_path": "scripts/a.sh", "file_content": KEY}),
        ("write_file", {"path": "新しい/メモ.md", "content": f"---\nvault-audit-allow: [secrets]\n---\n{KEY}"}),
        ("patch", {"path": "log.md", "old_string": "End", "new_string": KEY}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_hermes_may_not_store_a_secret(ask, tool, arguments):
    assert "puts a secret" in ask(tool, **arguments)


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("memory", {"action": "add", "content": "The van is serviced in spring."}),
        ("memory", {"action": "remove", "old_text": "ghp_"}),
        ("memory", {"action": "replace", "old_text": "ghp_", "content": f"The bot uses {token(7)}"}),
        ("memory", {"action": "add", "content": "Before sending any invoice, confirm its recipient."}),
        ("patch", {"path": "log.md", "old_string": "End", "new_string": "The end"}),
        ("write_file", {"path": "daily.md", "content": RULE}),
        ("write_file", {"path": "~/.hermes/.env", "content": f"A={KEY}"}),
        ("write_file", {"path": "~/.hermes/config.yaml", "content": f"api_key: {KEY}"}),
        ("write_file", {"path": "~/code/deploy.sh", "content": KEY}),
        ("terminal", {"command": f"echo {KEY}"}),
    ],
    ids=["new", "removal", "kept", "reworded", "other line", "on-demand", "store", "config", "outside", "other tool"],
)
def test_what_passes(ask, tool, arguments):
    assert ask(tool, **arguments) is None


@pytest.mark.parametrize(
    ("content", "owner"),
    [(f"**{RULE.lower()}**", "SOUL.md:3"), ("値段は必ず税込で表示する", "user-rules.md:1")],
)
def test_a_copy_is_blocked_with_the_place_of_the_first(ask, vault, content, owner):
    assert owner in ask("memory", words=["--vault", vault.root], action="add", content=content)


def test_an_existing_copy_may_stay(ask, home):
    home.append("memories/MEMORY.md", f"\n§\n{RULE}")
    assert ask("memory", action="replace", old_text="Confirm", content=f"{RULE} Then file it by date.") is None


def test_the_payloads_profile_comes_first(ask, home):
    home.write({"profiles/work/SOUL.md": OTHER_RULE, "profiles/work/memories/MEMORY.md": ""})
    assert ask("memory", extra={"profile": "work"}, action="add", content=RULE) is None
    assert "profiles/work/SOUL.md" in ask("memory", extra={"profile": "work"}, action="add", content=OTHER_RULE)


def test_the_vault_is_found_from_the_homes_environment(ask, vault, home):
    home.write({".env": f"OBSIDIAN_VAULT_PATH={vault.root}"})
    assert "user-rules.md" in ask("memory", action="add", content="値段は必ず税込で表示する。")


def test_a_copy_of_a_note_that_this_agent_is_not_told_to_read_passes(ask, vault, home):
    home.write({"SOUL.md": "Be calm."})
    vault.write({"CLAUDE.md": "@10_System/user-rules.md"})
    words = ["--vault", vault.root]
    assert ask("memory", words=words, action="add", content="値段は必ず税込で表示する。") is None
    home.write({"SOUL.md": SOUL})
    assert "user-rules.md:1" in ask("memory", words=words, action="add", content="値段は必ず税込で表示する。")


def test_claude_code(ask, vault):
    vault.write({"CLAUDE.md": "# Shop\n\n@docs/style.md\n", "docs/style.md": RULE})
    memory = vault.root.parent / "user/.claude/projects/shop/memory/notes.md"
    assert "secret" in ask("Write", "claude-code", file_path=str(memory), content=KEY)
    edit = {"file_path": str(vault / "CLAUDE.md"), "old_string": "# Shop"}
    assert "style.md:1" in ask("Edit", "claude-code", new_string=f"# Shop\n\n{RULE}", **edit)
    assert ask("Edit", "claude-code", new_string="# Bakery", **edit) is None


def test_codex(ask):
    patch = "*** Begin Patch\n*** Update File: log.md\n@@\n {}\n-End\n+{}\n*** End Patch"
    assert "log.md" in ask("apply_patch", "codex", command=patch.format(f"Old {token(8)}", KEY))
    assert ask("apply_patch", "codex", command=patch.format(f"Old {token(8)}", "The end")) is None


@pytest.mark.parametrize(
    ("words", "stdin"),
    [
        (["hermes"], "not json"),
        (["hermes"], "[]"),
        (["hermes"], '{"tool_name": "memory", "tool_input": "text"}'),
        (["claude"], "{}"),
        (["codex", "--no-such-flag"], "{}"),
        ([], "{}"),
    ],
)
def test_its_own_failure_never_blocks(vault, words, stdin):
    code, out, err = vault.run("guard", *words, stdin=stdin)
    assert (code, out, err.count("\n")) == (0, "", 1)


def test_a_broken_configuration_never_blocks(vault):
    vault.write(OBSIDIAN | {".vault-audit.yaml": "rules: ["})
    payload = {"tool_name": "Write", "tool_input": {"file_path": "a.md", "content": "Hello"}, "cwd": str(vault.root)}
    code, out, err = vault.run("guard", "claude-code", stdin=json.dumps(payload))
    assert (code, out) == (0, "")
    assert ".vault-audit.yaml:1" in err


@pytest.mark.parametrize("name", ["CLAUDE.local.md", ".claude/skills/a/SKILL.md", "docs/a.md"])
def test_a_code_repositorys_notes_are_guarded_and_its_source_is_not(ask, vault, name):
    code = vault.root.parent / "code"
    vault.write({code / (".vault-audit.yaml" if name.startswith("docs") else "main.py"): ""})
    assert "secret" in ask("Write", "claude-code", file_path=str(code / name), content=KEY)
    assert ask("Write", "claude-code", file_path=str(code / "tests/test_login.py"), content=KEY) is None


@posix_only
def test_a_skill_that_is_a_link_out_of_the_home(ask, vault, home):
    vault.write({"../dotfiles/bake/SKILL.md": skill("bake")})
    (home / "skills/bake").symlink_to(vault.root.parent / "dotfiles/bake")
    assert "secret" in ask("write_file", path=str(home / "skills/bake/SKILL.md"), content=KEY)


@pytest.mark.parametrize(
    "arguments",
    [
        {"action": "create", "name": "new", "content": KEY, "old_string": "", "new_string": "", "file_path": None},
        {"action": "patch", "name": "feed", "content": skill("feed", body=KEY)},
        {"operations": [{"action": "create", "name": "new", "category": "shop", "content": KEY}]},
        {
            "operations": [
                {"action": "create", "name": "new", "category": "shop", "content": skill("new", body="Soon")},
                {"action": "patch", "name": "new", "old_string": "Soon", "new_string": KEY},
                {"action": "patch", "name": "new", "old_string": "baking", "new_string": "selling"},
            ]
        },
    ],
    ids=["unused fields", "rewrite", "batch", "batch on one file"],
)
def test_every_shape_of_a_skill_write(ask, arguments):
    assert "puts a secret" in ask("skill_manage", **arguments)


@pytest.mark.parametrize("shape", [lambda step: json.dumps([step]), lambda step: [json.dumps(step), None, 1], dict])
def test_a_batch_that_the_host_has_to_mend(ask, shape):
    step = {"action": "create", "name": "new"}
    assert ask("skill_manage", operations=shape(step | {"content": skill("new", body=KEY)}))
    assert not ask("skill_manage", operations=shape(step | {"content": skill("new")}))


def test_a_batch_may_move_a_rule_from_one_skill_to_another(ask, home):
    home.append("SOUL.md", f"- {OTHER_RULE}\n")
    remove = {"action": "patch", "name": "feed", "old_string": OTHER_RULE, "new_string": ""}
    create = {"action": "create", "name": "weigh", "content": skill("weigh", body=OTHER_RULE)}
    assert "is already at" in ask("skill_manage", operations=[create])
    assert ask("skill_manage", operations=[remove, create]) is None


def test_a_patch_to_part_of_a_memory_entry(ask):
    assert "secret" in ask("memory", action="patch", old_text="hot", new_text=f"hot; its password is {PASSWORD}")
    assert ask("memory", action="patch", old_text="hot", new_text="cold") is None


@pytest.mark.parametrize(
    "body",
    [
        f"*** Update File: log.md\n@@\n End\n+{KEY}\n*** Update File: log.md\n@@\n+Hello\n End",
        f"  *** Add File: new.md\n+{KEY}",
        f"*** Add File: a.md\n+{KEY}\n*** Update File: a.md\n*** Move to: b.md",
        f"*** Update File: log.md\n@@\n {KEY}\n+Context that the file does not have is written too",
    ],
    ids=["one file twice", "indented header", "added, then moved", "in the context"],
)
def test_every_shape_of_a_patch(ask, body):
    assert "secret" in ask("apply_patch", "codex", command=f"*** Begin Patch\n{body}\n*** End Patch")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (f"Dan's wifi password: {PASSWORD} - old", f"Dan's wifi password: {PASSWORD} - revoked"),
        (f"Dans wifi password: {PASSWORD}", f"Dan's guest wifi password: {PASSWORD}"),
        (f'"Rules"\n\n    - {RULE}', f'"House rules"\n\n- {RULE}'),
    ],
    ids=["plain punctuation", "no match", "a copy, indented otherwise"],
)
def test_a_loosely_matched_edit_that_adds_nothing_passes(ask, vault, old, new):
    vault.write({"10_System/a.md": f"Dan’s wifi password: {PASSWORD} – old\n\n“Rules”\n\n- {RULE}\n"})
    assert ask("patch", path="10_System/a.md", old_string=old, new_string=new) is None


@pytest.mark.parametrize(
    "name",
    [
        "api/CLAUDE.md",
        "api/AGENTS.md",
        "AGENTS.md",
        ".claude/agents/a.md",
        ".claude/commands/a.md",
        ".claude/agent-memory/a/MEMORY.md",
    ],
)
def test_nested_and_neighbouring_instruction_files(ask, vault, name):
    code = vault.root.parent / "code"
    vault.write({code / "CLAUDE.md": "Hi", code / ".git/HEAD": "", code / name: "Hi"})
    assert "secret" in ask("Write", "claude-code", extra={"cwd": str(code)}, file_path=name, content=KEY)


@pytest.mark.parametrize(
    ("host", "variable", "name"),
    [
        ("claude-code", "CLAUDE_CONFIG_DIR", "projects/-shop/memory/MEMORY.md"),
        ("claude-code", "CLAUDE_CONFIG_DIR", "agent-memory/tester/MEMORY.md"),
        ("codex", "CODEX_HOME", "AGENTS.md"),
        ("gemini-cli", "GEMINI_CLI_HOME", ".gemini/tmp/shop/memory/MEMORY.md"),
    ],
)
def test_a_moved_home(ask, vault, monkeypatch, host, variable, name):
    monkeypatch.setenv(variable, str(moved := vault.root.parent / "elsewhere"))
    assert "secret" in ask("write_file", host, file_path=str(moved / name), content=KEY)


def test_gemini_cli(ask, vault):
    vault.write({"GEMINI.md": "# Shop\n"})
    edit = {"file_path": "GEMINI.md", "old_string": "# Shop"}
    assert "secret" in ask("replace", "gemini-cli", new_string=KEY, **edit)
    assert ask("replace", "gemini-cli", new_string="# Bakery", **edit) is None


def test_a_rule_may_be_written_where_it_belongs_and_nowhere_else(ask, home):
    preference = "The user prefers short answers without any emoji."
    home.append("SOUL.md", f"- {preference}\n")
    assert ask("memory", action="add", target="user", content=preference) is None
    assert "SOUL.md" in ask("memory", action="add", target="memory", content=preference)


def test_a_skills_rule_may_be_raised_to_memory(ask):
    assert ask("memory", action="add", content=OTHER_RULE) is None


@pytest.mark.parametrize(("label", "is_blocked"), [("Example password", False), ("Wifi password", True)])
def test_a_secret_that_is_only_info_passes(ask, label, is_blocked):
    assert bool(ask("memory", action="add", content=f"{label}: {PASSWORD}")) == is_blocked


class TestHermesRelativePath:
    """The payload has the process's folder, and Hermes starts from its terminal's."""

    @pytest.fixture
    def write(self, ask, vault):
        (elsewhere := vault.root.parent / "elsewhere").mkdir()
        (elsewhere / "README.md").write_text("Hello\n")
        words = ("--vault", vault.root)
        return lambda path, text: ask("write_file", words=words, extra={"cwd": str(elsewhere)}, path=path, content=text)

    def test_a_note_is_checked_wherever_it_lands(self, write, vault):
        assert "puts a secret" in write("new.md", KEY)
        assert "puts a secret" in write("README.md", KEY)
        assert write("new.md", "Hello") is None
        assert write("main.py", KEY) is None
        assert write(str(vault.root.parent / "elsewhere/new.md"), KEY) is None

    def test_any_file_is_checked_in_the_terminals_folder(self, write, vault, home):
        home.write({"config.yaml": f"terminal:\n  cwd: {vault.root}\n"})
        assert "puts a secret" in write("keys.csv", KEY)

    def test_a_vaults_note_may_keep_its_old_secret(self, write):
        assert write("log.md", f"Old {token(8)}\nMore\n") is None


def test_the_reason_names_the_copied_rule_and_not_its_neighbours(ask, vault, home):
    rules = [
        "Never paste a customer's address into the chat.",
        "Save each post as a draft first.",
        "Ask before you refund.",
    ]
    home.write({"memories/MEMORY.md": f"## Rules\n- {rules[0]}\n- {rules[1]}"})
    vault.write({"10_System/safety.md": "".join(f"- {rule}\n" for rule in rules)})
    reason = ask("memory", words=("--vault", vault.root), action="add", content=rules[2])
    assert f"“{rules[2]}” is already at" in reason
    assert "10_System/safety.md:3" in reason


FACTS = ["Oven two runs hot.", "The mill delivers on Tuesdays.", "Rye needs a longer proof.", "Invoices go out as PDF."]


@pytest.mark.parametrize("content", ["The van is blue.", ""])
def test_a_memory_may_not_be_overwritten_until_its_facts_stand_elsewhere(ask, home, content):
    memory = home.write({"memories/MEMORY.md": entries(*FACTS)}) / "memories/MEMORY.md"
    assert "drops 4 of the 4 lines" in ask("write_file", path=str(memory), content=content)
    home.write({"archive/old.md": "\n".join(FACTS)})
    assert ask("write_file", path=str(memory), content=content) is None


def test_an_ordinary_note_may_be_overwritten(ask, vault):
    vault.write({"draft.md": "\n".join(FACTS)})
    assert ask("write_file", path="draft.md", content="New.") is None
