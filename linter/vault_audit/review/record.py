"""Recording an answer: what holds of it goes into the stored review."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from vault_audit import writing
from vault_audit.engine.session import Session
from vault_audit.filters.review.anchors import AnchorFinder
from vault_audit.filters.review.replay import is_about_the_same, places_of, uncovered
from vault_audit.filters.review.stored import ReviewVerdict, StoredReview, save_review
from vault_audit.fixes.lock import sole_writer
from vault_audit.messages.message import FilePath, Message, Value
from vault_audit.review.answer import Answer, AnswerChecker, RejectedItemError
from vault_audit.review.packets import Packet
from vault_audit.review.plan import ReviewPlan, plan_review

# An id ends with the size for which its packet was cut.
_PACKET_ID = re.compile(r"[0-9a-f]{8}-([1-9][0-9]{4,8})")


class RecordedAnswer(NamedTuple):
    """What came of an answer. It is unusable, and not stored, if none of its findings held, or none of its items."""

    findings: int
    dismissed: int
    rejections: list[Message]
    notices: list[Message]
    packets_left: int
    is_unusable: bool


def record_answer(session: Session, answer: Answer, max_bytes: int, number: int | None = None) -> RecordedAnswer:
    """Check and store an answer. One that names no packet is to the one of that `number`, or else to the next."""
    if named := _PACKET_ID.fullmatch(answer.packet or ""):
        max_bytes = int(named[1])
    with sole_writer([session.scope.root], "review"):
        before = writing.peek(session.scope.review_path)
        plan = plan_review(session, max_bytes)
        checker = AnswerChecker(plan, session.renderer)
        findings, bad_findings = _sift(answer.findings, checker.finding, "rejected-finding")
        dismissed, bad_dismissals = _sift(answer.dismiss, checker.dismissal, "rejected-dismissal")
        is_unusable = not findings and bool(bad_findings or (bad_dismissals and not dismissed))
        rejections = [*bad_findings, *bad_dismissals]
        recorded = RecordedAnswer(len(findings), len(dismissed), rejections, [], len(plan.pending), is_unusable)
        if recorded.is_unusable:
            return recorded
        packet = _packet_of(answer, plan, number)
        review = _with_verdicts(plan, findings, dismissed)
        review = _settled(plan, replace(review, answered=review.answered | ({packet.id} if packet else set())))
        save_review(session.scope.review_path, review, expected=before)
    left = [one for one in plan.pending if one is not packet]
    notices = [*checker.notices, *([Message("review.text-changed")] if left and not packet else [])]
    return recorded._replace(notices=notices, packets_left=len(left))


def describe(recorded: RecordedAnswer, path: str) -> Message:
    counts: dict[str, Value] = {"findings": recorded.findings, "dismissed": recorded.dismissed}
    return Message("review.recorded", **counts, rejected=len(recorded.rejections), path=FilePath(path))


def _sift(
    items: list[Any], check: Callable[[Any], ReviewVerdict], message: str
) -> tuple[list[ReviewVerdict], list[Message]]:
    verdicts, rejections = [], []
    for number, item in enumerate(items, 1):
        try:
            verdicts.append(check(item))
        except RejectedItemError as error:
            name = item.get("fingerprint", item.get("kind")) if isinstance(item, dict) else None
            name = name if isinstance(name, str) and re.fullmatch(r"[\w-]{1,16}", name) else "?"
            rejections.append(Message(f"review.{message}", number=number, name=name, reason=error.reason))
    return verdicts, rejections


def _packet_of(answer: Answer, plan: ReviewPlan, number: int | None) -> Packet | None:
    if answer.packet:
        return next((packet for packet in plan.packets if packet.id == answer.packet), None)
    return plan.packet(number)


def _with_verdicts(plan: ReviewPlan, findings: list[ReviewVerdict], dismissed: list[ReviewVerdict]) -> StoredReview:
    kept = list(plan.stored.findings)
    for verdict in findings:
        _add_finding(kept, verdict, plan.finder)
    dismissals = {verdict.key: verdict for verdict in (*dismissed, *plan.stored.dismissed)}
    return replace(plan.stored, findings=tuple(kept), dismissed=tuple(dismissals.values()))


def _add_finding(kept: list[ReviewVerdict], verdict: ReviewVerdict, finder: AnchorFinder) -> None:
    """Add a verdict, or merge it with one on the same problem.

    A problem may be reported from each side. The first report stands, and gains the other's places.
    """
    places = places_of(verdict, finder)
    for index, earlier in enumerate(kept):
        known = places_of(earlier, finder) if earlier.rule == verdict.rule else []
        if is_about_the_same(verdict.rule, places, known):
            more = filter(None, map(finder.anchor, uncovered(places, known)))
            kept[index] = earlier._replace(places=(*earlier.places, *more))
            return
    kept.append(verdict)


def _settled(plan: ReviewPlan, review: StoredReview) -> StoredReview:
    """Once every packet is answered, the text counts as seen and lapsed verdicts go. Until then no packet shifts."""
    if not all(packet.id in review.answered for packet in plan.packets):
        return review
    # What was seen of a home that this run did not read still holds.
    seen = {path: digests for path, digests in review.seen.items() if not plan.covers(path)}
    seen |= plan.material.seen_afterwards()

    def not_lapsed(verdicts: Iterable[ReviewVerdict]) -> tuple[ReviewVerdict, ...]:
        return tuple(verdict for verdict in verdicts if not plan.has_lapsed(verdict))

    return StoredReview(not_lapsed(review.findings), not_lapsed(review.dismissed), seen)
