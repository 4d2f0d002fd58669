"""Rewordings and contradictions among the statements that are read together."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from vault_audit.checks.duplicates.corpus import COPIES_TRIED, Audience, Copy, audience_of, find_audiences
from vault_audit.checks.model import Context
from vault_audit.hosts.homes import PROJECT_FILES
from vault_audit.sources import paths
from vault_audit.workspace.embeds import whole
from vault_audit.workspace.readers import Source, topics_by_reader
from vault_audit.workspace.workspace import Workspace

if TYPE_CHECKING:
    from vault_audit.language.compare.matching import SentenceMatch


class Pair(NamedTuple):
    """Two statements that restate or contradict each other."""

    first: Copy
    second: Copy
    match: "SentenceMatch"


def find_pairs(context: Context) -> list[Pair]:
    pairs = [pair for audience in context.shared(find_audiences) for pair in _pairs(audience)]
    # A topic file rightly repeats the index line that sums it up.
    with_topics = [audience_of(context.workspace, sources) for sources in topics_by_reader(context.workspace)]
    for audience in (*_neighbours(context.workspace), *with_topics):
        pairs += [pair for pair in _pairs(audience) if pair.match.kind == "conflict"]
    return list({frozenset((pair.first.at, pair.second.at)): pair for pair in pairs}.values())


def _pairs(audience: Audience) -> Iterator[Pair]:
    from vault_audit.language.compare.matching import Sentence, find_matches

    groups = list(audience.by_wording.values())
    entries: dict[object, int] = {}
    sentences = []
    for same in groups:
        statement = same[0].statement
        entry = entries.setdefault(statement.passage.span, len(entries))
        anchor = any(copy.always_read for copy in same)
        sentences.append(Sentence(statement.text, statement.passage.heading, anchor, entry))
    for match in find_matches(sentences):
        for first in groups[match.first][:COPIES_TRIED]:
            for second in groups[match.second][:COPIES_TRIED]:
                is_wanted = first.is_read_with(second) and _is_worth_reporting(first, second, match.kind)
                if is_wanted and not (first.at.holds_secret() or second.at.holds_secret()):
                    yield Pair(first, second, match)


def _is_worth_reporting(first: Copy, second: Copy, kind: str) -> bool:
    """Within one file, a restatement is emphasis and a contrast is a list of cases. Memory files just pile up."""
    if first.at.path != second.at.path:
        return True
    one, other = first.statement.passage, second.statement.passage
    if one.span == other.span or "cell" in (one.block.kind, other.block.kind):
        return False
    if first.in_memory_file:
        return kind == "similar" or one.heading == other.heading
    return kind == "conflict" and one.heading == other.heading and one.block.kind == other.block.kind == "item"


def _neighbours(workspace: Workspace) -> Iterator[Audience]:
    """Several hosts' files in one folder. They may repeat each other, but should not disagree."""
    for root in dict.fromkeys(agent.root for agent in workspace.agents):
        notes = {file.note for file in workspace.host_files.values() if paths.parent(file.note.path) == root}
        notes.update(
            note for kind in PROJECT_FILES if (note := workspace.notes.find(f"{root}/{kind.instruction_file}"))
        )
        if not any(all(note.path in agent.files for note in notes) for agent in workspace.agents):
            sources = [Source(whole(note), "repository") for note in sorted(notes, key=lambda note: note.path)]
            yield audience_of(workspace, sources)
