from collections.abc import Iterator
from datetime import date

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.shared.projects import state_notes, status_of
from vault_audit.messages.message import Message
from vault_audit.notes.cues import has_cue
from vault_audit.notes.note import Note, Span
from vault_audit.notes.titles import title_of
from vault_audit.sources import paths
from vault_audit.workspace.age import DatedSpan, dated_lines, field_stamp, is_updated_line, last_updated
from vault_audit.workspace.names import keys, note_kind
from vault_audit.workspace.workspace import Workspace

# Further from its date than this, a word such as "status" is not the date's label.
_LONGEST_LABEL = 50


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    states = context.shared(state_notes)
    read = {part.note.path: part.note for part in workspace.reading.parts if not workspace.is_archived(part.note.path)}
    hosted = {path: file.note for path, file in workspace.host_files.items() if file.note.is_markdown}
    others = {path: note for path, note in (read | hosted).items() if path not in {state.path for state in states}}
    statuses = {path: list(_dated_statuses(workspace, note, context.today)) for path, note in (others | hosted).items()}
    progress = [note for path, note in others.items() if not statuses[path] and _is_progress_note(note)]
    live = [note for note in (*states, *progress) if not status_of(workspace, paths.parent(note.path))]
    yield from _stale_as_a_whole(context, live)
    for path, stamps in statuses.items():
        key = "status" if path in hosted else "read-status"
        yield from filter(None, (_problem(context, stamp, key, "status") for stamp in stamps))


def _stale_as_a_whole(context: Context, notes: list[Note]) -> Iterator[Problem]:
    workspace = context.workspace
    stamps = {note: last_updated(note, context.today) for note in notes}
    changed = workspace.versions.last_changed([note.path for note, at in stamps.items() if not (at and at.is_full)])
    for note, stamp in stamps.items():
        advice = "project" if note_kind(note.path) == "current-state" and workspace.project_of(note.path) else "default"
        day = changed.get(note.path)
        unchanged = _problem(context, DatedSpan(day, note.top()), "unchanged", advice) if day else None
        if stated := stamp and _problem(context, stamp, "stated", advice):
            yield stated
        elif unchanged:
            yield unchanged


def _problem(context: Context, stamp: DatedSpan, key: str, advice: str) -> Problem | None:
    age = (context.today - stamp.day).days
    if age <= context.option("days", stamp.at.path):
        return None
    if stamp.is_full:
        return Problem(stamp.at, Message(key, day=stamp.day, age=age), Message(advice), identity=str(stamp.day))
    message = Message("partly-dated", written=stamp.at, age=age)
    return Problem(stamp.at, message, Message(advice), identity=stamp.at)


def _is_progress_note(note: Note) -> bool:
    from vault_audit.notes.statements import find_passages

    is_named_so = any(has_cue("lifecycle.progress-note", name) for name in (paths.stem(note.path), title_of(note)))
    # One with nothing in it is no premise.
    return is_named_so and any(find_passages(note))


def _dated_statuses(workspace: Workspace, note: Note, today: date) -> Iterator[DatedSpan]:
    """A date on a rule is only its history. On a status, it says how old the premise is."""
    file = workspace.host_files.get(note.path)
    updated = [stamp] if (stamp := field_stamp(note, keys("updated"))) else []
    statuses = []
    for line, stamp in dated_lines(note, today):
        if is_updated_line(line, stamp):
            updated.append(stamp)
        elif _dates_a_status(line, stamp, is_in_prompt=file is not None):
            statuses.append(stamp)
    latest = max(updated, key=lambda stamp: (stamp.is_full, stamp.day), default=None)
    if any(stamp.is_full for stamp in statuses) or latest is None:
        yield from statuses
    elif statuses or (file and file.role == "memory") or _has_status_section(note):
        yield latest


def _dates_a_status(line: Span, stamp: DatedSpan, *, is_in_prompt: bool) -> bool:
    if has_cue("lifecycle.lasting", line.text):
        return False
    label = line.note.text[line.start : stamp.at.start]
    is_labelled = len(label) < _LONGEST_LABEL and has_cue("status", label)
    is_as_of, is_heading = has_cue("as-of", line.text), line.text.startswith("#")
    if stamp.is_full and is_in_prompt:
        return is_labelled or is_as_of
    # A bare "as of March" more often qualifies a fact, and a status line may name the day of a plan.
    return (is_heading and is_labelled) or (is_as_of and has_cue("status", line.text))


def _has_status_section(note: Note) -> bool:
    """One that states something, and does not only point to where the status is kept."""
    from vault_audit.notes.statements import find_passages

    under_status = (
        passage
        for passage in find_passages(note)
        if any(has_cue("status", heading) for heading in note.outline.headings_over(passage.span.start))
    )
    return any(not has_cue("lifecycle.points-elsewhere", passage.text) for passage in under_status)
