"""What people expect of a vault linter: headings, suggestions, canvases, and the rules about the link graph."""

import json

import pytest

from support import OBSIDIAN

RULES = "10_System/user-rules.md"
STYLE = (
    '# Prices: and *tax*!\n\nLoaf. ^loaf-1\n\n## 営業時間（平日）\n\n## See [the mill](style.md)\n\n<a id="old"></a>\n'
)
STYLE += "\n![[menu.pdf]]^menu\n"
WHOLE_VAULT = {".vault-audit.yaml": "rules: {broken-reference: {scope: all}}"}


def canvas(*cards):
    return json.dumps({"nodes": [{"id": str(number), **card} for number, card in enumerate(cards)]}, indent=1)


@pytest.mark.parametrize(
    ("link", "is_broken"),
    [
        ("[[style#Gone]]", True),
        ("[[style#^nope]]", True),
        ("[[style#Prices and tax#Gone|it]]", True),
        ("[[#Gone]]", True),
        ("[it](../style.md#gone)", True),
        ("[[style#prices and TAX]]", False),
        ("[[style#^loaf-1]]", False),
        ("![[style#^menu]]", False),
        ("[[style#Prices and tax#営業時間（平日）]]", False),
        ("[it](../style.md#prices-and-tax)", False),
        ("[it](../style.md#see-the-mill)", False),
        ("[it](../style.md#old)", False),
        ("[it](../style.md#L3-L5)", False),
        ("[[menu.pdf#page=3]]", False),
        ("[[style#<heading>]]", False),
    ],
)
@pytest.mark.parametrize("source", [RULES, "notes/a.md"])
def test_a_heading_or_block(vault, source, link, is_broken):
    vault.write(OBSIDIAN | WHOLE_VAULT | {source: f"- Follow {link}.\n", "style.md": STYLE, "menu.pdf": ""})
    assert vault.places("broken-reference") == [f"{source}:1"] * is_broken


@pytest.mark.parametrize(
    ("link", "meant"),
    [
        ("[[style-giude]]", "notes/style-guide.md"),
        ("[[old/style-guide]]", "notes/style-guide.md"),
        ("`notes/style_guide.md`", "notes/style-guide.md"),
        ("[[仕入れ先一欄]]", "notes/仕入れ先一覧.md"),
        ("[[style-guide#Opening hour]]", "Opening hours"),
        ("[[2026-03-02]]", None),
        ("[[invoices]]", None),
    ],
)
def test_did_you_mean(vault, link, meant):
    notes = dict.fromkeys(["notes/style-guide.md", "notes/仕入れ先一覧.md", "notes/2026-03-01.md"], "# Opening hours\n")
    message = vault.write(OBSIDIAN | notes | {RULES: f"- Follow {link}.\n"}).finding("broken-reference")["message"]
    assert message.partition("did you mean ")[2] == (f"“{meant}”?" if meant else "")


def test_a_canvas(vault):
    cards = [{"file": "価格.md"}, {"file": "gone.md"}, {"file": "gone.png"}, {"text": "[[価格]]\n[[soon]] `[[code]]`"}]
    vault.write(OBSIDIAN | {"board.canvas": canvas(*cards), "価格.md": "600"})
    assert "a card for gone.md" in vault.finding("broken-reference")["message"]
    assert len(vault.write({RULES: "- Follow [[board.canvas]]."}).findings("broken-reference")) == 3
    assert len(vault.write(WHOLE_VAULT | {RULES: "Hello"}).findings("broken-reference")) == 3


def test_a_canvas_with_many_cards_gone_is_one_finding(vault):
    vault.write(OBSIDIAN | {"board.canvas": canvas(*({"file": f"gone{number}.md"} for number in range(8)))})
    assert len(vault.finding("broken-reference")["related"]) == 7


def test_an_ambiguous_link_is_one_finding_and_a_neighbour_is_not_one(vault):
    logs = {f"20_Projects/{name}/log.md": "Busy." for name in "ab"} | {"20_Projects/a/current-state.md": "See [[log]]."}
    assert vault.write(OBSIDIAN | logs).findings("ambiguous-link") == []
    found = vault.write({RULES: "- Read [[Log]].\n- Then read [[log#Today]] again.\n"}).finding("ambiguous-link")
    assert [place["path"] for place in found["related"]] == ["20_Projects/a/log.md", "20_Projects/b/log.md", RULES]
    assert "[[20_Projects/a/log]]" in found["help"]


@pytest.mark.parametrize("content", ["", "\ufeff\r\n", "---\n---\n"])
def test_an_empty_note_matters_only_if_the_agent_is_sent_there(vault, content):
    empty = dict.fromkeys(["10_System/a.md", "imported.md", "style.md", "unused.md", "CLAUDE.local.md"], content)
    vault.write(OBSIDIAN | empty | {"CLAUDE.md": "@imported.md\n\nBefore a post, read [[style]].\n"})
    assert vault.places("empty-note") == ["10_System/a.md:1", "imported.md:1", "style.md:1"]


GRAPH = OBSIDIAN | {
    "CLAUDE.md": "See `notes/by-path.md`.",
    "index.md": '---\nnext: "[[by-property]]"\nprice: 1\n---\n[it](notes/by-link.md) [[index]]',
    "board.canvas": canvas({"file": "notes/by-card.md"}),
    "notes/alone.md": "---\nprice: [1]\n---\n",
    **{f"notes/by-{way}.md": "Hello" for way in ("path", "property", "link", "card")},
    **dict.fromkeys(["90_Archive/a.md", "00_Inbox/a.md", "50_Templates/a.md", ".hidden/a.md"], "Hello"),
}


def test_orphans_are_the_notes_that_nothing_else_leads_to(vault):
    assert vault.write(GRAPH).places("orphan-note") == ["index.md:1", "notes/alone.md:1"]
    vault.run("check", "--select=orphan-note", "--format=obsidian", "--output=Health.md")
    assert vault.places("orphan-note") == ["index.md:1", "notes/alone.md:1"]


@pytest.mark.parametrize(
    ("config", "select", "count"),
    [
        ("", "", 0),
        ("", "hygiene", 0),
        ("rules: {hygiene: error}", "", 0),
        ("rules: {orphan-note: info, property-type-clash: warning}", "", 3),
        ("overrides: [{paths: notes/, rules: {orphan-note: info}}]", "", 1),
        ("", "orphan-note,property-type-clash", 3),
    ],
)
def test_opt_in_rules_run_only_when_named(vault, config, select, count):
    found = vault.write(GRAPH | {".vault-audit.yaml": config}).findings(select)
    assert sum(one["rule"] in ("orphan-note", "property-type-clash") for one in found) == count


def test_a_property_with_two_types_is_one_finding_at_the_odd_note(vault):
    fronts = [
        "題: 見本\nDue: 2026-03-01\ndone: true\ntags: a",
        'due: "2026-03-02T10:00"\ndone:\ntags: [a]',
        "題: 試作\ndue: soon",
        "due: [2026-03-03]",
    ]
    vault.write(OBSIDIAN | {f"{number}.md": f"---\n{front}\n---\n" for number, front in enumerate(fronts)})
    found = vault.finding("property-type-clash")
    assert (found["path"], found["line"], found["column"]) == ("2.md", 3, 1)
    assert found["message"] == "“due” is text here, and a date in 2 other notes"
    assert [place["path"] for place in found["related"]] == ["0.md", "3.md"]


def test_a_heading_may_be_in_a_namesake(vault):
    vault.write({RULES: "- Follow [[style#Prices]].", "en/manual/style.md": "# Prices", "ja/style.md": "# 値段"})
    assert vault.places("broken-reference") == []
