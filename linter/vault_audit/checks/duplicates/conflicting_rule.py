from collections.abc import Iterator

from vault_audit.checks.duplicates.groups import in_order
from vault_audit.checks.duplicates.matches import Pair, find_pairs
from vault_audit.checks.duplicates.subjects import are_about_other_things
from vault_audit.checks.model import Context, Problem, Related
from vault_audit.grouping import connected
from vault_audit.language.mood import is_instruction, without_asides
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Span


def check(context: Context) -> Iterator[Problem]:
    conflicts = (pair for pair in context.once(find_pairs) if pair.match.kind == "conflict")
    pairs = [pair for pair in conflicts if not are_about_other_things(context.workspace, pair.first, pair.second)]
    pairs = [pair for pair in pairs if not _both_name_a_fault(pair)]
    pair_at = {copy.at: pair for pair in reversed(pairs) for copy in (pair.first, pair.second)}
    copy_at = {copy.at: copy for pair in pairs for copy in (pair.first, pair.second)}
    for places in connected([(pair.first.at, pair.second.at) for pair in pairs]):
        pair = pair_at[places[0]]
        rest = in_order(copy_at[at] for at in places if at not in (pair.first.at, pair.second.at))
        related = [
            Related(pair.second.at, Message("other-side")),
            *(Related(copy.at, Message("also")) for copy in rest),
        ]
        identity = "\n".join(sorted(copy.statement.key for copy in (pair.first, pair.second)))
        root = context.workspace.root
        yield Problem(
            pair.first.at, _message(pair), related=related, identity=identity, subject=root, weight=len(places)
        )


def _both_name_a_fault(pair: Pair) -> bool:
    """Whether one is in a "Don't" column, and the other names the same thing without ordering it."""
    return any(
        one.statement.prohibited
        and one.statement.passage.block.kind == "cell"
        and not is_instruction(without_asides(other.statement.text))
        for one, other in ((pair.first, pair.second), (pair.second, pair.first))
    )


def _message(pair: Pair) -> Message:
    other = FilePath(pair.second.at.path)
    if not (pair.match.first_value and pair.match.second_value):
        return Message("polarity", other=other)
    here, there = _quote(pair.first.at, pair.match.first_value), _quote(pair.second.at, pair.match.second_value)
    return Message("value", other=other, here=here, there=there)


def _quote(statement: Span, words: str) -> Span:
    """The words as the file has them, or the whole statement if they are not side by side."""
    start = statement.text.lower().find(words.lower()) if len(statement.text.lower()) == statement.size else -1
    return (
        statement if start < 0 else statement.note.span(statement.start + start, statement.start + start + len(words))
    )
