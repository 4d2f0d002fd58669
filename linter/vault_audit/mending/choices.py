"""The choices for one finding."""

from collections.abc import Iterator
from functools import partial

from vault_audit.archive.plan import plan_archiving
from vault_audit.checks.model import Edit, Fix
from vault_audit.checks.shared.removal import own_lines, remove_lines, remove_text
from vault_audit.engine.session import Session
from vault_audit.engine.violation import RuleViolation
from vault_audit.fixes.draft import Draft
from vault_audit.fixes.obstacles import why_not
from vault_audit.fixes.plan import Plan
from vault_audit.fixes.planner import FixPlanner
from vault_audit.mending.allow_comments import allow_edit
from vault_audit.mending.model import MendChoice
from vault_audit.messages.message import FilePath, Message
from vault_audit.moves.model import MoveRefusedError
from vault_audit.notes.chunks import passage_at
from vault_audit.notes.note import Span
from vault_audit.workspace.workspace import Workspace

# A longer text is for an editor.
_MOST_LINES_TO_EDIT = 8


class Chooser:
    """Lists the choices for the findings of one state of the files. The first is the one that is proposed."""

    def __init__(self, session: Session, workspace: Workspace) -> None:
        self._session, self._workspace = session, workspace

    def choices(self, violation: RuleViolation) -> Iterator[MendChoice]:
        problem = violation.problem
        if problem.fixes:
            planner = partial(FixPlanner, self._session, self._workspace, unsafe=True)
            yield MendChoice("fix", Message("mend.fix"), lambda _: planner().plan_one(violation))
        options = problem.keep_options()
        for number, (at, fix) in enumerate(options, 1):
            label = Message("mend.keep", place=place_of(at), text=at)
            yield MendChoice(f"keep-{number}", label, partial(self._fixed, fix))
        for number, path in enumerate(problem.archivable, 1):
            label = Message("mend.archive", path=FilePath(path))
            yield MendChoice(f"archive-{number}", label, partial(self._archived, path))
        if problem.at.size and problem.at.note.is_markdown and violation.rule.family not in ("secrets", "size"):
            yield from self._text_choices(
                problem.at, may_remove=violation.rule.family != "duplicates" or not problem.related
            )
        if allow := allow_edit(self._workspace, violation.rule.name, problem.at):
            question = Message("mend.reason")
            yield MendChoice("allow", Message("mend.allow"), lambda why: self._edited(allow(why)), question)

    def _text_choices(self, at: Span, *, may_remove: bool) -> Iterator[MendChoice]:
        note = at.note
        lines = note.span(note.line_at(at.start).start, note.line_at(at.end).end)
        # Neither may be given text that the owner sees only masked.
        if self._session.mask.hides_part_of(lines):
            return
        if may_remove and (removal := _removal(at, lines)):
            yield MendChoice("remove", Message("mend.remove"), lambda _: self._edited(removal))
        if lines.text.count("\n") < _MOST_LINES_TO_EDIT:
            label, question = Message("mend.edit", place=place_of(lines)), Message("mend.new-text")
            yield MendChoice("edit", label, partial(self._rewritten, lines), question, lines.text)

    def _rewritten(self, lines: Span, text: str) -> Plan:
        return self._edited(Edit(lines, text) if text.strip() else remove_lines(lines))

    def _edited(self, edit: Edit) -> Plan:
        return self._fixed(Fix([edit], safe=False))

    def _fixed(self, fix: Fix, _: str = "") -> Plan:
        if why := why_not(self._workspace, fix):
            raise MoveRefusedError("cannot-change", why=why)
        draft = Draft(self._workspace)
        draft.make([fix])
        return draft.plan()

    def _archived(self, path: str, _: str) -> Plan:
        return plan_archiving(self._session, self._workspace, [path])


def place_of(at: Span) -> Message:
    return Message("mend.place", path=FilePath(at.path), line=str(at.note.position(at.start)[0]))


def _removal(at: Span, lines: Span) -> Edit | None:
    """The removal of the marked sentences; or, if only a word or a link is marked, of the one-line item around it."""
    is_sentence = own_lines(at) is not None or at.text.endswith((".", "。", "!", "！"))
    if is_sentence:
        return remove_text(at)
    is_item = "\n" not in lines.text and passage_at(at.note, at.note.position(at.start)[0]) == lines
    return remove_lines(lines) if is_item and at.start >= at.note.front.body_start else None
