"""What other programs require of our output, and input that none of them could take as it is."""

import json
import os
import re

import pytest

from support import EXPIRED, PROJECT, linux_only, token
from vault_audit.cli.options import FORMATS
from vault_audit.reports import sarif

# The first major version of each that declares Node 24.
NODE_24 = {"actions/checkout": 5, "actions/setup-python": 6}


def test_sarif_doubles_braces(vault):
    vault.write({".vault-audit.yaml": "custom: [{name: todo, pattern: 'T.DO', message: 'fill {0}'}]", "a.md": "TODO"})
    run = vault.run("check", "--format=sarif").json["runs"][0]
    assert run["results"][0]["message"]["text"].startswith("fill {{0}} ")
    assert run["tool"]["driver"]["rules"][0]["shortDescription"]["text"] == "fill {{0}}"


def test_sarif_keeps_the_worst_results_and_says_what_it_left_out(vault, monkeypatch):
    monkeypatch.setattr(sarif, "MOST_RESULTS", 2)
    vault.write({f"{name}.md": EXPIRED + name for name in "abc"} | {"z.md": token()})
    result = vault.run("check", "--format=sarif")
    run = result.json["runs"][0]
    assert [one["ruleId"] for one in run["results"]] == ["secret-token", "expired-note"]
    assert "2 least severe: expired-note (2)" in result.err
    assert "expired-note (2)" in run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"]


def test_every_action_declares_node_24(repo):
    repo.write({"a.md": "Hello"}).run("init", "--ci")
    files = [PROJECT / "action.yml", *PROJECT.glob(".github/workflows/*"), *repo.root.glob(".github/workflows/*")]
    for file in files:
        used = re.findall(r"uses: (\S+)@v(\d+)", file.read_text(encoding="utf-8"))
        assert used
        assert all(int(version) >= NODE_24[name] for name, version in used), file


@pytest.mark.parametrize("size", ["Infinity", "-Infinity", "1e999", "NaN"])
@pytest.mark.parametrize("name", FORMATS)
def test_a_baseline_with_a_size_that_is_no_number(vault, name, size):
    entry = f'{{"path": "a.md", "rule": "oversized-file", "fingerprint": "0", "size": {size}}}'
    vault.write({"a.md": "Hello", ".vault-audit-baseline.json": f'{{"version": 1, "accepted": [{entry}]}}'})
    code, _, err = vault.run("check", f"--format={name}")
    assert code == 2
    assert re.search(r"baseline\.json: (a `size` is infinite|not a baseline)", err)


@linux_only
@pytest.mark.parametrize("command", [["check"], ["check", "--staged"], ["history"]])
@pytest.mark.parametrize("name", FORMATS)
def test_a_name_that_is_not_utf8(repo, name, command):
    file = os.fsdecode(b"10_System/caf\xe9.md")
    repo.git("config", "core.quotePath", "true")
    repo.commit({file: token(), ".obsidian/app.json": "{}"})
    code, out, err = repo.append(file, "\nMore").stage().run(*command, f"--format={name}")
    assert (code, b"caf" in out.encode()) == (1, True)
    assert "is not UTF-8" in err
    if name in ("json", "sarif", "gitlab"):
        assert b"caf" in json.dumps(json.loads(out), ensure_ascii=False).encode()


@linux_only
def test_such_a_name_can_be_accepted(vault):
    assert vault.write({os.fsdecode(b"caf\xe9.md"): token()}).run("baseline").code == 0
    assert vault.rules() == []
