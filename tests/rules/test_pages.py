"""Each rule's page: its examples are run, and its wording is complete."""

import re
import string
from typing import NamedTuple

import pytest

from support import PROJECT
from usage_support import write_records
from vault_audit.checks import OPT_IN
from vault_audit.config.catalog import builtin_rules
from vault_audit.resources import load_data

RULES = builtin_rules()
FILE = re.compile(r"^`([^`\n]+)`( as last committed)?\n\n(`{3,})\w*\n(.*?)^\3$", re.MULTILINE | re.DOTALL)
SAVED_AS = {
    "lf": lambda name, text: text,
    "crlf": lambda name, text: text.replace("\n", "\r\n"),
    # To Hermes, a BOM in a memory file is a fault of its own.
    "bom": lambda name, text: text if name.startswith("memories/") else "\ufeff" + text,
}


class Example(NamedTuple):
    rule: str
    places: list
    files: dict
    committed: dict


def examples(rule):
    _, *pieces = re.split(r"(?m)^### (Reported at .*|Not reported.*)$", rule.page.body)
    for title, text in zip(pieces[::2], pieces[1::2], strict=True):
        files, committed = (
            {one[1]: one[4] for one in FILE.finditer(text) if bool(one[2]) == old} for old in (False, True)
        )
        yield Example(rule.name, re.findall("`(.+?)`", title), files, committed)


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("example", [one for rule in RULES.values() for one in examples(rule)], ids=lambda one: one[0])
def test_example(vault, example, saved_as):
    vault.write({name: SAVED_AS[saved_as](name, text) for name, text in example.files.items()})
    if "state.db" in example.files:
        write_records(vault.root, example.files["state.db"].splitlines())
        found = vault.report(command="usage")["findings"]
        assert [f"{one['path']}:{one['line']}" for one in found if one["rule"] == example.rule] == example.places
        return
    if example.committed:
        now = {name: vault.read(name) for name in example.committed}
        vault.git("init")
        vault.commit(example.committed)
        vault.stage(now)
    found = [
        f"{one['path']}:{one['line']}"
        for one in vault.findings(
            example.rule if example.rule in OPT_IN else "", *["--staged"] * bool(example.committed)
        )
        if one["rule"] == example.rule
    ]
    assert found == example.places


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_page_has_its_sections_and_both_kinds_of_example(rule):
    prose = FILE.sub("", rule.page.body)
    assert re.findall(r"(?m)^## (.+)", prose) == ["What", "Why", "How to fix", "Examples"]
    assert {bool(example.places) for example in examples(rule)} == {True, False}


def test_every_template_has_both_languages_with_the_same_values():
    tables = [
        *(
            load_data(f"messages/{path.stem}")
            for path in (PROJECT / "rules/data/messages").glob("*.yaml")
            if path.stem != "help"
        ),
        *(table for rule in RULES.values() for table in (rule.page.messages, rule.page.help)),
    ]
    for key, wording in (item for table in tables for item in table.items()):
        english, japanese = (
            {name for _, name, _, _ in string.Formatter().parse(wording[language]) if name} for language in ("en", "ja")
        )
        assert english == japanese, key
        has_words = re.search("[A-Za-z]", re.sub(r"\{.*?\}", "", wording["en"]))
        assert not has_words or not wording["ja"].isascii(), key
