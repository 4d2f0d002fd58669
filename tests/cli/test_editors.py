"""What an editor's linter plug-in uses: one line a finding, and unsaved text."""

import pytest

from support import EXPIRED, OBSIDIAN, RULE, token


def test_concise_is_one_line_a_finding_in_any_language(vault):
    vault.write({"日誌.md": f"鍵は{token()}です", "b.md": EXPIRED})
    assert vault.run("check", "--format", "concise").out.splitlines()[0] == (
        "b.md:2:13: warning[expired-note] this note expired on 2026-01-31"
    )
    lines = vault.run("check", "--format", "concise", "--lang", "ja").out.splitlines()
    assert [line.partition("]")[0] for line in lines] == [
        "b.md:2:13: warning[expired-note",
        "日誌.md:1:3: error[secret-token",
    ]


@pytest.mark.parametrize("name", ["10_System/a.md", "10_System/not-saved-yet.md"])
def test_stdin_is_audited_in_its_vault_and_only_its_findings_are_shown(vault, name):
    before = vault.write(OBSIDIAN | {"CLAUDE.md": RULE, "10_System/a.md": token(), "other.md": EXPIRED}).state()
    found = vault.run("check", "--stdin-filename", name, "--format=json", stdin=f"# Rules\r\n{RULE}").json["findings"]
    assert [one["rule"] for one in found] == ["duplicate-rule"]
    assert (name, 2) in [(place["path"], place["line"]) for place in (found[0], *found[0]["related"])]
    assert vault.state() == before


def test_stdin_for_a_folder_that_is_not_there_yet(vault):
    out = vault.run("check", "-", "--stdin-filename", "new/a.md", "--format=concise", stdin=token()).out
    assert out.startswith("new/a.md:1:1: error[secret-token]")


@pytest.mark.parametrize(
    ("words", "said"),
    [(["."], "is a folder"), (["a.md", "--staged"], "choose one"), (["a.md", "b.md"], "no other PATH")],
)
def test_what_stdin_cannot_go_with(vault, words, said):
    code, _, err = vault.run("check", "--stdin-filename", *words)
    assert (code, said in err) == (2, True)


def test_a_long_run_ends_with_counts_by_rule_and_the_next_command(vault):
    assert "Next:" not in vault.write({"a.md": EXPIRED}).run("check").out
    out = vault.write({f"{number}.md": EXPIRED for number in range(11)} | {"key.md": token()}).run("check").out
    assert "\n 1  error[secret-token]\n12  warning[expired-note]\n" in out
    assert out.splitlines()[-1].startswith("Next: revoke the secrets, then `vault-audit fix --interactive")
