from collections.abc import Iterator
from dataclasses import replace
from heapq import nlargest

from vault_audit.checks.duplicates.placement.blocks import find_long_blocks
from vault_audit.checks.model import Context, Group, Problem
from vault_audit.checks.shared.aged_text import AgedText, logs_of
from vault_audit.checks.shared.next_steps import move_step
from vault_audit.checks.shared.session_texts import how_often, session_texts
from vault_audit.checks.shared.sizes import cost_of
from vault_audit.grouping import group_by
from vault_audit.messages.message import Message
from vault_audit.notes.note import Span
from vault_audit.notes.spans import SpanSet
from vault_audit.sources import paths
from vault_audit.workspace.map.model import Reading

# In `cost_of` units. A shorter passage is worth a warning only where the host limits the file.
_LARGE_PASSAGE = 400
# Long blocks are worth a warning if moving them frees this share of a file that is over its budget.
_WORTH_MOVING = 0.08
_MOST_COMMANDS = 20
# Kinds that go where another kind does.
_MOVES_AS = {"closed": "log", "reference": "spec"}


def check(context: Context) -> Iterator[Problem]:
    for reading in context.shared(session_texts):
        if context.workspace.origin(reading.path) != "owner":
            continue
        logs = list(_logs(context, reading))
        by_form = [*logs, *_long_blocks(context, reading, SpanSet(log.at for log in logs))]
        has_wording = reading.role in ("soul", "memory", "user")
        by_wording = _passages(context, reading, SpanSet(problem.at for problem in by_form)) if has_wording else ()
        yield from _with_commands(context, [*by_form, *by_wording])
    yield from _personal_text_in_skills(context)


def _logs(context: Context, reading: Reading) -> Iterator[Problem]:
    """One finding for a file's dated entries, and one for its closed items. The largest run leads."""
    for log in logs_of(context, reading):
        group = Group((log.kind, reading.path), Message(f"aged.{log.kind}"), -log.span.size)
        yield _problem(context, reading, log.span, log.kind, log.may_still_hold, group, weight=log.span.size)


def _long_blocks(context: Context, reading: Reading, taken: SpanSet) -> Iterator[Problem]:
    """One finding for a file's procedures, and one for its tables. A file within its budget can afford them."""
    blocks = [block for block in find_long_blocks(reading.note) if _is_free(block.span, reading, taken)]
    has_room = cost_of(reading.span.text) <= context.option("limit", reading.path, "oversized-file")
    for kind, same in group_by(blocks, lambda block: block.kind).items():
        # A start-up note shares a far smaller budget, so there any block counts.
        is_slight = reading.role != "vault" and sum(at.size for at, _ in same) < _WORTH_MOVING * reading.span.size
        for at, _ in same:
            group = Group((kind, reading.path), Message(f"another-{kind}", size=at.size), -at.size)
            yield _problem(context, reading, at, kind, has_room or is_slight, group, weight=at.size)


def _passages(context: Context, reading: Reading, taken: SpanSet) -> Iterator[Problem]:
    from vault_audit.checks.duplicates.placement.passages import find_misplaced_passages

    aged = AgedText(context, reading)
    is_limited = context.workspace.is_memory_store(reading.path)
    for at, kind, is_plain in find_misplaced_passages(reading.note, reading.role):
        if _is_free(at, reading, taken):
            is_passing = kind in ("log", "temporary")
            matters = cost_of(at.text) >= _LARGE_PASSAGE or (is_limited and (is_passing or kind == "procedure"))
            group = aged.group_of(at, Message(f"aged.{kind}"), rank=2) if is_passing else None
            if is_limited and kind == "log":
                group = Group((kind, reading.path), Message(f"aged.{kind}"), rank=2)
            yield _problem(context, reading, at, kind, not (is_plain and matters), group)


def _with_commands(context: Context, problems: list[Problem]) -> Iterator[Problem]:
    """The problems of one file, the largest of them with their `move`. Planning one reads the whole file."""
    largest = set(nlargest(_MOST_COMMANDS, problems, key=lambda problem: problem.at.size))
    for problem in problems:
        kind = _MOVES_AS.get(problem.message.key, problem.message.key)
        yield replace(problem, next_step=move_step(context, problem.at, kind)) if problem in largest else problem


def _is_free(at: Span, reading: Reading, taken: SpanSet) -> bool:
    """Whether the agent reads it, and no other finding has any of it."""
    return reading.span.holds(at.start) and not taken.overlaps(at)


def _problem(
    context: Context, reading: Reading, at: Span, kind: str, minor: bool, group: Group | None = None, weight: int = 0
) -> Problem:
    return Problem(
        at,
        Message(kind, file=paths.name(at.path), size=at.size, often=how_often(reading)),
        identity=kind,
        weight=weight,
        cost=cost_of(at.text),
        minor=minor,
        group=group,
    )


def _personal_text_in_skills(context: Context) -> Iterator[Problem]:
    """The user's preferences and the agent's persona, where only a skill has them."""
    from vault_audit.checks.duplicates.placement.personal import find_personal_statements

    for at, kind, key, home in find_personal_statements(context.workspace):
        is_full = home is not None and _is_full(context, home)
        step = None if is_full else move_step(context, at, kind)
        yield Problem(at, Message(kind), Message("no-room") if is_full else None, identity=key, next_step=step)


def _is_full(context: Context, path: str) -> bool:
    stores = {store.note.path: store for agent in context.workspace.agents for store in agent.stores}
    if path in stores:
        return stores[path].used > stores[path].limit
    limit: int = context.option("limit", path, "oversized-file")
    return cost_of(context.workspace.notes.note(path).text) > limit
