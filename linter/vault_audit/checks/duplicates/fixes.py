"""Removing verbatim copies."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import TYPE_CHECKING

from vault_audit.checks.duplicates.corpus import Copy
from vault_audit.checks.duplicates.keeper import Choice
from vault_audit.checks.model import Edit, Fix
from vault_audit.checks.shared.removal import own_lines, remove_lines
from vault_audit.language.labels import split_labels
from vault_audit.language.markup import LIST_MARKER, LONGEST_STATEMENT, without_emphasis
from vault_audit.language.mood import is_instruction, opens_with_pronoun
from vault_audit.language.sentences import split_sentences
from vault_audit.notes.note import Note, Span
from vault_audit.workspace.workspace import Workspace

if TYPE_CHECKING:
    from vault_audit.notes.statements import Passage

_LABEL = re.compile(rf"^(?!{LIST_MARKER}|[\s|>]).*+(?<![.!?。！？\n])$", re.MULTILINE)
_SPACES = re.compile(" +")


def drop_repeats(workspace: Workspace, copies: list[Copy]) -> Iterator[Fix]:
    """An entry that a memory file has already, letter for letter; or a line that its own list or section has."""
    entries = {store.note.path: store.entries for agent in workspace.agents for store in agent.stores}
    scopes: dict[Span, object] = {}
    for copy in (copy for copy in copies if copy.in_memory_file):
        passage, spans = copy.passage, entries.get(copy.at.path)
        entry = spans[bisect_right(spans, copy.at.start, key=lambda span: span.start) - 1] if spans else None
        if entry:
            scopes[entry] = entry.path
        if _stands_by_itself(passage) and (lines := own_lines(passage.span)):
            scopes.setdefault(lines, (lines.path, entry, _label_over(workspace, lines), passage.block.list_start))
    first_seen: dict[tuple[object, str], Span] = {}
    for unit, scope in scopes.items():
        if first_seen.setdefault((scope, unit.text), unit) != unit:
            yield Fix([remove_lines(unit)], safe=True)


def _label_over(workspace: Workspace, at: Span) -> Span | None:
    """The nearest heading, or line that does the work of one, above a place in its own entry."""
    labels = workspace.notes.derived(at.note, _labels)
    index = bisect_left(labels, at.start, key=lambda label: label.end)
    return labels[index - 1] if index and labels[index - 1].text != "§" else None


def _labels(note: Note) -> list[Span]:
    return [note.span(*line.span()) for line in _LABEL.finditer(note.text, note.front.body_start)]


def _stands_by_itself(passage: "Passage") -> bool:
    """A step, a nested bullet or one line of a paragraph takes its meaning from what is above it."""
    block = passage.block
    if block.kind == "item":
        return block.level == 1 and not block.numbered
    return block.kind == "paragraph" and (block.start, block.end) == passage.span[1:]


def drop_copies(workspace: Workspace, copies: list[Copy], choice: Choice) -> Iterator[Fix]:
    """Each spare one of some verbatim copies, if what is kept in its place means the same there."""
    for copy in copies:
        kept = choice.spare.get(copy, [])
        is_same = all(one.statement.wording == copy.statement.wording for one in kept)
        # A note that no agent of this run is told to read may be there for another.
        is_spare = kept and is_same and not (copy.reading.is_assumed and not kept[0].reading.is_assumed)
        if is_spare and all(_says_no_more(workspace, copy, one) for one in kept) and (edit := _remove(copy)):
            yield Fix([edit], safe=False, relies_on=[one.at.path for one in kept], keeps=[one.at for one in kept])


def _says_no_more(workspace: Workspace, copy: Copy, kept: Copy) -> bool:
    """Whether what stands around either gives it no subject or condition that the other lacks."""
    if copy.passage.block.kind not in ("item", "paragraph") or _refers_to_a_file(copy.at):
        return False
    if not (_has_its_own_subject(copy) and _has_its_own_subject(kept)):
        return False
    ours, theirs = _label_over(workspace, copy.at), _label_over(workspace, kept.at)
    if theirs is None or (ours is not None and ours.text.strip("# ") == theirs.text.strip("# ")):
        return True
    return not _narrows(theirs)


def _refers_to_a_file(at: Span) -> bool:
    """It may be what makes the agent read the other copy, and a relative path means another file elsewhere."""
    return re.search(r"\[\[|\]\(|\.md\b|(?<!\S)@\S|\w/(?!\w)", at.text) is not None


def _has_its_own_subject(copy: Copy) -> bool:
    """Of a longer entry, only a plain order after sentences that are orders too is surely about nothing else."""
    passage, text = copy.passage, copy.text
    if passage.block.level > 1 or passage.block.numbered or opens_with_pronoun(text):
        return False
    if copy.is_whole_passage:
        return True
    if passage.span.size > LONGEST_STATEMENT:
        return False
    sentences = (passage.text[start:end] for start, end in split_sentences(passage.text))
    return all(is_instruction(one) and not split_labels(without_emphasis(one)).label for one in sentences)


def _narrows(label: Span) -> bool:
    """Whether a heading or lead-in names a subject. A note's title, and "Rules" or "Style", do not."""
    from vault_audit.language.compare.scope import subject_keys

    is_title = label.text.startswith("# ") and not label.note.text[label.note.front.body_start : label.start].strip()
    return not is_title and bool(subject_keys(label.text.strip("# ")))


def _remove(copy: Copy) -> Edit | None:
    at, passage = copy.at, copy.passage.span
    if lines := own_lines(at):
        return remove_lines(lines)
    if at == passage or at.text.count("**") % 2:
        return None
    if at.end < passage.end:
        gap = _SPACES.match(at.note.text, at.end, passage.end)
        return Edit(at._replace(end=gap.end() if gap else at.end))
    return Edit(at._replace(start=passage.start + len(at.note.text[passage.start : at.start].rstrip())))
