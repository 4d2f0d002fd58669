"""`history`: each distinct secret in any reachable commit, once."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from vault_audit.checks.model import Problem
from vault_audit.checks.shared.secret_evidence import reportable
from vault_audit.checks.shared.secrets import advice, digest
from vault_audit.config.catalog import Rule
from vault_audit.engine.audit import RuleViolation
from vault_audit.engine.baseline import BaselineEntry, read_baseline, save_baseline
from vault_audit.engine.findings import make_finding
from vault_audit.engine.fingerprints import fingerprint
from vault_audit.engine.report import Finding, Report, Summary, tally
from vault_audit.engine.session import Session
from vault_audit.engine.suppression import Suppressions
from vault_audit.errors import AuditError
from vault_audit.hosts.private import is_dependency
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Note
from vault_audit.secrets import Secret
from vault_audit.sources import paths
from vault_audit.sources.decoding import has_binary_name
from vault_audit.sources.git import Repository, find_top
from vault_audit.sources.globs import Globs
from vault_audit.sources.history import BlobVersion, current_objects, list_versions
from vault_audit.sources.snapshot import UnreadableError
from vault_audit.workspace.workspace import is_plugin_code


@dataclass
class _HistoricSecret:
    """A secret where it entered. The finding is made at once, so that no blob is kept."""

    finding: Finding
    entry: BaselineEntry
    allowed: bool
    present: bool = False


class HistoryScan:
    """A search of git's history with a session's secret rules. Call `scan` first."""

    def __init__(self, session: Session) -> None:
        self._scope, self._renderer, self._progress = session.scope, session.renderer, session.options.progress
        top = find_top(self._scope.root)
        if top is None:
            raise AuditError(f"{self._scope.root}: not in a git repository, so it has no history")
        self._repository = Repository(top)
        # Today's layout tells whose text a path holds. A history with no secret never asks.
        self._working_tree = cache(session.working_tree)
        self._rules = {rule.name: rule for rule in session.rules if rule.name in ("secret-token", "secret-password")}
        if not self._rules:
            raise AuditError("history runs secret-token and secret-password, and both are turned off")
        self._secrets: dict[str, _HistoricSecret] = {}
        self._skipped: Counter[str] = Counter()
        self._notices: list[Message] = []
        self._read: set[str] = set()

    def accept(self) -> int:
        """Add what was found to the baseline. Returns how many secrets that is."""
        path = self._scope.baseline_path
        entries = [secret.entry for secret in self._secrets.values() if not secret.allowed]
        save_baseline(path, {**read_baseline(path).entries, **{entry.fingerprint: entry for entry in entries}})
        return len(entries)

    def report(self) -> Report:
        baseline = read_baseline(self._scope.baseline_path).entries
        shown = [
            found for found in self._secrets.values() if not (found.allowed or found.finding.fingerprint in baseline)
        ]
        findings = tuple(map(self._with_presence, shown))
        summary = Summary(
            files=len(self._read),
            skipped=self._skipped.total(),
            **tally(findings),
            suppressed=len(self._secrets) - len(findings),
            skipped_by_reason=dict(sorted(self._skipped.items())),
        )
        return Report(
            findings, summary, "history", tuple(map(self._renderer.render, self._notices)), (), self._scope.config.rules
        )

    def scan(self, since: str | None) -> None:
        repository = self._repository
        self._notices += [Message("shallow-history")] if repository.is_shallow() else []
        folders = [target for target in self._scope.targets if paths.within(target, repository.top)]
        versions, current = list_versions(repository, folders, since), current_objects(repository)
        if not versions and not since:
            raise AuditError(f"{folders[0]}: no commit has a file here, so there is no history to read")
        for done, version in enumerate(versions):
            if self._progress:
                self._progress(done, len(versions))
            note = None if version.object_id in self._read else self._open(version)
            if note and note.secrets:
                self._record(note, version, is_current=version.object_id in current)

    def _open(self, version: BlobVersion) -> Note | None:
        path, layout = version.path, self._scope.config.layout
        if has_binary_name(path):
            self._skipped["binary"] += 1
        elif any(map(is_dependency, paths.relative(path, self._repository.top).split("/"))) or is_plugin_code(path):
            self._skipped["vendored"] += 1
        elif layout.exclude and self._matches(layout.exclude, path) and not paths.nearest(path, layout.despite_exclude):
            self._skipped["excluded"] += 1
        else:
            try:
                note = Note(path, self._repository.read_blob(version.object_id))
            except UnreadableError:
                self._notices.append(Message("version-not-read", path=FilePath(path), commit=version.commit[:8]))
                self._skipped["unreadable"] += 1
            else:
                self._read.add(version.object_id)
                return note
        return None

    def _matches(self, globs: Globs, path: str) -> bool:
        return paths.within(path, self._scope.root) and globs.match(paths.relative(path, self._scope.root))

    def _severity(self, secret: Secret, path: str) -> Any:
        name = f"secret-{secret.kind}"
        configured = self._scope.config.setting(name, "severity", lambda globs: self._matches(globs, path))
        return (configured or "error") if name in self._rules else "off"

    def _record(self, note: Note, version: BlobVersion, *, is_current: bool) -> None:
        self._renderer.mask.learn(note)
        suppressions = Suppressions()
        secrets = reportable(note, self._working_tree().origin(note.path))
        for secret in (secret for secret in secrets if self._severity(secret, note.path) != "off"):
            at, rule = note.span(secret.start, secret.end), self._rules[f"secret-{secret.kind}"]
            message = Message("in-history", name=secret.names, commit=version.commit[:8], day=version.day)
            problem = Problem(at, message, advice(secret))
            if at.text not in self._secrets:
                self._secrets[at.text] = self._first_seen(rule, problem, secret, version)
            known = self._secrets[at.text]
            known.present |= is_current
            # An `allow` added later speaks for the commits before it.
            known.allowed |= suppressions.allows(rule, problem)
        self._renderer.mask.forget(note)

    def _first_seen(self, rule: Rule, problem: Problem, secret: Secret, version: BlobVersion) -> _HistoricSecret:
        at = problem.at
        mask, path = self._renderer.mask, paths.composed(paths.display(at.path, self._scope.root))
        # Eight bits do not tell passwords apart, so the place where one entered stands in for it.
        place = () if secret.prefix else (version.commit, mask.path_for_fingerprint(path), at.start)
        identity = fingerprint("history", rule.name, digest(secret, at.text), *place)
        violation = RuleViolation(rule, problem, self._severity(secret, at.path), identity)
        finding = make_finding(violation, self._renderer, commit=version.commit)
        return _HistoricSecret(
            finding, BaselineEntry(mask.path(path), rule.name, identity, history=True), allowed=False
        )

    def _with_presence(self, secret: _HistoricSecret) -> Finding:
        finding, redact = secret.finding, self._renderer.mask.redact
        message = self._renderer.render(
            Message("still-present" if secret.present else "since-removed", message=finding.message)
        )
        # Later commits may have shown more of this line to be secret.
        excerpt = tuple(line._replace(before=redact(line.before), after=redact(line.after)) for line in finding.excerpt)
        return replace(finding, message=message, present=secret.present, excerpt=excerpt)
