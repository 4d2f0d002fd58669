"""One finding a problem: violations that share a group key are merged."""

from collections.abc import Hashable, Iterable
from dataclasses import replace

from vault_audit.checks.model import Related
from vault_audit.engine.violation import RuleViolation
from vault_audit.grouping import group_by


def grouped(violations: Iterable[RuleViolation]) -> list[list[RuleViolation]]:
    """The violations of each finding, with its leader first. Findings keep the order of their leaders."""
    position = {violation: number for number, violation in enumerate(violations)}
    groups = [sorted(members, key=_precedence) for members in group_by(position, _key).values()]
    return sorted(groups, key=lambda members: position[members[0]])


def merged(members: list[RuleViolation]) -> RuleViolation:
    """The leader, with the places and fixes of the other members added to its own."""
    leader, *others = members
    if not others:
        return leader
    own = set(leader.problem.places)
    listed = {
        place: Related(place, group.remark)
        for other in others
        if (group := other.problem.group) and group.remark
        for place in other.problem.places
        if place not in own
    }
    problem = replace(
        leader.problem,
        related=[*leader.problem.related, *listed.values()],
        cost=sum(member.problem.cost for member in members if member is leader or member.rule is leader.rule),
        fixes=[fix for member in members for fix in member.problem.fixes],
    )
    return leader._replace(problem=problem)


def with_covered(leaders: set[RuleViolation], violations: Iterable[RuleViolation]) -> set[RuleViolation]:
    """These violations, and those that they lead without listing them. Suppressing a finding suppresses those too.

    A secret is left out: each is allowed or accepted by itself.
    """
    groups = (members for members in (grouped(violations) if leaders else ()) if members[0] in leaders)
    covered = (one for members in groups for one in members if one.problem.group and not one.problem.group.remark)
    return leaders.union(one for one in covered if one.rule.family != "secrets")


def _key(violation: RuleViolation) -> Hashable:
    problem = violation.problem
    return problem.group.key if problem.group else problem


def _precedence(violation: RuleViolation) -> tuple[int, int]:
    group = violation.problem.group
    return -violation.seriousness, group.rank if group else 0
