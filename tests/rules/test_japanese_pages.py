"""Each rule's Japanese page keeps up with the English one, and `explain --lang ja` prints it."""

import re

import pytest

from support import PROJECT
from vault_audit.config.catalog import builtin_rules
from vault_audit.reports import rule_pages

RULES = builtin_rules()
PAGES = PROJECT / "rules/ja"
SECTIONS = {"What": "内容", "Why": "理由", "How to fix": "直し方"}
FENCED = re.compile(r"^(`{3,})\w*\n.*?^\1$", re.MULTILINE | re.DOTALL)


def sections(page):
    _, *pieces = re.split(r"(?m)^## (.+)\n", page)
    return dict(zip(pieces[::2], pieces[1::2], strict=True))


def code_spans(text):
    return {" ".join(span.split()) for span in re.findall("`([^`]+)`", text)}


def table_rows(text):
    return [line.count("|") for line in text.splitlines() if line.startswith("|")]


def japanese_page(name):
    return (PAGES / f"{name}.md").read_text(encoding="utf-8")


def test_rules_and_japanese_pages_pair_up():
    assert {path.stem for path in PAGES.glob("*.md")} == set(RULES)


@pytest.mark.parametrize("name", RULES)
def test_page_has_each_section_with_its_code_spans_and_tables(name):
    page = japanese_page(name)
    english, japanese = sections(RULES[name].page.body.partition("\n## Examples\n")[0]), sections(page)
    assert page.startswith(f"# {name}\n")
    assert list(japanese) in ([*SECTIONS.values()], [*SECTIONS.values(), "例"])
    for title, translated in SECTIONS.items():
        assert re.search("[ぁ-ん]", japanese[translated])
        assert code_spans(english[title]) - code_spans(japanese[translated]) == set()
        assert table_rows(japanese[translated]) == table_rows(english[title])


@pytest.mark.parametrize("name", RULES)
def test_explain_prints_japanese_headings_and_every_example(vault, name):
    out = vault.run("explain", name, "--lang", "ja").out
    prose = FENCED.sub("", out)
    assert re.findall(r"(?m)^## (.+)", prose) == [*SECTIONS.values(), "例"]
    titles = re.findall(r"(?m)^### (.+)", prose)
    assert {title.rpartition("`")[2] for title in titles} == {" で検出されます", "検出されません"}
    assert len(FENCED.findall(out)) == len(FENCED.findall(RULES[name].page.body))


def test_remarks_on_the_examples_stand_with_them(vault):
    out = vault.run("explain", "hidden-text", "--lang", "ja").out
    assert "ゼロ幅スペースが 3 つ" in sections(out)["例"]
    assert "Three zero-width spaces" not in out
    assert "## 例" not in rule_pages.explanation(RULES["hidden-text"], "ja")


def test_a_rule_without_a_japanese_page_is_explained_in_english(vault, monkeypatch):
    monkeypatch.setattr(rule_pages, "list_resources", lambda folder: [])
    assert list(sections(vault.run("explain", "expired-note", "--lang", "ja").out)) == [*SECTIONS, "Examples"]
