"""Working out, in memory, what fixing would change."""

from bisect import bisect_left, insort

from vault_audit.checks.model import Delete, Edit, Fix, Move, Problem, RemoveBom
from vault_audit.engine.audit import Audit
from vault_audit.engine.filters import unsuppressed
from vault_audit.engine.session import Session
from vault_audit.errors import AuditError
from vault_audit.fixes.plan import FileChange, Plan
from vault_audit.fixes.relink import relink
from vault_audit.fixes.splice import splice
from vault_audit.grouping import connected
from vault_audit.messages.message import FilePath, Message
from vault_audit.secrets.model import is_marker
from vault_audit.sources.snapshot import Snapshot
from vault_audit.workspace.workspace import Workspace

# One fix can uncover or overlap another, so fixing repeats until nothing is left.
_MOST_ROUNDS = 100


class Planner:
    """Makes fixes on copies of a workspace, and audits again, until none is left."""

    def __init__(self, session: Session, workspace: Workspace, *, unsafe: bool) -> None:
        self._session, self._workspace, self._unsafe = session, workspace, unsafe
        self._files: dict[str, FileChange] = {}
        self._links: list[list[FileChange]] = []
        self._plan = Plan()

    def plan(self) -> Plan:
        first = self._session.run(self._workspace)
        first.require_a_file()
        problems = self._open_problems(first)
        for _ in range(_MOST_ROUNDS):
            fixes = self._choose([fix for problem in problems for fix in self._usable(problem)])
            if not fixes:
                break
            # A fix is for the bytes that its check saw, even if the file has changed since.
            self._workspace.notes.keep(problem.at.note for problem in problems if problem.fixes)
            self._make(fixes)
            problems = self._open_problems(self._session.run(self._workspace, search_rest="never"))
        self._plan.groups = connected(self._links)
        self._plan.notices += [
            Message("not-archived", path=FilePath(problem.at.path), why=problem.help)
            for problem in problems
            if problem.help and problem.help.key in ("no-archive-folder", "archive-name-taken", "move-by-hand")
        ]
        if not self._unsafe and (left := sum(any(not fix.safe for fix in problem.fixes) for problem in problems)):
            self._plan.notices.append(Message("unsafe-left", count=left))
        return self._plan

    def _open_problems(self, audit: Audit) -> list[Problem]:
        audit.require_no_failure()
        return [violation.problem for violation in unsuppressed(audit).violations]

    def _usable(self, problem: Problem) -> list[Fix]:
        """A path on the command line narrows what is changed, not only what is reported."""
        fixes = [fix for fix in problem.fixes if fix.safe or self._unsafe]
        return [fix for fix in fixes if any(self._session.scope.touches(_path_of(step)) for step in fix.steps)]

    def _choose(self, fixes: list[Fix]) -> list[Fix]:
        """Those that do not get in each other's way. The rest wait for the next round."""
        edited: dict[str, list[tuple[int, int]]] = {}
        whole_files: set[str] = set()
        chosen = []
        for fix in sorted(fixes, key=lambda fix: not fix.safe):
            edits = [step.span for step in fix.steps if isinstance(step, Edit)]
            taken = [_path_of(step) for step in fix.steps if not isinstance(step, Edit)]
            if unwritable := next((span.path for span in edits if span.note.read_error), None):
                self._plan.notices.append(Message("not-fixed-encoding", path=FilePath(unwritable)))
            elif not (
                whole_files.intersection([*taken, *fix.relies_on, *(span.path for span in edits)])
                or any(path in edited for path in taken)
                or any(_overlaps(edited.get(span.path, []), span.start, span.end) for span in edits)
            ):
                chosen.append(fix)
                whole_files.update(taken)
                for span in edits:
                    insort(edited.setdefault(span.path, []), (span.start, span.end))
        return chosen

    def _make(self, fixes: list[Fix]) -> None:
        steps = [step for fix in fixes for step in fix.steps]
        for fix in fixes:
            self._links.append([self._track(path) for path in (*map(_path_of, fix.steps), *fix.relies_on)])
            self._plan.vacated += fix.vacates
        self._plan.masks_secrets |= any(isinstance(step, Edit) and is_marker(step.replacement) for step in steps)
        snapshot = self._workspace.snapshot.copy()
        self._edit(snapshot, [step for step in steps if isinstance(step, Edit)], {})
        for step in steps:
            if isinstance(step, RemoveBom):
                note = self._workspace.notes.note(step.path)
                self._write(snapshot, step.path, note.raw[len(note.bom) :])
            elif isinstance(step, Delete):
                change = self._files.pop(step.path)
                change.new_path = change.after = None
                snapshot.remove(step.path, keep_folders=True)
        self._workspace = self._state(snapshot)
        if moves := {step.path: step.destination for step in steps if isinstance(step, Move)}:
            self._move(moves)

    def _move(self, moves: dict[str, str]) -> None:
        snapshot = self._workspace.snapshot.copy()
        for path, destination in moves.items():
            change = self._files[destination] = self._files.pop(path)
            change.new_path = destination
            snapshot.put(destination, change.after or b"")
            snapshot.remove(path, keep_folders=True)
        edits = list(relink(self._workspace, self._state(snapshot), moves))
        self._workspace.notes.keep(edit.span.note for edit, _ in edits)
        for edit, moved in edits:
            path = edit.span.path
            self._links.append(
                [self._files[moves[moved]], self._files[moves[path]] if path in moves else self._track(path)]
            )
        self._edit(snapshot, [edit for edit, _ in edits], moves)
        self._workspace = self._state(snapshot)

    def _edit(self, snapshot: Snapshot, edits: list[Edit], moves: dict[str, str]) -> None:
        by_path: dict[str, list[Edit]] = {}
        for edit in edits:
            by_path.setdefault(edit.span.path, []).append(edit)
        for path, own in by_path.items():
            try:
                self._write(snapshot, moves.get(path, path), splice(own[0].span.note, own))
            except UnicodeError:
                raise AuditError(
                    f"{path}: its encoding cannot hold the fix; save it as UTF-8. Nothing was fixed"
                ) from None

    def _write(self, snapshot: Snapshot, path: str, content: bytes) -> None:
        self._files[path].after = content
        snapshot.put(path, content)

    def _track(self, path: str) -> FileChange:
        if path not in self._files:
            raw = self._workspace.notes.note(path).raw
            self._files[path] = FileChange(path, raw, path, raw)
        return self._files[path]

    def _state(self, snapshot: Snapshot) -> Workspace:
        changed = {path for change in self._files.values() for path in (change.path, change.new_path) if path}
        return self._workspace.with_snapshot(snapshot, changed)


def _path_of(step: Edit | Move | Delete | RemoveBom) -> str:
    return step.span.path if isinstance(step, Edit) else step.path


def _overlaps(ranges: list[tuple[int, int]], start: int, end: int) -> bool:
    """Touching counts: two neighbouring removals can empty an entry that neither would alone."""
    index = bisect_left(ranges, (start, end))
    return any(
        other_start <= end and start <= other_end for other_start, other_end in ranges[max(index - 1, 0) : index + 1]
    )
