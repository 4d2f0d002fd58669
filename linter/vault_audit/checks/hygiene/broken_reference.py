import re
from collections.abc import Iterable, Iterator

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.shared.mentions import Mention, archived_target, find_mentions, first_folder_exists
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note, Span
from vault_audit.notes.references import find_links
from vault_audit.sources import paths
from vault_audit.workspace.embeds import Part, whole
from vault_audit.workspace.workspace import Workspace

_INTERPRETER = re.compile(r"`(?:python3?|bash|sh|zsh|node|uv run|source) \Z")
# A problem, with the paths at which its target was sought.
_Suspect = tuple[Problem, list[str]]


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    imports = {at: path for agent in workspace.agents for at, path in agent.imports}
    suspects = [
        (Problem(at, Message("import", target=at), identity=at), [path])
        for at, path in imports.items()
        if not workspace.snapshot.is_file(path) and _could_be_seen(workspace, [path])
    ]
    mentions = context.shared(find_mentions)
    found = [(mention, suspect) for mention in mentions for suspect in _suspect(workspace, mention)]
    # A path that one sentence says to create, or calls optional, is no fault where another merely names it.
    missing = {mention.reference.target for mention, _ in found}
    excused = {
        mention.reference.target
        for mention in mentions
        if mention.reference.target in missing and not mention.reference.is_link and _may_be_absent(mention)
    }
    suspects += [
        suspect for mention, suspect in found if mention.reference.is_link or mention.reference.target not in excused
    ]
    yield from _not_ignored(workspace, suspects)


def check_note(note: Note, context: Context) -> Iterable[Problem]:
    workspace = context.workspace
    if context.option("scope", note.path) != "all" or note.path in context.shared(_instruction_paths):
        return ()
    # Search first, and parse only to confirm that a candidate is not in code or a comment.
    missing = {link for link in find_links(note.text) if not workspace.resolver.resolve(note.path, link)}
    if not missing or workspace.is_archived(note.path):
        return ()
    mentions = [Mention(Part(whole(note), "note"), link) for link in note.references if link in missing]
    return _not_ignored(workspace, [suspect for mention in mentions for suspect in _suspect(workspace, mention)])


def _instruction_paths(workspace: Workspace) -> set[str]:
    return {mention.at.path for mention in find_mentions(workspace)}


def _suspect(workspace: Workspace, mention: Mention) -> Iterator[_Suspect]:
    note, reference = mention.part.note, mention.reference
    if reference.is_placeholder or reference.target.startswith(("~", "@")):
        return
    target = Span(note, reference.target_start, reference.target_end)
    if found := workspace.resolver.resolve(note.path, reference):
        embeds_part = reference.embeds and reference.part and paths.is_markdown(found)
        if embeds_part and not workspace.is_archived(found) and workspace.embeds.target(note, reference) is None:
            yield Problem(mention.at, Message("part", target=mention.at), identity=mention.at), []
        return
    if not _should_exist(workspace, mention) or archived_target(workspace, mention):
        return
    sought = workspace.resolver.candidates(note.path, reference.target, is_link=reference.is_link)
    if _could_be_seen(workspace, sought):
        sought += [path + ".md" for path in sought if reference.kind == "wikilink"]
        yield (
            Problem(mention.at, Message("link" if reference.is_link else "path", target=target), identity=target),
            sought,
        )


def _should_exist(workspace: Workspace, mention: Mention) -> bool:
    source, reference = mention.part.note.path, mention.reference
    if reference.kind == "wikilink" and not workspace.vaults:
        return False  # it names a note of a vault that is not in this run
    if reference.is_link:
        is_outside = reference.target.startswith("/") and not first_folder_exists(workspace, source, reference.target)
        # A skill shows how to write links as often as it makes one.
        is_example = mention.part.reason == "skill" and reference.kind == "wikilink" and "/" not in reference.target
        return not (is_outside or reference.target.endswith("/") or (is_example and _may_be_absent(mention)))
    if reference.kind != "code" and not (mention.in_reading_list or _is_script_to_run(mention)):
        return False
    is_elsewhere = bool(workspace.resolver.ending_with(reference.target))
    return (
        first_folder_exists(workspace, source, reference.target)
        and not is_elsewhere
        and ".local." not in reference.target
    )


def _may_be_absent(mention: Mention) -> bool:
    return mention.has_cue("may-be-absent") or mention.has_cue("creates")


def _is_script_to_run(mention: Mention) -> bool:
    """Other words of a command may be its output, and a fence often shows some other project."""
    note, start = mention.part.note, mention.reference.start
    return bool(_INTERPRETER.search(note.text, max(start - 20, 0), start)) and not note.outline.fence_at(start)


def _could_be_seen(workspace: Workspace, sought: list[str]) -> bool:
    """Whether the target would be in the snapshot if it existed, and is not a folder."""
    snapshot = workspace.snapshot
    for path in map(snapshot.as_spelled, sought):
        if snapshot.is_folder(path) or not snapshot.skipped.keys().isdisjoint(paths.upward(path)):
            return False
        if workspace.why_skipped(path) in ("private", "vendored"):
            return False
    return bool(sought) and paths.nearest(sought[0], workspace.roots) is not None


def _not_ignored(workspace: Workspace, suspects: list[_Suspect]) -> list[Problem]:
    """An ignored file is missing from every clone, and rightly so."""
    inside = {path for _, sought in suspects for path in sought if paths.nearest(path, workspace.roots)}
    ignored = workspace.versions.ignored_among(sorted(inside))
    return [problem for problem, sought in suspects if ignored.isdisjoint(sought)]
