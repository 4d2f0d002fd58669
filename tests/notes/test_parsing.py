"""Front matter, links and statements, on generated notes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vault_audit.notes.note import Note
from vault_audit.notes.statements import find_statements

MARKUP = [
    *["\n", "\n\n", "\r\n", "\t", "  ", "- ", "1. ", "> ", "# ", "|", "\n|-|-|\n", "```", "`", "---\n", "\n§\n", "\\"],
    *["[[", "]]", "![[", "](", "[", ")", "#", "^a", "%%", "<!--", "-->", "**", ": ", "\0", "\u2028", "\x0c", "\u3000"],
    *["a/b.md", "Never push to main.", "日本語で答える。", "🍞", "key", '"'],
]
NOTES = st.lists(st.sampled_from(MARKUP), max_size=40).map(lambda pieces: Note("/a.md", "".join(pieces).encode()))
NAMES = st.text("abあ字 .-_()1", min_size=1, max_size=12).map(str.strip).filter(bool)


def note(text):
    return Note("/a.md", text.encode())


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("---\na: 1\na: 2\n---\n", "repeated-key"),
        ("---\n- a\n---\n", "not-properties"),
        ("\n---\na: 1\n---\n", "late"),
        ("---\na: 1\nBody", "unclosed"),
        ("---\na:\n\t- b\n---\n", "syntax"),
        ('---\n{"a": 1}\n---\n', None),
        ("---\nexpires: 2026-02-30\ncontent: x\non: y\n---\n", None),
        ("---\n\nA rule, then prose.", None),
    ],
)
def test_front_matter_faults(text, reason):
    fault = note(text).front.fault
    assert (fault and fault.reason) == reason


@given(NAMES, st.sampled_from(["[[{}]]", "![[{}#Part|label]]", "| [[{}\\|label]] |", "[label](<{}>)"]))
def test_a_link_reads_back(name, form):
    parsed = note(f"See {form.format(name)}, not `{form.format('code')}`.")
    (link,) = (reference for reference in parsed.references if reference.is_link)
    assert link.target == parsed.text[link.target_start : link.target_end] == name


@settings(max_examples=300)
@given(NOTES)
def test_references_lie_inside_the_note(parsed):
    for found in parsed.references:
        assert 0 <= found.start <= found.target_start <= found.target_end <= found.end <= len(parsed.text)


@settings(max_examples=300)
@given(NOTES)
def test_statements_are_where_they_say_they_are(parsed):
    position = 0
    for statement in find_statements(parsed):
        assert position <= statement.span.start < statement.span.end <= len(parsed.text)
        assert (statement.span.text[0], statement.span.text[-1]) == (statement.text[0], statement.text[-1])
        position = statement.span.end


@given(NOTES, st.sampled_from(["utf-8-sig", "utf-16"]))
def test_how_a_note_is_saved_changes_nothing(parsed, encoding):
    text = parsed.text.replace("\0", "") + "\n"
    saved = Note("/a.md", text.replace("\n", "\r\n").encode(encoding))
    assert (saved.text, saved.references) == (text, note(text).references)
