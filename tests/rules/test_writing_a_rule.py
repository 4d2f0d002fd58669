"""A contributor adds a rule to a copy of the project, and makes the usual mistakes."""

import os
import shutil

import pytest

from support import PROJECT, token

MODULE = """
from vault_audit.checks.model import Problem
from vault_audit.messages.message import Message


def check_note(note, context):
    if context.option("word", note.path) in note.text:
        yield Problem(note.top(), Message("has-word", size=len(note.text)))
"""
PAGE = """---
severity: warning
options: {word: TODO, strict: false, others: []}
summary: {en: "A word", ja: "単語"}
messages:
  has-word: {en: "has it, in {size}", ja: "あります（{size}）"}
help:
  default: {en: "Remove it.", ja: "消してください。"}
---
# has-word
"""


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    root = tmp_path_factory.mktemp("checkout")
    for name in ("linter", "rules"):
        shutil.copytree(PROJECT / name, root / name)
    return root


@pytest.fixture
def run(vault, checkout):
    def with_rule(*words, module=MODULE, page=PAGE):
        for name, text in (("linter/vault_audit/checks/hygiene/has_word.py", module), ("rules/has-word.md", page)):
            (checkout / name).unlink(missing_ok=True)
            if text:
                (checkout / name).write_text(text, encoding="utf-8")
        environment = os.environ | {"PYTHONPATH": str(checkout / "linter"), "PYTHONDONTWRITEBYTECODE": "1"}
        return vault.write({"a.md": "TODO", "b.md": f"FIXME {token()}"}).spawn("check", *words, env=environment)

    return with_rule


def test_a_module_and_a_page_are_a_rule_with_options_of_any_type(vault, run):
    assert "a.md:1:1: warning[has-word] has it, in 4" in run("--select", "hygiene").out
    vault.write({".vault-audit.yaml": "rules: {has-word: {word: FIXME, strict: yes, others: [a, b]}}"})
    assert "b.md:1:1: warning[has-word]" in run("--select", "hygiene").out


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        ({"module": None}, "write checks/FAMILY/has_word.py"),
        ({"module": MODULE.replace("check_note", "check_notes")}, "rename it check_note"),
        ({"module": "# Nothing yet"}, "has no entry point"),
        ({"module": MODULE.replace('"has-word"', '"has_word"')}, "did you mean 'has-word'"),
        ({"module": MODULE.replace("size=", "length=")}, "needs a value for 'size'"),
        ({"module": MODULE.replace('"word"', '"words"')}, "has no option 'words'"),
        ({"page": PAGE.replace("default:", "other:")}, "needs a `help` for 'has-word'"),
        ({"page": PAGE.replace(', ja: "単語"', "")}, "'summary' needs a text for each"),
        ({"page": PAGE.replace("severity", "level")}, "mend the front matter: it needs severity"),
    ],
)
def test_a_mistake_says_what_to_change(run, mistake, said):
    code, _, err = run(**mistake)
    assert (code, said in err) == (2, True), err


def test_a_wrong_message_key_leaves_the_other_findings(run):
    assert "secret-token" in run(module=MODULE.replace('"has-word"', '"has_word"')).out


def test_traceback_shows_where_a_check_raised_and_no_text_of_a_note(run):
    module = MODULE.replace("    if ", "    int(note.text[6:])\n    if ").replace("[6:]", "[6:] or 0")
    assert "has_word.py" not in run(module=module).err
    err = run("--traceback", module=module).err
    assert 'has_word.py", line 7' in err
    assert token()[4:14] not in err
