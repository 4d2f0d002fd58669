"""Replay: the filter that adds a stored review's findings to an audit, and takes out those that it dismissed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from vault_audit.checks.duplicates.keep_options import keep_options
from vault_audit.checks.duplicates.keeper import is_covered
from vault_audit.checks.model import Problem, Related
from vault_audit.engine.audit import Audit, ReviewedProblem
from vault_audit.engine.groups import grouped, merged
from vault_audit.engine.record import RuleProblem
from vault_audit.engine.violation import RuleViolation
from vault_audit.filters.review.anchors import AnchorFinder
from vault_audit.filters.review.edits import proposed_fix
from vault_audit.filters.review.stored import PAIR_RULES, ReviewVerdict, StoredReview
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Span
from vault_audit.sources import paths

# Other rules that report the same problem under their own name.
_ALSO_REPORTED_BY = {"similar-rule": "duplicate-rule", "stale-memory": "misplaced-content"}
# Misplaced text of these kinds is reported as stale only, once it is both.
_PASSING_CONTENTS = ("log", "temporary")
# For the order of findings: what makes an agent act wrongly comes before a larger waste.
_WEIGHTS = {"high": 1000, "medium": 1, "low": 1}


def replay(audit: Audit, review: StoredReview) -> Audit:
    finder = AnchorFinder(audit.workspace, audit.fingerprinter)
    audit = _without_dismissed(audit, review.dismissed, finder)
    added: list[RuleProblem] = []
    for verdict in review.findings:
        if not audit.policy.is_running(verdict.rule) or not (places := places_of(verdict, finder)):
            continue
        problem = _problem(audit, verdict, places)
        twins = (members for members in grouped(audit.violations) if _is_same_problem(members[0], verdict, places))
        twin = next(twins, [])
        if twin and twin[0].severity != "info":
            audit = _with_more_places(audit, twin[0], problem)
        else:
            # A loose match that the model has confirmed gives way to its verdict.
            audit = replace(audit, violations=tuple(one for one in audit.violations if one not in twin))
            added.append(RuleProblem(audit.scope.config.rules[verdict.rule], problem))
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


def _with_more_places(audit: Audit, twin: RuleViolation, reviewed: Problem) -> Audit:
    """The rules' own finding stands for both. It gains the places that only the model saw, and its edit."""
    own = twin.problem
    more = [Related(place, Message("review.also")) for place in uncovered(reviewed.places, own.places)]
    grown = twin._replace(problem=replace(own, related=[*own.related, *more], fixes=own.fixes or reviewed.fixes))
    found, violations = (
        tuple(grown if one is twin else one for one in group) for group in (audit.found, audit.violations)
    )
    return replace(audit, found=found, violations=violations)


def _problem(audit: Audit, verdict: ReviewVerdict, places: Sequence[Span]) -> Problem:
    at, *others = places
    kept = None if verdict.keep is None else places[verdict.keep]
    sides = [[place] for place in sorted(places, key=lambda place: place != kept)] if verdict.rule in PAIR_RULES else []
    skills = [place.path for place in places if place.start < place.note.front.body_start]
    is_about_skills = verdict.rule == "similar-rule" and all(path in audit.workspace.skills for path in skills)
    fix = proposed_fix(audit, verdict, places)
    # The key says what the text is, as the rule's own would; `reason` is shown in its place.
    message = Message(verdict.content or "review.found", file=paths.name(at.path), size=at.size)
    other = Message("other-side" if verdict.rule == "conflicting-rule" else "review.also")
    return ReviewedProblem(
        at,
        message,
        help=_help(audit, verdict, places),
        related=[Related(place, other) for place in others],
        identity=" ".join(["review", *sorted(place.digest for place in verdict.places)]),
        cost=sum(place.size for place in places) * _WEIGHTS[verdict.harm],
        uncertain=True,
        minor=verdict.harm == "low",
        fixes=[fix] if fix else [],
        keep_options=partial(keep_options, audit.workspace, [] if skills else sides),
        archivable=skills if is_about_skills else (),
        reason=verdict.why,
    )


def _help(audit: Audit, verdict: ReviewVerdict, places: Sequence[Span]) -> Message | None:
    """The advice for a verdict, or None for that of the rule's page."""
    if verdict.keep is not None:
        kept = places[verdict.keep]
        is_enough = all(is_covered(audit.workspace, [kept], place) for place in places if place != kept)
        line = str(kept.note.position(kept.start)[0])
        return Message("review.keep" if is_enough else "review.align", path=FilePath(kept.path), line=line)
    return Message("review.stale-help") if verdict.rule in ("stale-memory", "broken-reference") else None
