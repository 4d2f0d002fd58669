from collections.abc import Iterator
from itertools import pairwise

from vault_audit.checks.model import Context, Edit, Fix, Group, Problem, RemoveBom
from vault_audit.checks.size.unloaded import ignored_keys, unloaded_files, unmatched_globs
from vault_audit.hosts.model import Agent, OmittedText
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.entries import DELIMITER, split_entries
from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

_LONGEST_LINK = 200


def check(context: Context) -> Iterator[Problem]:
    agents = context.workspace.agents
    drops = [drop for agent in agents for drop in (*agent.drops, *_links_saved_as_text(context.workspace, agent))]
    # Nobody should be told to load the archive.
    archived = {at for agent in agents for at, path in agent.imports if context.workspace.in_archive_folder(path)}
    # Several agents may read one file.
    yield from map(
        _problem, {(drop.at, drop.why.key): drop for drop in reversed(drops) if drop.at not in archived}.values()
    )
    found = (
        problem
        for find in (unloaded_files, ignored_keys, unmatched_globs)
        for agent in agents
        for problem in find(context.workspace, agent)
    )
    first: dict[tuple[str, str], Problem] = {}
    for problem in found:
        first.setdefault((problem.at.path, problem.message.key), problem)
    yield from first.values()


def _problem(drop: OmittedText) -> Problem:
    note, key = drop.at.note, drop.why.key
    if key.endswith("blocked") and isinstance(cause := drop.why.values["cause"], Message):
        advice = Message("remove-invisible" if cause.key == "invisible" else "reword")
        return Problem(
            drop.at,
            drop.why,
            advice,
            identity=drop.at,
            group=Group(("dropped", drop.at)),
            cost=drop.lost.size if drop.lost else 0,
        )
    if drop.rewrite is not None:
        # Not safe, since it puts more text into every prompt.
        return Problem(drop.at, drop.why, identity=drop.at, fixes=[Fix([Edit(drop.at, drop.rewrite)], safe=False)])
    if key == "import-in-fence":
        return Problem(drop.at, drop.why, identity=drop.at, group=Group(("open fence", note.path)))
    steps = [RemoveBom(note.path)] if key == "bom" else _restore_layout(note) if key == "layout" else []
    return Problem(drop.at, drop.why, identity=key, fixes=[Fix(steps, safe=True)] if steps else [])


def _links_saved_as_text(workspace: Workspace, agent: Agent) -> Iterator[OmittedText]:
    """Where symlinks are off, git checks one out as a file that holds its target's path."""
    for note in (*(file.note for file in agent.files.values()), *agent.in_place_of_folders):
        written = note.text.strip()
        if not 0 < len(written) < _LONGEST_LINK or "\n" in written or not {".", "/"} & set(written):
            continue
        target = paths.join(paths.parent(note.path), written)
        if target != note.path and (workspace.snapshot.is_file(target) or workspace.snapshot.is_folder(target)):
            yield OmittedText(note.line(1), Message("link-as-text", host=agent.title, target=FilePath(target)))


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
