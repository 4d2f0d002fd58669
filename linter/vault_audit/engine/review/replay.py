"""Replay: the filter that adds a stored review's findings to an audit, and takes out those that it dismissed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from vault_audit.checks.model import Problem, Related
from vault_audit.engine.audit import Audit, ReviewedProblem
from vault_audit.engine.groups import grouped, merged
from vault_audit.engine.record import RuleProblem
from vault_audit.engine.review.anchors import AnchorFinder
from vault_audit.engine.review.stored import PAIR_RULES, ReviewVerdict, StoredReview
from vault_audit.engine.violation import RuleViolation
from vault_audit.messages.message import Message
from vault_audit.notes.note import Span
from vault_audit.sources import paths

# Other rules that report the same problem under their own name.
_ALSO_REPORTED_BY = {"similar-rule": "duplicate-rule", "stale-memory": "misplaced-content"}
# Misplaced text of these kinds is reported as stale only, once it is both.
_PASSING_CONTENTS = ("log", "temporary")


def replay(audit: Audit, review: StoredReview) -> Audit:
    finder = AnchorFinder(audit.workspace, audit.fingerprinter)
    audit = _without_dismissed(audit, review.dismissed, finder)
    added: list[RuleProblem] = []
    for verdict in review.findings:
        if not audit.policy.is_running(verdict.rule) or not (places := places_of(verdict, finder)):
            continue
        leaders = (members[0] for members in grouped(audit.violations))
        if twin := next((one for one in leaders if _is_same_problem(one, verdict, places)), None):
            audit = _with_more_places(audit, twin, places)
        else:
            added.append(RuleProblem(audit.scope.config.rules[verdict.rule], _problem(verdict, places)))
    return audit.with_problems(added)


def places_of(verdict: ReviewVerdict, finder: AnchorFinder) -> list[Span]:
    """Where a verdict's sentences are now. Empty once it has lapsed, which is when any of them has changed."""
    places = [place for place in map(finder.span, verdict.places) if place]
    return places if len(places) == len(verdict.places) else []


def is_about_the_same(rule: str, places: Sequence[Span], others: Sequence[Span]) -> bool:
    """Whether two findings are one. A copied sentence is part of its copied section, which may hold many conflicts."""

    def meet(place: Span, other: Span) -> bool:
        shared = _overlap(place, other)
        return 2 * shared >= max(place.size, other.size) if rule == "conflicting-rule" else shared > 0

    return sum(any(meet(place, other) for other in others) for place in places) >= (2 if rule in PAIR_RULES else 1)


def uncovered(places: Iterable[Span], others: Sequence[Span]) -> list[Span]:
    """The places of which the others cover less than half."""
    return [place for place in places if 2 * sum(_overlap(place, other) for other in others) < place.size]


def _overlap(place: Span, other: Span) -> int:
    return max(min(place.end, other.end) - max(place.start, other.start), 0) if place.path == other.path else 0


def _without_dismissed(audit: Audit, verdicts: Iterable[ReviewVerdict], finder: AnchorFinder) -> Audit:
    keys = {verdict.key for verdict in verdicts}
    rules = {rule for rule, _ in keys}

    def is_dismissed(violation: RuleViolation) -> bool:
        name = violation.rule.name
        return name in rules and (name, frozenset(map(finder.anchor, violation.problem.places))) in keys

    groups = [members for members in grouped(audit.violations) if is_dismissed(merged(members))]
    gone = {violation for members in groups for violation in members}
    return replace(
        audit,
        violations=tuple(one for one in audit.violations if one not in gone),
        dismissed=tuple(members[0] for members in groups),
    )


def _is_same_problem(violation: RuleViolation, verdict: ReviewVerdict, places: Sequence[Span]) -> bool:
    other_rule = "stale-memory" if verdict.content in _PASSING_CONTENTS else _ALSO_REPORTED_BY.get(verdict.rule)
    is_akin = violation.rule.name in (verdict.rule, other_rule)
    return is_akin and is_about_the_same(verdict.rule, places, violation.problem.places)


def _with_more_places(audit: Audit, twin: RuleViolation, places: Sequence[Span]) -> Audit:
    """The rules' own finding speaks for both, and gains the places that only the model saw."""
    more = [Related(place, Message("review.also")) for place in uncovered(places, twin.problem.places)]
    if not more:
        return audit
    grown = twin._replace(problem=replace(twin.problem, related=[*twin.problem.related, *more]))
    found, violations = (
        tuple(grown if one is twin else one for one in group) for group in (audit.found, audit.violations)
    )
    return replace(audit, found=found, violations=violations)


def _problem(verdict: ReviewVerdict, places: Sequence[Span]) -> Problem:
    at, *others = places
    # The key says what the text is, as the rule's own would; `reason` is shown in its place.
    message = Message(verdict.content or "review.found", file=paths.name(at.path), size=at.size)
    other = Message("other-side" if verdict.rule == "conflicting-rule" else "review.also")
    return ReviewedProblem(
        at,
        message,
        help=Message("review.stale-help") if verdict.rule == "stale-memory" else None,
        related=[Related(place, other) for place in others],
        identity=" ".join(["review", *sorted(place.digest for place in verdict.places)]),
        uncertain=True,
        reason=verdict.why,
    )
