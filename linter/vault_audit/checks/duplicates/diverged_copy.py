"""Copies that are needed, because different agents read them, and that no longer agree."""

from collections.abc import Iterable, Iterator

from vault_audit.checks.duplicates.corpus import is_owners_live_note
from vault_audit.checks.duplicates.host_names import names_a_host
from vault_audit.checks.duplicates.lines import keyed_lines, share_in
from vault_audit.checks.duplicates.pairs import find_peers
from vault_audit.checks.model import Context, Problem, Related
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths
from vault_audit.workspace.map.model import Reader
from vault_audit.workspace.workspace import Workspace

Lines = dict[str, Span]
# Two texts were one if they share so many lines, and those are this share of each.
_FEWEST_LINES, _MOSTLY = 3, 0.5
_LINES_SHOWN = 8


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    twins = {
        (one, other) if one.path < other.path else (other, one): None
        for ours, theirs in find_peers(workspace)
        for one in _read_only_by(workspace, ours, theirs)
        for other in _read_only_by(workspace, theirs, ours)
    }
    for one, other in twins:
        ours, theirs = (workspace.notes.derived(note, keyed_lines) for note in (one, other))
        if _were_one_text(ours, theirs):
            yield from _problem("file", _own_lines(ours, theirs), _own_lines(theirs, ours), one, other)
        elif len(ours.keys() & theirs.keys()) >= _FEWEST_LINES:
            here, there = _in_shared_sections(ours, theirs), _in_shared_sections(theirs, ours)
            yield from _problem("sections", here, there, one, other)


def check_changed_copies(changed: Iterable[tuple[Span, Span]], reported: list[Span]) -> Iterator[Problem]:
    """Accepted copies of which one was rewritten. An unrelated line, or a pointer to the other, is no rewrite."""
    from vault_audit.language.compare.words import words_of

    for new, old in dict(changed).items():
        is_reported = any(at.note is new.note and at.start < new.end and new.start < at.end for at in reported)
        is_related = not words_of(new.text).keys.isdisjoint(words_of(old.text).keys)
        if is_related and not is_reported and paths.stem(old.path) not in new.text:
            message = Message("accepted", other=FilePath(old.path))
            yield Problem(new, message, related=[Related(old, Message("unchanged"))], identity=new)


def _read_only_by(workspace: Workspace, reader: Reader, peer: Reader) -> list[Note]:
    """The files that one agent's host loads, and that the other agent does not always read."""
    theirs = {reading.path for reading in peer.always}
    loaded = (one.note for one in reader.readings if one.when == "every-prompt" and one.path not in theirs)
    return [note for note in loaded if is_owners_live_note(workspace, note)]


def _were_one_text(ours: Lines, theirs: Lines) -> bool:
    is_enough = len(ours.keys() & theirs.keys()) >= _FEWEST_LINES
    return is_enough and min(share_in(ours, theirs), share_in(theirs, ours)) >= _MOSTLY


def _in_shared_sections(lines: Lines, other: Lines) -> list[Span]:
    """The lines that the other file lacks, of the sections that are mostly the same in both."""
    theirs = _by_section(other)
    shared = (own for title, own in _by_section(lines).items() if _were_one_text(own, theirs.get(title, {})))
    return [line for own in shared for line in _own_lines(own, other)]


def _by_section(lines: Lines) -> dict[str, Lines]:
    sections: dict[str, Lines] = {}
    for key, line in lines.items():
        title = next(iter(line.note.outline.headings_over(line.start)), "")
        sections.setdefault(title.casefold(), {})[key] = line
    return sections


def _problem(kind: str, here: list[Span], there: list[Span], one: Note, other: Note) -> Iterator[Problem]:
    """A problem at the first line that only one side has, if any does."""
    if not here:
        here, there, one, other = there, here, other, one
    if here:
        yield Problem(
            here[0],
            Message(kind, other=FilePath(other.path), here=len(here), there=len(there)),
            related=[
                *(Related(line, Message("only-here")) for line in (*there[:_LINES_SHOWN], *here[1:_LINES_SHOWN])),
                *([] if there else [Related(other.top(), Message("lacks-it"))]),
            ],
            identity=kind + "".join(sorted(paths.name(note.path) for note in (one, other))),
            subject=min(one.path, other.path),
            weight=len(here) + len(there),
        )


def _own_lines(lines: Lines, other: Lines) -> list[Span]:
    """The lines that the other lacks. One that names a host, or stands under a heading that does, is meant for it."""
    own = (line for key, line in lines.items() if key not in other)
    return [
        line
        for line in own
        if not any(map(names_a_host, [line.text, *line.note.outline.headings_over(line.start)[:-1]]))
    ]
