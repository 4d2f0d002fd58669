"""`history --pre-push`: the secrets that a push would bring to its remote."""

from dataclasses import replace

from vault_audit.checks.secrets.grading import RULE_OF_KIND, GradedSecret, stops_change
from vault_audit.checks.secrets.problems import in_names
from vault_audit.checks.secrets.stores import is_store_path, store_problem
from vault_audit.engine.baseline import Baseline
from vault_audit.engine.fingerprints import fingerprint
from vault_audit.engine.report import Finding, Report
from vault_audit.engine.session import Session
from vault_audit.engine.violation import RuleViolation
from vault_audit.errors import AuditError
from vault_audit.history.scan import HistoricSecret, HistoryScan
from vault_audit.messages.message import Message
from vault_audit.sources import paths
from vault_audit.sources.git import Repository, find_top
from vault_audit.sources.history import BlobVersion, FileHistory, current_objects, pushed_history
from vault_audit.sources.pushes import Push
from vault_audit.sources.revisions import is_stored_encrypted

# Only to say whether a secret is still present. A push of all the tags would list a tree for each.
_MOST_TIPS_LISTED = 20


class PushScan(HistoryScan):
    """A search of the commits being pushed. Like the commit hook, it passes over no file but an excluded one."""

    _UNREAD_IS_ERROR = True

    def __init__(self, session: Session, push: Push) -> None:
        super().__init__(session)
        if not (top := find_top(self._scope.targets[0])):
            raise AuditError("no-repository-to-push", path=self._scope.targets[0])
        self._push, self._repository = push, Repository(top)
        self._published_paths: set[str] = set()

    def scan_push(self) -> Report:
        repository = self._repository
        history = pushed_history(repository, self._folders[repository.top], self._push)
        self._published_paths = {version.path for version in history.replaced}
        # A blob that is only moved or copied is on the remote already.
        published = {version.object_id for version in history.replaced}
        added = history._replace(versions=[one for one in history.versions if one.object_id not in published])
        search = self._search(repository, added, current_objects(repository, self._push.tips[:_MOST_TIPS_LISTED]))
        for note in map(search.note, history.replaced if self._secrets else ()):
            self._renderer.mask.learn(note)
            for secret in note.secrets:
                self._secrets.pop(note.text[secret.start : secret.end], None)
        self._check_names(history)
        report = self.report()
        advice = [self._renderer.render(Message("git.rewrite-commits"))] if report.exit_code() else []
        return replace(report, notices=(*report.notices, *advice))

    def _why_skipped(self, path: str) -> str | None:
        return "excluded" if self._is_excluded(path) else None

    def _finding(
        self, violation: RuleViolation, graded: GradedSecret, version: BlobVersion, repository: Repository
    ) -> Finding:
        # What the remote has already is left out afterwards, so only the paths matter here.
        earlier = dict.fromkeys(self._published_paths & {version.path}, "")
        origin = self._audit.workspace.origin(version.path)
        stops = stops_change(violation.rule.name, violation.problem, violation.severity, origin, earlier)
        return replace(super()._finding(violation, graded, version, repository), stops_change=stops)

    def _is_accepted(self, secret: HistoricSecret, baseline: Baseline) -> bool:
        """Whether any entry accepts the value: what the commit hook let through passes, and so does a cherry-pick."""
        if super()._is_accepted(secret, baseline):
            return True
        names = {paths.name(self._audit.fingerprinter.portable(path)) for path in secret.paths}
        for entry in (entry for entry in baseline.entries.values() if entry.rule == secret.finding.rule):
            if entry.hash and (entry.history or entry.is_for(entry.rule, secret.identity)):
                is_accepted = entry.has_secret(secret.graded.value)
            elif entry.history:
                is_accepted = paths.name(entry.path) in names and entry.fingerprint in self._in_other_commits(secret)
            else:
                is_same = bool(secret.graded.secret.prefix) or paths.name(entry.path) in names
                is_accepted = is_same and entry.is_for(entry.rule, secret.identity)
            if is_accepted:
                return True
        return False

    def _in_other_commits(self, secret: HistoricSecret) -> set[str]:
        """The fingerprints that a password would have in each commit of its file. Format 1 stored no hash of it."""
        path = secret.version.path
        commits = self._repository.listing("log", "--all", "--format=%H", "--", self._repository.inside(path))
        places = (self._place(commit, path, secret.graded, self._repository) for commit in commits)
        return {fingerprint("history", secret.finding.rule, secret.identity, *place) for place in places}

    def _check_names(self, history: FileHistory) -> None:
        """Record what the files' names alone give away: credential stores, and secrets in new names."""
        versions = {one.path: one for one in reversed(history.versions) if not self._is_excluded(one.path)}
        if any(rule.name == "secret-store" for rule in self._session.rules):
            for path in versions:
                name, commit = paths.relative(path, self._repository.top), versions[path].commit
                if is_store_path(name) and not is_stored_encrypted(self._repository, path, commit):
                    self._add_file_problem("secret-store", store_problem(path, name, "tracked", [path]), versions[path])
        for kind, problem in in_names(versions.keys() - self._published_paths, self._scope.roots):
            if RULE_OF_KIND[kind] in self._rules:
                self._add_file_problem(RULE_OF_KIND[kind], problem, versions[problem.at.path])
