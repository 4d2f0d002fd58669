"""`check`: an audit of everything, or of a change."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache, partial

from vault_audit.checks.model import Change
from vault_audit.checks.secrets.grading import stops_change
from vault_audit.discovery import git_states
from vault_audit.discovery.git_states import ChangeSet
from vault_audit.engine.audit import Audit
from vault_audit.engine.delta import new_since
from vault_audit.engine.findings import make_report
from vault_audit.engine.groups import grouped
from vault_audit.engine.report import Mode, Report, Summary
from vault_audit.engine.session import Session
from vault_audit.engine.violation import RuleViolation
from vault_audit.filters.chain import unsuppressed, with_review, without_allowed
from vault_audit.history.committed_files import SECRET_RULES, UNREADABLE, why_passed_over, with_committed_files
from vault_audit.messages.message import FilePath, Message
from vault_audit.workspace.workspace import Workspace


def check_all(session: Session, workspace: Workspace | None = None) -> tuple[Report, Audit]:
    """Every finding in the working tree, or in another state of it."""
    audit = session.run(workspace or session.working_tree())
    audit.require_a_file()
    audit = unsuppressed(audit)
    return make_report(audit, session.renderer), audit


def check_staged(session: Session) -> tuple[Report, Audit | None]:
    """What the git index makes new or worse than at HEAD. With nothing staged, nothing is read."""
    changes = git_states.find_changes(session.scope, None)
    if not changes.files:
        return Report((), Summary(), "staged"), None
    workspace = git_states.index(session.scope, changes, session.now)
    audit = _audit_change(session, workspace, changes)
    return _report(session, audit, "staged", changes), audit


def check_since(session: Session, revision: str) -> tuple[Report, Audit]:
    """What the working tree makes new or worse than where its branch left a revision."""
    changes = git_states.find_changes(session.scope, revision, use_gitignore=session.options.use_gitignore)
    workspace = session.working_tree()
    changes.respell(workspace.snapshot)
    audit = _audit_change(session, workspace, changes)
    return _report(session, audit, "since", changes), audit


def check_range(session: Session, start: str, end: str) -> tuple[Report, Audit]:
    """The same for a commit, which need not be checked out."""
    changes = git_states.find_changes(session.scope, start, end)
    audit = _audit_change(session, git_states.index(session.scope, changes, session.now), changes)
    return _report(session, audit, "since", changes), audit


def _audit_change(session: Session, workspace: Workspace, changes: ChangeSet) -> Audit:
    def is_always_shown(violation: RuleViolation) -> bool:
        at = violation.problem.at
        is_unread = violation.rule.name == UNREADABLE and at.note.read_error is not None
        may_carry_secret = (violation.rule.family == "secrets" or is_unread) and at.path in changes.touched
        return may_carry_secret or not changes.could_hold(place.path for place in violation.problem.places)

    files, renamed = session.scope.among(_affected(workspace, changes)), changes.renamed(workspace.snapshot)
    committed = {
        path: read for path, read in changes.readers(workspace.snapshot).items() if session.scope.touches(path)
    }
    edited = [old for old, new, *_ in changes.files if old and new in (old, None)]
    change = Change(session.scope.among(edited), cache(partial(git_states.before, workspace, changes)))
    after = session.run(workspace, files, change=change)
    after = with_committed_files(after, committed, session.mask, stops_unread=UNREADABLE not in session.options.ignore)
    after = unsuppressed(after, renamed)
    compared = {
        violation.rule.name: violation.rule.family for violation in after.violations if not is_always_shown(violation)
    }
    if not compared:
        return after
    earlier = change.before()
    old_files = (changes.touched | set(files)) & earlier.snapshot.files.keys()
    # An unused allow comment and a reviewed finding depend on what any other rule finds.
    unused = after.policy.rule_with("check_allows")
    families = None if (unused and unused.name in compared) or session.scope.has_review else set(compared.values())
    before = without_allowed(with_review(session.run(earlier, old_files, families=families)))
    return new_since(before, after, renamed, is_always_shown)


def _report(session: Session, audit: Audit, mode: Mode, changes: ChangeSet) -> Report:
    report = make_report(audit, session.renderer, mode, changes)
    files = dict.fromkeys(one.problem.at.path for one in audit.shown if one.rule.name in (*SECRET_RULES, UNREADABLE))
    # A finding with an empty note is about a name, which `check` sees too.
    read = {one.problem.at.path for one in audit.shown if one.problem.at.note.raw or one.problem.at.note.read_error}
    passed_over = [path for path in files if path in read and why_passed_over(audit, path)]
    notices = [Message("git.read-because-committed", path=FilePath(path)) for path in passed_over]
    stopping = _new_secrets(audit, changes)
    findings = tuple(
        replace(finding, stops_change=not stopping.isdisjoint(members))
        for finding, members in zip(report.findings, grouped(audit.violations), strict=True)
    )
    notices += [Message("secrets.stops-as-warning")] * any(one.stops_change and one.blocking for one in findings)
    return replace(report, findings=findings, notices=(*report.notices, *map(session.renderer.render, notices)))


def _new_secrets(audit: Audit, changes: ChangeSet) -> set[RuleViolation]:
    """The warnings that stop the change, because they are for a password or a token that it brings."""
    doubtful = [one for one in audit.violations if one.rule.name in SECRET_RULES and one.severity == "warning"]
    if not doubtful:
        return set()
    before = git_states.before(audit.workspace, changes)
    earlier = {path: before.notes.read_uncached(path).text for path in changes.touched & before.snapshot.files.keys()}
    return {
        one
        for one in doubtful
        if one.problem.at.path in changes.touched
        and stops_change(one.rule.name, one.problem, one.severity, audit.workspace.origin(one.problem.at.path), earlier)
    }


def _affected(workspace: Workspace, changes: ChangeSet) -> Collection[str]:
    """The files whose own checks the change could alter."""
    files = workspace.snapshot.files
    removes = any(change.old_path not in (None, change.new_path) for change in changes.files)
    if removes or any(workspace.is_archived(path) for path in changes.touched):
        return files
    outside = [path for home in changes.outside for path in workspace.snapshot.files_under(home)]
    return {*changes.touched, *workspace.host_files, *workspace.map.startup_paths, *outside} & files.keys()
