"""What a change made new or worse."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from vault_audit.engine.audit import Audit
from vault_audit.engine.violation import RuleViolation


def new_since(
    before: Audit,
    after: Audit,
    renamed: Mapping[str, str] | None = None,
    always: Callable[[RuleViolation], bool] = lambda _: False,
) -> Audit:
    """`after`, with only the violations that are new, larger or more severe, or that `always` keeps."""
    fingerprints = dict(zip(before.found, before.fingerprinter.of(before.found, renamed), strict=True))
    earlier = {fingerprints[violation]: violation for violation in before.violations}

    def is_kept(violation: RuleViolation) -> bool:
        prior = earlier.get(violation.fingerprint)
        return always(violation) or prior is None or violation.is_worse_than(prior)

    return replace(after, violations=tuple(filter(is_kept, after.violations)))
