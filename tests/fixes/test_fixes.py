"""What `fix` changes, and what it leaves."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import EXPIRED, OBSIDIAN, OTHER_RULE, RULE, entries, posix_only, token
from vault_audit.checks.model import Edit
from vault_audit.fixes.splice import splice
from vault_audit.notes.note import Note

VAULT = OBSIDIAN | {"90_Archive/.gitkeep": "", "knowledge/a.md": "Kept"}
MEMORY = "memories/MEMORY.md"


def fix(vault, *words):
    result = vault.run("fix", "--apply", *words)
    assert result.code == 0, result.err
    after = vault.state()
    assert "nothing to fix" in vault.run("fix", "--apply", *words).err
    assert vault.state() == after
    return result


def test_the_default_is_a_diff(vault):
    _, out, err = vault.write({MEMORY: entries(RULE, OTHER_RULE, RULE)}).run("fix")
    assert out.splitlines()[:2] == [f"--- {MEMORY}", f"+++ {MEMORY}"]
    assert out.endswith(f"-§\n-{RULE}\n")
    assert "1 file would change" in err


def test_check_marks_exactly_what_fix_mends(demo):
    found = demo.findings()
    fix(demo)
    left = {finding["fingerprint"] for finding in demo.findings()}
    assert all((one["fingerprint"] in left) == (one["fix"] is None) for one in found if one["fix"] == "safe")
    fix(demo, "--unsafe")
    assert any(one["fix"] == "unsafe" for one in found)
    assert not any(finding["fixable"] for finding in demo.findings())


class TestArchiving:
    def test_links_that_spell_a_folder_follow_the_note(self, vault):
        links = "[[{0}a b#Part|x]] [[a b]] [x](../{0}a%20b.md) `[[episodes/a b]]`\r\n"
        vault.write(
            VAULT | {"episodes/a b.md": EXPIRED + "[k](../knowledge/a.md)", "x/y.md": links.format("episodes/")}
        )
        vault.write({"board.canvas": '{"nodes":[{"file":"episodes/a b.md"}]}'})
        fix(vault)
        assert vault.read("90_Archive/episodes/a b.md") == EXPIRED + "[k](../../knowledge/a.md)"
        assert vault.read("x/y.md") == links.format("90_Archive/episodes/")
        assert vault.read("board.canvas") == '{"nodes":[{"file":"90_Archive/episodes/a b.md"}]}'

    def test_the_name_is_kept_as_it_is_spelled(self, vault):
        name = unicodedata.normalize("NFD", "episodes/ガイド.md")
        fix(vault.write(VAULT | {name: EXPIRED}))
        assert f"90_Archive/{name}" in vault.state()

    @pytest.mark.parametrize(
        "files", [{"episodes/a.md": EXPIRED, "CLAUDE.md": "Follow `episodes/a.md`."}, {"notes/a.md": EXPIRED}]
    )
    def test_a_note_that_is_in_use_or_not_short_term_needs_unsafe(self, vault, files):
        assert "1 more finding can be fixed with --unsafe" in vault.write(VAULT | files).run("fix").err
        fix(vault, "--unsafe")
        assert vault.read(f"90_Archive/{next(iter(files))}") == EXPIRED

    @pytest.mark.parametrize(
        ("files", "said"),
        [
            ({".trash/x.md": "", "backups/x.md": ""}, "no archive folder"),
            ({"Archive/episodes/A.md": "Another"}, "exists already"),
        ],
    )
    def test_with_nowhere_to_go_it_stays(self, vault, files, said):
        before = vault.write(OBSIDIAN | files | {"episodes/a.md": EXPIRED, "knowledge/a.md": ""}).state()
        assert said in fix(vault, "--unsafe").err
        assert vault.state() == before

    def test_raw_captures_are_deleted_and_never_archived(self, vault):
        before = vault.write(VAULT | {"episodes/ultra_short/a.md": EXPIRED}).state()
        fix(vault)
        assert vault.state() == before
        fix(vault, "--unsafe")
        assert before.keys() - vault.state().keys() == {"episodes/ultra_short/a.md"}
        assert vault.state().keys() < before.keys()

    def test_a_finished_project_moves_whole_and_leaves_the_list(self, vault):
        vault.write(VAULT | {"10_System/active-projects.md": "- shop\n- [[refit/index]]\n  - new counter\n- fair\n"})
        vault.write(
            {"20_Projects/refit/index.md": "---\nstatus: done\n---\n", "20_Projects/refit/img/a.png": b"\x89\0"}
        )
        fix(vault, "--unsafe")
        assert vault.read("10_System/active-projects.md") == "- shop\n- fair\n"
        assert (vault / "90_Archive/20_Projects/refit/img/a.png").read_bytes() == b"\x89\0"
        assert not (vault / "20_Projects/refit").exists()

    @pytest.mark.parametrize("files", [{".gitignore": "20_Projects/a/private.md"}, {"20_Projects/a/code/.git": ""}])
    def test_a_project_stays_if_moving_would_expose_or_break_something(self, vault, files):
        vault.write(
            VAULT | files | {"20_Projects/a/index.md": "---\nstatus: done\n---\n", "20_Projects/a/private.md": ""}
        )
        before = vault.state()
        assert "Move it to the archive yourself" in fix(vault, "--unsafe").err
        assert vault.state() == before

    def test_definitions_and_comments_follow_too(self, vault):
        links = "[a][r] %% [[{0}/a]] %%\n\n[r]: {0}/a.md\n[site]: https://example.com/episodes/a.md\n"
        fix(vault.write(VAULT | {"episodes/a.md": EXPIRED, "b.md": links.format("episodes")}))
        assert vault.read("b.md") == links.format("90_Archive/episodes")


class TestMemory:
    @pytest.mark.parametrize(
        "broken",
        [
            entries(RULE, OTHER_RULE, RULE, RULE),
            "\ufeff" + entries(RULE, OTHER_RULE),
            f"{RULE}\n\n§\n\n{OTHER_RULE}",
            f"\ufeff{RULE}\n§\n\n{RULE}\n§\n{OTHER_RULE}",
        ],
        ids=["repeats", "bom", "layout", "all"],
    )
    @pytest.mark.parametrize("line_end", ["\n", "\r\n"])
    def test_safe_fixes(self, vault, broken, line_end):
        assert "new conversation" in fix(vault.write({MEMORY: broken.replace("\n", line_end)})).err
        assert vault.read(MEMORY) == entries(RULE, OTHER_RULE).replace("\n", line_end)

    @pytest.mark.parametrize(
        "text",
        [
            "- Shop\n  - {0}\n- Blog\n  - {0}",
            "## Shop\n### Rules\n- {0}\n## Blog\n### Rules\n- {0}",
            "Shop\n{0}\n\nBlog\n{0}",
            "【通販】\n- {0}\n【ブログ】\n- {0}",
            "1. {0}\n2. Wait.\n3. {0}",
        ],
        ids=["parents", "sections", "paragraphs", "labels", "steps"],
    )
    def test_a_line_under_another_subject_is_no_safe_repeat(self, vault, text):
        assert "nothing to fix" in vault.write({MEMORY: text.format(RULE)}).run("fix").err

    def test_a_repeated_bullet(self, vault):
        fix(vault.write({MEMORY: f"## Rules\n\n- {RULE}\n- {OTHER_RULE}\n- {RULE}\n"}))
        assert vault.read(MEMORY) == f"## Rules\n\n- {RULE}\n- {OTHER_RULE}\n"

    def test_a_copy_is_removed_from_the_file_that_does_not_own_it(self, vault):
        fix(vault.write({MEMORY: RULE, "SOUL.md": f"# Soul\n\n- {RULE}\n- Be kind. {RULE}\n"}), "--unsafe")
        assert (vault.read("SOUL.md"), vault.read(MEMORY)) == ("# Soul\n\n- Be kind.\n", RULE)

    def test_an_entry_emptied_line_by_line_takes_its_delimiter_along(self, vault):
        copies = f"- {RULE}\n- {OTHER_RULE}"
        vault.write(OBSIDIAN | {"10_System/rules.md": copies, MEMORY: entries("See 10_System/.", copies, "Last.")})
        fix(vault, "--unsafe")
        assert vault.read(MEMORY) == entries("See 10_System/.", "Last.")

    def test_a_copy_stays_if_an_agent_would_be_left_without(self, vault):
        vault.write(OBSIDIAN | {"10_System/rules.md": RULE, f".hermes/{MEMORY}": RULE, "CLAUDE.md": OTHER_RULE})
        fix(vault.write({".hermes/SOUL.md": "Read 10_System/rules.md first."}), "--unsafe")
        assert (vault.read("10_System/rules.md"), vault.read(f".hermes/{MEMORY}")) == (RULE, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_masking_a_secret_keeps_every_other_byte(vault, encoding):
    text = "作業のメモです\r\n連携の鍵は{}です\nおわり"
    fix(vault.write({"a.md": text.format(token()).encode(encoding)}), "--unsafe")
    assert (vault / "a.md").read_bytes() == text.format("[REDACTED]").encode(encoding)


@posix_only
def test_modes_and_symlinks_are_kept(vault):
    vault.write({"SOUL.md": "Hi", "dotfiles/memory.md": entries(RULE, RULE), "memories/USER.md": "Bakes."})
    (vault / "dotfiles/memory.md").chmod(0o640)
    (vault / MEMORY).symlink_to("../dotfiles/memory.md")
    fix(vault)
    assert (vault.read(MEMORY), (vault / MEMORY).is_symlink(), (vault / MEMORY).stat().st_mode) == (
        RULE,
        True,
        0o100640,
    )


@pytest.mark.parametrize("words", [["--select", "secrets"], ["b.md"]])
def test_a_run_can_be_narrowed(vault, words):
    fix(vault.write(VAULT | {"a.md": EXPIRED, "b.md": token()}), "--unsafe", *words)
    assert (vault.read("a.md"), vault.read("b.md")) == (EXPIRED, "[REDACTED]")


def test_what_is_allowed_or_accepted_is_not_fixed(vault):
    vault.write(VAULT | {"a.md": EXPIRED, "b.md": f"{token()} %% vault-audit: allow secret-token %%"}).run("baseline")
    assert "nothing to fix" in vault.run("fix", "--unsafe").err


@given(st.lists(st.sampled_from(["a", "あ", "\n", "\r\n", "\r", " "]), max_size=12), st.data())
def test_splicing_bytes_equals_editing_text(pieces, data):
    note = Note("/a.md", "".join(pieces).encode(data.draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))))
    start, end = sorted(data.draw(st.tuples(*[st.integers(0, len(note.text))] * 2)))
    assert (
        Note("/a.md", splice(note, [Edit(note.span(start, end), "X")])).text == f"{note.text[:start]}X{note.text[end:]}"
    )
    assert splice(note, []) == note.raw


@settings(max_examples=40)
@given(
    st.lists(st.sampled_from([RULE, OTHER_RULE, f"- {RULE}", "§", "§", "", "# Shop", "パンは朝に焼く。"]), min_size=1)
)
def test_safe_fixes_lose_no_line_and_undo_exactly(vault, lines):
    before = vault.write({MEMORY: "\r\n".join(lines), "SOUL.md": "Hi"}).state()
    changed = "changed" in fix(vault).err
    assert set(vault.read(MEMORY).splitlines()) - {"", "§"} == set(lines) - {"", "§"}
    assert not changed or vault.run("fix", "--undo").code == 0
    assert vault.state() == before


def test_a_secrets_bare_repeats_go_with_it(vault):
    fix(vault.write({"a.md": "NAS password: Tsubaki-7731x\nThen type Tsubaki-7731x again."}), "--unsafe")
    assert vault.read("a.md") == "NAS password: [REDACTED]\nThen type [REDACTED] again."


def test_the_diff_does_not_show_a_hidden_secret_as_removed(vault):
    out = vault.write({MEMORY: entries(RULE, token(), RULE)}).run("fix").out
    assert " ghp_<secret>\n" in out


def test_a_store_is_never_rewritten(vault):
    assert "nothing to fix" in vault.write({".env": f"A={token()}"}).run("fix", "--unsafe").err


def test_only_the_hosts_own_prompt_is_noise(vault):
    line = '- 2026-12-25T09:00:00Z | session=a | cwd=/ | prompt="{}"\n'
    kept = "---\nexpires_at: 2026-12-28\n---\n" + line.format("Generate a short title for my post about Kyoto")
    fix(
        vault.write(
            {"episodes/ultra_short/a.md": kept + line.format("Your job is to provide a short title for a task")}
        )
    )
    assert vault.read("episodes/ultra_short/a.md") == kept


def test_the_undo_hint_works_as_printed(vault):
    before = vault.write({f"home/{MEMORY}": entries(RULE, RULE)}).state()
    assert "`vault-audit fix --undo home`" in fix(vault, "home").err
    vault.run("fix", "--undo", "home")
    assert vault.state() == before
