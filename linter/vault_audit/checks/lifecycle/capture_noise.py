from collections.abc import Iterable

from vault_audit.checks.model import Context, Fix, Problem
from vault_audit.checks.shared.removal import remove_lines
from vault_audit.messages.message import Message
from vault_audit.notes.captures import find_captures
from vault_audit.notes.cues import has_cue
from vault_audit.notes.note import Note


def check_note(note: Note, context: Context) -> Iterable[Problem]:
    if context.workspace.tier(note.path) != "short-term":
        return ()
    return [
        Problem(capture.prompt, Message("title"), fixes=[Fix([remove_lines(capture.line)], safe=True)])
        for capture in find_captures(note)
        if has_cue("capture-noise", capture.prompt.text)
    ]
