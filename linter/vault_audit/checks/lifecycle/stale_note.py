from collections.abc import Iterator

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.shared.age import DatedSpan, dated_lines, field_stamp, is_updated_line, last_updated
from vault_audit.checks.shared.projects import state_notes, status_of
from vault_audit.hosts.model import HostFile
from vault_audit.messages.message import Message
from vault_audit.notes.cues import has_cue
from vault_audit.sources import paths
from vault_audit.workspace.names import keys


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    notes = [note for note in context.shared(state_notes) if not status_of(workspace, paths.parent(note.path))]
    stamps = {note: last_updated(note) for note in notes}
    changed = workspace.versions.last_changed([note.path for note in notes if not stamps[note]])
    dated = [(stamp, "stated") for stamp in stamps.values() if stamp]
    dated += [(DatedSpan(changed[note.path], note.top()), "unchanged") for note in notes if note.path in changed]
    dated += [(stamp, "status") for file in workspace.host_files.values() for stamp in _dated_statuses(file)]
    for stamp, key in dated:
        age = (context.today - stamp.day).days
        if age > context.option("days", stamp.at.path):
            yield Problem(stamp.at, Message(key, day=stamp.day, age=age), identity=str(stamp.day))


def _dated_statuses(file: HostFile) -> Iterator[DatedSpan]:
    """A date on a rule is only its history. On a status, it says how old the premise is."""
    note = file.note
    if not note.is_markdown:
        return
    has_status = file.role == "memory" or any(
        has_cue("status", note.outline.text_of(part.heading)) for part in note.outline.sections
    )
    updated = [stamp] if (stamp := field_stamp(note, keys("updated"))) else []
    statuses = []
    for line, stamp in dated_lines(note):
        label = note.text[line.start : stamp.at.start]
        if is_updated_line(line, stamp):
            updated.append(stamp)
        elif has_cue("lasting", line.text):
            continue
        elif has_cue("as-of", line.text) or (len(label) < 50 and has_cue("status", label)):
            statuses.append(stamp)
    yield from statuses
    if updated and has_status and not statuses:
        yield max(updated, key=lambda stamp: stamp.day)
