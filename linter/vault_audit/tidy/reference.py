"""Proposals for the reference sections of a file that is over its budget."""

import re
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from itertools import groupby
from typing import NamedTuple

from vault_audit.hosts.measure import largest_sections, size_in
from vault_audit.messages.message import Message, first_few
from vault_audit.moves.model import TextMove
from vault_audit.notes.chunks import Chunk, chunks_in, group_chunks, heading_over, joined, section_span
from vault_audit.notes.cues import has_cue
from vault_audit.notes.note import Note, Span
from vault_audit.notes.outline import Section
from vault_audit.notes.topics import topic_of
from vault_audit.tidy import kept
from vault_audit.tidy.proposal import Proposal
from vault_audit.workspace.destinations import Destination, Destinations
from vault_audit.workspace.workspace import Workspace

# In bytes, which are fair to Japanese. Less is not worth a note and a pointer.
_SMALLEST_MOVE = 500
# With more than this share of instructions a section is rules: under any title, and under one that says reference.
_MOST_ADVICE, _MOST_ADVICE_IN_REFERENCE = 0.25, 0.6
# A section, table or list that would have to leave more than this share behind stays whole.
_MOST_LEFT_BEHIND = 0.7
_HEADER_LINES = 2
# With this share of tables and code, a section is data.
_LEAST_DATA = 0.5
_NAMED_SUBSECTIONS = 12
# In bytes. So little above a section's subsections is what to know without reading them.
_LONGEST_LEAD = 150


class _Priority(IntEnum):
    """The order in which sections leave: the surest first, and last what most tasks need."""

    TITLED = 0
    DATA = 1
    DESCRIPTION = 2
    EVERYDAY = 3


class _SectionSplit(NamedTuple):
    """What can leave one top-level section, and the section under whose heading the pointer goes."""

    section: Section
    spans: list[Span]
    priority: _Priority


def reference_proposals(
    workspace: Workspace, note: Note, holds_secret: Callable[[Span], bool], *, only_titled: bool
) -> Iterator[Proposal]:
    """A proposal for each top-level section, the surest and largest first. Its heading and its rules stay."""
    tops = {item.label.start for item in largest_sections(note) if isinstance(item.label, Span)}
    sorter = _SectionSorter(workspace, note)
    candidates = [sorter.split(section) for section in note.outline.sections if section.heading.start in tops]
    for section, spans, priority in sorted(
        candidates, key=lambda one: (one.priority, -sum(span.size for span in one.spans))
    ):
        repeated = tuple(rules for rules in sorter.repeated if any(span.holds(rules.start) for span in spans))
        if _bytes(spans) - _bytes(repeated) < _SMALLEST_MOVE or (only_titled and priority != _Priority.TITLED):
            continue
        heading = chunks_in(section_span(note, section))[0].span
        if any(map(holds_secret, [heading, *spans])):
            yield Proposal(TextMove(tuple(spans), Destination("")), "reference", Message("move.secret"))
            continue
        destination = Destinations(workspace, note.path).topic_note(topic_of(heading), workspace.project_of(note.path))
        move = TextMove(tuple(spans), destination, under=heading, parts=_parts(heading, spans), repeated=repeated)
        yield Proposal(move, "reference")


def _bytes(spans: Iterable[Span]) -> int:
    return sum(size_in("bytes", span.text) for span in spans)


def _parts(top: Span, spans: list[Span]) -> tuple[str, ...]:
    """The titles of the subsections that text is taken from, so that the agent can tell what it will find."""
    headings: list[Span | None] = []
    for span in spans:
        headings += [heading_over(span), *(chunk.span for chunk in chunks_in(span) if chunk.kind == "heading")]
    # In a list, a title with a comma would read as two.
    topics = (re.split(", |、", topic_of(one))[0] for one in headings if one and one != top)
    titles = list(dict.fromkeys(filter(None, topics)))
    return tuple(first_few(titles, _NAMED_SUBSECTIONS))


class _SectionSorter:
    """Sorts the text of a note's sections into what can leave and what stays."""

    def __init__(self, workspace: Workspace, note: Note) -> None:
        self._workspace, self._note = workspace, note
        # The rules among the rows and steps that leave. They stay as well, so that neither side has a gap.
        self.repeated: list[Span] = []

    def split(self, section: Section) -> _SectionSplit:
        title = self._note.outline.text_of(section.heading)
        heading, *_ = chunks = chunks_in(section_span(self._note, section))
        leaving = [chunk for chunk in self._leaving(section, is_reference=False) if chunk != heading]
        subtitles = self._note.outline.headings_over(leaving[0].span.end)[:1] if leaving else []
        is_inside_rules = kept.is_loaded_heading(title)
        if any(has_cue("tidy.everyday-heading", one) for one in (subtitles if is_inside_rules else [title])):
            priority = _Priority.EVERYDAY
        elif self._says_reference(section):
            priority = _Priority.TITLED
        else:
            priority = _Priority.DATA if _data_share(leaving) >= _LEAST_DATA else _Priority.DESCRIPTION
        inner = self._only_subsection(section, leaving) if is_inside_rules else None
        if inner:
            return _SectionSplit(
                inner, _runs(chunks, [one for one in leaving if one.span.start > inner.start]), priority
            )
        return _SectionSplit(section, _runs(chunks, leaving), priority)

    def _only_subsection(self, section: Section, leaving: list[Chunk]) -> Section | None:
        """The subsection that holds all that leaves. A note of API calls should not be named "Guidelines"."""
        inner = (one for one in self._note.outline.sections if section.start < one.start < section.end)
        holding = (one for one in inner if all(one.start <= chunk.span.start < one.end for chunk in leaving))
        return next(holding, None) if leaving else None

    def _leaving(self, section: Section, *, is_reference: bool) -> list[Chunk]:
        """The chunks of a section that can leave. A heading leaves only with all that stands under it."""
        note, title = self._note, self._note.outline.text_of(section.heading)
        whole = section_span(note, section)
        heading, *body = chunks_in(whole)
        inner = [one for one in note.outline.sections if whole.start < one.start < whole.end]
        children = [one for one in inner if not any(other.start < one.start < other.end for other in inner)]
        own = [chunk for chunk in body if not inner or chunk.span.start < inner[0].start]
        is_reference = is_reference or self._says_reference(section)
        if kept.is_loaded_heading(title) or (own and not is_reference and kept.opens_with_standing_order(joined(own))):
            # "Guidelines" may hold an "API reference"; nothing under "Safety" is one.
            titled = [] if kept.is_safety_heading(title) else filter(self._is_for_looking_up, children)
            return [chunk for child in titled for chunk in self._leaving(child, is_reference=True)]
        is_lead = bool(children) and not is_reference and _bytes(chunk.span for chunk in own) <= _LONGEST_LEAD
        leaving = [] if is_lead else self._leaving_of_body(own, is_reference=is_reference)
        leaving += [chunk for child in children for chunk in self._leaving(child, is_reference=is_reference)]
        keeps_rules = any(whole.holds(rules.start) for rules in self.repeated)
        is_emptied = leaving == body and not keeps_rules and not kept.is_wiring(self._workspace, heading.span)
        return [heading, *leaving] if is_emptied else leaving

    def _says_reference(self, section: Section) -> bool:
        return has_cue("tidy.reference-heading", self._note.outline.text_of(section.heading))

    def _is_for_looking_up(self, section: Section) -> bool:
        title = self._note.outline.text_of(section.heading)
        return self._says_reference(section) or has_cue("tidy.lookup-heading", title)

    def _leaving_of_body(self, body: list[Chunk], *, is_reference: bool) -> list[Chunk]:
        if not body:
            return []
        if kept.advice_share(joined(body)) > (_MOST_ADVICE_IN_REFERENCE if is_reference else _MOST_ADVICE):
            return []
        leaving: list[Chunk] = []
        repeated: list[Span] = []
        for group in group_chunks(body, split_bullets=True):
            if (rules := self._rules_in(group)) is not None:
                leaving += group
                repeated += rules
        if _size(leaving) - sum(span.size for span in repeated) < (1 - _MOST_LEFT_BEHIND) * _size(body):
            return []
        self.repeated += repeated
        return leaving

    def _rules_in(self, group: list[Chunk]) -> list[Span] | None:
        """The rows or items that are rules, after the lead-in and header that they need. None if all must stay."""
        whole = joined(group)
        is_standing_order = group[-1].kind == "paragraph" and kept.opens_with_standing_order(whole)
        if is_standing_order or kept.has_open_task(whole) or kept.is_wiring(self._workspace, whole):
            return None
        if not self._is_rule(whole):
            return []
        head = [chunk.span for chunk in group[:1] if chunk.kind == "paragraph"]
        members = [chunk.span for chunk in group[len(head) :]]
        if group[-1].kind == "table":
            rows = _lines(members.pop())
            head, members = [*head, *members, *rows[:_HEADER_LINES]], rows[_HEADER_LINES:]
        rules = [*head, *filter(self._is_rule, members)]
        is_mostly_rules = sum(span.size for span in rules) > _MOST_LEFT_BEHIND * whole.size
        if is_mostly_rules or any(map(self._is_rule, head)) or rules == head:
            return None
        # "Five hooks:" would be untrue of the one row that stays.
        return rules[1:] if group[0].kind == "paragraph" and has_cue("tidy.counts", head[0].text) else rules

    def _is_rule(self, span: Span) -> bool:
        return kept.binds(span) or kept.orders_reading(self._workspace, span)


def _lines(span: Span) -> list[Span]:
    first, last = (span.note.position(offset)[0] for offset in (span.start, span.end))
    return [span.note.line(number) for number in range(first, last + 1)]


def _size(chunks: list[Chunk]) -> int:
    return sum(chunk.span.size for chunk in chunks)


def _data_share(chunks: list[Chunk]) -> float:
    return _size([chunk for chunk in chunks if chunk.kind in ("table", "code")]) / max(_size(chunks), 1)


def _runs(chunks: list[Chunk], leaving: list[Chunk]) -> list[Span]:
    return [joined(list(run)) for leaves, run in groupby(chunks, set(leaving).__contains__) if leaves]
