import pytest

from support import EXPIRED, OBSIDIAN, token

CONFIG = ".vault-audit.yaml"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("exclude: []\nhome: [a]\n", ":2: unknown key 'home'; did you mean 'homes'?"),
        ("rules:\n  stale-notes: off\n", ":2: unknown rule 'stale-notes'; did you mean 'stale-note'?"),
        ("rules:\n  stale-note: {day: 3}\n", ":2: unknown option 'day'; did you mean 'days'?"),
        ("rules:\n  stale-note:\n    days: soon\n", ":3: 'days' takes a whole number"),
        ("rules:\n  stale-note: warn\n", "did you mean 'warning'?"),
        ("tiers: {archives: [a/]}\n", "did you mean 'archive'?"),
        ("rules:\n\tstale-note: off\n", "indent with spaces, not tabs"),
        ("rules:\n  size:\u00a0off\n  archive: off\n", "replace the no-break space"),
        ("rules:\n  stale-note:\n", ":2: a value is missing"),
        ("rules: [a]\n", ":1: expected `rule: value` pairs"),
        ("homes: [a]\nhomes: [b]\n", ":2: 'homes' is given twice"),
        ("exclude: [a\n", ":1: not valid YAML"),
        ("overrides:\n  - {paths: [a/]}\n", ":2: 'rules' is missing"),
        ("custom:\n  - {name: x, pattern: 'a(?=b)', message: m}\n", ":2: not an RE2 pattern"),
        ("custom:\n  - {name: size, pattern: a, message: m}\n", "the name 'size' is taken"),
        ("exclude: " + "[" * 5000, "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_names_its_file_and_line(vault, text, said):
    code, _, err = vault.write({CONFIG: text, "a.md": "Hello"}).run("check")
    assert (code, err.count("\n")) == (2, 1)
    assert CONFIG in err
    assert said in err


@pytest.mark.parametrize(
    "text",
    [
        "rules: {expired-note: off}",
        "rules: {Expired_Note: false}",
        "rules: {lifecycle: 'off'}",
        "\ufeffrules:\r\n  expired-note: OFF\r\n",
        "rules:\n  expired-note: off\n".encode("utf-16"),
        "rules: {expired-note: ｏｆｆ}",
        "exclude: 古い/",
        "exclude: ['.\\古い\\']",
        "tiers: {archive: [古い/]}",
        "overrides: [{paths: [古い/], rules: {expired-note: off}}]",
    ],
)
def test_ways_to_silence_a_note(vault, text):
    assert vault.write({"古い/a.md": EXPIRED, "b.md": "Hello"}).rules() == ["expired-note"]
    assert vault.write({CONFIG: text}).rules() == []


def test_severity_and_options_by_path(vault):
    config = """
rules: {lifecycle: info, stale-note: {days: 3, severity: error}}
overrides: [{paths: [20_Projects/slow/], rules: {stale-note: {days: 90}}}]
"""
    state = "---\nupdated: 2026-12-15\n---\n"
    vault.write({CONFIG: config, "a.md": EXPIRED})
    vault.write({f"20_Projects/{name}/current-state.md": state for name in ("fast", "slow")})
    found = {one["path"]: one["severity"] for one in vault.findings()}
    assert found == {"a.md": "info", "20_Projects/fast/current-state.md": "error"}


def test_it_is_found_upward_and_a_named_path_overrules_exclude(vault):
    vault.write({CONFIG: "exclude: [clips/]\nrules: {expired-note: error}", "sub/a.md": EXPIRED, "clips/b.md": token()})
    assert vault.finding("", "sub/a.md")["severity"] == "error"
    assert vault.report()["summary"]["skipped_by_reason"] == {"excluded": 1}
    assert vault.rules("clips") == ["secret-token"]
    assert vault.write({"clips/c.md": token()}).places("secrets", ".", "clips/b.md") == ["clips/b.md:1"]


def test_custom_rule(vault):
    rule = r"custom: [{name: no-todo, pattern: '\bTODO\b', tiers: [host], message: 'Finish {it}'}]"
    vault.write({CONFIG: rule, "CLAUDE.md": "# Shop\n\n日本語 TODO\n", "notes.md": "TODO"})
    found = vault.finding("no-todo")
    assert (found["path"], found["line"], found["column"], found["message"]) == ("CLAUDE.md", 3, 5, "Finish {it}")


def test_a_configured_tier_wins_over_detection(vault):
    vault.write(OBSIDIAN | {"10_System/user-rules.md": "Follow [[style]].", "80-archive/style.md": "Short words."})
    assert vault.rules() == ["archive-leak"]
    assert vault.write({CONFIG: "tiers: {on-demand: [80-archive/]}"}).rules() == []


def test_homes(vault, home):
    vault.write({CONFIG: "homes: [~/.hermes]", "a.md": "Hello"})
    code, _, err = vault.run("check")
    assert code == 0
    assert "is not on this machine" in err
    home.write({"memories/USER.md": "あ" * 1400})
    assert vault.rules() == ["memory-over-limit"]


@pytest.mark.parametrize("patterns", ["\n  - a/\n  - !a/keep/", "\n  - !a/keep me/", " [a/, !a/keep/]", " [*.md]"])
def test_a_pattern_that_yaml_takes_for_a_tag_or_an_alias_gets_the_advice_to_quote_it(vault, patterns):
    code, _, err = vault.write({".vault-audit.yaml": f"exclude:{patterns}\n", "a.md": "Hi"}).run("check")
    assert (code, "put quotes around" in err) == (2, True)
