"""Running checks: one streaming pass over the files, and the workspace checks, as tasks that two cores can share."""

from collections.abc import Callable, Collection, Iterable
from datetime import date
from functools import partial
from typing import Any

from vault_audit.checks.model import Context
from vault_audit.checks.shared.undecodable import is_undecoded_export
from vault_audit.config.catalog import Rule
from vault_audit.config.model import BASELINE_NAME
from vault_audit.config.policy import Policy
from vault_audit.engine.record import CheckFailure, RuleProblem, RunRecord
from vault_audit.engine.second_core import has_second_core, run_on_one_core, run_on_two_cores
from vault_audit.errors import RuleDefinitionError, describe_bug
from vault_audit.messages.templates import require_template
from vault_audit.notes.allows import may_have_allows
from vault_audit.notes.note import Note
from vault_audit.workspace.folder_origins import Origin
from vault_audit.workspace.workspace import Workspace

# Called with the files done and the files in all.
Progress = Callable[[int, int], None]
# Below this, a second process costs more than it saves.
FEWEST_FILES_TO_FORK = 50
_SMALLEST_BATCH = 10
# `run_on_two_cores` takes at most 256 tasks.
_MOST_BATCHES = 64
_EntryPoint = tuple[Rule, Any, Context]
_Task = Callable[[], RunRecord]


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
        # The families whose work two processes may share.
        self._shared_families = {rule.family for rule, _ in self._contexts} - {"secrets"}

    def run(self, progress: Progress | None = None, *, may_fork: bool = False) -> RunRecord:
        record = RunRecord(self._files, self._sees_every_file)
        files = self._wanted_files(record)
        tasks = self._tasks(files)

        def announce(number: int) -> None:
            if progress:
                progress(len(files) * number // len(tasks), len(files))

        if may_fork and len(self._workspace.snapshot.files) >= FEWEST_FILES_TO_FORK and has_second_core():
            results = run_on_two_cores(tasks, announce, [rule for rule, _ in self._contexts], self._workspace.notes)
        else:
            results = run_on_one_core(tasks, announce)
        for result in results:
            record.add(result)
        # The first of these speaks for the others, so one process must see them all.
        for note in record.undecoded:
            self._check(record, self._entry_points("check_file", self._shared_families), note)
        # A secret's cause may be its store, so the family stays in one process.
        for note in record.with_secrets:
            self._check(record, self._entry_points("check_file", ["secrets"]), note)
        self._check(record, self._entry_points("check", ["secrets"]))
        for entry in self._entry_points("check_gathered"):
            self._check(record, [entry], record.gathered.get(entry[0].name, {}))
        return record

    def _wanted_files(self, record: RunRecord) -> list[str]:
        why_skipped = self._workspace.why_skipped
        reasons = {path: why_skipped(path) for path in self._files if not path.endswith(BASELINE_NAME)}
        record.skipped.update(filter(None, reasons.values()))
        return sorted(path for path, reason in reasons.items() if reason is None)

    def _tasks(self, files: list[str]) -> list[_Task]:
        """The work as tasks, the longest first. Families that share work stay together."""
        groups = [{"duplicates"}, self._shared_families - {"duplicates"}]
        size = max(len(files) // _MOST_BATCHES + 1, _SMALLEST_BATCH)
        batches = [files[start : start + size] for start in range(0, len(files), size)]
        return [
            *(partial(self._check_workspace, group) for group in groups),
            *(partial(self._check_files, self._shared_families, batch) for batch in batches),
        ]

    def _entry_points(self, name: str, families: Collection[str] | None = None) -> list[_EntryPoint]:
        chosen = (entry for entry in self._contexts if families is None or entry[0].family in families)
        return [(rule, check, context) for rule, context in chosen if (check := getattr(rule.checks, name, None))]

    def _check_workspace(self, families: Collection[str]) -> RunRecord:
        record = RunRecord()
        self._check(record, self._entry_points("check", families))
        return record

    def _check_files(self, families: Collection[str], files: list[str]) -> RunRecord:
        record, for_files = RunRecord(), self._entry_points("check_file", families)
        for_notes, gatherers = for_files + self._entry_points("check_note"), self._entry_points("gather")
        for path in files:
            if note := self._read(record, path):
                origin = self._workspace.origins.of(path, note)
                record.origins[origin] += 1
                is_note = note.is_markdown and not note.is_binary
                if is_undecoded_export(note):
                    record.undecoded.append(note)
                else:
                    self._check(record, _judging(origin, for_notes if is_note else for_files), note)
                if is_note:
                    _gather(record, _judging(origin, gatherers), note)
                # They are found whether or not a rule asks, so that no other finding can show them.
                if note.secrets:
                    record.with_secrets.append(note)
        return record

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
