import re
from collections.abc import Iterator
from dataclasses import replace

from vault_audit.checks.archive.listings import plain_name, project_listings
from vault_audit.checks.model import Context, Edit, Fix, Problem, Related, Rename
from vault_audit.checks.shared.archiving import archive_renames, emptied_folders, unmovable_parts
from vault_audit.checks.shared.projects import state_notes, status_of
from vault_audit.checks.shared.removal import remove_lines
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Span
from vault_audit.sources import paths
from vault_audit.workspace.names import note_kind
from vault_audit.workspace.workspace import Workspace


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    lists = [note for note in context.shared(state_notes) if note_kind(note.path) == "active-projects"]
    for project in workspace.projects:
        if status := status_of(workspace, project):
            kind, stated_at = status
            # A link to an archived note is archive-leak's to report.
            listings = project_listings(workspace, lists, project, by_link=kind == "finished")
            if listings or kind == "finished":
                yield _finished(context, project, stated_at, listings)
    live = {plain_name(paths.name(project)) for project in workspace.projects}
    for project in _archived_projects(workspace) if lists else ():
        if plain_name(paths.name(project)) not in live and (
            listings := project_listings(workspace, lists, project, by_link=False)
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
    return replace(problem, fixes=[Fix(steps, safe=False, vacates=emptied_folders(project, files))])


def _obstacles(workspace: Workspace, project: str, renames: list[Rename]) -> Iterator[str]:
    """The parts that cannot be renamed, and the files that git would no longer ignore."""
    yield from unmovable_parts(workspace, project)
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


def _archived_projects(workspace: Workspace) -> Iterator[str]:
    for folder, info in workspace.folders.by_path.items():
        is_inside = info.zone == "archive" and folder != info.zone_root
        if is_inside and {"index", "current-state"} & set(map(note_kind, workspace.snapshot.names(folder))):
            yield folder
