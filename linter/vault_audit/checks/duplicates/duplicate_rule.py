from collections.abc import Iterator
from dataclasses import replace

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.shared.copies.corpus import Copy, find_audiences
from vault_audit.checks.shared.copies.fixes import drop_copies, drop_repeats, label_over
from vault_audit.checks.shared.copies.groups import choose_owner, describe, in_order
from vault_audit.grouping import connected
from vault_audit.workspace.workspace import Workspace


def check(context: Context) -> Iterator[Problem]:
    audiences = context.shared(find_audiences)
    groups = [
        group for audience in audiences for same in audience.by_wording.values() for group in _read_together(same)
    ]
    copy_at = {copy.at: copy for group in groups for copy in group}
    for places in connected([[copy.at for copy in group] for group in groups]):
        copies = in_order(copy_at[at] for at in places)
        wording = (copies[0].statement.key, copies[0].statement.prohibited)
        readers = [same for audience in audiences if (same := audience.by_wording.get(wording))]
        needed = _needed_vault_copy(copies, readers)
        owner, reason = (needed, "needed") if needed else choose_owner(copies)
        yield replace(
            describe(copies, owner, reason, context.workspace.root),
            uncertain=needed is not None or _are_under_other_labels(context.workspace, copies),
            fixes=[*drop_repeats(context.workspace, copies), *drop_copies(copies, owner, readers)],
        )


def _read_together(same: list[Copy]) -> Iterator[list[Copy]]:
    by_project: dict[str | None, list[Copy]] = {}
    for copy in same if len(same) > 1 else ():
        by_project.setdefault(copy.source.project, []).append(copy)
    for project, own in by_project.items():
        group = own if project is None else by_project.get(None, []) + own
        in_two_places = len({copy.at if copy.in_memory_file else copy.at.path for copy in group}) > 1
        if in_two_places and any(copy.always_read for copy in group):
            yield group


def _needed_vault_copy(copies: list[Copy], readers: list[list[Copy]]) -> Copy | None:
    """The vault's copy, if some agent has no other."""
    only_copies = {same[0].at for same in readers if len(same) == 1}
    return next((copy for copy in copies if copy.source.role == "vault" and copy.at in only_copies), None)


def _are_under_other_labels(workspace: Workspace, copies: list[Copy]) -> bool:
    """One memory file may rightly say the same of two projects."""
    if len({copy.at.path for copy in copies}) > 1:
        return False
    labels = [label_over(workspace, copy.at) for copy in copies]
    return len({label.text for label in labels if label}) == len(copies)
