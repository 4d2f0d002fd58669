"""Two of the owner's skills that are mostly one text."""

from collections import Counter
from collections.abc import Iterator

from vault_audit.checks.duplicates.corpus import is_owners_live_note
from vault_audit.checks.duplicates.lines import keyed_lines, share_in
from vault_audit.checks.model import Context, Group, Problem, Related
from vault_audit.grouping import connected
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths

_FEWEST_LINES = 3
# The share of the smaller skill that the larger one has too.
_MOSTLY = 0.6
# A line in more skills than this is a template's. It also bounds the work for each line.
_MOST_SKILLS = 4


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    for reader in workspace.map.readers:
        listed = (one.note for one in reader.readings if one.role == "skill" and one.when != "never")
        notes = sorted({note for note in listed if is_owners_live_note(workspace, note)}, key=lambda note: note.path)
        lines = {note: workspace.notes.derived(note, keyed_lines) for note in notes} if len(notes) > 1 else {}
        for same in connected(_alike(lines)):
            *copies, fullest = sorted(same, key=lambda note: (sum(map(len, lines[note])), -len(note.path)))
            share = round(100 * share_in(lines[copies[0]], lines[fullest]))
            yield Problem(
                copies[0].top(),
                Message("copied", other=FilePath(fullest.path), share=share),
                related=[
                    Related(fullest.top(), Message("fullest")),
                    *(Related(note.top(), Message("copies.spare")) for note in copies[1:]),
                ],
                identity=" ".join(sorted(map(_name, same))),
                subject=workspace.root,
                weight=len(same),
                archivable=[note.path for note in (*copies, fullest)],
                # Several agents may list the same skills, or each have a copy of both.
                group=Group(("skills", *sorted(map(_name, same))), Message("copies.cloned")),
            )


def _name(skill: Note) -> str:
    return paths.name(paths.parent(skill.path))


def _alike(lines: dict[Note, dict[str, Span]]) -> Iterator[tuple[Note, Note]]:
    """Each skill with the earlier ones that have most of its lines, or most of whose lines it has."""
    holders: dict[str, list[Note]] = {}
    for note, own in lines.items():
        for key in own:
            holders.setdefault(key, []).append(note)
    first_with_text: dict[frozenset[str], Note] = {}
    for note, own in lines.items():
        if len(own) >= _FEWEST_LINES and (first := first_with_text.setdefault(frozenset(own), note)) is not note:
            yield first, note
        rare = {key: line for key, line in own.items() if len(holders[key]) <= _MOST_SKILLS}
        for other, count in Counter(other for key in rare for other in holders[key]).items():
            if other is not note and count >= _FEWEST_LINES and share_in(rare, lines[other]) >= _MOSTLY:
                yield other, note
