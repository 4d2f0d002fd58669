import json
import random
import re
import tomllib
import unicodedata

import pytest

from cases import generate
from support import FIXTURES
from vault_audit.checks import FAMILIES, USAGE

REPEAT = re.compile(r"\{\{repeat:(\d+):(.*?)\}\}", re.DOTALL)
SCENARIOS = [
    pytest.param(case, id=f"{path.stem}: {case['name']}")
    for path in sorted((FIXTURES / "cases").glob("*.toml"))
    for case in tomllib.loads(path.read_text(encoding="utf-8"))["case"]
]


def test_every_family_fires_in_the_demo(demo):
    assert {finding["family"] for finding in demo.findings()} == set(FAMILIES) - {USAGE}


def test_none_fires_in_the_clean_vault(vault):
    assert vault.copy_fixture("clean").rules() == []


def test_checking_changes_nothing(demo):
    before = demo.state()
    for command in ("check", "budget", "context", "fix"):
        assert demo.run(command).out
    assert demo.state() == before


def test_every_finding_is_worded_in_japanese_too(demo):
    for english, japanese in zip(demo.findings(), demo.findings("", "--lang", "ja"), strict=True):
        assert english["fingerprint"] == japanese["fingerprint"]
        for text in (japanese["message"], japanese["help"], *(place["message"] for place in japanese["related"])):
            assert re.search("[ぁ-ん]|文字", text), text


def claims(finding, claim):
    rules, *places = claim.split(" @")
    is_named = finding["severity"] != "info" if rules == "*" else finding["rule"] in rules.split("|")
    return is_named and all(any(covers(at, place) for at in (finding, *finding["related"])) for place in places)


def covers(at, place):
    path, _, line = place.partition(":")
    return f"{at['path']}/".startswith(f"{path}/") and (not line or at["line"] <= int(line) <= at["end_line"])


@pytest.mark.parametrize("case", SCENARIOS)
def test_scenario(vault, case):
    for name, text in case["files"].items():
        text = REPEAT.sub(lambda found: found[2] * int(found[1]), generate(text, random.Random(name)))
        text = text.replace("\n", "\r\n") if case.get("crlf") else text
        content = text.encode(case.get("encoding", {}).get(name, "utf-8"))
        vault.write({unicodedata.normalize(case.get("names", "NFC"), name): content})
    found = json.loads(unicodedata.normalize("NFC", json.dumps(vault.findings(), ensure_ascii=False)))
    assert [claim for claim in case.get("expect", []) if not any(claims(one, claim) for one in found)] == []
    assert [one for one in found if any(claims(one, claim) for claim in case.get("forbid", []))] == []
    for secret in case.get("hide", []):
        assert secret not in json.dumps(found, ensure_ascii=False) + vault.run("check").out
        assert secret not in vault.run("fix", "--unsafe").out
