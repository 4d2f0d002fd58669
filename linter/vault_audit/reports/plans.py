"""Plans, their outcomes and the runs that can be undone: as data, and as a list. Nothing here holds a secret."""

from collections.abc import Iterator, Sequence
from typing import Any

from vault_audit.fixes.journal import Journal
from vault_audit.fixes.plan import FileChange, Outcome, Plan
from vault_audit.fixes.runs import StoredRun
from vault_audit.messages.message import FilePath, Message, Value, first_few
from vault_audit.messages.renderer import MessageRenderer
from vault_audit.reports.diff import hunks

_FILES_NAMED = 3


def plan_data(plan: Plan, outcome: Outcome | None, renderer: MessageRenderer) -> dict[str, Any]:
    fixed = [
        {"rule": one.rule, "fingerprint": one.fingerprint, "path": renderer.path(one.path), "safe": one.safe}
        for one in dict.fromkeys(plan.fixed)
    ]
    return {
        "applied": outcome is not None,
        "findings": fixed,
        "changes": [_change_data(change, renderer) for change in plan.changes],
        **outcome_data(outcome or Outcome(), renderer),
        "notices": list(dict.fromkeys(map(renderer.render, plan.notices))),
    }


def outcome_data(outcome: Outcome, renderer: MessageRenderer) -> dict[str, Any]:
    return {
        "changed": sorted(map(renderer.path, outcome.changed)),
        "left_alone": sorted(map(renderer.path, [*outcome.left_alone, *outcome.hard_linked])),
    }


def _change_data(change: FileChange, renderer: MessageRenderer) -> dict[str, Any]:
    return {
        "action": _action(change),
        "path": renderer.path(change.path),
        "new_path": change.new_path and renderer.path(change.new_path),
        "diff": "".join(line + "\n" for line in hunks(change, renderer)),
    }


def _action(change: FileChange) -> str:
    if change.before is None:
        return "create"
    if change.new_path is None:
        return "delete"
    return "edit" if change.new_path == change.path else "move"


def runs_data(runs: Sequence[StoredRun], renderer: MessageRenderer) -> dict[str, Any]:
    listed = [
        {
            "number": number,
            "command": run.journal.command if isinstance(run.journal, Journal) else None,
            "time": run.made.isoformat(timespec="seconds"),
            "expires": run.expires.isoformat(timespec="seconds"),
            "files": list(map(renderer.path, _files(run))),
        }
        for number, run in enumerate(runs, 1)
    ]
    return {"runs": listed}


def run_lines(runs: Sequence[StoredRun], renderer: MessageRenderer) -> Iterator[str]:
    for number, run in enumerate(runs, 1):
        made, files = f"{run.made:%Y-%m-%d %H:%M}", _files(run)
        if not isinstance(run.journal, Journal):
            yield renderer.render(Message("fix.unreadable-run", number=number, made=made, path=FilePath(run.path)))
            continue
        named: list[Value] = [*first_few(list(map(FilePath, files)), _FILES_NAMED)]
        values: dict[str, Value] = {"number": number, "made": made, "command": run.journal.command, "files": named}
        yield renderer.render(Message("fix.run", count=len(files), expires=run.expires.date(), **values))


def _files(run: StoredRun) -> list[str]:
    groups = run.journal.groups if isinstance(run.journal, Journal) else []
    return sorted(record.path for group in groups for record in group)
