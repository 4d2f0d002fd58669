"""Proposals for the reference sections of a file that is over its budget. A section moves whole, or not at all."""

import re
from collections.abc import Iterator

from vault_audit.hosts.measure import size_in
from vault_audit.messages.message import first_few
from vault_audit.moves.model import TextMove
from vault_audit.notes.chunks import Chunk, chunks_in, joined, section_span, title_of
from vault_audit.notes.cues import has_cue
from vault_audit.notes.dates import has_date
from vault_audit.notes.note import Note, Span
from vault_audit.notes.reading_words import is_conditional, shape_of
from vault_audit.notes.topics import topic_in, topic_of
from vault_audit.tidy import kept
from vault_audit.tidy.misplaced import is_memory
from vault_audit.tidy.proposal import Proposal
from vault_audit.workspace.destinations import Destinations
from vault_audit.workspace.workspace import Workspace

# In bytes, which are fair to Japanese. Less is not worth a note and a pointer.
_SMALLEST_MOVE = 600
# With more than this share of instructions a section is rules: under any title, and under one that says reference.
_MOST_ADVICE, _MOST_ADVICE_IN_REFERENCE = 0.25, 0.5
# With this share of tables and code, a section is data.
_LEAST_DATA = 0.5
_FEWEST_DETAILS = 3
_NAMED_SUBSECTIONS = 12


def reference_proposals(workspace: Workspace, note: Note, *, only_titled: bool) -> Iterator[Proposal]:
    """One for each outermost section that can leave: first those titled as reference, and among equals the largest."""
    found: list[tuple[int, Chunk, list[Chunk]]] = []
    end = 0
    for section in note.outline.sections:
        chunks = chunks_in(section_span(note, section)) if section.start >= end and section != title_of(note) else []
        if len(chunks) > 1 and chunks[0].kind == "heading":
            heading, *body = chunks
            rank = _rank(workspace, heading.span, body)
            if rank is not None and not (only_titled and rank):
                found.append((rank, heading, body))
                end = section.end
    destinations, project = Destinations(workspace, note.path), workspace.project_of(note.path)
    for _, heading, body in sorted(found, key=lambda one: (one[0], -joined(one[2]).size)):
        destination = destinations.topic_note(_full_topic(heading.span), project)
        existing = workspace.notes.find(destination.path)
        # Two agents' instruction files often have the same section.
        is_copy = existing is not None and joined(body).text in existing.text
        # At the end of a note that has been kept up since, what held on some day would read as the latest news.
        if existing is not None and not is_copy and has_date(heading.span.text):
            continue
        move = TextMove((joined(body),), destination, under=heading.span, parts=_subtitles(body), is_copy=is_copy)
        yield Proposal(move, "reference", is_for_room=True)


def _rank(workspace: Workspace, heading: Span, body: list[Chunk]) -> int | None:
    """0 if it is titled as reference, 1 for tables and code, 2 for other description in memory. None if it stays."""
    text = joined(body)
    title, *above = _titles(heading)
    is_titled = has_cue("tidy.reference-heading", title)
    if size_in("bytes", text.text) < _SMALLEST_MOVE or not topic_of(heading) or kept.is_needed_in_place(title):
        return None
    # "Guidelines" may hold an "API reference"; nothing under "Safety" is one.
    # Without its parent a subsection is a fragment, and one under a date would read as new.
    if above and (not is_titled or any(kept.is_safety_heading(one) or has_date(one) for one in above)):
        return None
    # Among instructions, a map of the folders or of the work is wanted in every task, and a table is a rule too.
    is_instructions = "repository" in workspace.map.roles_of(text.path)
    is_for_an_occasion = is_conditional(shape_of(title))
    if is_instructions and not is_for_an_occasion and (not is_titled or has_cue("tidy.map-heading", title)):
        return None
    subtitles = (chunk.span.text.lstrip("# ") for chunk in body if chunk.kind == "heading")
    if any(map(kept.is_loaded_heading, (title, *subtitles))) or not _is_description(text, is_titled=is_titled):
        return None
    if kept.is_wiring(workspace, heading._replace(end=text.end)) or kept.orders_reading(workspace, text):
        return None
    data = sum(chunk.span.size for chunk in body if chunk.kind in ("table", "code"))
    if is_titled or data >= _LEAST_DATA * text.size:
        return int(not is_titled)
    # Prose among instructions is likely one too, however it is worded. In memory, details show that it is for one task.
    return 2 if is_memory(workspace, text.path) and kept.count_details(text) >= _FEWEST_DETAILS else None


def _titles(heading: Span) -> list[str]:
    """Its own title and those above it, innermost first, without the note's."""
    titles, top = heading.note.outline.headings_over(heading.start), title_of(heading.note)
    return titles[:-1] if top and top.start < heading.start else titles


def _full_topic(heading: Span) -> str:
    """The topic after which a section's note is named.

    A subsection's topic may need its parent's to make sense, as "Examples" and "How it works" do.
    """
    topic, above = topic_of(heading), _titles(heading)[1:2]
    is_vague = (topic.isascii() and " " not in topic) or has_cue("tidy.vague-heading", topic)
    return f"{topic_in(above[0])} {topic}" if above and is_vague else topic


def _is_description(text: Span, *, is_titled: bool) -> bool:
    if kept.binds(text) or kept.has_open_task(text) or kept.opens_with_standing_order(text):
        return False
    return kept.advice_share(text) <= (_MOST_ADVICE_IN_REFERENCE if is_titled else _MOST_ADVICE)


def _subtitles(body: list[Chunk]) -> tuple[str, ...]:
    """The titles of the subsections, so that the agent can tell what it will find."""
    # In a list, a title with a comma would read as two.
    topics = (re.split(", |、", topic_of(chunk.span))[0] for chunk in body if chunk.kind == "heading")
    return tuple(first_few(list(dict.fromkeys(filter(None, topics))), _NAMED_SUBSECTIONS))
