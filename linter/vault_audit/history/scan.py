"""`history`: each distinct secret in any reachable commit, once."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from vault_audit.checks.model import Problem
from vault_audit.checks.secrets.certainty import Certainty, certainty
from vault_audit.checks.secrets.evidence import reportable
from vault_audit.checks.secrets.problems import advice, digest
from vault_audit.config.catalog import SEVERITIES, Rule, Severity
from vault_audit.engine.baseline import Baseline, BaselineEntry, read_baseline, save_baseline, scope_baseline
from vault_audit.engine.committed_files import SECRET_RULES, is_bundled
from vault_audit.engine.findings import make_finding
from vault_audit.engine.fingerprints import fingerprint
from vault_audit.engine.report import Finding, Report, Summary, tally
from vault_audit.engine.session import Session
from vault_audit.engine.suppression import Suppressions
from vault_audit.engine.violation import RuleViolation
from vault_audit.errors import AuditError
from vault_audit.history.growing_files import versions_with_secrets
from vault_audit.messages.message import FilePath, Message, ShellCommand
from vault_audit.notes.note import Note
from vault_audit.secrets import Secret
from vault_audit.sources import paths
from vault_audit.sources.file_types import has_binary_name
from vault_audit.sources.git import Repository, find_top
from vault_audit.sources.globs import Globs
from vault_audit.sources.history import BlobVersion, current_objects, whole_history
from vault_audit.sources.snapshot import UnreadableError

_SEVERITY_OF = {Certainty.SURE: "error", Certainty.PROBABLE: "warning", Certainty.POSSIBLE: "info"}


@dataclass
class HistoricSecret:
    """A secret where it entered. The finding is made at once, so that no blob is kept."""

    finding: Finding
    entry: BaselineEntry
    digest: str
    # Whether the digest tells it from every other secret.
    is_exact: bool
    # The file and the offset at which it entered.
    path: str
    offset: int
    paths: set[str] = field(default_factory=set)
    allowed: bool = False
    present: bool = False


class HistoryScan:
    """A search of git's history with a session's secret rules. Call `scan` first."""

    def __init__(self, session: Session) -> None:
        self._session, self._scope, self._renderer = session, session.scope, session.renderer
        top = find_top(self._scope.targets[0])
        if top is None:
            raise AuditError(f"{self._scope.root}: not in a git repository, so it has no history")
        self._repository = Repository(top)
        self._folders = [target for target in self._scope.targets if paths.within(target, top)]
        # Today's layout tells whose text a path holds. A history with no secret never asks.
        self._working_tree = cache(session.working_tree)
        self._rules = {rule.name: rule for rule in session.rules if rule.name in SECRET_RULES}
        if not self._rules:
            raise AuditError("history runs secret-token and secret-password, and both are turned off")
        self._secrets: dict[str, HistoricSecret] = {}
        self._skipped: Counter[str] = Counter()
        self._notices: list[Message] = []
        self._read: set[str] = set()

    def accept(self) -> int:
        """Add what was found to the baseline. Returns how many secrets that is."""
        path = self._scope.baseline_path
        entries = [secret.entry for secret in self._secrets.values() if not secret.allowed]
        save_baseline(path, {**read_baseline(path).entries, **{entry.fingerprint: entry for entry in entries}})
        return len(entries)

    def report(self, more: tuple[Finding, ...] = ()) -> Report:
        baseline = scope_baseline(self._scope)
        unallowed = [secret for secret in self._secrets.values() if not secret.allowed]
        shown = [secret for secret in unallowed if not self._is_accepted(secret, baseline)]
        findings = (*map(self._with_presence, shown), *more)
        summary = Summary(
            files=len(self._read),
            skipped=self._skipped.total(),
            **tally(findings),
            suppressed=len(self._secrets) - len(shown),
            accepted_secrets=sum(one.present for one in unallowed) - sum(one.present for one in shown),
            skipped_by_reason=dict(sorted(self._skipped.items())),
        )
        notices = dict.fromkeys(map(self._renderer.render, (*self._scope.notices, *self._notices)))
        return Report(findings, summary, "history", tuple(notices), (), self._scope.config.rules)

    def scan(self, since: str | None) -> None:
        repository = self._repository
        self._notices += [Message("shallow-history")] if repository.is_shallow() else []
        history = whole_history(repository, self._folders, since)
        if not (history.versions or since):
            raise AuditError(f"{self._folders[0]}: no commit has a file here, so there is no history to read")
        self._note_submodules(history.submodules)
        self._search(history.versions, current_objects(repository, ["HEAD"]))

    def _note_submodules(self, submodules: list[str]) -> None:
        for path in submodules:
            self._skipped["submodule"] += 1
            command = ShellCommand("history", FilePath(path))
            self._notices.append(Message("git.submodule-not-read", path=FilePath(path), command=command))

    def _search(self, versions: list[BlobVersion], current: set[str]) -> None:
        """Each blob counts once, under the first of its paths that is not skipped."""
        wanted: dict[str, BlobVersion] = {}
        by_path: dict[str, list[BlobVersion]] = {}
        for version in versions:
            if version.object_id in wanted:
                continue
            if reason := self._why_skipped(version.path):
                self._skipped[reason] += 1
            else:
                wanted[version.object_id] = version
                by_path.setdefault(version.path, []).append(version)
        found: set[BlobVersion] = set()
        for of_one_file in by_path.values():
            found.update(versions_with_secrets(self._contents(of_one_file, len(wanted)), self._note))
        holders, readable = {version.path for version in found}, current & self._read
        for object_id, version in wanted.items():
            if version in found or (version.path in holders and object_id in readable):
                self._record(self._note(version), version, is_current=object_id in current)

    def _contents(self, versions: list[BlobVersion], total: int) -> Iterator[tuple[BlobVersion, bytes]]:
        for version in versions:
            if self._session.options.progress:
                self._session.options.progress(len(self._read), total)
            if (content := self._content(version)) is not None:
                self._read.add(version.object_id)
                yield version, content

    def _content(self, version: BlobVersion) -> bytes | None:
        try:
            return self._repository.read_plain(version.path, version.object_id)
        except UnreadableError as error:
            if error.reason == "encrypted":
                self._skipped["encrypted"] += 1
                return None
            self._notices.append(Message("version-not-read", path=FilePath(version.path), commit=version.commit[:8]))
            self._skipped["unreadable"] += 1
            return None

    def _note(self, version: BlobVersion) -> Note:
        return Note(version.path, self._repository.read_plain(version.path, version.object_id))

    def _why_skipped(self, path: str) -> str | None:
        if has_binary_name(path):
            return "binary"
        if is_bundled(path, self._repository.top):
            return "vendored"
        return "excluded" if self._is_excluded(path) else None

    def _is_excluded(self, path: str) -> bool:
        layout = self._scope.config.layout
        is_listed = layout.exclude is not None and self._matches(layout.exclude, path)
        return is_listed and not paths.nearest(path, layout.despite_exclude)

    def _is_accepted(self, secret: HistoricSecret, baseline: Baseline) -> bool:
        return secret.finding.fingerprint in baseline.entries

    def _reportable(self, note: Note) -> list[Secret]:
        return reportable(note, self._working_tree().origin(note.path))

    def _portable(self, path: str) -> str:
        return self._renderer.mask.path(paths.composed(paths.display(path, self._scope.root)))

    def _matches(self, globs: Globs, path: str) -> bool:
        return paths.within(path, self._scope.root) and globs.match(paths.relative(path, self._scope.root))

    def _severity(self, name: str, path: str, how_sure: Certainty = Certainty.SURE) -> Any:
        configured = self._scope.config.setting(name, "severity", lambda globs: self._matches(globs, path))
        return configured or _SEVERITY_OF[how_sure]

    def _record(self, note: Note, version: BlobVersion, *, is_current: bool) -> None:
        self._renderer.mask.learn(note)
        suppressions = Suppressions()
        for secret in self._reportable(note):
            at, rule = note.span(secret.start, secret.end), self._rules.get(f"secret-{secret.kind}")
            how_sure = certainty(note, self._working_tree().origin(note.path), secret)
            if not rule or (severity := self._severity(rule.name, note.path, how_sure)) == "off":
                continue
            message = Message("in-history", name=secret.names, commit=version.commit[:8], day=version.day)
            problem = Problem(at, message, advice(secret))
            if at.text not in self._secrets:
                self._secrets[at.text] = self._first_seen(rule, problem, secret, version, severity)
            known = self._secrets[at.text]
            # A value is as sure as its surest place.
            known.finding = replace(known.finding, severity=min(known.finding.severity, severity, key=SEVERITIES.index))
            known.paths.add(note.path)
            known.present |= is_current
            # An `allow` added later speaks for the commits before it.
            known.allowed |= suppressions.allows(rule, problem)
        self._renderer.mask.forget(note)

    def _first_seen(
        self, rule: Rule, problem: Problem, secret: Secret, version: BlobVersion, severity: Severity
    ) -> HistoricSecret:
        at = problem.at
        place = () if secret.prefix else self._entry_place(version.commit, at.path, at.start)
        identity = fingerprint("history", rule.name, digest(secret, at.text), *place)
        violation = RuleViolation(rule, problem, severity, identity)
        finding = make_finding(violation, self._renderer, commit=version.commit)
        if not paths.is_utf8(at.path):
            self._notices.append(Message("git.name-not-utf8", path=FilePath(at.path)))
        entry = BaselineEntry(self._portable(at.path), rule.name, identity, history=True)
        return HistoricSecret(finding, entry, digest(secret, at.text), bool(secret.prefix), at.path, at.start)

    def _entry_place(self, commit: str, path: str, offset: int) -> tuple[str, str, int]:
        """Eight bits do not tell passwords apart, so the place where one entered goes into its fingerprint."""
        shown = paths.composed(paths.display(path, self._scope.root))
        return commit, self._renderer.mask.path_for_fingerprint(shown), offset

    def _with_presence(self, secret: HistoricSecret) -> Finding:
        finding, redact = secret.finding, self._renderer.mask.redact
        message = self._renderer.render(
            Message("still-present" if secret.present else "since-removed", message=finding.message)
        )
        # Later commits may have shown more of this line to be secret.
        excerpt = tuple(line._replace(before=redact(line.before), after=redact(line.after)) for line in finding.excerpt)
        return replace(finding, message=message, present=secret.present, excerpt=excerpt)
