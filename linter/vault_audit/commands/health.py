"""`check --format obsidian`: the health note, and writing it into the vault."""

import re

from vault_audit import writing
from vault_audit.budget.measure import measure
from vault_audit.commands.output import save_output
from vault_audit.engine.audit import Audit
from vault_audit.engine.report import Report
from vault_audit.engine.session import Session
from vault_audit.notes.note import Note, Span
from vault_audit.reports.obsidian import NoteLink, NoteLinks, render_health_note
from vault_audit.sources import paths

# These change with the clock alone. In a note that is left as it is, they still agree with its date.
_DATE_AND_AGES = re.compile(r"^date: .*|\d[\d,]* ?(?:days?\b|日)", re.MULTILINE)


def health_note(session: Session, report: Report, audit: Audit | None, output: str | None) -> str:
    """The note's text. Its links start at the vault that `output` is in, or else at the first."""
    budget = None
    links: NoteLinks = {}
    if audit:
        budget = measure(session, audit.workspace)
        vaults = audit.workspace.vaults
        if vault := paths.nearest(paths.absolute(output or "."), vaults) or next(iter(vaults), None):
            links = _links(session, audit, vault)
    return render_health_note(report, budget, links, session.now.date(), session.options.language)


def save_health_note(output: str, text: str) -> None:
    """Write the note, unless it would say nothing new."""
    current = writing.peek(paths.absolute(output))
    if current is None or _DATE_AND_AGES.sub("", Note(output, current).text) != _DATE_AND_AGES.sub("", text):
        save_output(output, text, fills_empty=False)


def _links(session: Session, audit: Audit, vault: str) -> NoteLinks:
    links = {}
    for place in (place for violation in audit.shown for place in violation.problem.places):
        note = paths.relative(place.path, vault)
        # Obsidian does not see into dot folders.
        is_visible = paths.within(place.path, vault) and note.endswith(".md") and "/." not in f"/{note}"
        if is_visible and session.mask.redact(note) == note:
            key = session.renderer.path(place.path), place.note.position(place.start)[0]
            links[key] = NoteLink(paths.composed(note.removesuffix(".md")), _heading_over(session, place))
    return links


def _heading_over(session: Session, place: Span) -> str:
    if not (place.start or place.size):
        return ""
    sections = place.note.outline.sections
    heading = next((section.heading for section in reversed(sections) if section.start <= place.start), None)
    title = place.note.span(heading.start, heading.end) if heading else None
    return title.text if title and not session.mask.hides_part_of(title) else ""
