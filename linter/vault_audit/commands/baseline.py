"""`baseline`: accepting today's findings."""

from vault_audit.engine.audit import Audit
from vault_audit.engine.baseline import read_baseline, save_baseline
from vault_audit.engine.session import Session
from vault_audit.filters.accepted import accepting_all
from vault_audit.filters.chain import with_review, without_allowed


def accept_findings(session: Session) -> Audit:
    """Write the baseline, and return the audit that it accepts."""
    audit = without_allowed(with_review(session.run(session.working_tree())))
    path = session.scope.baseline_path
    audit.require_a_file()
    audit.require_no_failure()
    save_baseline(path, accepting_all(audit, read_baseline(path)))
    return audit
