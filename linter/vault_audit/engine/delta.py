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
    prior_parts, parts = _ranks_of_parts(before), after.part_fingerprints()

    def is_new_or_worse(violation: RuleViolation) -> bool:
        if not _is_worse(violation.rank, prior_ranks.get(violation.fingerprint)):
            return False
        # What is left of a copied block after a line is mended has another fingerprint, but is not new.
        own = parts[violation] if violation.problem.parts else {}
        return not own or any(
            _is_worse((weight, violation.rank[1]), prior_parts.get(key)) for key, weight in own.items()
        )

    return replace(after, violations=tuple(one for one in after.violations if always(one) or is_new_or_worse(one)))


def _is_worse(rank: tuple[int, int], prior: tuple[int, int] | None) -> bool:
    return prior is None or any(now > then for now, then in zip(rank, prior, strict=True))


def _ranks_of_parts(audit: Audit) -> dict[str, tuple[int, int]]:
    parts = audit.part_fingerprints()
    wholes = (violation for violation in audit.violations if violation.problem.parts)
    return {key: (weight, whole.rank[1]) for whole in wholes for key, weight in parts[whole].items()}
