"""One finding's fix, and the plan as data."""

import pytest

from support import EXPIRED, OBSIDIAN, OTHER_RULE, RULE, entries, token

VAULT = OBSIDIAN | {"90_Archive/.gitkeep": "", "knowledge/a.md": "[[episodes/a]]\n"}
MEMORY = "memories/MEMORY.md"


def test_only_the_named_finding_is_fixed(vault):
    vault.write(VAULT | {"episodes/a.md": EXPIRED, "episodes/b.md": EXPIRED})
    first, second = vault.findings("expired-note")
    assert vault.run("fix", "--apply", "--finding", first["fingerprint"]).code == 0
    assert vault.findings("expired-note") == [second]
    assert vault.read("knowledge/a.md") == "[[90_Archive/episodes/a]]\n"


def test_an_equal_finding_below_it_is_left(vault):
    line = '- 2026-12-25T0{}:00:00Z | session=a | cwd=/ | prompt="Your job is to provide a short title for a task"\n'
    name, head = "episodes/ultra_short/a.md", "---\nexpires_at: 2026-12-28\n---\n"
    found = vault.write({name: head + line.format(1) + line.format(2) + line.format(3)}).findings("capture-noise")
    vault.run("fix", "--apply", "--finding", found[1]["fingerprint"])
    assert vault.read(name) == head + line.format(1) + line.format(3)


def test_a_finding_with_several_copies_is_mended_whole(vault):
    found = vault.write({MEMORY: entries(RULE, RULE, RULE, OTHER_RULE, RULE)}).finding("duplicate-rule")
    vault.run("fix", "--apply", "--finding", found["fingerprint"])
    assert vault.read(MEMORY) == entries(RULE, OTHER_RULE)


def test_a_finding_with_several_fixes_is_listed_once(vault):
    found = vault.write({MEMORY: entries(RULE, RULE, RULE, OTHER_RULE, RULE)}).finding("duplicate-rule")
    assert [one["fingerprint"] for one in vault.report(command="fix")["findings"]] == [found["fingerprint"]]


def test_an_unsafe_fix_still_needs_the_flag(vault):
    words = ("fix", "--apply", "--finding", vault.write({"a.md": token()}).finding()["fingerprint"])
    assert "with --unsafe" in vault.run(*words).err
    assert vault.read("a.md") == token()
    vault.run(*words, "--unsafe")
    assert vault.read("a.md") == "[REDACTED]"


def test_a_finding_that_is_unknown_or_has_no_fix_is_an_error(vault):
    unfixable = vault.write({"a.md": "---\nexpires_at: 2026-13-45\n---\n"}).finding("invalid-expiry")
    for fingerprint, said in ((unfixable["fingerprint"], "has no fix"), ("0" * 16, "no finding"), ("", "no finding")):
        code, _, err = vault.run("fix", "--apply", "--finding", fingerprint)
        assert (code, said in err) == (2, True)


@pytest.mark.parametrize(
    "words", [["--undo", "--runs"], ["--runs", "--apply"], ["--run", "1"], ["--undo", "--finding=a"]]
)
def test_modes_do_not_mix(vault, words):
    assert vault.write(VAULT).run("fix", *words).code == 2


@pytest.mark.parametrize("apply", [[], ["--apply"]])
def test_the_plan_as_data(vault, apply):
    vault.write(VAULT | {"episodes/a.md": EXPIRED, "episodes/ultra_short/c.md": EXPIRED, "k.md": f"Key {token()}\n"})
    fixable = {one["fingerprint"]: one["fix"] == "safe" for one in vault.findings() if one["fixable"]}
    before = vault.state()
    result = vault.run("fix", "--unsafe", "--format", "json", *apply)
    plan = result.json
    assert {one["fingerprint"]: one["safe"] for one in plan["findings"]} == fixable
    assert [(one["action"], one["path"], one["new_path"]) for one in plan["changes"]] == [
        ("move", "episodes/a.md", "90_Archive/episodes/a.md"),
        ("delete", "episodes/ultra_short/c.md", None),
        ("edit", "k.md", "k.md"),
        ("edit", "knowledge/a.md", "knowledge/a.md"),
    ]
    assert plan["changes"][2]["diff"] == "@@ -1,1 +1,1 @@\n-Key ghp_<secret>\n+Key [REDACTED]\n"
    assert token()[4:] not in result.out
    assert (plan["applied"], len(plan["changed"]), vault.state() != before) == (
        bool(apply),
        4 * len(apply),
        bool(apply),
    )


def test_a_narrowed_diff_hides_a_password_that_is_labelled_elsewhere(vault):
    vault.write(VAULT | {"nas.md": "NAS password: Tsubaki-7731x", "episodes/a.md": EXPIRED})
    vault.write({"knowledge/a.md": "[[episodes/a]] Tsubaki-7731x"})
    out = vault.run("fix", "episodes/a.md", "--select=expired-note").out
    assert ("90_Archive/episodes/a]]" in out, "Tsubaki" in out) == (True, False)
