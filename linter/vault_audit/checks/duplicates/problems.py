"""Copied blocks as the findings of `duplicate-rule` and `similar-rule`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from vault_audit.checks.duplicates.blocks import find_blocks, is_minor, is_only_labels, is_slight, stretches
from vault_audit.checks.duplicates.corpus import Copy, find_audiences
from vault_audit.checks.duplicates.fixes import drop_copies, drop_repeats, label_over
from vault_audit.checks.duplicates.groups import CopyGroup, in_order, reworded_groups, verbatim_groups
from vault_audit.checks.duplicates.matches import find_pairs
from vault_audit.checks.duplicates.owner import OwnerChooser, Ownership
from vault_audit.checks.model import Context, Fix, Group, Problem, Related
from vault_audit.messages.message import FilePath, Message, Value
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace


class CopyProblems(NamedTuple):
    """The problems of each rule. They are made together, because a block may have lines of both kinds."""

    verbatim: list[Problem]
    reworded: list[Problem]


def copy_problems(context: Context) -> CopyProblems:
    return context.once(_find)


def _find(context: Context) -> CopyProblems:
    workspace, audiences = context.workspace, context.shared(find_audiences)
    groups = [*verbatim_groups(workspace, audiences), *reworded_groups(workspace, context.once(find_pairs))]
    chooser, found = OwnerChooser(context, audiences), CopyProblems([], [])
    lone_facts = set()
    for block in find_blocks(groups):
        ownership = chooser.choose(block)
        verbatim = [group for group in block if group.is_verbatim]
        reworded = [group for group in block if not group.is_verbatim]
        whole = None
        if verbatim:
            slight = is_slight(block)
            whole = replace(
                _describe(workspace, block, verbatim, ownership),
                uncertain=slight or ownership.is_needed or not any(_is_certain(workspace, one) for one in verbatim),
                minor=slight and is_only_labels(block),
                belongs_in=ownership.owner.at.path if ownership.is_rightful else None,
            )
            for group in sorted(verbatim, key=_identity):
                fixes = list(_fixes(context, chooser, group, ownership.kept[group]))
                found.verbatim.append(replace(_for_statement(whole, group), fixes=fixes))
        if reworded:
            own = chooser.choose(reworded) if verbatim else ownership
            problem = replace(_describe(workspace, reworded, reworded, own), minor=is_minor(block))
            problem = replace(problem, group=_following(whole)) if whole else problem
            found.reworded.extend(_for_statement(problem, group) for group in sorted(reworded, key=_identity))
            if len(block) == 1 and not any(copy.is_rule for copy in block[0].copies):
                lone_facts.add(found.reworded[-1])
    return _with_neighbours_quiet(found, lone_facts)


def _identity(group: CopyGroup) -> str:
    return min(copy.statement.key for copy in group.copies)


def _for_statement(block: Problem, group: CopyGroup) -> Problem:
    """A block's problem once for each statement, so that mending one line does not make the rest new."""
    return replace(block, identity=_identity(group), weight=len(group.copies))


def _following(block: Problem) -> Group | None:
    return block.group and Group(block.group.key, rank=1)


def _with_neighbours_quiet(found: CopyProblems, lone_facts: set[Problem]) -> CopyProblems:
    """Hide a reworded fact inside a reported block, and lower one on the next line to `info`."""
    reported: dict[Note, list[tuple[Span, Problem]]] = {}
    for problem in (*found.verbatim, *found.reworded):
        is_following = problem.group and problem.group.rank
        for place in () if problem.minor or is_following or problem in lone_facts else problem.places:
            reported.setdefault(place.note, []).append((place, problem))
    verbatim = set(found.verbatim)

    def quieted(problem: Problem) -> Problem:
        at = problem.at
        near = [(place, block) for place, block in reported.get(at.note, ()) if _are_on_adjacent_lines(place, at)]
        around = (block for place, block in near if block in verbatim and place.start <= at.start < place.end)
        if block := next(around, None):
            return replace(problem, group=_following(block))
        return replace(problem, minor=problem.minor or bool(near))

    return found._replace(reworded=[quieted(one) if one in lone_facts else one for one in found.reworded])


def _are_on_adjacent_lines(one: Span, other: Span) -> bool:
    start, end = min(one.end, other.end), max(one.start, other.start)
    first_break = one.note.text.find("\n", start, end)
    return first_break < 0 or one.note.text.find("\n", first_break + 1, end) < 0


def _fixes(context: Context, chooser: OwnerChooser, group: CopyGroup, kept: Copy) -> Iterator[Fix]:
    yield from drop_repeats(context.workspace, group.copies)
    is_read = kept.source.role != "vault" or chooser.is_surely_read(kept, group.copies)
    if is_read and not chooser.is_cut(kept.at):
        yield from drop_copies(context.workspace, group.copies, kept, context.shared(find_audiences))


def _describe(workspace: Workspace, block: list[CopyGroup], own: list[CopyGroup], ownership: Ownership) -> Problem:
    """The problem of a whole block. `own` are the groups of the rule that reports it."""
    owner = ownership.owner
    group_of = {copy.at: group for group in reversed(block) for copy in group.copies}
    copies = in_order(copy for group in block for copy in group.copies)
    keepers = {copy.at for copy in ownership.kept.values()}
    others = [copy for copy in copies if copy.at not in keepers] or [copy for copy in copies if copy != owner]
    kept = [copy for copy in copies if copy.at in keepers and copy.at != others[0].at]
    kept.sort(key=lambda copy: copy.at.path != owner.at.path)
    spare = stretches(others, group_of)
    of_this_rule = {copy.at for group in own for copy in group.copies}
    proven = {copy.at for group in own for pair in group.strong_pairs for copy in pair}
    shown = min(
        others,
        key=lambda copy: (
            copy.at not in of_this_rule,
            copy.at.path == owner.at.path,
            not copy.always_read,
            not copy.always_read and copy.at not in proven,
        ),
    )
    first = next(at for at in spare if at.note is shown.at.note and at.start <= shown.at.start < at.end)
    keep = FilePath(owner.at.path)
    in_one_file = all(copy.at.path == first.path for copy in copies)
    key = "repeated" if in_one_file else "copied"
    values: dict[str, Value] = {"count": len(copies), "freed": sum(copy.at.size for copy in others), "owner": keep}
    return Problem(
        first,
        Message(key, **values) if len(kept) == 1 else Message(f"{key}-block", statements=len(kept), **values),
        Message("keep-one" if in_one_file else "keep-owner", reason=Message(ownership.reason), **values),
        [
            *(Related(at, Message("owner-copy")) for at in stretches(kept, group_of)),
            *(Related(at, Message("other-copy")) for at in spare if at != first),
        ],
        subject=workspace.root,
        # A workspace that was cloned or backed up has the same text in files of the same names.
        group=Group(
            ("copies", tuple((paths.name(copy.at.path), copy.at.text) for copy in copies)), Message("mirrored")
        ),
    )


def _is_certain(workspace: Workspace, group: CopyGroup) -> bool:
    return any(
        all(map(_is_surely_a_rule_there, pair)) and not _are_under_other_labels(workspace, *pair)
        for pair in group.strong_pairs
    )


def _is_surely_a_rule_there(copy: Copy) -> bool:
    """A sample or a table may quote a rule, a skill may need it as a step, and a start-up list may be misread."""
    block = copy.statement.passage.block
    if block.kind not in ("item", "paragraph") or copy.source.is_listed:
        return False
    is_step = block.numbered or re.match(r"\s*[-*+] \[.\]", copy.at.note.line_at(block.start).text) is not None
    return copy.always_read or (copy.is_whole_passage and not is_step)


def _are_under_other_labels(workspace: Workspace, one: Copy, other: Copy) -> bool:
    """One memory file may rightly say the same of two projects."""
    ours, theirs = label_over(workspace, one.at), label_over(workspace, other.at)
    return one.at.path == other.at.path and ours is not None and theirs is not None and ours.text != theirs.text
