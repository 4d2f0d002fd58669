"""What the baseline accepts of a note that has since been moved, as archiving does."""

from collections.abc import Mapping

from vault_audit.engine.audit import Audit
from vault_audit.engine.baseline import Baseline, BaselineEntry
from vault_audit.engine.violation import RuleViolation
from vault_audit.sources import paths

# A token's identity is a long digest. A password's is too short to tell it from every other.
_EXACT_IDENTITY = 32


def following_moves(audit: Audit, baseline: Baseline, renamed: Mapping[str, str]) -> Baseline:
    """The baseline, with each entry for a note that is gone filed under the same finding in the note that it became."""
    new = [one for one in audit.violations if _may_carry_secret(one) and one.fingerprint not in baseline.entries]
    rules = {violation.rule.name for violation in new}
    orphans = [entry for entry in baseline.entries.values() if entry.rule in rules and _is_gone(audit, entry)]
    entries = dict(baseline.entries)
    for violation in new:
        entry = next((entry for entry in orphans if _has_become(audit, entry, violation, renamed)), None)
        if entry:
            orphans.remove(entry)
            del entries[entry.fingerprint]
            entries[violation.fingerprint] = entry
    return baseline._replace(entries=entries)


def _may_carry_secret(violation: RuleViolation) -> bool:
    """Whether it is a secret or an unreadable file. These stop a commit however old their finding is."""
    return violation.rule.family == "secrets" or violation.problem.at.note.read_error is not None


def _is_gone(audit: Audit, entry: BaselineEntry) -> bool:
    snapshot = audit.workspace.snapshot
    is_in_vault = not (entry.history or entry.path.startswith("~"))
    return is_in_vault and not snapshot.is_file(snapshot.as_spelled(paths.join(audit.scope.root, entry.path)))


def _has_become(audit: Audit, entry: BaselineEntry, violation: RuleViolation, renamed: Mapping[str, str]) -> bool:
    identity, path = violation.problem.identity, violation.problem.at.path
    if not (isinstance(identity, str) and entry.is_for(violation.rule.name, identity)):
        return False
    if entry.hash:
        return entry.has_secret(violation.problem.secret)
    has_same_name = paths.name(entry.path) == paths.name(audit.fingerprinter.portable(path))
    is_renamed = renamed.get(paths.join(audit.scope.root, entry.path)) == path
    return has_same_name or is_renamed or len(identity) >= _EXACT_IDENTITY
