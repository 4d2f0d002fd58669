"""A review's plan: its material, what is left out, and the packets that are still to be answered."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from vault_audit.engine.audit import Audit
from vault_audit.engine.session import Session
from vault_audit.errors import AuditError
from vault_audit.filters.chain import unsuppressed
from vault_audit.filters.review.anchors import AnchorFinder
from vault_audit.filters.review.replay import places_of
from vault_audit.filters.review.stored import ReviewVerdict, StoredReview, read_review
from vault_audit.messages.message import Message
from vault_audit.review.inventory import inventory
from vault_audit.review.material import ON_DEMAND_BYTES, Material
from vault_audit.review.packets import Packet, PacketMaker
from vault_audit.review.texts import find_texts
from vault_audit.workspace.mentions import find_mentions


@dataclass(frozen=True)
class ReviewPlan:
    """One state of the files, set against the stored review."""

    # Without the stored review's verdicts.
    audit: Audit
    stored: StoredReview
    finder: AnchorFinder
    material: Material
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
    mentions = find_mentions(workspace)
    texts, left_out = find_texts(audit, mentions, session.renderer)
    if not texts:
        raise AuditError("nothing-to-review", path=scope.targets[0])

    finder = AnchorFinder(workspace, audit.fingerprinter)
    lapsed = [verdict for verdict in stored.findings if _has_lapsed(verdict, audit, finder)]
    unsettled = [span for verdict in lapsed for span in map(finder.span, verdict.places) if span]
    maker = PacketMaker(session, max_bytes, inventory(audit, mentions, session.renderer))
    material = Material(audit, session.renderer, texts, stored.seen, unsettled, maker.block_bytes)
    packets = maker.make(material)
    notices = [*scope.notices, *(_left_out(left_out, material) if packets else ())]
    return ReviewPlan(audit, stored, finder, material, packets, notices)


def _has_lapsed(verdict: ReviewVerdict, audit: Audit, finder: AnchorFinder) -> bool:
    """Whether its text has changed. A verdict about a home that this run did not read may still hold."""
    was_read = all(audit.fingerprinter.is_present(place.path) for place in verdict.places)
    return was_read and not places_of(verdict, finder)


def _left_out(files: Counter[str], material: Material) -> Iterator[Message]:
    yield from (Message(f"review.left-out-{reason}", count=count) for reason, count in sorted(files.items()))
    texts = material.by_path.values()
    chosen, asked = (sum(len(block.lines) for block in blocks) for blocks in (material.chosen, material.to_send))
    counts = {
        "stock": sum(text.stock_lines for text in texts),
        "near": sum(len(block.lines) for text in texts for block in text.blocks) - chosen,
        "unchanged": chosen - asked,
    }
    yield from (Message(f"review.left-out-{why}", count=n, size=ON_DEMAND_BYTES) for why, n in counts.items() if n)
