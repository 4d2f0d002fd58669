"""`check`: an audit of everything, or of a change."""

from collections.abc import Collection

from vault_audit.discovery import git_states
from vault_audit.discovery.git_states import ChangeSet
from vault_audit.engine.audit import Audit, RuleViolation
from vault_audit.engine.delta import new_since
from vault_audit.engine.filters import unsuppressed, without_allowed
from vault_audit.engine.findings import make_report
from vault_audit.engine.report import Report, Summary
from vault_audit.engine.session import Session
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
    audit = _audit_change(session, git_states.index(session.scope, changes, session.now), changes)
    return make_report(audit, session.renderer, "staged", changes), audit


def check_since(session: Session, revision: str) -> tuple[Report, Audit]:
    """What the working tree makes new or worse than where its branch left a revision."""
    changes = git_states.find_changes(session.scope, revision, use_gitignore=session.options.use_gitignore)
    workspace = session.working_tree()
    changes.respell(workspace.snapshot)
    audit = _audit_change(session, workspace, changes)
    return make_report(audit, session.renderer, "since", changes), audit


def _audit_change(session: Session, workspace: Workspace, changes: ChangeSet) -> Audit:
    def is_always_shown(violation: RuleViolation) -> bool:
        is_changed_secret = violation.rule.family == "secrets" and violation.problem.at.path in changes.touched
        return is_changed_secret or not changes.could_hold(place.path for place in violation.problem.places)

    files = session.scope.among(_affected(workspace, changes))
    after = unsuppressed(session.run(workspace, files, search_rest="if-quick"))
    if all(map(is_always_shown, after.violations)):
        return after
    earlier = git_states.before(workspace, changes)
    old_files = (changes.touched | set(files)) & earlier.snapshot.files.keys()
    # Rules defer to one another, so the earlier state is judged by all of them.
    before = without_allowed(session.run(earlier, old_files, search_rest="never"))
    return new_since(before, after, changes.renamed(workspace.snapshot), is_always_shown)


def _affected(workspace: Workspace, changes: ChangeSet) -> Collection[str]:
    """The files whose own checks the change could alter."""
    files = workspace.snapshot.files
    removes = any(change.old_path not in (None, change.new_path) for change in changes.files)
    if removes or any(workspace.is_archived(path) for path in changes.touched):
        return files
    outside = [path for home in changes.outside for path in workspace.snapshot.files_under(home)]
    return {*changes.touched, *workspace.host_files, *workspace.reading.paths, *outside} & files.keys()
