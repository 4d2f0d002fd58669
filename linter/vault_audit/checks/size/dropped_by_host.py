from collections.abc import Iterator
from itertools import pairwise

from vault_audit.checks.model import Context, Edit, Fix, Problem, RemoveBom
from vault_audit.messages.message import Message
from vault_audit.notes.entries import DELIMITER, split_entries
from vault_audit.notes.note import Note


def check(context: Context) -> Iterator[Problem]:
    for drop in (drop for agent in context.workspace.agents for drop in agent.drops):
        note, key = drop.at.note, drop.why.key
        steps = [RemoveBom(note.path)] if key == "bom" else _restore_layout(note) if key == "layout" else []
        fixes = [Fix(steps, safe=True)] if steps else []
        if key.endswith("blocked") and isinstance(cause := drop.why.values["cause"], Message):
            advice = Message("remove-invisible" if cause.key == "invisible" else "reword")
            yield Problem(drop.at, drop.why, advice, identity=drop.at)
        else:
            yield Problem(drop.at, drop.why, identity=key, fixes=fixes)


def _restore_layout(note: Note) -> list[Edit]:
    """Touch only what lies between entries."""
    entries = split_entries(note)
    if not entries:
        return [Edit(note.span(0, len(note.text)))]
    edits = [
        Edit(gap, DELIMITER)
        for first, second in pairwise(entries)
        if (gap := note.span(first.end, second.start)).text != DELIMITER
    ]
    head, tail = note.span(0, entries[0].start), note.span(entries[-1].end, len(note.text))
    return edits + [Edit(edge, "\n" * (edge is tail)) for edge in (head, tail) if "§" in edge.text]
