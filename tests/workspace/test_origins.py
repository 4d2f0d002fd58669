"""Whose text a file is, and what follows from that."""

import pytest

from support import OBSIDIAN, skill, token
from vault_audit.workspace import stock

AGENT = {"AGENTS.md": "Work here.", "SOUL.md": "Be kind.", "IDENTITY.md": "Name: Pip", "USER.md": "Name: Noor Haddad"}
KIT = dict.fromkeys(AGENT, "Follow [the guide](guide.md).")
SKILL = "skills/labels/SKILL.md"
PLAIN = skill("labels")
SEEDED = "Greet the day by reading [the almanac](almanac.md)."


def signed(author):
    return f"---\nname: labels\ndescription: Use when labelling.\nauthor: {author}\nlicense: MIT\n---\n"


def under(folder, files):
    return {f"{folder}/{name}": text for name, text in files.items()}


@pytest.mark.parametrize(
    ("path", "files", "origin"),
    [
        (SKILL, {SKILL: PLAIN}, "owner"),
        (SKILL, {SKILL: PLAIN, "skills/labels/_meta.json": "{}"}, "installed"),
        (SKILL, {SKILL: PLAIN, ".clawhub/lock.json": '{"skills": {"labels": {}}}'}, "installed"),
        (SKILL, {SKILL: PLAIN, ".clawhub/lock.json": '{"skills": ['}, "owner"),
        (SKILL, {SKILL: signed("Inkwell Labs")}, "installed"),
        (SKILL, {SKILL: signed("Noor Haddad")}, "owner"),
        (SKILL, {SKILL: signed("Hermes Agent")}, "owner"),
        ("skills/labels/references/a.md", {SKILL: PLAIN, "skills/labels/LICENSE": "By Inkwell"}, "installed"),
        (SKILL, {SKILL: PLAIN, "skills/labels/LICENSE": "By Noor, 2025", "LICENSE": "By Noor, 2026"}, "owner"),
        ("exports/v2/USER.md", under("exports/v2", KIT), "template"),
        ("workspace-backup-0412/USER.md", under("workspace-backup-0412", KIT), "backup"),
        ("agents/scout/USER.md", under("agents/scout", AGENT), "owner"),
        ("repos/plot/CLAUDE.md", {"repos/plot/README.md": "Plot", "repos/plot/LICENSE": "By Inkwell"}, "checkout"),
        ("repos/plot/CLAUDE.md", {"repos/plot/README.md": "Plot"}, "owner"),
        ("Clippings/a.md", {}, "clipping"),
        ("raw/sources/ovens/a.md", {}, "clipping"),
        ("kb/00_Raw/Articles/a.md", {}, "clipping"),
        ("raw/brain-dump.md", {}, "owner"),
        ("wiki/sources/a.md", {}, "owner"),
        ("a.md", {"a.md": "---\nsource_url: https://example.com/a\ndate_extracted: 2026-04-01\n---\n"}, "clipping"),
        ("a.md", {"a.md": "---\nsource: https://example.com/a\ntags:\n  - clippings\n---\n"}, "clipping"),
        ("a.md", {"a.md": "---\nsource: https://example.com/a\n---\n"}, "owner"),
        ("sessions/2026-04-01 call.md", {}, "log"),
        ("sessions/how we run them.md", {}, "owner"),
        ("memory/2026-04-01.md", {}, "owner"),
        ("app/main.py", {"pyproject.toml": ""}, "source"),
        ("scripts/main.py", {}, "owner"),
        ("spec/data/a.md", {"Gemfile": ""}, "test"),
        ("tests/maths.md", {}, "owner"),
        (SKILL, {SKILL: signed("Inkwell Labs"), ".vault-audit.yaml": "origins: {owner: [skills/labels/]}"}, "owner"),
        ("Manuals/a.md", {".vault-audit.yaml": "origins: {clipping: Manuals/}"}, "clipping"),
    ],
)
def test_a_token_is_found_anywhere_and_gives_its_origin(vault, path, files, origin):
    vault.write(AGENT | files | {path: f"{files.get(path, '')}\n{token()}\n"})
    assert [(found["path"], found["origin"]) for found in vault.findings("secret-token")] == [(path, origin)]


def test_a_kit_is_no_agent_and_is_counted(vault):
    report = vault.write(AGENT | under("share/starter-kit", KIT)).report()
    assert (report["findings"], len(report["summary"]["agents"])) == ([], 1)
    assert report["summary"]["files_by_origin"] == {"owner": 4, "template": 4}
    assert "4 of templates or kits" in vault.run("check").out
    assert "配布キット 4 件" in vault.run("check", "--lang", "ja").out


def test_a_kit_is_live_by_itself_or_when_configured_so(vault):
    assert vault.write(under("starter-kit", KIT)).rules() == ["broken-reference"]
    assert vault.write(AGENT).rules() == []
    vault.write({".vault-audit.yaml": "origins: {owner: [starter-kit/]}"})
    assert vault.rules() == ["broken-reference"]


def test_a_rule_judges_only_the_origins_on_its_page(vault):
    text = "---\ntitle: a: b\n---\n<<<<<<< ours\na\n=======\nb\n>>>>>>> theirs\n"
    vault.write(OBSIDIAN | {"Clippings/a.md": text, "Templates/a.md": text, "a.md": text})
    assert vault.places("invalid-frontmatter") == ["a.md:2"]
    assert vault.places("sync-conflict") == ["Clippings/a.md:4", "a.md:4"]


def test_an_unknown_origin_is_named(vault):
    result = vault.write({"a.md": "A", ".vault-audit.yaml": "origins: {clippings: [a.md]}"}).run("check")
    assert (result.code, "did you mean 'clipping'" in result.err) == (2, True)


@pytest.fixture
def seeded(vault, monkeypatch):
    monkeypatch.setattr(stock, "stock_digests", lambda: set(stock.line_digests(SEEDED)))
    return vault.write(AGENT | {"AGENTS.md": f"\ufeff- **{SEEDED}**\r\n"})


def test_stock_text_costs_its_budget_and_no_more(seeded):
    seeded.write({".vault-audit.yaml": "rules: {oversized-file: {limit: 30}}"})
    assert [(found["rule"], found["origin"]) for found in seeded.findings()] == [("oversized-file", "stock")]


def test_an_edited_template_is_the_owners_but_for_its_stock_lines(seeded):
    seeded.append("AGENTS.md", "\nFollow [the guide](guide.md).\n")
    assert seeded.places() == ["AGENTS.md:3"]
    assert "stock" not in seeded.report()["summary"]["files_by_origin"]


def test_an_applications_page_about_identity_makes_no_agent(vault):
    summary = vault.write({"CLAUDE.md": "Run the tests.", "Gemfile": "", "IDENTITY.md": "# Brand"}).report()["summary"]
    assert [agent["host"] for agent in summary["agents"]] == ["claude-code"]
