"""Points: what a short-term note says that could be worth keeping."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from vault_audit.language.sentences import is_statement, split_sentences, verbatim_key
from vault_audit.notes.captures import find_captures
from vault_audit.notes.cues import has_cue
from vault_audit.notes.note import Note, Span
from vault_audit.notes.statements import Statement, find_statements

_TIME_STAMP = re.compile(r"\A(?:[\[(*]*(?:\d{4}[-/.]\d\d?[-/.]\d\d?T?|\d\d?:\d\d(?::\d\d)?)[\])*:： |—–-]*)+")
# A hook's line that only reports what its user typed.
_REPORTED_PROMPT = re.compile(r'User\b[^"]{0,60}"(.+?)"(?: / Assistant ".*")?\.?')
_TASK_BOX = re.compile(r"\[[ xX/-]\] +\Z")


class Point(NamedTuple):
    """A sentence, or a captured prompt, that may recur from day to day."""

    at: Span
    # The bullet, paragraph or capture that it is part of.
    passage: Span
    # Without a time stamp, or the words that a hook puts around a prompt.
    text: str
    key: str
    form: Literal["capture", "reported", "sentence"]
    # Of the line as it stands, hook's words and all. Fingerprints are made from it.
    written_key: str

    @property
    def sentences(self) -> list[str]:
        return [self.text[start:end] for start, end in split_sentences(self.text)]


def find_points(note: Note) -> Iterator[Point]:
    captures = list(find_captures(note))
    for line, prompt, _ in captures:
        if is_statement(prompt.text) and not prompt.holds_secret():
            key = verbatim_key(prompt.text)
            yield Point(prompt, line, prompt.text, key, "capture", key)
    captured = {capture.line.start for capture in captures}
    for statement in find_statements(note):
        if note.line_at(statement.span.start).start not in captured:
            yield _point(statement)


def _point(statement: Statement) -> Point:
    text = _TIME_STAMP.sub("", statement.text)
    key = statement.key if text == statement.text else verbatim_key(text)
    if reported := _REPORTED_PROMPT.fullmatch(text):
        return Point(statement.span, statement.passage.span, reported[1], verbatim_key(reported[1]), "reported", key)
    return Point(statement.span, statement.passage.span, text, key, "sentence", key)


def is_routine(point: Point) -> bool:
    """An errand, a question, a task or a line of a log: it recurs, and there is nothing in it to keep."""
    text, note = point.text, point.at.note
    if has_cue("capture-noise", text) or has_cue("lifecycle.says-nothing", text) or not is_statement(text):
        return True
    if point.form != "sentence":
        return not any(map(_is_more_than_an_errand, point.sentences))
    marker = note.text[note.line_at(point.passage.start).start : point.passage.start]
    if _is_written_by_a_hook(note):
        # Its paragraphs are the same in every note, and so are its summaries of a turn.
        return not marker or has_cue("lifecycle.was-done", text)
    return bool(_TASK_BOX.search(marker)) or (has_cue("lifecycle.was-done", text) and not _is_meant_to_last(text))


def asks_to_be_kept(point: Point) -> bool:
    return any(has_cue("lifecycle.asks-to-keep", sentence) for sentence in point.sentences)


def _is_more_than_an_errand(sentence: str) -> bool:
    return _is_meant_to_last(sentence) or has_cue("lifecycle.states-a-fact", sentence)


def _is_meant_to_last(text: str) -> bool:
    return has_cue("lifecycle.standing", text) or has_cue("lifecycle.asks-to-keep", text)


def _is_written_by_a_hook(note: Note) -> bool:
    return "-hook-session-" in note.path or note.path.endswith("-ultra-short.md") or "| session=" in note.text
