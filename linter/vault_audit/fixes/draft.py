"""Changes that are made in memory, one after another, and become one plan."""

from collections.abc import Iterable, Mapping, Sequence

from vault_audit.checks.model import Delete, Edit, Fix, RemoveBom, Rename
from vault_audit.fixes.plan import FileChange, Plan
from vault_audit.fixes.relink import LinkEdit, relink
from vault_audit.fixes.splice import splice
from vault_audit.grouping import connected, group_by
from vault_audit.secrets.model import is_marker
from vault_audit.sources.snapshot import Snapshot
from vault_audit.workspace.workspace import Workspace


def path_of(step: Edit | Rename | Delete | RemoveBom) -> str:
    return step.span.path if isinstance(step, Edit) else step.path


def renames_in(fixes: Iterable[Fix]) -> dict[str, str]:
    return {step.path: step.destination for fix in fixes for step in fix.steps if isinstance(step, Rename)}


class Draft:
    """A workspace with changes laid over it. It never touches the disk."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        # By the path that each file has now.
        self._files: dict[str, FileChange] = {}
        # Files that must change together. Lists that share one become a group of the plan.
        self._tied: list[list[FileChange]] = []
        self._vacated: list[str] = []
        self._masks_secrets = False

    def plan(self) -> Plan:
        return Plan(connected(self._tied), list(self._vacated), masks_secrets=self._masks_secrets)

    def make(self, fixes: Sequence[Fix]) -> None:
        """Make fixes that do not overlap. Links follow the files that they rename."""
        steps = [step for fix in fixes for step in fix.steps]
        for fix in fixes:
            self._tied.append([self._track(path) for path in (*map(path_of, fix.steps), *fix.relies_on)])
            self._vacated += fix.vacates
        self._masks_secrets |= any(isinstance(step, Edit) and is_marker(step.replacement) for step in steps)
        snapshot = self.workspace.snapshot.copy()
        self._edit(snapshot, [step for step in steps if isinstance(step, Edit)], {})
        for step in steps:
            if isinstance(step, RemoveBom):
                note = self.workspace.notes.note(step.path)
                self._put(snapshot, self._files.pop(step.path), step.path, note.raw[len(note.bom) :])
            elif isinstance(step, Delete):
                self._put(snapshot, self._files.pop(step.path), None, None)
        self._advance(snapshot)
        if renames := renames_in(fixes):
            self.rename(renames, list(relink(self.workspace, renames)))

    def rename(self, renames: Mapping[str, str], edits: Sequence[LinkEdit]) -> None:
        """Give files new paths, with the edits that keep references to and from them whole."""
        self.workspace.notes.keep(edit.span.note for edit, _ in edits)
        self._tied += [[self._track(path)] for path in renames]
        self._tied += [[self._track(edit.span.path), *map(self._track, renamed)] for edit, renamed in edits]
        snapshot = self.workspace.snapshot.copy()
        for path, destination in renames.items():
            change = self._files.pop(path)
            self._put(snapshot, change, destination, change.after)
        self._edit(snapshot, [edit for edit, _ in edits], renames)
        self._advance(snapshot)

    def absorb(self, plan: Plan) -> None:
        """Take over a plan that was made for the workspace as it stands now."""
        self._tied += [[self._track(change.path) for change in group] for group in plan.groups]
        self._vacated += plan.vacated
        self._masks_secrets |= plan.masks_secrets
        snapshot = self.workspace.snapshot.copy()
        for own, change in [(self._files.pop(change.path), change) for change in plan.changes]:
            own.mode &= change.mode
            self._put(snapshot, own, change.new_path, change.after)
        self._advance(snapshot)

    def _edit(self, snapshot: Snapshot, edits: list[Edit], renames: Mapping[str, str]) -> None:
        for path, own in group_by(edits, lambda edit: edit.span.path).items():
            new_path = renames.get(path, path)
            self._put(snapshot, self._files.pop(new_path), new_path, splice(own[0].span.note, own))

    def _put(self, snapshot: Snapshot, change: FileChange, path: str | None, content: bytes | None) -> None:
        """Give a file its next path and content. With neither, it is deleted."""
        if change.new_path and change.new_path != path:
            snapshot.remove(change.new_path, keep_folders=True)
        change.new_path, change.after = path, content
        if path is not None and content is not None:
            change.path = path if change.before is None else change.path
            self._files[path] = change
            snapshot.put(path, content)

    def _track(self, path: str) -> FileChange:
        if path not in self._files:
            raw = self.workspace.notes.note(path).raw if self.workspace.snapshot.is_file(path) else None
            self._files[path] = FileChange(path, raw, path, raw)
        return self._files[path]

    def _advance(self, snapshot: Snapshot) -> None:
        gone = self.workspace.snapshot.files.keys() - snapshot.files.keys()
        self.workspace = self.workspace.with_snapshot(snapshot, {*self._files, *gone})
