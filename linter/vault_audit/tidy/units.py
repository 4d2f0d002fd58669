"""The whole units in which `tidy` moves text, and the move of one to where its kind belongs."""

from vault_audit.messages.message import Message
from vault_audit.moves.model import TextMove
from vault_audit.notes.chunks import (
    chunks_in,
    entry_around,
    group_chunks,
    heading_over,
    joined,
    passage_at,
    standalone_passage,
)
from vault_audit.notes.dates import opens_with_date, valid_days
from vault_audit.notes.note import Span
from vault_audit.notes.topics import own_title
from vault_audit.tidy import kept
from vault_audit.tidy.proposal import Proposal
from vault_audit.workspace.destinations import Destination, Subject, is_found_unaided
from vault_audit.workspace.pointers import is_worth_a_pointer
from vault_audit.workspace.workspace import Workspace

SUBJECTS: dict[str, Subject] = {"log": "log", "stale": "log", "temporary": "temporary", "urls": "urls"}


def whole_unit(workspace: Workspace, at: Span, kind: str) -> Span | None:
    """The section or memory entry that a place is all of. None if it is only a part, and cannot stand alone.

    A record can: a dated item or paragraph, a whole list, or any item of a memory file of entries.
    """
    passage = standalone_passage(at, with_code=kind == "procedure")
    if passage is None:
        return None
    if is_under_a_date(passage):
        return None
    chunks, entry = chunks_in(passage), chunks_in(entry_around(at.note, at.start))
    if chunks[0].kind == "heading":
        section = passage_at(at.note, at.note.position(passage.start)[0])
        return passage if section and section.end <= passage.end else None
    if chunks == entry or (workspace.is_memory_store(at.path) and all(one.kind == "bullet" for one in chunks)):
        return passage
    is_whole_list = any(joined(group) == passage for group in group_chunks(entry))
    if kind in SUBJECTS:
        return passage if opens_with_date(passage.text) or (is_whole_list and kind == "urls") else None
    return passage if is_whole_list and has_own_title(passage) else None


def is_under_a_date(passage: Span) -> bool:
    """Whether it is only a part of some day's report. Apart from that date, it would read as new."""
    above = passage.note.outline.headings_over(passage.start)
    is_own_heading = chunks_in(passage)[0].kind == "heading"
    return any(valid_days(title) for title in above[is_own_heading:])


def has_own_title(passage: Span) -> bool:
    """Whether it opens with a heading or a label, after which a note or a skill can be named."""
    first = chunks_in(passage)[0]
    return first.kind == "heading" or (first.kind == "paragraph" and own_title(passage) is not None)


def rule_objection(workspace: Workspace, passage: Span, kind: str) -> str | None:
    """The key of the reason why a passage must stay loaded, if it must. A procedure may say "must" of its own steps."""
    if kept.is_wiring(workspace, passage):
        return "tidy.part-of-more"
    heading = heading_over(passage)
    is_under_safety = heading is not None and kept.is_safety_heading(heading.text.lstrip("# "))
    holds_a_rule = kept.forbids(passage) if kind == "procedure" else kept.binds(passage)
    return "tidy.holds-a-rule" if holds_a_rule or is_under_safety or kept.has_open_task(passage) else None


def proposal_for(workspace: Workspace, passages: list[Span], destination: Destination, kind: str) -> Proposal:
    """The move of passages, with a pointer if that is shorter. Without one, the agent must find them by itself."""
    leaves_pointer = is_worth_a_pointer(workspace, passages, destination)
    move = TextMove(tuple(passages), destination, SUBJECTS.get(kind, "topic"), leaves_pointer)
    is_found = leaves_pointer or is_found_unaided(workspace, passages[0], destination)
    return Proposal(move, kind, None if is_found else Message("tidy.frees-nothing"))
