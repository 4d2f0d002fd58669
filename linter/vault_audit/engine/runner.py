"""Running checks: the workspace checks, then one streaming pass over the files."""

from collections.abc import Callable, Collection, Iterable
from datetime import date
from typing import TYPE_CHECKING, Any

from vault_audit.checks.model import Change, Context
from vault_audit.config.catalog import Rule
from vault_audit.config.model import BASELINE_NAME
from vault_audit.config.policy import Policy
from vault_audit.engine.record import CheckFailure, RuleProblem, RunRecord
from vault_audit.errors import RuleDefinitionError, describe_bug
from vault_audit.messages.templates import require_template
from vault_audit.notes.allows import may_have_allows
from vault_audit.notes.note import Note
from vault_audit.workspace.folder_origins import Origin
from vault_audit.workspace.workspace import Workspace

if TYPE_CHECKING:
    from vault_audit.workspace.usage import Usage

# Called with the files done and the files in all.
Progress = Callable[[int, int], None]
_EntryPoint = tuple[Rule, Any, Context]


class Runner:
    """Calls the rules' entry points on one workspace, once."""

    def __init__(
        self, workspace: Workspace, policy: Policy, rules: Iterable[Rule], today: date, files: Collection[str]
    ) -> None:
        self._workspace, self._files = workspace, files
        self._sees_every_file = len(files) == len(workspace.snapshot.files)
        memo: dict[Any, Any] = {}
        self._contexts = [
            (rule, Context(workspace, today, policy, rule.name, memo, self._sees_every_file)) for rule in rules
        ]

    def run(
        self, progress: Progress | None = None, change: Change | None = None, usage: "Usage | None" = None
    ) -> RunRecord:
        record = RunRecord(self._files, self._sees_every_file)
        self._check(record, self._entry_points("check"))
        if change:
            self._check(record, self._entry_points("check_change"), change)
        if usage:
            self._check(record, self._entry_points("check_usage"), usage)
        self._check_files(record, self._wanted_files(record), progress)
        for entry in self._entry_points("check_gathered"):
            self._check(record, [entry], record.gathered.get(entry[0].name, {}))
        return record

    def _wanted_files(self, record: RunRecord) -> list[str]:
        why_skipped = self._workspace.why_skipped
        reasons = {path: why_skipped(path) for path in self._files if not path.endswith(BASELINE_NAME)}
        record.skipped.update(filter(None, reasons.values()))
        return sorted(path for path, reason in reasons.items() if reason is None)

    def _entry_points(self, name: str) -> list[_EntryPoint]:
        return [
            (rule, check, context) for rule, context in self._contexts if (check := getattr(rule.checks, name, None))
        ]

    def _check_files(self, record: RunRecord, files: list[str], progress: Progress | None) -> None:
        for_files, gatherers = self._entry_points("check_file"), self._entry_points("gather")
        for_notes = for_files + self._entry_points("check_note")
        for_unread = self._entry_points("check_unread")
        for done, path in enumerate(files):
            if progress:
                progress(done, len(files))
            if note := self._read(record, path):
                origin = self._workspace.origins.of(path, note)
                record.origins[origin] += 1
                is_note = note.is_markdown and not note.is_binary
                self._check(record, _judging(origin, for_notes if is_note else for_files), note)
                if note.read_error:
                    self._check(record, _judging(origin, for_unread), note)
                if is_note:
                    _gather(record, _judging(origin, gatherers), note)
                # They are found whether or not a rule asks, so that no other finding can show them.
                if note.secrets:
                    record.with_secrets.append(note)

    def _read(self, record: RunRecord, path: str) -> Note | None:
        workspace = self._workspace
        note = workspace.notes.read_uncached(path)
        if (note.read_error and note.read_error.reason == "vanished") or (note.is_binary and not note.read_error):
            record.skipped["binary" if note.is_binary else "vanished"] += 1
            return None
        tier = workspace.tier(path) if note.is_markdown or path in workspace.host_files else "other"
        record.tiers[tier] += 1
        record.tier_chars[tier] += len(note.text)
        if note.read_error:
            record.unreadable.append(path)
        if may_have_allows(note):
            record.with_allows.append(note)
        return note

    def _check(self, record: RunRecord, entry_points: list[_EntryPoint], subject: Note | object = None) -> None:
        for rule, check, context in entry_points:
            try:
                for problem in check(context) if subject is None else check(subject, context):
                    if rule.judges(self._workspace.origin(problem.at.path)):
                        record.problems.append(_require_wording(RuleProblem(rule, problem)))
            except Exception as error:
                _record_failure(record, rule, subject, error)


def _judging(origin: Origin, entry_points: list[_EntryPoint]) -> list[_EntryPoint]:
    return entry_points if origin == "owner" else [entry for entry in entry_points if entry[0].judges(origin)]


def _gather(record: RunRecord, gatherers: list[_EntryPoint], note: Note) -> None:
    for rule, gather, context in gatherers:
        try:
            if facts := gather(note, context):
                record.gathered.setdefault(rule.name, {})[note.path] = facts
        except Exception as error:
            _record_failure(record, rule, note, error)


def _record_failure(record: RunRecord, rule: Rule, subject: object, error: Exception) -> None:
    """Keep a rule's first failure and go on: one broken check must not hide what the others found."""
    if rule.name not in record.failures:
        path = subject.path if isinstance(subject, Note) else None
        record.failures[rule.name] = CheckFailure(rule.name, path, describe_bug(error))


def _require_wording(found: RuleProblem) -> RuleProblem:
    """The problem, once its page is known to have each of its messages."""
    rule, problem = found
    for message in (problem.message, *(related.message for related in problem.related)):
        require_template(message, rule.page_path, rule.page.messages)
    if problem.help is None and found.advice.key not in rule.page.help:
        raise RuleDefinitionError(f"{rule.page_path} needs a `help` for {problem.message.key!r}, or a `default` one")
    require_template(found.help, rule.page_path, rule.page.help, rule.page.messages)
    return found
