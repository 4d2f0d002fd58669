"""A review's plan: who reads what, what is left out, and the packets that are still to be answered."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from vault_audit.engine.audit import Audit
from vault_audit.engine.filters import unsuppressed
from vault_audit.engine.review.anchors import AnchorFinder
from vault_audit.engine.review.replay import places_of
from vault_audit.engine.review.stored import JUDGEMENT_RULES, ReviewVerdict, StoredReview, read_review
from vault_audit.engine.session import Session
from vault_audit.engine.violation import RuleViolation
from vault_audit.errors import AuditError
from vault_audit.messages.message import FilePath, Message
from vault_audit.review.material import NEAR_BYTES, Material, MaterialBuilder
from vault_audit.review.packets import Packet, make_packets
from vault_audit.review.readers import ReviewedAgent, find_readers, why_left_out


@dataclass(frozen=True)
class ReviewPlan:
    """One state of the files, set against the stored review."""

    # Without the stored review's verdicts.
    audit: Audit
    stored: StoredReview
    finder: AnchorFinder
    materials: list[Material]
    # All of this review, answered or not.
    packets: list[Packet]
    notices: list[Message]

    @property
    def pending(self) -> list[Packet]:
        return [packet for packet in self.packets if packet.id not in self.stored.answered]

    def packet(self, number: int | None) -> Packet | None:
        """The packet of that number; by default, the next that has no answer."""
        if number is None:
            return next(iter(self.pending), None)
        if number > len(self.packets):
            raise AuditError("no-such-packet", number=number, count=len(self.packets))
        return self.packets[number - 1]

    def covers(self, portable: str) -> bool:
        """Whether this run would have read a stored path, were the file there."""
        return self.audit.fingerprinter.is_present(portable)

    def has_lapsed(self, verdict: ReviewVerdict) -> bool:
        return _has_lapsed(verdict, self.audit, self.finder)


def plan_review(session: Session, max_bytes: int) -> ReviewPlan:
    scope, workspace = session.scope, session.working_tree()
    stored = read_review(scope)
    # Every file is read, so that a secret that is labelled in one is masked in all.
    audit = session.run(workspace, workspace.snapshot.files)
    audit.require_no_failure()
    session.require_full_search()
    audit = unsuppressed(audit, replays=False)
    readers, left_out = find_readers(audit)
    if not readers:
        raise AuditError("nothing-to-review", path=scope.targets[0])

    finder = AnchorFinder(workspace, audit.fingerprinter)
    lapsed = [verdict for verdict in stored.findings if _has_lapsed(verdict, audit, finder)]
    unsettled = [span for verdict in lapsed for span in map(finder.span, verdict.places) if span]
    materials = []
    for reader, findings in zip(readers, _findings_by_reader(audit, readers), strict=True):
        builder = MaterialBuilder(audit, session.renderer, reader, stored.seen.get(reader.name, {}))
        materials.append(builder.build(findings, unsettled))
    packets = [packet for material in materials for packet in make_packets(session, material, max_bytes)]
    notices = [*scope.notices, *_left_out(left_out, materials)]
    return ReviewPlan(audit, stored, finder, materials, packets, notices)


def _has_lapsed(verdict: ReviewVerdict, audit: Audit, finder: AnchorFinder) -> bool:
    """Whether its text has changed. A verdict about a home that this run did not read may still hold."""
    was_read = all(audit.fingerprinter.is_present(place.path) for place in verdict.places)
    return was_read and not places_of(verdict, finder)


def _findings_by_reader(audit: Audit, readers: list[ReviewedAgent]) -> list[list[RuleViolation]]:
    """Each open finding goes to the one reader that reads most of its places."""
    read = [{source.span.path for source in reader.sources} for reader in readers]
    findings: list[list[RuleViolation]] = [[] for _ in readers]
    for violation in audit.shown:
        paths = {place.path for place in violation.problem.places}
        if violation.rule.name in JUDGEMENT_RULES and not any(why_left_out(audit.workspace, one) for one in paths):
            shares = [len(paths & its) for its in read]
            findings[shares.index(max(shares))].append(violation)
    return findings


def _left_out(files: dict[str, str], materials: list[Material]) -> Iterator[Message]:
    for reason, count in sorted(Counter(files.values()).items()):
        yield Message(f"review.left-out-{reason}", count=count)
    for material in (one for one in materials if one.to_send):
        root = FilePath(material.reader.root)
        if material.stock:
            yield Message("review.left-out-stock", root=root, count=material.stock)
        if material.left_out:
            yield Message("review.left-out-near", root=root, count=material.left_out, size=NEAR_BYTES)
        loaded, sent = (sum(line.part == "loaded" for line in lines) for lines in (material.lines, material.to_send))
        if 0 < sent < loaded:
            yield Message("review.left-out-unchanged", root=root, count=loaded - sent)
