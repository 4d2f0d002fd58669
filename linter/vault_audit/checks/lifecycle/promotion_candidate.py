import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from vault_audit.checks.model import Context, Problem, Related
from vault_audit.checks.shared.age import created_on
from vault_audit.grouping import connected
from vault_audit.messages.message import Message
from vault_audit.notes.captures import find_captures
from vault_audit.notes.cues import has_cue
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths
from vault_audit.workspace.names import folder_kind, note_kind
from vault_audit.workspace.workspace import Workspace

_TIME_STAMP = re.compile(r"\A(?:[\[(*]*(?:\d{4}[-/.]\d\d?[-/.]\d\d?T?|\d\d?:\d\d(?::\d\d)?)[\])*:： |—–-]*)+")


class _Point(NamedTuple):
    """A sentence that may recur from day to day."""

    at: Span
    text: str
    key: str
    # None for text that is kept already, or comes from a template.
    day: date | None


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    for vault in workspace.folders.vaults:
        folders = {folder: info for folder, info in workspace.folders.by_path.items() if info.vault == vault}
        kept = [folder for folder in folders if folder_kind(folder) == "knowledge" and not folders[folder].zone]
        # With nowhere to promote to, an inbox is just an inbox.
        zones = ("episodes", "captures", "inbox") if kept else ("episodes", "captures")
        days = {note: created_on(note) for note in _notes(workspace, [f for f in folders if folders[f].zone in zones])}
        if len(set(days.values()) - {None}) < 2:
            continue
        lasting = [f for f in folders if folders[f].zone == "template" or paths.nearest(f, kept)]
        settled = {*_notes(workspace, lasting), *(part.note for part in workspace.reading.parts)}
        settled.update(file.note for file in workspace.host_files.values())
        points = [point for note, day in days.items() if day for point in _points(note, day)]
        points += [point for note in sorted(settled, key=lambda note: note.path) for point in _points(note, None)]
        yield from _recurring(context, vault, points)


def _notes(workspace: Workspace, folders: list[str]) -> Iterator[Note]:
    for path in (path for folder in folders for path in workspace.snapshot.children(folder)):
        is_read = paths.is_markdown(path) and path in workspace.snapshot.files and not workspace.why_skipped(path)
        if is_read and (note_kind(path) != "index" or workspace.tier(path) != "short-term"):
            yield workspace.notes.note(path)


def _points(note: Note, day: date | None) -> Iterator[_Point]:
    from vault_audit.language.sentences import is_statement, verbatim_key
    from vault_audit.notes.statements import find_statements

    captures = list(find_captures(note))
    for capture in captures:
        text = capture.prompt.text
        if is_statement(text) and not has_cue("capture-noise", text) and not capture.prompt.holds_secret():
            yield _Point(capture.prompt, text, verbatim_key(text), day)
    # The starter's hooks write the same paragraphs into every note they create.
    is_generated = "-hook-session-" in note.path or note.path.endswith("-ultra-short.md")
    for statement in () if captures else find_statements(note):
        text = _TIME_STAMP.sub("", statement.text)
        if (not is_generated or statement.passage.block.kind == "item") and not has_cue("says-nothing", text):
            yield _Point(statement.span, text, statement.key if text == statement.text else verbatim_key(text), day)


def _recurring(context: Context, vault: str, points: list[_Point]) -> Iterator[Problem]:
    from vault_audit.language.compare.matching import Sentence, find_matches

    by_key: dict[str, list[_Point]] = {}
    for point in points:
        by_key.setdefault(point.key, []).append(point)
    wordings = list(by_key.values())
    sentences = [Sentence(same[0].text, anchor=same[0].day is not None) for same in wordings]
    links = [(match.first, match.second) for match in find_matches(sentences) if match.kind == "similar"]
    for group in connected([*links, *((index, index) for index in range(len(wordings)))]):
        members = [point for index in group for point in wordings[index]]
        days = {point.day for point in members}
        if None not in days and len(days) >= context.option("days", members[0].at.path):
            latest, *earlier = sorted(members, key=lambda point: (point.day, point.at.path), reverse=True)
            related = [Related(point.at, Message("earlier", day=str(point.day))) for point in earlier]
            identity = min(point.key for point in members)
            yield Problem(
                latest.at, Message("recurs", count=len(days)), related=related, identity=identity, subject=vault
            )
