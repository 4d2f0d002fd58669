"""`history`: each distinct secret in any reachable commit, once."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property

from vault_audit.checks.model import Group, Problem
from vault_audit.checks.secrets.files import is_bundled
from vault_audit.checks.secrets.grading import RULE_OF_KIND, GradedSecret, graded_secrets
from vault_audit.checks.secrets.problems import advice
from vault_audit.config.catalog import SEVERITIES
from vault_audit.engine.audit import Audit
from vault_audit.engine.baseline import (
    Baseline,
    BaselineEntry,
    password_hash,
    read_baseline,
    save_baseline,
    scope_baseline,
)
from vault_audit.engine.findings import make_finding
from vault_audit.engine.fingerprints import fingerprint
from vault_audit.engine.record import RuleProblem
from vault_audit.engine.report import Finding, Report, Summary, tally
from vault_audit.engine.session import Session
from vault_audit.engine.violation import RuleViolation
from vault_audit.errors import AuditError
from vault_audit.filters.accepted import without_accepted
from vault_audit.filters.suppression import Suppressions
from vault_audit.grouping import group_by
from vault_audit.history.blobs import BlobSearch
from vault_audit.history.committed_files import UNREADABLE
from vault_audit.limits import FILE_BYTES
from vault_audit.messages.message import FilePath, Message, ShellCommand
from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.sources.file_types import has_binary_name
from vault_audit.sources.git import Repository, find_top
from vault_audit.sources.history import BlobVersion, FileHistory, current_objects, whole_history


@dataclass
class HistoricSecret:
    """A secret where it entered. Its finding is made at once, so that no blob is kept."""

    graded: GradedSecret
    finding: Finding
    # As `check` has it, apart from the path.
    identity: str
    version: BlobVersion
    repository: Repository
    paths: set[str] = field(default_factory=set)
    # The ids of the file versions that hold it.
    blobs: set[str] = field(default_factory=set)
    allowed: bool = False
    present: bool = False


class HistoryScan:
    """A search of git's history with a session's secret rules. Call `scan` first."""

    # A version that is already in history cannot be mended, so it is only a warning that it was not read.
    _UNREAD_IS_ERROR = False

    def __init__(self, session: Session) -> None:
        self._session, self._scope, self._renderer = session, session.scope, session.renderer
        self._folders = group_by(self._scope.targets, find_top)
        if not any(self._folders):
            raise AuditError("no-repository-for-history", path=self._scope.root)
        self._rules = {rule.name: rule for rule in session.rules if rule.name in RULE_OF_KIND.values()}
        if not self._rules:
            raise AuditError("history-rules-off")
        self._secrets: dict[str, HistoricSecret] = {}
        self._searches: list[BlobSearch] = []
        # Problems of whole files, each with the commit that brought it.
        self._file_problems: dict[RuleProblem, str] = {}
        self._notices: list[Message] = []

    @cached_property
    def _audit(self) -> Audit:
        """An audit with no findings, for the origins, severities and paths of today. A clean history never needs it."""
        return self._session.run(self._session.working_tree(), files=(), families=())

    def scan(self, since: str | None) -> None:
        """Read the repository of each target. `since` names a commit of the first, so it leaves out the others."""
        first, has_commits = next(filter(None, self._folders)), False
        for top, folders in self._folders.items():
            if top is None or (since and top != first):
                key = "git.other-repository" if top else "git.no-repository"
                self._notices += [Message(key, path=FilePath(folder)) for folder in folders]
                continue
            repository = Repository(top)
            self._notices += [Message("shallow-history")] if repository.is_shallow() else []
            history = whole_history(repository, folders, since)
            self._search(repository, history, current_objects(repository, ["HEAD"]))
            has_commits = has_commits or bool(history.versions)
        if not (has_commits or since):
            raise AuditError("no-history", path=self._folders[first][0])

    def accept(self) -> int:
        """Add what was found to the baseline. Returns how many secrets that is."""
        path = self._scope.baseline_path
        entries = [self._entry(secret) for secret in self._secrets.values() if not secret.allowed]
        save_baseline(path, {**read_baseline(path).entries, **{entry.fingerprint: entry for entry in entries}})
        return len(entries)

    def leaks(self) -> list[HistoricSecret]:
        """The secrets that are reported as more than `info`."""
        baseline = scope_baseline(self._scope)
        found = (one for one in self._secrets.values() if not one.allowed and one.finding.severity != "info")
        return [secret for secret in found if not self._is_accepted(secret, baseline)]

    def report(self) -> Report:
        baseline = scope_baseline(self._scope)
        unallowed = [secret for secret in self._secrets.values() if not secret.allowed]
        shown = [secret for secret in unallowed if not self._is_accepted(secret, baseline)]
        findings = (*map(self._with_presence, shown), *self._file_findings(baseline))
        skipped = sum((search.skipped for search in self._searches), Counter[str]())
        summary = Summary(
            files=sum(len(search.read) for search in self._searches),
            skipped=skipped.total(),
            **tally(findings),
            suppressed=len(self._secrets) - len(shown),
            accepted_secrets=sum(one.present for one in unallowed) - sum(one.present for one in shown),
            skipped_by_reason=dict(sorted(skipped.items())),
        )
        notices = dict.fromkeys(map(self._renderer.render, (*self._scope.notices, *self._notices)))
        return Report(findings, summary, "history", tuple(notices), (), self._scope.config.rules)

    def _search(self, repository: Repository, history: FileHistory, current: Collection[str]) -> BlobSearch:
        search = BlobSearch(repository, self._session.options.progress)
        self._searches.append(search)
        for path in history.submodules:
            if path not in self._folders:
                search.skipped["submodule"] += 1
                command = ShellCommand("history", FilePath(path))
                self._notices.append(Message("git.submodule-not-read", path=FilePath(path), command=command))
        for version in search.with_secrets(history.versions, current, self._why_skipped):
            self._record(search.note(version), version, repository, is_current=version.object_id in current)
        if UNREADABLE not in self._session.options.ignore:
            self._record_unread(search)
        return search

    def _why_skipped(self, path: str) -> str | None:
        if has_binary_name(path):
            return "binary"
        if is_bundled(path, self._scope.roots):
            return "vendored"
        return "excluded" if self._is_excluded(path) else None

    def _is_excluded(self, path: str) -> bool:
        layout = self._scope.config.layout
        return layout.exclude is not None and self._audit.workspace.is_excluded(path)

    def _is_accepted(self, secret: HistoricSecret, baseline: Baseline) -> bool:
        entry = baseline.entries.get(secret.finding.fingerprint)
        return entry is not None and entry.has_secret(secret.graded.value)

    def _record(self, note: Note, version: BlobVersion, repository: Repository, *, is_current: bool) -> None:
        self._renderer.mask.learn(note)
        suppressions = Suppressions()
        for graded in graded_secrets(note, self._audit.workspace):
            if not (rule := self._rules.get(RULE_OF_KIND[graded.secret.kind])):
                continue
            message = Message("in-history", name=graded.name, commit=version.commit[:8], day=version.day)
            problem = graded.problem(note, message, advice(graded.secret))
            for violation in self._audit.with_problems([RuleProblem(rule, problem)]).violations:
                finding = self._finding(violation, graded, version, repository)
                new = HistoricSecret(graded, finding, str(problem.identity), version, repository)
                known = self._secrets.setdefault(graded.value, new)
                severity = min(known.finding.severity, finding.severity, key=SEVERITIES.index)
                stops_change = known.finding.stops_change or finding.stops_change
                known.finding = replace(known.finding, severity=severity, stops_change=stops_change)
                known.paths.add(note.path)
                known.blobs.add(version.object_id)
                known.present |= is_current
                # An `allow` that was added later covers the commits before it.
                known.allowed |= suppressions.allows(rule, problem)
        self._renderer.mask.forget(note)

    def _finding(
        self, violation: RuleViolation, graded: GradedSecret, version: BlobVersion, repository: Repository
    ) -> Finding:
        if not paths.is_utf8(version.path):
            self._notices.append(Message("git.name-not-utf8", path=FilePath(version.path)))
        place = () if graded.secret.prefix else self._place(version.commit, version.path, graded, repository)
        identity = fingerprint("history", violation.rule.name, violation.problem.identity, *place)
        violation = violation._replace(fingerprint=identity, problem=replace(violation.problem, related=()))
        return make_finding(violation, self._renderer, commit=version.commit)

    def _place(self, commit: str, path: str, graded: GradedSecret, repository: Repository) -> tuple[str, str, int]:
        """Where a password entered. This goes into its fingerprint, since its identity has only eight bits."""
        root, top = self._scope.root, repository.top
        shown = paths.display(path, root if paths.within(root, top) or paths.within(top, root) else top)
        return commit, self._renderer.mask.path_for_fingerprint(paths.composed(shown)), graded.secret.start

    def _entry(self, secret: HistoricSecret) -> BaselineEntry:
        finding, path = secret.finding, self._audit.fingerprinter.portable(secret.version.path)
        hashed = "" if secret.graded.secret.prefix else password_hash(secret.graded.value, finding.fingerprint)
        return BaselineEntry(path, finding.rule, finding.fingerprint, history=True, hash=hashed)

    def _with_presence(self, secret: HistoricSecret) -> Finding:
        finding, redact = secret.finding, self._renderer.mask.redact
        message = self._renderer.render(
            Message("still-present" if secret.present else "since-removed", message=finding.message)
        )
        # Later commits may have shown more of this line to be secret.
        excerpt = tuple(line._replace(before=redact(line.before), after=redact(line.after)) for line in finding.excerpt)
        return replace(finding, message=message, present=secret.present, excerpt=excerpt)

    def _record_unread(self, search: BlobSearch) -> None:
        same_fault = Group(UNREADABLE, Message("git.also-unread"))
        for path, (version, error) in search.unreadable.items():
            message = Message(error.reason, cause=error.detail, limit=FILE_BYTES >> 20)
            problem = Problem(Note(path).top(), message)
            if not self._UNREAD_IS_ERROR:
                problem = replace(problem, help=Message("git.read-it-yourself"), uncertain=True, group=same_fault)
            self._add_file_problem(UNREADABLE, problem, version)
        if search.encrypted:
            version = search.encrypted[0]
            message = Message("git.encrypted-versions", count=len(search.encrypted))
            problem = Problem(Note(version.path).top(), message, Message("git.encrypted-help"), uncertain=True)
            self._add_file_problem(UNREADABLE, replace(problem, identity="encrypted"), version)

    def _add_file_problem(self, rule: str, problem: Problem, version: BlobVersion) -> None:
        found = RuleProblem(self._scope.config.rules[rule], problem)
        message = Message("git.in-commit", message=problem.message, commit=version.commit[:8])
        self._file_problems[found._replace(problem=replace(problem, message=message, help=found.help))] = version.commit

    def _file_findings(self, baseline: Baseline) -> list[Finding]:
        if not self._file_problems:
            return []
        commits = {found.problem.at.path: commit for found, commit in self._file_problems.items()}
        audit = without_accepted(self._audit.with_problems(list(self._file_problems)), baseline)
        return [make_finding(one, self._renderer, commit=commits[one.problem.at.path]) for one in audit.shown]
