"""`history --pre-push`: the secrets that a push would bring to its remote."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from vault_audit.checks.model import Problem
from vault_audit.checks.secrets.problems import digest
from vault_audit.checks.secrets.stores import is_store_path
from vault_audit.engine.baseline import Baseline, BaselineEntry, scope_baseline
from vault_audit.engine.committed_files import UNREADABLE, blocking_secrets, open_committed
from vault_audit.engine.findings import make_finding
from vault_audit.engine.fingerprints import fingerprint
from vault_audit.engine.report import Finding, Report
from vault_audit.engine.session import Session
from vault_audit.engine.violation import RuleViolation
from vault_audit.history.scan import HistoricSecret, HistoryScan
from vault_audit.limits import FILE_BYTES
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note
from vault_audit.secrets import Secret
from vault_audit.secrets.scan import find_tokens
from vault_audit.sources import paths
from vault_audit.sources.file_types import has_binary_name
from vault_audit.sources.history import BlobVersion, current_objects, pushed_history
from vault_audit.sources.pushes import Push
from vault_audit.sources.revisions import is_stored_encrypted
from vault_audit.sources.snapshot import UnreadableError

# Only to say whether a secret is still present. A push of all the tags would list a tree for each.
_MOST_TIPS_LISTED = 20


class PushScan(HistoryScan):
    """A search of the commits being pushed. Like the commit hook, it passes over no file but an excluded one."""

    def __init__(self, session: Session, push: Push) -> None:
        super().__init__(session)
        self._push = push
        self._baseline = scope_baseline(session.scope)
        self._about_files: dict[tuple[str, str], Finding] = {}
        self._last_text = b""

    def scan_push(self) -> Report:
        history = pushed_history(self._repository, self._folders, self._push)
        self._note_submodules(history.submodules)
        # A blob that is only moved or copied is on the remote already.
        published = {version.object_id for version in history.replaced}
        added = [version for version in history.versions if version.object_id not in published]
        self._search(added, current_objects(self._repository, self._push.tips[:_MOST_TIPS_LISTED]))
        if self._secrets:
            self._leave_out_published(history.replaced)
            self._leave_out_accepted_in_history()
        old_names, checked = {version.path for version in history.replaced}, set()
        for version in history.versions:
            if version.path not in checked and not self._is_excluded(version.path):
                checked.add(version.path)
                self._check_name(version, is_new=version.path not in old_names)
        report = self.report(tuple(self._about_files.values()))
        advice = [self._renderer.render(Message("git.rewrite-commits"))] if report.summary.errors else []
        return replace(report, notices=(*report.notices, *advice))

    def _why_skipped(self, path: str) -> str | None:
        return "excluded" if self._is_excluded(path) else None

    def _content(self, version: BlobVersion) -> bytes | None:
        """A growing log is not decoded again in each version: only what it adds can make it unreadable."""
        with suppress(UnreadableError):
            content = self._repository.read_plain(version.path, version.object_id)
            if self._last_text and content.startswith(self._last_text):
                added = Note(version.path, content[len(self._last_text) :])
                if added.is_utf8 and b"\0" not in added.raw:
                    self._last_text = content
                    return content
        note = self._note(version)
        self._last_text = note.raw if note.is_utf8 else b""
        if note.read_error and UNREADABLE not in self._session.options.ignore:
            message = Message(note.read_error.reason, cause=note.read_error.detail, limit=FILE_BYTES >> 20)
            self._add_about_file(UNREADABLE, Problem(note.top(), message), version)
        elif not note.raw and has_binary_name(version.path):
            self._skipped["binary"] += 1
        return note.raw or None

    def _note(self, version: BlobVersion) -> Note:
        return open_committed(version.path, partial(self._repository.read_plain, version.path, version.object_id))

    def _reportable(self, note: Note) -> list[Secret]:
        return blocking_secrets(note, self._working_tree().origin(note.path), self._repository.top)

    def _is_accepted(self, secret: HistoricSecret, baseline: Baseline) -> bool:
        """The commit hook goes by the entries for notes, so these count too."""
        names = {paths.name(self._portable(path)) for path in secret.paths}

        def accepts(entry: BaselineEntry) -> bool:
            return entry.is_for(secret.entry.rule, secret.digest) and (
                secret.is_exact or paths.name(entry.path) in names
            )

        if super()._is_accepted(secret, baseline) or any(map(accepts, baseline.entries.values())):
            return True
        return not secret.is_exact and self._is_accepted_in_another_commit(secret, baseline)

    def _is_accepted_in_another_commit(self, secret: HistoricSecret, baseline: Baseline) -> bool:
        """`history --accept` names a password's first commit, which may be the one that was cherry-picked."""
        if not any(entry.history and entry.path == secret.entry.path for entry in baseline.entries.values()):
            return False
        commits = self._repository.listing("log", "--all", "--format=%H", "--", self._repository.inside(secret.path))
        places = (self._entry_place(commit, secret.path, secret.offset) for commit in commits)
        return any(
            fingerprint("history", secret.entry.rule, secret.digest, *place) in baseline.entries for place in places
        )

    def _check_name(self, version: BlobVersion, *, is_new: bool) -> None:
        """What a file's name alone gives away."""
        at, name = Note(version.path).top(), paths.relative(version.path, self._repository.top)
        if (
            is_store_path(name)
            and any(rule.name == "secret-store" for rule in self._session.rules)
            and not is_stored_encrypted(self._repository, version.path, version.commit)
        ):
            self._add_about_file("secret-store", Problem(at, Message("tracked", name=name, line=f"/{name}")), version)
        for token in find_tokens(name.replace("/", " ")) if is_new and "secret-token" in self._rules else ():
            identity = "name " + digest(token, name[token.start : token.end])
            if not any(entry.is_for("secret-token", identity) for entry in self._baseline.entries.values()):
                self._add_about_file("secret-token", Problem(at, Message("in-name", name=token.names)), version)

    def _add_about_file(self, name: str, problem: Problem, version: BlobVersion) -> None:
        path, severity = self._portable(version.path), self._severity(name, version.path)
        is_accepted = any((entry.rule, entry.path) == (name, path) for entry in self._baseline.entries.values())
        if severity != "off" and not is_accepted and (name, path) not in self._about_files:
            identity = fingerprint("history", name, path)
            violation = RuleViolation(self._scope.config.rules[name], problem, severity, identity)
            finding = make_finding(violation, self._renderer, commit=version.commit)
            message = Message("git.in-commit", message=finding.message, commit=version.commit[:8])
            self._about_files[name, path] = replace(finding, message=self._renderer.render(message))

    def _leave_out_published(self, replaced: list[BlobVersion]) -> None:
        for note in map(self._note, replaced):
            self._renderer.mask.learn(note)
            for secret in note.secrets:
                self._secrets.pop(note.text[secret.start : secret.end], None)

    def _leave_out_accepted_in_history(self) -> None:
        """A password is accepted under its first commit, which after a cherry-pick is not the one being pushed."""
        rules = {entry.rule for entry in self._baseline.entries.values() if entry.history}
        unaccepted = (secret for secret in self._secrets.values() if not self._is_accepted(secret, self._baseline))
        if any(secret.entry.rule in rules and not secret.is_exact for secret in unaccepted):
            whole = HistoryScan(self._session)
            whole.scan(None)
            for value, secret in whole._secrets.items():
                if value in self._secrets and secret.entry.fingerprint in self._baseline.entries:
                    self._secrets[value].allowed = True
