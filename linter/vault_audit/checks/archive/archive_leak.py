import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import unquote

from vault_audit.checks.archive.retired_skills import archived_skills, places_naming, retirement_notice
from vault_audit.checks.model import Context, Problem, Related
from vault_audit.grouping import group_by
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.cues import has_cue
from vault_audit.notes.note import Note, Span
from vault_audit.notes.references import Reference, find_links
from vault_audit.sources import paths
from vault_audit.workspace.embeds import Part
from vault_audit.workspace.expected_files import is_excused, is_in_dated_record
from vault_audit.workspace.mentions import (
    Mention,
    archived_target,
    find_mentions,
    instructions,
    is_under_finished_heading,
)
from vault_audit.workspace.names import folder_kind, note_kind, status_kind
from vault_audit.workspace.workspace import Workspace

_EMBEDDED_NAME = re.compile(
    r"!\[(?:\[|[^\[\]\n]{0,600}+\]\(<?(?=[^\n()]{1,600}\.md))((?:[^\[\]|#>\\\n)]|(?<!\.md)\))+)"
)


class _NoteFacts(NamedTuple):
    """Whether a note's status says that it is archived, and the names that it embeds."""

    is_archived: bool
    embeds: list[str]


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    leaks: dict[tuple[Span, str], Problem] = {}
    for at, path in (found for agent in workspace.agents for found in agent.imports):
        if workspace.snapshot.is_file(path) and workspace.is_archived(path) and not workspace.is_archived(at.path):
            via = workspace.host_files[at.path].via if at.path in workspace.host_files else None
            leaks[at.note.line_at(at.start), path] = _leak(workspace, at, "imports", path, [via] if via else [])
    for mention in context.shared(find_mentions):
        target = archived_target(workspace, mention)
        if target and _leads_there(workspace, mention, target):
            verb = "embeds" if mention.reference.embeds else "links" if _is_direct(workspace, mention) else "names"
            # A namesake in another folder may be another file.
            is_same_file = verb != "names" or target.endswith("/" + mention.reference.target.lstrip("./"))
            is_certain = is_same_file and _is_certain(mention)
            leak = _leak(workspace, mention.at, verb, target, mention.part.chain, uncertain=not is_certain)
            leaks.setdefault((mention.at.note.line_at(mention.at.start), target), leak)
    for group in group_by(leaks, lambda key: key[1]).values():
        yield _merged([leaks[key] for key in group])
    yield from _archived_skills(workspace)
    yield from _loaded(workspace)


def gather(note: Note, context: Context) -> _NoteFacts | None:
    """Whether an embed leads to an archived note is known once all have been seen."""
    is_archived = status_kind(note) == "archived"
    has_embed = "![[" in note.text or ("![" in note.text and ".md" in note.text)
    may_embed = has_embed and context.workspace.origin(note.path) == "owner"
    embeds = _EMBEDDED_NAME.findall(note.text) if may_embed else []
    return _NoteFacts(is_archived, embeds) if is_archived or embeds else None


def check_gathered(facts: Mapping[str, _NoteFacts], context: Context) -> Iterator[Problem]:
    """An embed brings archived text along whenever its note is opened."""
    workspace, candidates = context.workspace, _may_embed_archived(facts, context)
    mentions = context.shared(find_mentions) if candidates else []
    reported = {(mention.at.path, mention.reference) for mention in mentions}
    for note in map(workspace.notes.read_uncached, candidates):
        # Search first, and parse only to confirm that a candidate is not in code or a comment.
        leaking = {
            link: target
            for link in find_links(note.text)
            if link.embeds and (target := workspace.resolver.resolve(note.path, link))
            if paths.is_markdown(target) and workspace.is_archived(target) and (note.path, link) not in reported
        }
        for link in note.references if leaking and not workspace.is_archived(note.path) else ():
            if link in leaking:
                yield _leak(workspace, note.span(link.start, link.end), "on-demand", leaking[link], (), uncertain=True)


def _may_embed_archived(facts: Mapping[str, _NoteFacts], context: Context) -> list[str]:
    workspace = context.workspace
    embeds = {path: found.embeds for path, found in facts.items() if found.embeds}
    if not (embeds and context.sees_every_file):
        return list(embeds)
    in_folders = (
        workspace.snapshot.files
        if workspace.layout.tiers
        else (
            path
            for folder, info in workspace.folders.by_path.items()
            if info.zone in ("archive", "backup")
            for path in workspace.snapshot.children(folder)
        )
    )
    archived = [path for path, found in facts.items() if found.is_archived]
    archived += filter(workspace.in_archive_folder, in_folders)
    stems = {paths.folded(paths.stem(path)) for path in archived}
    return [
        path
        for path, names in (embeds.items() if stems else ())
        if any(paths.folded(paths.name(unquote(name))).strip().removesuffix(".md") in stems for name in names)
    ]


def _leak(
    workspace: Workspace, at: Span, key: str, target: str, chain: Sequence[Span], *, uncertain: bool = False
) -> Problem:
    related = [Related(step, Message("through")) for step in chain]
    by = "by-folder" if workspace.in_archive_folder(target) else "by-status"
    related.append(Related(Note(target).top(), Message(by)))
    identity = paths.folded(paths.name(target))
    return Problem(at, Message(key, target=FilePath(target)), related=related, identity=identity, uncertain=uncertain)


def _merged(leaks: list[Problem]) -> Problem:
    """One problem for all that leads to one archived file, at the most certain of them."""
    first, *others = sorted(leaks, key=lambda leak: leak.uncertain)
    related = [*first.related, *(Related(other.at, Message("again")) for other in others)]
    return replace(first, related=related, weight=len(others))


def _is_direct(workspace: Workspace, mention: Mention) -> bool:
    return mention.reference.is_link or bool(workspace.resolver.resolve(mention.at.path, mention.reference))


def _is_certain(mention: Mention) -> bool:
    """A name alone may be another file's, and a link that is only mentioned may never be followed."""
    reference = mention.reference
    if reference.embeds or mention.in_reading_list:
        return True
    if reference.is_link:
        return mention.is_consulted or mention.part.reason != "skill"
    return "/" in reference.target and (mention.is_consulted or mention.is_script_to_run)


def _leads_there(workspace: Workspace, mention: Mention, target: str) -> bool:
    """Describing the archive, or warning the agent off it, brings none of its text in."""
    reference = mention.reference
    if reference.embeds or mention.in_reading_list:
        return True
    if note_kind(target) == "index" and folder_kind(paths.parent(target)) == "archive":
        return False
    if mention.has_cue("sets-aside") or is_under_finished_heading(mention.at):
        return False
    is_relied_on = reference.is_link or (_relies_on_path(mention) and not is_in_dated_record(mention))
    return is_relied_on and not _is_deliberate(mention)


def _is_deliberate(mention: Mention) -> bool:
    """Its writer saw that it is archived. A link's path does not show that, as Obsidian rewrites links by itself."""
    reference = mention.reference
    if not any(folder_kind(folder) in ("archive", "backup") for folder in reference.target.split("/")[:-1]):
        return False
    return has_cue("looks-back", mention.words_around) or (mention.part.reason == "skill" and not reference.is_link)


def _relies_on_path(mention: Mention) -> bool:
    if "/" not in mention.reference.target:
        return (mention.is_consulted or mention.is_script_to_run) and not (
            mention.has_cue("in-each-place") or is_excused(mention)
        )
    is_used = mention.reference.kind == "command" or mention.is_consulted or mention.is_entry
    return is_used and not mention.has_cue("illustrates")


def _archived_skills(workspace: Workspace) -> Iterator[Problem]:
    """A skill is called by its name, not by its path."""
    archived = archived_skills(workspace)
    parts = [part for part in instructions(workspace) if not workspace.is_archived(part.note.path)] if archived else []
    for name, path in archived.items():
        places = dict.fromkeys(at for part in parts for at in places_naming(part.note, name) if _calls(part, at))
        if places:
            first, *others = places
            related = [Related(Note(path).top(), Message("by-folder"))]
            related += [Related(at, Message("again")) for at in others]
            message = Message("skill", name=first)
            yield Problem(first, message, related=related, identity=first, weight=len(others), uncertain=True)


def _calls(part: Part, at: Span) -> bool:
    mention = Mention(part, Reference("code", at.start, at.end, at.text, at.start, at.end))
    return not mention.has_cue("sets-aside")


def _loaded(workspace: Workspace) -> Iterator[Problem]:
    """Archived files that reach the agent with no reference to blame."""
    loaded = {path: "loaded" for path, file in workspace.host_files.items() if not file.via}
    loaded |= {path: "indexed" for path, skill in workspace.skills.items() if skill.listed and not skill.third_party}
    loaded |= {reading.path: "always-read" for reading in workspace.map.at_startup if not reading.chain}
    for path, key in loaded.items():
        if workspace.is_archived(path):
            yield Problem(workspace.notes.note(path).top(), Message(key), identity=key)
        elif key == "indexed" and (notice := retirement_notice(workspace.notes.note(path))):
            yield Problem(notice, Message("retired"), identity=key, uncertain=True)
