from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from vault_audit.checks.hygiene.absolute_paths import missing_absolute_paths
from vault_audit.checks.hygiene.file_indexes import missing_from_indexes
from vault_audit.checks.hygiene.link_targets import has_part, similar_file, similar_heading
from vault_audit.checks.hygiene.named_notes import missing_by_name
from vault_audit.checks.hygiene.named_tools import missing_scripts, missing_skills
from vault_audit.checks.hygiene.renamed_folders import renamed_folders
from vault_audit.checks.model import Context, Group, Problem, Related
from vault_audit.grouping import group_by
from vault_audit.messages.message import Message
from vault_audit.notes.canvas import canvas_references, is_canvas
from vault_audit.notes.note import Note, Span
from vault_audit.notes.references import Reference, find_links
from vault_audit.sources import paths
from vault_audit.workspace.embeds import Part, whole
from vault_audit.workspace.expected_files import (
    expected_place,
    host_file_beside,
    is_excused,
    is_meant_as_link,
    may_be_absent,
)
from vault_audit.workspace.mentions import (
    Mention,
    archived_target,
    find_mentions,
    instructions,
    referred_files,
)
from vault_audit.workspace.workspace import Workspace

_FILES_OF_A_FOLDER = 3
# With so many cards gone, the canvas as a whole is out of date.
_CARDS_OF_A_CANVAS = 5


class _Suspect(NamedTuple):
    """A reference that leads nowhere, unless git ignores its target."""

    problem: Problem
    # The paths at which its target was sought.
    sought: list[str]
    # The same for all references to one missing file.
    target: Hashable
    # The file is elsewhere, so it is no optional one, nor one that is yet to be made.
    has_moved: bool = False


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    imports = {at: path for agent in workspace.agents for at, path in agent.imports}
    suspects = [
        _Suspect(Problem(at, Message("import", target=at), identity=at), [path], at)
        for at, path in imports.items()
        if not workspace.snapshot.is_file(path) and _could_be_seen(workspace, [path])
    ]
    mentions = context.shared(find_mentions)
    suspects += _mentioned_files(workspace, mentions)
    # A skill speaks of the projects and tools that it is used on, which need not be here.
    parts = [
        one for one in instructions(workspace) if one.reason != "skill" and not workspace.is_archived(one.note.path)
    ]
    for mention, folder in renamed_folders(workspace, parts):
        problem = _problem(mention.at, "folder", mention.at, folder, workspace)
        sought = [path + "/" for path in workspace.resolver.candidates(mention.at.path, mention.at.text)]
        suspects.append(_Suspect(problem, sought, ("folder", mention.at.text)))
    tools = (*missing_scripts(workspace, parts), *missing_skills(workspace, parts))
    owned = (problem for problem in tools if workspace.origins.at(problem.at) == "owner")
    suspects += [
        _Suspect(problem, [], ("tool", problem.identity)) for problem in sorted(owned, key=lambda one: one.minor)
    ]
    targets = {suspect.problem.at: suspect.target for suspect in suspects}
    yield from _one_for_each_folder(workspace, list(_one_for_each_target(workspace, suspects)), targets)


def _mentioned_files(workspace: Workspace, mentions: list[Mention]) -> list[_Suspect]:
    implied = dict(missing_absolute_paths(workspace, mentions))
    outside_skills = [one for one in mentions if one.part.reason != "skill"]
    implied.update([*missing_by_name(workspace, outside_skills), *missing_from_indexes(workspace, outside_skills)])
    found = [(one, suspect) for one in mentions if (suspect := _suspect(workspace, one, implied.get(one)))]
    # A path that one sentence says to create, or calls optional, is no fault where another merely names it.
    missing = {paths.name(mention.reference.target) for mention, _ in found}
    excused = [
        "/" + mention.reference.target.lstrip("./")
        for mention in mentions
        if paths.name(mention.reference.target) in missing and not mention.reference.is_link and may_be_absent(mention)
    ]
    return [
        suspect
        for mention, suspect in found
        if mention.reference.is_link
        or suspect.has_moved
        or not (is_excused(mention) or f"/{mention.reference.target}".endswith(tuple(excused)))
    ]


def check_note(note: Note, context: Context) -> Iterable[Problem]:
    workspace = context.workspace
    if context.option("scope", note.path) != "all" or note.path in context.shared(_instruction_paths):
        return ()
    # Search first, and parse only to confirm that a candidate is not in code or a comment.
    doubtful = {link for link in find_links(note.text) if _leads_nowhere(workspace, note, link)}
    if not doubtful or workspace.is_archived(note.path) or workspace.origin(note.path) != "owner":
        return ()
    mentions = [Mention(Part(whole(note), "note"), link) for link in note.references if link in doubtful]
    return _one_for_each_target(workspace, [found for mention in mentions if (found := _suspect(workspace, mention))])


def check_file(note: Note, context: Context) -> Iterable[Problem]:
    """A canvas's card for a note is never a topic yet to be written, so it is checked in any scope."""
    workspace = context.workspace
    if not is_canvas(note.path) or workspace.origin(note.path) != "owner" or workspace.in_archive_folder(note.path):
        return ()
    checks_all = context.option("scope", note.path) == "all" or note.path in context.shared(referred_files)
    suspects = []
    for link in canvas_references(note):
        is_checked = checks_all or (link.embeds and paths.is_markdown(link.target))
        if is_checked and not link.is_placeholder and not workspace.resolver.resolve(note.path, link):
            sought = workspace.resolver.candidates(note.path, link.target, is_link=True)
            if _could_be_seen(workspace, sought):
                at, key = note.span(link.start, link.end), "card" if link.embeds else "link"
                problem = _problem(at, key, link.target, similar_file(workspace, note.path, link.target), workspace)
                suspects.append(_Suspect(problem, sought, paths.folded(link.target)))
    problems = list(_one_for_each_target(workspace, suspects))
    group = Group(("canvas", note.path), Message("same-canvas")) if len(problems) >= _CARDS_OF_A_CANVAS else None
    return [replace(problem, group=group) for problem in problems]


def _leads_nowhere(workspace: Workspace, note: Note, link: Reference) -> bool:
    found = workspace.resolver.resolve(note.path, link)
    if found is None:
        return True
    # Only a note has headings; in a PDF, `#page=3` is no part of the name.
    if not (link.part and paths.is_markdown(found)) or workspace.is_archived(found):
        return False
    # A namesake that has the heading is the note that was meant.
    namesakes = workspace.resolver.ending_with(paths.name(found)) if link.target and "/" not in link.target else []
    targets = filter(None, map(workspace.notes.find, [found, *namesakes]))
    return not any(has_part(workspace, target, link.part) for target in targets)


def _problem(at: Span, key: str, target: Span | str, similar: str | None, workspace: Workspace) -> Problem:
    """`similar` is the file that may have been meant."""
    meant = similar and paths.relative(similar, workspace.vault_of(at.path))
    return _with_suggestion(Problem(at, Message(key, target=target), identity=target), meant)


def _with_suggestion(problem: Problem, meant: str | None) -> Problem:
    if meant is None:
        return problem
    return replace(problem, message=Message("did-you-mean", fault=problem.message, meant=meant))


def _instruction_paths(workspace: Workspace) -> set[str]:
    return {mention.at.path for mention in find_mentions(workspace)}


def _suspect(workspace: Workspace, mention: Mention, implied: str | None = None) -> _Suspect | None:
    """The problem of a mention that leads nowhere.

    `implied` is where its file should be, if other references show that.
    """
    note, reference = mention.part.note, mention.reference
    if reference.is_placeholder or reference.target.startswith("@"):
        return None
    if found := workspace.resolver.resolve(note.path, reference):
        return _missing_part(workspace, mention, found)
    sought = workspace.resolver.candidates(note.path, reference.target, is_link=reference.is_link)
    beside = host_file_beside(workspace, mention)
    place = implied or _missing_file(workspace, mention) or (beside and sought[0])
    if place is None or archived_target(workspace, mention) or not _could_be_seen(workspace, [place, *sought]):
        return None
    sought += [place, *(path + ".md" for path in sought if reference.kind == "wikilink")]
    target = Span(note, reference.target_start, reference.target_end)
    similar = beside or similar_file(workspace, note.path, reference.target)
    problem = _problem(mention.at, "link" if reference.is_link else "path", target, similar, workspace)
    is_namesake = similar is not None and paths.name(similar) == paths.name(place)
    has_moved = beside is not None or (is_namesake and mention.is_entry and not mention.has_cue("illustrates"))
    return _Suspect(problem, sought, paths.folded(place).removesuffix(".md"), has_moved)


def _missing_part(workspace: Workspace, mention: Mention, found: str) -> _Suspect | None:
    reference = mention.reference
    if not (reference.is_link and reference.part and _leads_nowhere(workspace, mention.part.note, reference)):
        return None
    is_specimen = reference._replace(target=reference.part).is_placeholder or mention.has_cue("illustrates")
    if is_specimen and not reference.embeds:
        return None
    problem = Problem(
        mention.at, Message("part" if reference.embeds else "anchor", target=mention.at), identity=mention.at
    )
    heading = similar_heading(workspace.notes.note(found), reference.part)
    return _Suspect(_with_suggestion(problem, heading), [], (found, reference.part))


def _missing_file(workspace: Workspace, mention: Mention) -> str | None:
    """The path of the file that the mention means, if it means one that should be here."""
    source, reference = mention.part.note.path, mention.reference
    if reference.target.startswith("~"):
        return None
    if not reference.is_link:
        return expected_place(workspace, mention) or _left_behind(workspace, mention)
    if not is_meant_as_link(workspace, mention):
        return None
    from_vault = reference.kind == "wikilink" or reference.target.startswith("/")
    return paths.join(workspace.vault_of(source) if from_vault else paths.parent(source), reference.target.lstrip("/"))


def _left_behind(workspace: Workspace, mention: Mention) -> str | None:
    """The old path of a note in a start-up list, if one note of that name now stands in another folder."""
    target, resolver = mention.reference.target, workspace.resolver
    if not mention.in_reading_list or "/" not in target or target.startswith("/") or resolver.ending_with(target):
        return None
    # In a longer path, the folders above may be those of another machine.
    namesakes = [one for one in resolver.ending_with(paths.name(target)) if not workspace.is_archived(one)]
    if len(namesakes) != 1 or paths.relative(namesakes[0], workspace.vault_of(namesakes[0])).count("/") != target.count(
        "/"
    ):
        return None
    return paths.join(workspace.vault_of(namesakes[0]), target)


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
        yield replace(first, related=related, weight=len(others))


def _one_for_each_folder(
    workspace: Workspace, problems: list[Problem], targets: dict[Span, Hashable]
) -> Iterator[Problem]:
    """When a whole folder is gone or renamed, the references into it are one finding."""

    def missing_folder(problem: Problem) -> Hashable:
        target = targets[problem.at]
        return paths.parent(target) if isinstance(target, str) and paths.parent(target) not in present else problem

    present = set(map(paths.folded, workspace.snapshot.folders)) if len(problems) >= _FILES_OF_A_FOLDER else set()
    for folder, members in group_by(problems, missing_folder).items():
        group = (
            Group(("missing folder", folder), Message("same-folder")) if len(members) >= _FILES_OF_A_FOLDER else None
        )
        yield from (replace(problem, group=group) for problem in members)
