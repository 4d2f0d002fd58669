import re
from collections.abc import Iterator
from dataclasses import replace

from vault_audit.checks.model import Context, Edit, Fix, Problem, Related, Rename
from vault_audit.checks.shared.archiving import archive_renames
from vault_audit.checks.shared.projects import state_notes, status_of
from vault_audit.checks.shared.removal import remove_lines
from vault_audit.language.markup import LIST_MARKER
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths
from vault_audit.workspace.embeds import Part, whole
from vault_audit.workspace.mentions import Mention, archived_target, is_under_finished_heading
from vault_audit.workspace.names import note_kind, value_kind
from vault_audit.workspace.workspace import Workspace

_ITEM = re.compile(rf"^[ \t]*(?:{LIST_MARKER}|\||#{{2,6}} )[ \t*]*(?:\[ \] )?(.{{1,400}})", re.MULTILINE)
_AFTER_NAME = re.compile(r"\s*(?:[:：|(（*,、]|[-–—] |—|$)")


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    lists = [note for note in context.shared(state_notes) if note_kind(note.path) == "active-projects"]
    for project in workspace.projects:
        if status := status_of(workspace, project):
            kind, stated_at = status
            # A link to an archived note is archive-leak's to report.
            listings = _listings(workspace, lists, project, by_link=kind == "finished")
            if listings or kind == "finished":
                yield _finished(context, project, stated_at, listings)
    live = {_plain(paths.name(project)) for project in workspace.projects}
    for project in _archived_projects(workspace) if lists else ():
        if _plain(paths.name(project)) not in live and (
            listings := _listings(workspace, lists, project, by_link=False)
        ):
            fixes = [Fix(edits, safe=False)] if (edits := _unlist(listings)) else []
            message = Message("archived", project=paths.name(project))
            yield Problem(listings[0], message, subject=project, fixes=fixes)


def _finished(context: Context, project: str, status: Span, listings: list[Span]) -> Problem:
    workspace = context.workspace
    files = sorted(path for path in workspace.snapshot.files_under(project) if path in workspace.snapshot.files)
    renames = archive_renames(context, workspace.vault_of(status.path), files)
    problem = Problem(status, Message("not-archived", project=paths.name(project)), subject=project)
    if listings:
        message = Message("listed", project=paths.name(project))
        problem = Problem(listings[0], message, related=[Related(status, Message("status"))], subject=project)
    if isinstance(renames, Message):
        return replace(problem, help=renames)
    if obstacle := next(_obstacles(workspace, project, renames), None):
        return replace(problem, help=Message("move-by-hand", path=FilePath(obstacle)))
    if (edits := _unlist(listings)) is None:
        return problem
    steps: list[Edit | Rename] = [*edits, *renames]
    folders = {folder for path in files for folder in paths.upward(paths.parent(path)) if paths.within(folder, project)}
    return replace(problem, fixes=[Fix(steps, safe=False, vacates=sorted(folders, reverse=True))])


def _obstacles(workspace: Workspace, project: str, renames: list[Rename]) -> Iterator[str]:
    """What moving file by file would break or expose: links, repositories, and files ignored by their path."""
    snapshot = workspace.snapshot
    repositories = (f"{folder}/.git" for folder, names in snapshot.folders.items() if ".git" in names)
    unlisted = [*snapshot.links, *snapshot.skipped, *snapshot.unlisted_folders, *repositories]
    yield from sorted(path for path in unlisted if paths.within(path, project))
    ignored = workspace.versions.ignored_among([path for rename in renames for path in rename])
    yield from (rename.path for rename in renames if rename.path in ignored and rename.destination not in ignored)


def _unlist(listings: list[Span]) -> list[Edit] | None:
    """None unless each is a bullet or table row about this project alone. A section has text of its own."""
    edits = []
    for line in (listing.note.line_at(listing.start) for listing in listings):
        if line.text.lstrip().startswith("#") or line.text.count("[[") + line.text.count("](") > 1:
            return None
        indent = len(line.text) - len(line.text.lstrip())
        children = re.compile(rf"(?:\n[ \t]{{{indent + 1},}}\S.*)*").match(line.note.text, line.end)
        edits.append(remove_lines(line._replace(end=children.end() if children else line.end)))
    return edits


def _listings(workspace: Workspace, lists: list[Note], project: str, *, by_link: bool) -> list[Span]:
    found: list[Span] = []
    name = _plain(paths.name(project))
    for note in (note for note in lists if workspace.vault_of(note.path) == workspace.vault_of(project)):
        linked = {}
        for reference in note.references:
            target = workspace.resolver.resolve(note.path, reference)
            target = target or archived_target(workspace, Mention(Part(whole(note), "note"), reference))
            if target and paths.within(target, project):
                linked[note.line_at(reference.start)] = note.span(reference.start, reference.end)
        found += linked.values() if by_link else ()
        for item in _ITEM.finditer(note.outline.visible, note.front.body_start):
            if note.line_at(item.start()) not in linked and _names(item[1], name):
                found.append(note.span(*item.span(1)).trimmed())
    return [listing for listing in found if not _is_marked_finished(listing)]


def _names(item: str, name: str) -> bool:
    """Whether the item begins with the project's name, or has the path of its folder."""
    text = _plain(item.replace("[[", "").replace("]]", "").replace("`", ""))
    in_path = re.search(rf"/{re.escape(name)}(?:/|\s*$|\s*[|:])", text)
    return bool(in_path or (text.startswith(name) and _AFTER_NAME.match(text, len(name))))


def _is_marked_finished(listing: Span) -> bool:
    line = listing.note.line_at(listing.start).text
    remarks = map(value_kind, re.split(r"[|(（:：]| [-–—] ", line)[1:])
    is_remarked = not {"finished", "archived"}.isdisjoint(remarks)
    return "[x]" in line.lower() or "~~" in line or is_remarked or is_under_finished_heading(listing)


def _archived_projects(workspace: Workspace) -> Iterator[str]:
    for folder, info in workspace.folders.by_path.items():
        is_inside = info.zone == "archive" and folder != info.zone_root
        if is_inside and {"index", "current-state"} & set(map(note_kind, workspace.snapshot.names(folder))):
            yield folder


def _plain(name: str) -> str:
    return re.sub(r"(?<=\w)[-_](?=\w)", " ", paths.folded(name))
