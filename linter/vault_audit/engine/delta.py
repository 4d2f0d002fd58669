"""What a change made new or worse."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from vault_audit.engine.audit import Audit, RuleViolation


def new_since(
    before: Audit,
    after: Audit,
    renamed: Mapping[str, str] | None = None,
    always: Callable[[RuleViolation], bool] = lambda _: False,
) -> Audit:
    """`after`, with only the violations that are new, larger or more severe, or that `always` keeps."""
    fingerprints = dict(zip(before.found, before.fingerprinter.of(before.found, renamed), strict=True))
    prior_ranks = {fingerprints[violation]: violation.rank for violation in before.violations}

    def is_new_or_worse(violation: RuleViolation) -> bool:
        prior = prior_ranks.get(violation.fingerprint)
        return prior is None or any(now > then for now, then in zip(violation.rank, prior, strict=True))

    return replace(after, violations=tuple(one for one in after.violations if always(one) or is_new_or_worse(one)))
