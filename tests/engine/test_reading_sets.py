"""Which notes are always read, through `budget` and `context`."""

import pytest

from support import EXPIRED, OBSIDIAN, token

LAYOUT = {
    "10_System/user-rules.md": "Short words.\n",
    "20_Projects/通販/current-state.md": "Drafting the price table.\n",
    "20_Projects/通販/work-log.md": "Long log.\n",
    "20_Projects/refit/rules.md": "Keep the door clear.\n",
    "90_Archive/old.md": "Outdated advice.\n",
}
NOTES = OBSIDIAN | {f"notes/{name}.md": "Text" for name in "abc"}


def sets(vault):
    return {
        found["project"]: {file["path"]: file["reason"] for file in found["files"]}
        for found in vault.report(command="budget")["reading_sets"]
    }


@pytest.mark.parametrize("system", ["10_System", "10 - system", "System"])
def test_the_layout_gives_the_shared_notes_plus_one_project(vault, system):
    vault.write({name.replace("10_System", system): text for name, text in LAYOUT.items()})
    shared = {f"{system}/user-rules.md": "layout"}
    assert sets(vault) == {
        None: shared,
        "refit": shared | {"20_Projects/refit/rules.md": "layout"},
        "通販": shared | {"20_Projects/通販/current-state.md": "layout"},
    }


def test_the_configuration_replaces_detection(vault):
    vault.write(LAYOUT | {".vault-audit.yaml": 'always_read: ["20_Projects/{project}/work-log.md", none.md]'})
    assert sets(vault) == {"通販": {"20_Projects/通販/work-log.md": "configuration"}}
    assert "no note matches none.md" in vault.run("budget").err


@pytest.mark.parametrize(
    "text",
    [
        "## Every Session\n\n1. Read `notes/a.md`\n2. Read [[b]]\n\n## When needed\n\n- `notes/c.md`\n",
        "Read these first:\n\n- [A](notes/a.md)\n- /notes/b.md\n\nOnly when needed:\n\n- notes/c.md\n",
        "まず以下のファイルだけ読んでください。\n- notes/a.md\n- notes/b.md\n\n必要な時だけ参照:\n- notes/c.md\n",
        "Read these first:\n\n| File | Why |\n|-|-|\n| `notes/a.md` | now |\n| [[b]] | rules |\n| [[c]] | if needed |",
        "Read these first:\n\n### Core\n- [[a]]\n\n### Style\n- [[b]]\n\n## Other\n- [[c]]",
        "Read [[a]] and [[b]] first, and [[c]] if needed.",
        "最初にnotes/a.mdと [[b]] を読み、必要に応じて [[c]] を読む。",
        "## 毎回読むもの\n①notes/a.md：必要な情報\n② [[b]]\n\n起動時に [[c]] を読む必要はない。",
        "## Boot sequence\n1. [[a]]\n2. `$OBSIDIAN_VAULT_PATH/notes/b.md`\n\n## Startup ideas\n- [[c]] is my list",
        "At the start of every session, read `notes/a.md` and `notes/b.md`. Log to `notes/c.md`.\n",
    ],
)
def test_start_up_lists_in_prose(vault, text):
    expected = dict.fromkeys(["notes/a.md", "notes/b.md"], "start-up list")
    assert sets(vault.write(NOTES | {"CLAUDE.md": text})) == {None: expected}


def test_a_list_may_name_every_note_of_a_folder(vault):
    assert len(sets(vault.write(NOTES | {"CLAUDE.md": "Read these first:\n- `notes/*.md`"}))[None]) == 3


def test_a_set_inferred_from_prose_is_only_a_warning(vault):
    found = vault.write(NOTES | {"CLAUDE.md": "Read `notes/a.md` first.", "notes/a.md": "あ" * 6001}).finding()
    assert (found["rule"], found["severity"]) == ("always-read-over-budget", "warning")


def test_embeds_count_transitively_and_only_their_part(vault):
    vault.write({"10_System/a.md": "![[b#Two]]\r\n![[c#^id]]\r\n![[a]]", "d.md": "Deep"})
    vault.write({"b.md": "# One\nUnread\n# Two\n![[d]]\n# Three\n", "c.md": "Unread\n\nA block ^id\n"})
    (found,) = vault.report(command="budget")["reading_sets"]
    sizes = {file["path"]: file["chars"] for file in found["files"]}
    assert sizes == {"10_System/a.md": 28, "b.md": 13, "c.md": 11, "d.md": 4}


def test_over_budget_is_said_once_when_the_shared_notes_alone_are(vault):
    assert vault.write(LAYOUT | {"10_System/big.md": "あ" * 5000}).places("size") == ["10_System/big.md:1"]
    assert vault.write({"10_System/big.md": "あ" * 4964}).places("size") == ["20_Projects/通販/current-state.md:1"]


class TestBudget:
    def test_text_has_a_bar_the_dearest_entries_and_the_reasons(self, demo):
        out = demo.run("budget").out
        assert "  user          ████████████████████  94 / 80 characters" in out
        assert "41  Check in with me before changing a price. (:3)" in out
        assert "the host cuts 1 description: order-flour" in out
        assert "vault/40_References/style.md (embedded at vault/10_System/user-rules.md:4)" in out
        assert "Token figures are estimates" in out

    def test_markdown(self, demo):
        assert "| ██████████ | **94 / 80 characters**" in demo.run("budget", "--format", "markdown").out

    def test_japanese_costs_more_tokens_a_character(self, vault):
        vault.write({"SOUL.md": "あ" * 400, "config.yaml": "{}", "AGENTS.md": "word " * 80})
        assert vault.blocks()["soul"]["tokens"] == 400
        assert 100 <= vault.blocks()["context"]["tokens"] <= 105

    def test_since_shows_what_a_change_adds(self, repo):
        repo.commit(LAYOUT | {"CLAUDE.md": "Twelve chars", "CLAUDE.local.md": "Gone"})
        (repo / "CLAUDE.local.md").unlink()
        repo.append("CLAUDE.md", " and more").append("10_System/user-rules.md", "abc")
        budget = repo.report("--since", "HEAD", command="budget")
        assert [block["change"] for block in budget["agents"][0]["blocks"]] == [9, -4]
        assert (budget["agents"][0]["change"], {one["change"] for one in budget["reading_sets"]}) == (5, {3})


class TestContext:
    @pytest.mark.parametrize("language", ["en", "ja"])
    def test_the_prompt_reads_back_as_the_same_set(self, vault, language):
        prompt = vault.write(LAYOUT).run("context", "--project", "通販", "--lang", language).out
        always, needed, archive = prompt.split("\n\n")[2::2]
        assert (needed, archive) == ("- `20_Projects/通販/work-log.md`", "- `90_Archive/`\n")
        assert always == "- `10_System/user-rules.md`\n- `20_Projects/通販/current-state.md`"
        assert vault.write({"CLAUDE.md": prompt}).rules("--ignore", "incomplete-project") == []
        assert sets(vault)["通販"].keys() == {"10_System/user-rules.md", "20_Projects/通販/current-state.md"}

    def test_inline_leaves_out_secrets_and_what_is_not_current(self, vault):
        vault.write(LAYOUT | {"10_System/a.md": f"![[old]]\n![[style]]\n{token()}", "10_System/b.md": EXPIRED})
        out = vault.write({"style.md": "---\ntags: x\n---\nGrams, not cups."}).run("context", "--inline").out
        assert "# 10_System/a.md\n\nGrams, not cups.\nghp_[REDACTED]\n" in out
        assert out.endswith("- `10_System/b.md` (expired)\n- `90_Archive/old.md` (archived)\n")
        assert "Outdated" not in out
        assert "Old news" not in out

    def test_a_heading_embed_stays_a_heading(self, vault):
        vault.write({"10_System/a.md": "![[style#Two|short]]", "style.md": f"# One\n{'あ' * 6000}\n# Two\nShort"})
        prompt = vault.run("context").out
        assert "- `style.md#Two`" in prompt
        assert vault.write({"CLAUDE.md": prompt}).rules() == []

    def test_an_unknown_project(self, vault):
        assert "did you mean 'refit'" in vault.write(LAYOUT).run("context", "--project", "refitt").err
