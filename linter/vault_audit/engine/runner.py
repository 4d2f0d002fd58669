"""Running checks: one streaming pass over the files, then the workspace checks."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from vault_audit.checks.model import Context, Problem
from vault_audit.config.catalog import Rule
from vault_audit.config.model import BASELINE_NAME
from vault_audit.config.policy import Policy
from vault_audit.engine.secret_search import ForkedSecretSearch
from vault_audit.errors import RuleDefinitionError, describe_bug
from vault_audit.messages.message import Message
from vault_audit.messages.templates import require_template
from vault_audit.notes.allows import may_have_allows
from vault_audit.notes.note import Note
from vault_audit.workspace.workspace import Workspace

# Called with the files done and the files in all.
Progress = Callable[[int, int], None]
_PROGRESS_STEP = 200
_EntryPoint = tuple[Rule, Any, Context]


class RuleProblem(NamedTuple):
    """A problem, with the rule that yielded it."""

    rule: Rule
    problem: Problem

    @property
    def advice(self) -> Message:
        """The problem's own, or else the page's for its message's key, or else the page's default."""
        message = self.problem.message
        key = message.key if message.key in self.rule.page.help else "default"
        return self.problem.help or Message(key, **message.values)

    @property
    def help(self) -> Message:
        """The advice, then the command that follows it."""
        step = self.problem.next_step
        return Message("move.advice-and-step", advice=self.advice, step=step) if step else self.advice


class CheckFailure(NamedTuple):
    """A check that raised."""

    rule: str
    path: str | None
    error: str


@dataclass
class RunRecord:
    """What the runner read, and what the checks yielded. Only the runner writes to it."""

    files: Collection[str]
    saw_every_file: bool
    problems: list[RuleProblem] = field(default_factory=list)
    failures: dict[str, CheckFailure] = field(default_factory=dict)
    tiers: Counter[str] = field(default_factory=Counter)
    tier_chars: Counter[str] = field(default_factory=Counter)
    origins: Counter[str] = field(default_factory=Counter)
    skipped: Counter[str] = field(default_factory=Counter)
    unreadable: list[str] = field(default_factory=list)
    # By path, for the files that were not read as UTF-8.
    encodings: dict[str, str] = field(default_factory=dict)
    with_allows: list[Note] = field(default_factory=list)
    with_secrets: list[Note] = field(default_factory=list)


class Runner:
    """Calls the rules' entry points on one workspace, once."""

    def __init__(
        self, workspace: Workspace, policy: Policy, rules: Iterable[Rule], today: date, files: Collection[str]
    ) -> None:
        self._workspace = workspace
        self._record = RunRecord(files, saw_every_file=len(files) == len(workspace.snapshot.files))
        memo: dict[Any, Any] = {}
        self._contexts = [
            (rule, Context(workspace, today, policy, rule.name, memo, self._record.saw_every_file)) for rule in rules
        ]
        self._for_secrets = [entry for entry in self._entry_points("check_file") if entry[0].family == "secrets"]

    def run(self, progress: Progress | None = None, *, may_fork: bool = False) -> RunRecord:
        files, read = self._wanted_files(), self._workspace.notes.read_uncached
        # The index is read through one pipe to git, which two processes cannot share.
        search = ForkedSecretSearch.start(files, read) if may_fork and self._workspace.snapshot.is_disk else None
        try:
            self._stream(files, progress, with_secrets=search is None)
            self._check(self._entry_points("check"))
            for note in map(read, search.files_with_secrets() if search else ()):
                self._check_secrets(note)
        finally:
            if search:
                search.stop()
        return self._record

    def _wanted_files(self) -> list[str]:
        why_skipped = self._workspace.why_skipped
        reasons = {path: why_skipped(path) for path in self._record.files if not path.endswith(BASELINE_NAME)}
        self._record.skipped.update(filter(None, reasons.values()))
        return sorted(path for path, reason in reasons.items() if reason is None)

    def _stream(self, files: list[str], progress: Progress | None, *, with_secrets: bool) -> None:
        for_files = [entry for entry in self._entry_points("check_file") if entry not in self._for_secrets]
        for_notes = for_files + self._entry_points("check_note")
        for done, path in enumerate(files):
            if progress and done % _PROGRESS_STEP == 0:
                progress(done, len(files))
            if note := self._read(path):
                origin = self._workspace.origins.of(path, note)
                self._record.origins[origin] += 1
                entry_points = for_notes if note.is_markdown and not note.is_binary else for_files
                if origin != "owner":
                    entry_points = [entry for entry in entry_points if entry[0].judges(origin)]
                self._check(entry_points, note)
                if with_secrets:
                    self._check_secrets(note)

    def _entry_points(self, name: str) -> list[_EntryPoint]:
        found = ((rule, getattr(rule.checks, name, None), context) for rule, context in self._contexts)
        return [entry for entry in found if entry[1]]

    def _read(self, path: str) -> Note | None:
        workspace, record = self._workspace, self._record
        note = workspace.notes.read_uncached(path)
        if (note.read_error and note.read_error.reason == "vanished") or (note.is_binary and not note.is_markdown):
            record.skipped["binary" if note.is_binary else "vanished"] += 1
            return None
        tier = workspace.tier(path) if note.is_markdown or path in workspace.host_files else "other"
        record.tiers[tier] += 1
        record.tier_chars[tier] += len(note.text)
        if note.read_error:
            record.unreadable.append(path)
        if note.encoding != "utf-8" and not (note.is_binary or note.read_error):
            record.encodings[path] = note.encoding
        if may_have_allows(note):
            record.with_allows.append(note)
        return note

    def _check_secrets(self, note: Note) -> None:
        # They are found whether or not a rule asks, so that no other finding can show them.
        if note.secrets:
            self._record.with_secrets.append(note)
            self._check(self._for_secrets, note)

    def _check(self, entry_points: list[_EntryPoint], *note: Note) -> None:
        for rule, check, context in entry_points:
            try:
                for problem in check(*note, context):
                    if rule.judges(self._workspace.origin(problem.at.path)):
                        self._record.problems.append(_worded(RuleProblem(rule, problem)))
            except Exception as error:  # one broken check must not hide what the others found
                if rule.name not in self._record.failures:
                    path = note[0].path if note else None
                    self._record.failures[rule.name] = CheckFailure(rule.name, path, describe_bug(error))


def _worded(found: RuleProblem) -> RuleProblem:
    """The problem, once its page is known to have each of its messages."""
    rule, problem = found
    for message in (problem.message, *(related.message for related in problem.related)):
        require_template(message, rule.page_path, rule.page.messages)
    if problem.help is None and found.advice.key not in rule.page.help:
        raise RuleDefinitionError(f"{rule.page_path} needs a `help` for {problem.message.key!r}, or a `default` one")
    require_template(found.help, rule.page_path, rule.page.help, rule.page.messages)
    return found
