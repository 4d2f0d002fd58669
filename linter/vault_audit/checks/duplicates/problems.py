"""Copied blocks as the problems of `duplicate-rule` and `similar-rule`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from vault_audit.checks.duplicates.blocks import CopiedBlock, find_blocks, is_near
from vault_audit.checks.duplicates.corpus import Copy, in_order
from vault_audit.checks.duplicates.fixes import drop_copies, drop_repeats
from vault_audit.checks.duplicates.keep_options import keep_options, spare_options
from vault_audit.checks.duplicates.keeper import Choice, choose_copies
from vault_audit.checks.duplicates.pairs import Pair, find_pairs
from vault_audit.checks.duplicates.strength import is_certain, is_restated_on_demand, is_within_one_text
from vault_audit.checks.duplicates.subjects import are_under_other_days, is_record
from vault_audit.checks.model import Context, Group, KeepOption, Problem, Related
from vault_audit.grouping import connected, group_by
from vault_audit.messages.message import FilePath, Message, Value
from vault_audit.notes.note import Span
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace


def copy_problems(context: Context, *, verbatim: bool) -> Iterator[Problem]:
    """A problem for each sentence that is copied word for word, or else for each that is reworded.

    Those of one block share a group key, so they are one finding, and mending one line does not make the rest new.
    """
    for block, choice, problem in context.once(_described_blocks):
        own = [pair for pair in block.pairs if (pair.kind == "verbatim") == verbatim]
        copy_at = {side.at: side for pair in own for side in pair.sides}
        for places in connected([[side.at for side in pair.sides] for pair in own]):
            copies = in_order(copy_at[at] for at in places)
            workspace = context.workspace
            fixes = [*drop_repeats(workspace, copies), *drop_copies(workspace, copies, choice)] if verbatim else []
            yield replace(
                problem,
                identity=min(copy.statement.key for copy in copies),
                weight=len(copies),
                fixes=fixes,
                copies=[copy.at for copy in copies if copy.is_always] if verbatim else (),
                group=problem.group and problem.group._replace(rank=not verbatim),
            )


def _described_blocks(context: Context) -> list[tuple[CopiedBlock, Choice, Problem]]:
    pairs = [pair for pair in context.shared(find_pairs) if not (pair.is_conflict or _is_in_one_log(pair))]
    choices = ((block, choose_copies(context, block.pairs)) for block in find_blocks(pairs))
    return [(block, choice, _describe(context, block, choice)) for block, choice in choices]


def _is_in_one_log(pair: Pair) -> bool:
    return pair.in_one_file and are_under_other_days(*pair.sides)


def _is_retold(pair: Pair, statements: int) -> bool:
    """Whether it is reworded where that is usual: in records of events, or as one line that sums up a start-up note."""
    is_summary = statements == 1 and not pair.in_one_file and any(one.reading.is_inferred for one in pair.sides)
    is_in_records = is_within_one_text(pair) and all(map(is_record, pair.sides))
    return pair.kind != "verbatim" and (is_summary or is_in_records)


def _describe(context: Context, block: CopiedBlock, choice: Choice) -> Problem:
    copies, keeper = in_order([*choice.kept, *choice.spare]), choice.keeper
    others = list(choice.spare) or [copy for copy in copies if copy.at.note is not keeper.at.note] or copies[1:]
    kept = _stretches(choice.kept if choice.spare else set(copies).difference(others))
    always_read = {copy.at.path for copy in others if copy.is_always}
    first, *rest = sorted(_stretches(others), key=lambda at: (at.path == keeper.at.path, at.path not in always_read))
    in_one_file = all(copy.at.note is keeper.at.note for copy in others)
    statements = len(choice.kept) if choice.spare else len(copies) - len(others)
    values: dict[str, Value] = {
        "count": len(copies),
        "statements": statements,
        "freed": sum(copy.at.size for copy in choice.spare),
        "owner": FilePath(keeper.at.path),
    }
    is_verbatim = all(pair.kind == "verbatim" for pair in block.pairs)
    advice = ("keep" if is_verbatim else "merge") + "-one" * in_one_file if choice.spare else "needed"
    is_block = statements > 1 and len({at for copy in choice.spare.values() for at in copy} or others) > 1
    has_whole_rule = any(map(is_certain, block.pairs))
    is_restated = is_restated_on_demand(block.pairs) or all(_is_retold(pair, statements) for pair in block.pairs)
    return Problem(
        first,
        Message(("repeated" if in_one_file else "copied") + "-block" * is_block, **values),
        Message(f"copies.{advice}", reason=Message(choice.reason), **values),
        [
            *(Related(at, Message("copies.kept")) for at in sorted(kept, key=lambda at: at.path != keeper.at.path)),
            *(Related(at, Message("copies.spare" if choice.spare else "copies.kept")) for at in rest),
        ],
        subject=context.workspace.root,
        cost=sum(copy.at.size for copy in choice.spare if copy.is_always),
        uncertain=is_restated or not has_whole_rule,
        minor=not (block.is_copy and choice.spare) or (is_restated and not has_whole_rule),
        keep_options=partial(_keep_options, context.workspace, block, choice),
        # A workspace that was cloned or backed up has the same text in files of the same names.
        group=Group(("copies", *((paths.name(one.at.path), one.at.text) for one in copies)), Message("copies.cloned")),
        belongs_in=keeper.at.path if choice.is_rightful else None,
    )


def _keep_options(workspace: Workspace, block: CopiedBlock, choice: Choice) -> list[KeepOption]:
    """The sides that the owner can choose to keep.

    A side is a copy of one sentence, or a file's part of a block. Only one that has every sentence can be kept.
    """
    copies = in_order([*choice.kept, *choice.spare])
    sentences = connected([[side.at for side in pair.sides] for pair in block.pairs])
    if len(sentences) == 1:
        return keep_options(workspace, [[copy.at] for copy in copies])
    by_file = group_by((copy.at for copy in copies), lambda at: at.path)
    whole = {path for path in by_file if all(any(at.path == path for at in same) for same in sentences)}
    options = [option for option in keep_options(workspace, list(by_file.values())) if option.at.path in whole]
    # Where no file has it all, what remains is to keep each sentence where the finding says.
    return options or spare_options(choice)


def _stretches(copies: Iterable[Copy]) -> list[Span]:
    """The copies' places, joined where only markup lies between them. A second copy starts a new stretch."""
    joined: list[Span] = []
    seen: set[str] = set()
    for copy in in_order(copies):
        at = copy.at
        follows = joined and is_near(joined[-1]._replace(start=joined[-1].end), at) and copy.statement.key not in seen
        if follows and not any(map(str.isalpha, at.note.text[joined[-1].end : at.start])):
            joined[-1] = joined[-1]._replace(end=at.end)
        else:
            joined.append(at)
            seen = set()
        seen.add(copy.statement.key)
    return joined
