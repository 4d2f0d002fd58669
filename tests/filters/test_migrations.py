"""Baselines of format 1, as each earlier release wrote them for the same notes."""

import json

import pytest

from support import FIXTURES, RULE, token

STORED = FIXTURES / "formats" / "baselines"
BASELINE = ".vault-audit-baseline.json"
COUNTER = "vault/40_References/counter.md"


@pytest.fixture(params=["first-release", "second-release"])
def accepted(request, vault):
    return vault.copy_fixture(STORED / "notes").write({BASELINE: (STORED / f"{request.param}.json").read_bytes()})


def reported_again(vault, stored):
    entries = {
        (entry["rule"], path) for entry in stored["accepted"] for path in (entry["path"], *entry.get("also", ()))
    }
    return [(one["rule"], one["path"]) for one in vault.findings() if (one["rule"], one["path"]) in entries]


def test_nothing_that_was_accepted_is_reported_again(accepted):
    stored = json.loads(accepted.read(BASELINE))
    assert stored["version"] == 1
    assert reported_again(accepted, stored) == []
    assert accepted.report()["summary"]["suppressed"] >= 25


def test_a_new_secret_a_further_repeat_and_a_copy_in_another_file_are_new(accepted):
    before = set(accepted.places())
    accepted.append(COUNTER, f"- And the door, password: Kuro!mame83x\n- {token()}\n")
    accepted.append("hermes/memories/USER.md", f"\n§\n{RULE}")
    new = [one["rule"] for one in accepted.findings() if f"{one['path']}:{one['line']}" not in before]
    assert {"secret-password", "secret-token", "duplicate-rule"} <= set(new)


def test_rewriting_part_of_it_keeps_the_other_entries_readable(accepted):
    stored = json.loads(accepted.read(BASELINE))
    accepted.run("baseline", "--select", "secrets")
    rewritten = json.loads(accepted.read(BASELINE))
    assert rewritten["version"] == 2
    assert {entry.get("format") for entry in rewritten["accepted"]} == {None, 1}
    assert reported_again(accepted, stored) == []


def test_git_tells_a_changed_password_from_the_accepted_one(repo):
    repo.write({"a.md": "wifi password: Kuro!mame83x"})
    entry = {"path": "a.md", "rule": "secret-password", "fingerprint": repo.finding()["fingerprint"]}
    repo.commit({BASELINE: json.dumps({"version": 1, "accepted": [entry]})})
    assert repo.stage({"a.md": "Moved down.\n\nwifi password: Kuro!mame83x"}).rules("--staged") == []
    repo.stage({"a.md": "wifi password: Suzume#5274"})
    assert repo.finding("", "--staged")["fingerprint"] == entry["fingerprint"]
