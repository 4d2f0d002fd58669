import re
from collections.abc import Iterator

from vault_audit.checks.model import Context, Group, Problem, Related
from vault_audit.checks.shared.session_texts import session_texts
from vault_audit.checks.shared.sizes import cost_of
from vault_audit.language.markup import BULLET
from vault_audit.messages.message import Message
from vault_audit.notes.cues import has_cue
from vault_audit.notes.dates import valid_days
from vault_audit.notes.entries import split_entries
from vault_audit.notes.note import Note, Span
from vault_audit.notes.sections import find_sections
from vault_audit.sources import paths
from vault_audit.workspace.map.model import Reader, Reading
from vault_audit.workspace.workspace import Workspace

_FIELD = re.compile(rf"(?:{BULLET})?\*\*[^*\n]{{1,40}}?(?:[:：]\*\*|\*\*[:：])(.*)", re.DOTALL)
# A remark in italics and brackets tells what to write in a field, and is no value.
_HINT = re.compile(r"[*_][(（][^\n]*[)）][*_]")
_PLACEHOLDER = re.compile(r"\{\{[^{}\n]{1,60}\}\}|(?<![\[\w])\[[^\[\]\n]{3,80}\](?![\](\[:])|<[^<>\n]{3,60}>")
# Fewer blanks are things that are not known yet.
_FEWEST_BLANKS = 3
_LISTED = 3


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    for reading in context.shared(session_texts):
        problem = _first_run_file(workspace, reading) or _unfilled(reading.note)
        if problem and any(_is_in_use(workspace, reader) for reader, _ in workspace.map.readings_of(reading.path)):
            yield problem


def _is_in_use(workspace: Workspace, reader: Reader) -> bool:
    """Whether the agent has written memory. Until then its files are a starter kit, and are meant to be blank."""
    files = (path for agent in reader.agents for path in workspace.snapshot.children(f"{agent.root}/memory"))
    days = {day for path in files for day in valid_days(paths.stem(path))}
    memories = (reading.note for reading in reader.always if reading.role == "memory")
    return len(days) > 1 or any(
        len(split_entries(note)) > 1 or len(set(valid_days(note.text))) > 1 for note in memories
    )


def _first_run_file(workspace: Workspace, reading: Reading) -> Problem | None:
    """A file that says to delete itself after use, and that the agent is still given or sent to."""
    note = reading.note
    if reading.role != "manual" and not has_cue("lifecycle.first-run-name", paths.stem(note.path)):
        return None
    if not any(has_cue("lifecycle.deletes-itself", line) for line in note.text.splitlines()):
        return None
    readers = [reader for reader, _ in workspace.map.readings_of(note.path)]
    others = (one.note for reader in readers for one in reader.always if one.note is not note)
    mentions = [other.line_at(at) for other in others if (at := other.text.find(paths.name(note.path))) >= 0]
    related = [Related(line, Message("sent-from-here")) for line in mentions[:1]]
    message = Message("first-run", file=paths.name(note.path))
    return Problem(
        note.top(),
        message,
        related=related,
        archivable=[note.path],
        cost=cost_of(note.text),
        minor=not (mentions or reading.is_always),
    )


def _unfilled(note: Note) -> Problem | None:
    items = [item for section in find_sections(note) for item in section.items if item.kind != "code"]
    fields = {item.span: field[1] for item in items if item.kind == "bullet" and (field := _FIELD.match(item.text))}
    empty = [span for span, value in fields.items() if not _HINT.sub("", value).strip()]
    placeholders = list(_placeholders(note))
    is_blank_form = len(empty) >= _FEWEST_BLANKS and 2 * len(empty) > len(fields)
    blanks = sorted([*placeholders, *(empty if is_blank_form else ())], key=lambda span: span.start)
    if not blanks:
        return None
    return Problem(
        blanks[0],
        Message("unfilled", file=paths.name(note.path), count=len(blanks)),
        related=[Related(span, Message("also-unfilled")) for span in blanks[1:_LISTED]],
        identity="unfilled",
        group=Group(("unfilled", paths.parent(note.path)), Message("also-unfilled")),
        weight=len(blanks),
        cost=sum(cost_of(span.text) for span in blanks),
    )


def _placeholders(note: Note) -> Iterator[Span]:
    """Those that ask the owner for something, as "[Your name]" does. "[date]" is part of a format."""
    for found in _PLACEHOLDER.finditer(note.outline.prose, note.front.body_start):
        if has_cue("lifecycle.asks-to-fill", found[0]):
            yield note.span(*found.span())
