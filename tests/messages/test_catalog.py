"""Everything that a person reads comes from the catalog, in both languages."""

import ast
import re
from string import Formatter

import pytest

from support import PROJECT
from vault_audit.cli import main
from vault_audit.cli.arguments import COMMANDS
from vault_audit.resources import list_resources, load_data

JAPANESE = re.compile(r"[ぁ-んァ-ン一-龠]")
SENTENCE = re.compile(r"\b[A-Za-z][a-z]* [a-z]+ [a-z]{2,}\b")


def calls(*names):
    for path in sorted((PROJECT / "linter").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names:
                yield f"{path.relative_to(PROJECT)}:{node.lineno}", node


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def entries(table, name):
    if {"en", "ja"} & table.keys():
        yield name, table
    else:
        for key, value in table.items():
            yield from entries(value, f"{name}.{key}")


def keys_of(node):
    """The keys that a first argument can be; none if it is computed from a name."""
    if isinstance(node, ast.IfExp):
        return keys_of(node.body) + keys_of(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def test_each_error_has_a_wording_and_gives_its_values():
    errors, seen = load_data("messages/errors"), 0
    for place, call in calls("AuditError", "Phrase"):
        key = call.args[0]
        assert not isinstance(key, ast.BinOp), place
        assert not (isinstance(key, ast.JoinedStr) and " " in ast.unparse(key)), place
        for name in keys_of(key):
            area, _, name = name.rpartition(".")
            template = (load_data(f"messages/{area}") if area else errors).get(name)
            assert template, f"{place}: add {name!r} to rules/data/messages/errors.yaml"
            assert fields(template["en"]) | fields(template["ja"]) <= {one.arg for one in call.keywords}, place
            seen += 1
    assert seen > 100


def test_no_sentence_is_written_in_a_call_that_shows_it():
    found = list(calls("AuditError", "Phrase", "Message", "notify", "tell", "emit", "localize"))
    texts = [(place, node.value) for place, call in found for node in ast.walk(call) if isinstance(node, ast.Constant)]
    assert len(texts) > 500
    assert [(place, text) for place, text in texts if isinstance(text, str) and SENTENCE.search(text)] == []


def test_each_message_is_in_both_languages():
    files = [name.removesuffix(".yaml") for name in list_resources("data/messages")]
    messages = [entry for name in files for entry in entries(load_data(f"messages/{name}"), name)]
    assert len(messages) > 400
    for name, texts in messages:
        assert texts.keys() == {"en", "ja"}, name
        assert JAPANESE.search(texts["ja"]) or not SENTENCE.search(texts["en"]), name


@pytest.mark.parametrize("command", [None, *COMMANDS])
def test_help_is_japanese(command, capfd):
    assert main([*filter(None, [command]), "--help", "--lang", "ja"]) == 0
    text = capfd.readouterr().out
    assert text.startswith("使い方: vault-audit")
    assert not SENTENCE.search(text.partition("\n")[2])


@pytest.mark.parametrize(
    "words",
    [
        ["--nonsense"],
        ["--format", "pdf"],
        ["--today", "soon"],
        ["--verbose=yes"],
        ["--select", "secret-tokn"],
        ["move"],
        ["fix", "--run", "last"],
        ["fix", "--config"],
        ["no/such/folder"],
    ],
    ids=" ".join,
)
def test_an_error_follows_the_locale(words, capfd, monkeypatch, tmp_path):
    (tmp_path / "MEMORY.md").write_text("A fact.\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    assert main(words) == 2
    error = capfd.readouterr().err
    assert JAPANESE.search(error)
    assert not SENTENCE.search(error)
