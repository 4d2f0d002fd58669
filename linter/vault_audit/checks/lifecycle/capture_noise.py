from collections.abc import Iterable, Iterator

from vault_audit.checks.model import Context, Fix, Problem, Related
from vault_audit.checks.shared.removal import remove_lines
from vault_audit.messages.message import Message
from vault_audit.notes.captures import find_captures
from vault_audit.notes.cues import has_cue
from vault_audit.notes.note import Note


def check(context: Context) -> Iterator[Problem]:
    for agent in context.workspace.agents:
        if lines := agent.raw_captures:
            related = [Related(line, Message("also")) for line in lines[1:]]
            # Not safe, since such a line may be the only record of a fact.
            fix = Fix([remove_lines(line) for line in lines], safe=False)
            message = Message("promoted", host=agent.title)
            yield Problem(lines[0], message, related=related, identity="promoted", weight=len(lines), fixes=[fix])


def check_note(note: Note, context: Context) -> Iterable[Problem]:
    if context.workspace.tier(note.path) != "short-term":
        return ()
    return [
        Problem(capture.prompt, Message("title"), fixes=[Fix([remove_lines(capture.line)], safe=True)])
        for capture in find_captures(note)
        if has_cue("capture-noise", capture.prompt.text)
    ]
