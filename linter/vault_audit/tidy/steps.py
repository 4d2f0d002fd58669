"""A proposal as a step of the plan: named, worded and masked."""

from collections.abc import Container
from hashlib import sha256

from vault_audit.engine.session import Session
from vault_audit.messages.message import Message
from vault_audit.moves.model import TextMove
from vault_audit.moves.rewrite import PreparedMove
from vault_audit.notes.note import Span
from vault_audit.sources import paths
from vault_audit.tidy.plan import MovedLines, TidyStep
from vault_audit.tidy.proposal import Proposal
from vault_audit.workspace.workspace import Workspace

_ID_LENGTH = 6


class StepWriter:
    """Describes steps in terms of the files on disk, which no earlier step has changed."""

    def __init__(self, session: Session, on_disk: Workspace) -> None:
        self._renderer, self._mask, self._on_disk = session.renderer, session.mask, on_disk

    def passage_ids(self, move: TextMove) -> list[str]:
        """For each passage a digest of its file and text, which holds wherever the lines and the folder lie."""
        path = move.source.path
        place, masked = (
            paths.relative(path, paths.nearest(path, self._on_disk.roots) or "/"),
            self._mask.of(move.source),
        )
        return [_digest(f"{place}\n{masked.slice(span.start, span.end)}") for span in move.spans]

    def describe(
        self, proposal: Proposal, workspace: Workspace, taken: Container[str] = (), prepared: PreparedMove | None = None
    ) -> TidyStep:
        """The step's id is tied to all of its text, and is none of those that are `taken`."""
        move, renderer = proposal.move, self._renderer
        path, skill = move.destination
        name = _digest(" ".join(self.passage_ids(move)))[:_ID_LENGTH]
        while name in taken:  # the same words again, further down
            name = _digest(name)[:_ID_LENGTH]
        return TidyStep(
            id=name,
            kind=proposal.kind,
            reason=renderer.render(Message(f"tidy.reason-{proposal.kind}")),
            path=renderer.path(move.source.path),
            passages=tuple(map(self._lines, move.spans)),
            section=self._mask.quote(move.under) if move.under else None,
            destination=renderer.path(path) if path else None,
            skill=skill and self._mask.redact(skill),
            creates=bool(path) and not workspace.snapshot.is_file(path),
            freed=prepared.freed if prepared else 0,
            pointer=(self._mask.redact(prepared.pointer) or None) if prepared else None,
        )

    def _lines(self, span: Span) -> MovedLines:
        note = self._on_disk.notes.note(span.path)
        start = span.start if span.note is note else note.text.find(span.text)
        start = start if start >= 0 else note.text.find(span.note.line_at(span.start).text)
        line = note.position(start)[0] if start >= 0 else span.note.position(span.start)[0]
        return MovedLines(line, line + span.text.count("\n"), self._mask.quote(span))


def _digest(text: str) -> str:
    return sha256(text.encode("utf-8", "replace")).hexdigest()
