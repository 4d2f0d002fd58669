import pytest

from support import RULE, token

KEY = token()


@pytest.mark.parametrize(
    "text",
    [
        f"{KEY} %% vault-audit: allow secret-token %%",
        f"<!-- vault-audit: allow secret-token - a revoked sample -->\n{KEY}",
        f"%% Vault-Audit: allow secrets %%\r\n{KEY}",
        f"---\nvault-audit-allow: [secret-token]\n---\n\n{KEY}",
        f"---\nvault-audit-allow:\n  - secret-token\n---\n{KEY}",
    ],
    ids=["same line", "above", "family", "front matter", "block list"],
)
def test_allowed(vault, text):
    report = vault.write({"a.md": text}).report()
    assert (report["findings"], report["summary"]["suppressed"]) == ([], 1)


@pytest.mark.parametrize(
    "text",
    [
        f"%% vault-audit: allow secret-token %%\n\n{KEY}",
        f"Text %% vault-audit: allow secret-token %%\n{KEY}",
        f"{KEY} %% vault-audit: allow expired-note %%",
    ],
    ids=["too far", "not alone", "another rule"],
)
def test_out_of_reach(vault, text):
    assert vault.write({"a.md": text}).rules() == ["secret-token", "unused-suppression"]


def test_a_misspelt_rule_gets_a_suggestion(vault):
    found = vault.write({"a.md": "%% vault-audit: allow secret-tokn %%"}).finding()
    assert "secret-token" in found["message"] + found["help"]


def test_not_unused_when_its_rule_did_not_run_or_it_is_only_shown(vault):
    vault.write({"a.md": "%% vault-audit: allow expired-note %%", "b.md": "Write `%% vault-audit: allow size %%`."})
    assert vault.places() == ["a.md:1"]
    assert vault.places("", "--ignore", "lifecycle") == []


@pytest.mark.parametrize("where", ["SOUL.md", "memories/MEMORY.md"])
def test_a_pair_of_copies_can_be_allowed_at_either(vault, where):
    vault.write({"SOUL.md": RULE, "memories/MEMORY.md": RULE}).append(where, " %% vault-audit: allow duplicate-rule %%")
    assert vault.rules() == []
