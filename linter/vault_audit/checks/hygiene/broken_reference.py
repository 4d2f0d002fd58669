from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from vault_audit.checks.model import Context, Problem, Related
from vault_audit.checks.shared.expected_files import expected_place, is_excused, is_meant_as_link
from vault_audit.checks.shared.mentions import Mention, archived_target, find_mentions, first_folder_exists
from vault_audit.grouping import group_by
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note, Span
from vault_audit.notes.references import find_links
from vault_audit.sources import paths
from vault_audit.workspace.embeds import Part, whole
from vault_audit.workspace.workspace import Workspace


class _Suspect(NamedTuple):
    """A reference that leads nowhere, unless git ignores its target."""

    problem: Problem
    # The paths at which its target was sought.
    sought: list[str]
    # The same for all references to one missing file.
    target: Hashable
    # Whether a baseline of format 1 could hold it.
    is_in_old_baselines: bool = True


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    imports = {at: path for agent in workspace.agents for at, path in agent.imports}
    suspects = [
        _Suspect(Problem(at, Message("import", target=at), identity=at), [path], at)
        for at, path in imports.items()
        if not workspace.snapshot.is_file(path) and _could_be_seen(workspace, [path])
    ]
    mentions = context.shared(find_mentions)
    found = [(mention, suspect) for mention in mentions if (suspect := _suspect(workspace, mention))]
    # A path that one sentence says to create, or calls optional, is no fault where another merely names it.
    missing = {paths.name(mention.reference.target) for mention, _ in found}
    excused = [
        "/" + mention.reference.target.lstrip("./")
        for mention in mentions
        if paths.name(mention.reference.target) in missing and not mention.reference.is_link and is_excused(mention)
    ]
    suspects += [
        suspect
        for mention, suspect in found
        if mention.reference.is_link or not f"/{mention.reference.target}".endswith(tuple(excused))
    ]
    yield from _one_for_each_target(workspace, suspects)


def check_note(note: Note, context: Context) -> Iterable[Problem]:
    workspace = context.workspace
    if context.option("scope", note.path) != "all" or note.path in context.shared(_instruction_paths):
        return ()
    # Search first, and parse only to confirm that a candidate is not in code or a comment.
    missing = {link for link in find_links(note.text) if not workspace.resolver.resolve(note.path, link)}
    if not missing or workspace.is_archived(note.path) or workspace.origin(note.path) != "owner":
        return ()
    mentions = [Mention(Part(whole(note), "note"), link) for link in note.references if link in missing]
    return _one_for_each_target(workspace, [found for mention in mentions if (found := _suspect(workspace, mention))])


def _instruction_paths(workspace: Workspace) -> set[str]:
    return {mention.at.path for mention in find_mentions(workspace)}


def _suspect(workspace: Workspace, mention: Mention) -> _Suspect | None:
    note, reference = mention.part.note, mention.reference
    if reference.is_placeholder or reference.target.startswith(("~", "@")):
        return None
    if found := workspace.resolver.resolve(note.path, reference):
        embeds_part = reference.embeds and reference.part and paths.is_markdown(found)
        if embeds_part and not workspace.is_archived(found) and workspace.embeds.target(note, reference) is None:
            problem = Problem(mention.at, Message("part", target=mention.at), identity=mention.at)
            return _Suspect(problem, [], (found, reference.part))
        return None
    sought = workspace.resolver.candidates(note.path, reference.target, is_link=reference.is_link)
    place = _missing_file(workspace, mention)
    if place is None or archived_target(workspace, mention) or not _could_be_seen(workspace, sought):
        return None
    sought += [path + ".md" for path in sought if reference.kind == "wikilink"]
    target = Span(note, reference.target_start, reference.target_end)
    problem = Problem(mention.at, Message("link" if reference.is_link else "path", target=target), identity=target)
    is_marked = reference.kind != "bare" or mention.in_reading_list
    is_old = reference.is_link or (is_marked and first_folder_exists(workspace, note.path, reference.target))
    return _Suspect(problem, sought, paths.folded(place).removesuffix(".md"), is_old)


def _missing_file(workspace: Workspace, mention: Mention) -> str | None:
    """The path of the file that the mention means, if it means one that should be here."""
    source, reference = mention.part.note.path, mention.reference
    if not reference.is_link:
        return expected_place(workspace, mention)
    if not is_meant_as_link(workspace, mention):
        return None
    from_vault = reference.kind == "wikilink" or reference.target.startswith("/")
    return paths.join(workspace.vault_of(source) if from_vault else paths.parent(source), reference.target.lstrip("/"))


def _could_be_seen(workspace: Workspace, sought: list[str]) -> bool:
    """Whether the target would be in the snapshot if it existed, and is not a folder."""
    snapshot = workspace.snapshot
    for path in map(snapshot.as_spelled, sought):
        if snapshot.is_folder(path) or not snapshot.skipped.keys().isdisjoint(paths.upward(path)):
            return False
        if workspace.why_skipped(path) in ("private", "vendored"):
            return False
    return bool(sought) and paths.nearest(sought[0], workspace.roots) is not None


def _one_for_each_target(workspace: Workspace, suspects: list[_Suspect]) -> Iterator[Problem]:
    # An ignored file is missing from every clone, and rightly so.
    inside = {path for suspect in suspects for path in suspect.sought if paths.nearest(path, workspace.roots)}
    ignored = workspace.versions.ignored_among(sorted(inside))
    broken = {suspect.problem.at: suspect for suspect in suspects if ignored.isdisjoint(suspect.sought)}
    for group in group_by(broken.values(), lambda suspect: suspect.target).values():
        first, *others = (suspect.problem for suspect in group)
        related = [Related(other.at, Message("again")) for other in others]
        former = [suspect.problem for suspect in group if others and suspect.is_in_old_baselines]
        yield replace(first, related=related, weight=len(others), former=former)
