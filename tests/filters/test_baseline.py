import json
import shutil

import pytest

from support import EXPIRED, OBSIDIAN, RULE, Sandbox, entries, token

BASELINE = ".vault-audit-baseline.json"


def accept(vault, *words):
    assert vault.run("baseline", *words).code == 0
    return json.loads(vault.read(BASELINE))


def test_everything_is_accepted_in_a_sorted_stable_file(demo):
    stored, first = accept(demo), demo.read(BASELINE)
    assert demo.rules() == []
    assert stored["version"] == 2
    assert [entry["path"] for entry in stored["accepted"]] == sorted(entry["path"] for entry in stored["accepted"])
    assert first.count("\n") == len(stored["accepted"]) + 5
    accept(demo)
    assert demo.read(BASELINE) == first


def test_entries_survive_inserted_lines_and_crlf(vault):
    files = {"SOUL.md": f"- {RULE}\n", "memories/MEMORY.md": RULE, "log.md": f"{token()}\nPassword: Kuro!mame83\n"}
    assert len(accept(vault.write(files))["accepted"]) == 3
    vault.write({name: f"# Title\n\n{text}".replace("\n", "\r\n") for name, text in files.items()})
    assert vault.rules() == []


def test_a_changed_or_repeated_secret_is_new(vault):
    accept(vault.write({"a.md": token(1)}))
    assert vault.write({"a.md": token(2)}).rules() == ["secret-token", "unused-suppression"]
    assert vault.write({"a.md": f"{token(1)}\n{token(1)}"}).rules() == ["secret-token"]


def test_a_further_copy_is_new(vault):
    accept(vault.write({"SOUL.md": RULE, "memories/MEMORY.md": RULE}))
    assert vault.write({"memories/USER.md": RULE}).rules() == ["duplicate-rule"]


def test_growth_is_new_and_shrinking_is_not(vault):
    accept(vault.write({"CLAUDE.md": "あ" * 12_000}))
    assert vault.write({"CLAUDE.md": "あ" * 11_000}).rules() == []
    assert vault.write({"CLAUDE.md": "あ" * 12_001}).rules() == ["oversized-file"]


def test_a_password_gives_at_most_8_bits(vault):
    fingerprints = set()
    for number in range(600):
        vault.write({"a.md": f"Password: Kuro!mame{number}x\n"})
        fingerprints.add(vault.finding("secret-password")["fingerprint"])
    assert 1 < len(fingerprints) <= 256


def test_paths_do_not_depend_on_the_current_folder_or_the_home(vault, home, monkeypatch):
    vault.write(OBSIDIAN | {"10_System/user-rules.md": RULE, "sub/a.md": EXPIRED})
    home.write({"memories/MEMORY.md": entries(RULE, token())})
    monkeypatch.chdir("sub")
    stored = accept(vault, "--home", home.root)
    assert {entry["path"] for entry in stored["accepted"]} == {
        "sub/a.md",
        "10_System/user-rules.md",
        "~hermes/memories/MEMORY.md",
    }
    monkeypatch.chdir(vault.root.parent)
    moved = [Sandbox(shutil.copytree(one.root, vault.root.parent / f"other-{one.root.name}")) for one in (vault, home)]
    assert vault.rules(moved[0].root, "--home", moved[1].root) == []


def test_entries_for_an_absent_home_are_kept_and_not_unused(vault, home):
    vault.write(OBSIDIAN | {"10_System/user-rules.md": RULE})
    home.write({"memories/MEMORY.md": entries(RULE, token())})
    stored = accept(vault, "--home", home.root)
    assert vault.rules() == []
    assert accept(vault) == stored


def test_a_mended_problem_is_unused_until_the_next_baseline(vault):
    accept(vault.write({"a.md": EXPIRED, "b.md": EXPIRED}))
    assert vault.write({"b.md": "Fresh"}).places() == [f"{BASELINE}:5"]
    assert len(accept(vault)["accepted"]) == 1
    assert vault.rules() == []


def test_select_adds_to_the_baseline_and_leaves_the_rest(vault):
    vault.write({"a.md": EXPIRED, "b.md": token()})
    accept(vault, "--select", "lifecycle")
    assert vault.rules() == ["secret-token"]
    accept(vault, "--select", "secrets")
    assert vault.rules() == []


def test_a_subfolder_adds_only_its_own_findings(vault):
    vault.write(OBSIDIAN | {"a/x.md": EXPIRED, "b/x.md": EXPIRED})
    accept(vault, "a")
    assert vault.places() == ["b/x.md:2"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("{\n<<<<<<< HEAD", ":2: not valid JSON: resolve the merge conflict"),
        ('{"version": 1, "accepted": [\n  {},\n]}', ":2: not valid JSON: remove the comma after the last entry"),
        ('{"version": 1,\n  "accepted" []}', ":2: not valid JSON: Expecting ':'"),
        ("", "the file is empty"),
        ('{"version": 9}', "newer vault-audit"),
        ('{"version": "1", "accepted": []}', "not a baseline"),
        ('{"version": 0, "accepted": []}', "not a baseline"),
        ("[]", "not a baseline"),
    ],
)
def test_a_damaged_file_is_refused_and_kept(vault, text, said):
    vault.write({"a.md": EXPIRED, BASELINE: text})
    for command in ("check", "baseline"):
        assert said in vault.run(command).err
    assert vault.read(BASELINE) == text


def test_a_new_key_in_an_accepted_store_is_new(repo):
    accept(repo.stage({".env": f"A={token(1)}\n"}))
    assert repo.rules() == []
    assert repo.append(".env", f"B={token(2)}\n").places() == [".env:2"]


def test_one_in_a_subfolder_that_was_not_used_is_named(vault):
    vault.write({"notes/.obsidian/app.json": "{}", "notes/a.md": EXPIRED}).run("baseline", "notes")
    assert f"notes/{BASELINE} was not used" in vault.run("check").err


def test_an_oversized_file_stays_accepted_when_a_host_that_does_not_trim_it_reads_it_too(vault):
    vault.write({"CLAUDE.md": "@AGENTS.md\n", "AGENTS.md": "word " * 4000 + "end\n"}).run("baseline")
    stored = json.loads(vault.read(".vault-audit-baseline.json"))["accepted"]
    assert [entry["size"] for entry in stored if entry["rule"] == "oversized-file"] == [20_003]


def test_a_finding_stays_accepted_once_a_word_of_it_is_known_for_a_secret(vault):
    rule = "Never send an invoice before Kuro!mame83 signs it.\n"
    vault.write({"SOUL.md": rule, "memories/MEMORY.md": rule})
    assert vault.rules() == ["duplicate-rule"]
    vault.run("baseline")
    assert vault.write({"till.md": "Password: Kuro!mame83"}).rules() == ["secret-password"]


def test_another_agents_shorter_list_does_not_renumber_an_accepted_budget(vault):
    start = "Read `plans.md`{} at the start of every session.\n"
    vault.write({"GEMINI.md": start.format(" and `people.md`"), "plans.md": "x" * 9_000, "people.md": "y" * 500})
    assert vault.rules() == ["always-read-over-budget"]
    vault.run("baseline")
    assert vault.write({"CLAUDE.md": start.format("")}).findings("always-read-over-budget") == []


def test_a_changed_password_with_the_same_fingerprint_is_new(repo):
    accept(repo.write({"a.md": "wifi password: Kuro!mame83x"}))
    accepted = json.loads(repo.read(BASELINE))["accepted"][0]["fingerprint"]
    repo.commit()
    repo.stage({"a.md": "wifi password: Suzume#5274"})
    assert [finding["fingerprint"] for finding in repo.findings()] == [accepted]
    assert repo.run("check", "--staged").code == 1
    assert repo.write({"a.md": "Moved down.\n\nwifi password: Kuro!mame83x"}).rules() == []


def test_an_accepted_password_follows_its_note_and_no_other_does(vault):
    accept(vault.write({"a.md": "wifi password: Kuro!mame83x"}))
    (vault / "a.md").rename(vault / "b.md")
    assert vault.rules() == []
    assert "secret-password" in vault.write({"b.md": "wifi password: Suzume#5274"}).rules()
