"""Proposals for a memory file that has no room left: its entries, those first that it can best do without."""

from collections.abc import Callable, Iterator

from vault_audit.checks.model import Edit
from vault_audit.engine.audit import Audit
from vault_audit.moves.model import TextMove
from vault_audit.notes.chunks import chunks_in, joined, section_span
from vault_audit.notes.cues import has_cue
from vault_audit.notes.entries import split_entries
from vault_audit.notes.note import Note, Span
from vault_audit.notes.topics import topic_of
from vault_audit.tidy import kept
from vault_audit.tidy.misplaced import objection, reported_passages
from vault_audit.tidy.proposal import Proposal
from vault_audit.tidy.units import has_own_title, proposal_for, rule_objection, whole_unit
from vault_audit.workspace.destinations import Destination, Destinations
from vault_audit.workspace.pointers import pointer_to
from vault_audit.workspace.workspace import Workspace

_ORDER = ("stale", "log", "procedure", "spec", "urls")
_MOST_ADVICE = 0.5
# A step that frees less of its entry than this only trades a fact for a pointer.
_LEAST_FREED = 0.4
_SHORT_ENTRIES_A_STEP = 3


def memory_proposals(audit: Audit, note: Note, holds_secret: Callable[[Span], bool]) -> Iterator[Proposal]:
    """Copies, stale entries, logs, procedures, and then the longest entries that only one task needs."""
    workspace = audit.workspace
    proposals = [*_copies(audit, note), *_reported(audit, note, holds_secret)]
    # What is known of the user bears on every task.
    if workspace.map.roles_of(note.path) <= {"memory"}:
        proposals += _for_one_task(workspace, note)
    return (proposal._replace(is_for_room=True) for proposal in proposals)


def _copies(audit: Audit, note: Note) -> Iterator[Proposal]:
    """The entries and items that `duplicate-rule` would remove, since all their readers have them in another file."""
    for problem in (one.problem for one in audit.violations if one.rule.name == "duplicate-rule"):
        for step in (step for fix in problem.fixes for step in fix.steps):
            if isinstance(step, Edit) and step.span.path == note.path and (chunks := chunks_in(step.span)):
                passage = joined(chunks)
                others = (place for place in problem.places if place.path != note.path)
                keeper = next((place for place in others if audit.workspace.map.covers(place, passage)), None)
                if keeper and step.span.start <= passage.start and passage.end <= step.span.end:
                    yield Proposal(
                        TextMove((passage,), Destination(keeper.path), leaves_pointer=False, is_copy=True), "copy"
                    )


def _reported(audit: Audit, note: Note, holds_secret: Callable[[Span], bool]) -> Iterator[Proposal]:
    """What any finding calls stale or misplaced. Entries of one kind that go to one note share a step and a pointer."""
    workspace, destinations = audit.workspace, Destinations(audit.workspace, note.path)
    own = [(at, kind) for at, kind in reported_passages(audit, minor=True) if at.path == note.path and kind in _ORDER]
    groups: dict[tuple[str, Destination], list[Span]] = {}
    seen: list[Span] = []
    for at, kind in sorted(own, key=lambda pair: (_ORDER.index(pair[1]), -pair[0].size)):
        passage = whole_unit(workspace, at, kind)
        if passage is None or any(passage.start < other.end and other.start < passage.end for other in seen):
            continue
        if not (holds_secret(passage) or objection(workspace, passage, kind)):
            seen.append(passage)
            if destination := destinations.of(passage, "log" if kind == "stale" else kind):
                groups.setdefault((kind, destination), []).append(passage)
    for (kind, destination), passages in groups.items():
        yield proposal_for(workspace, sorted(passages, key=lambda span: span.start), destination, kind)


def _for_one_task(workspace: Workspace, note: Note) -> Iterator[Proposal]:
    """A note of its own for each long entry. Short ones go a few at a time to one note, behind one pointer."""
    destinations, short = Destinations(workspace, note.path), []
    for passage in sorted(_entries_and_sections(note), key=lambda span: (not kept.count_details(span), -span.size)):
        if not has_own_title(passage) or _is_general(passage) or rule_objection(workspace, passage, "spec"):
            continue
        destination = destinations.of(passage, "spec")
        if destination and _frees_enough(workspace, move := TextMove((passage,), destination)):
            yield Proposal(move, "one-task")
        elif kept.count_details(passage):
            short.append(passage)
    for start in range(0, len(short), _SHORT_ENTRIES_A_STEP):
        passages = sorted(short[start : start + _SHORT_ENTRIES_A_STEP], key=lambda span: span.start)
        if _frees_enough(workspace, move := TextMove(tuple(passages), destinations.topic_note("details"), "details")):
            yield Proposal(move, "one-task")


def _frees_enough(workspace: Workspace, move: TextMove) -> bool:
    pointer = pointer_to(workspace, move.spans, move.destination, move.subject)
    return len(pointer) <= (1 - _LEAST_FREED) * sum(span.size for span in move.spans)


def _entries_and_sections(note: Note) -> Iterator[Span]:
    """Each entry; of one that has headings, each innermost section."""
    sections = [section_span(note, section) for section in note.outline.sections]
    for entry in split_entries(note):
        if chunks := chunks_in(entry):
            inside = [span for span in sections if entry.holds(span.start)]
            innermost = [span for span in inside if all(chunk.kind != "heading" for chunk in chunks_in(span)[1:])]
            yield from innermost or [joined(chunks)]


def _is_general(passage: Span) -> bool:
    """Whether it is about the user, or about how to behave in any task."""
    title = topic_of(passage)
    is_about_all = kept.is_safety_heading(title) or has_cue("tidy.general-label", title)
    return is_about_all or kept.advice_share(passage) > _MOST_ADVICE or kept.mentions_a_rule(passage)
