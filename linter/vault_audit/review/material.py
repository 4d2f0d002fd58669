"""The material of a review: the blocks to send, what comes near each, and the findings to confirm or dismiss."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from vault_audit.engine.audit import Audit
from vault_audit.engine.violation import RuleViolation
from vault_audit.filters.review.lines import short_digest
from vault_audit.filters.review.stored import JUDGEMENT_RULES
from vault_audit.grouping import group_by
from vault_audit.messages.renderer import MessageRenderer
from vault_audit.notes.note import Span
from vault_audit.reports.terminal import one_line
from vault_audit.review.blocks import TextBlock, TextBlocks
from vault_audit.review.nearness import find_neighbours, keyed_sentences
from vault_audit.review.texts import ReviewedText

# Of a longer skill or topic file, only its head and the blocks nearest to other text are sent.
ON_DEMAND_BYTES = 3000
_MOST_PLACES = 5


class OpenFinding(NamedTuple):
    """A finding of the rules, with the blocks that must be shown beside it."""

    line: str
    # A loose match, which the model is to confirm or dismiss.
    is_candidate: bool
    blocks: list[TextBlock]
    digest: str


class Material:
    """All that a review has to show. `seen` has the digests that a model has read already, by portable path."""

    def __init__(
        self,
        audit: Audit,
        renderer: MessageRenderer,
        texts: list[ReviewedText],
        seen: Mapping[str, frozenset[str]],
        unsettled: Iterable[Span],
        block_bytes: int,
    ) -> None:
        """`unsettled` are the places that remain of lapsed verdicts, which must be judged again."""
        self._audit, self._renderer, self._seen = audit, renderer, seen
        again = group_by(unsettled, lambda span: span.path)
        self.by_path = {
            text.note.path: TextBlocks(
                audit, text, self.seen_in(text.note.path), _numbers(again.get(text.note.path, ())), block_bytes
            )
            for text in texts
        }
        # For each block, its neighbours with their scores, nearest first.
        self.near: dict[TextBlock, dict[TextBlock, float]] = {}
        self._link(texts)
        self.findings = [finding for one in audit.shown if (finding := self._finding(one))]
        self.new_findings = [
            one for one in self.findings if one.digest not in self.seen_in(one.blocks[0].text.note.path)
        ]
        needed = {block for finding in self.findings for block in finding.blocks}
        self.chosen = [block for text in self._in_order(texts) for block in self._chosen(text, needed)]

    @property
    def to_send(self) -> list[TextBlock]:
        asked = {finding.blocks[0] for finding in self.new_findings}
        return [block for block in self.chosen if block.is_new or block in asked]

    def seen_in(self, path: str) -> frozenset[str]:
        return self._seen.get(self._audit.fingerprinter.portable(path), frozenset())

    def seen_afterwards(self) -> dict[str, frozenset[str]]:
        """By portable path, the digests that a model has read once every packet is answered."""
        seen = {path: self.seen_in(path) & set(blocks.digests.values()) for path, blocks in self.by_path.items()}
        for text, blocks in group_by(self.chosen, lambda block: block.text).items():
            seen[text.note.path] |= {line.digest for block in blocks for line in block.lines}
        for text, findings in group_by(self.findings, lambda finding: finding.blocks[0].text).items():
            seen[text.note.path] |= {finding.digest for finding in findings}
        return {self._audit.fingerprinter.portable(path): digests for path, digests in seen.items()}

    def _link(self, texts: list[ReviewedText]) -> None:
        derived, always = self._audit.workspace.notes.derived, {text.note for text in texts if text.is_always}
        sentences = [sentence for text in texts for sentence in derived(text.note, keyed_sentences)]
        for score, *spans in find_neighbours(sentences, lambda at: at.note in always or _is_in_head(at)):
            one, other = (self.by_path[span.path].at(span) for span in spans)
            if one and other and one is not other:
                self.near.setdefault(one, {}).setdefault(other, score)
                self.near.setdefault(other, {}).setdefault(one, score)

    def _chosen(self, text: ReviewedText, needed: set[TextBlock]) -> list[TextBlock]:
        blocks = self.by_path[text.note.path].blocks
        if text.is_always or sum(block.size for block in blocks) <= ON_DEMAND_BYTES:
            return blocks
        chosen, room = {*blocks[:1], *needed.intersection(blocks)}, ON_DEMAND_BYTES
        for block in sorted(filter(self._nearness, blocks), key=self._nearness, reverse=True):
            if block.size <= room:
                chosen.add(block)
                room -= block.size
        return [block for block in blocks if block in chosen]

    def _nearness(self, block: TextBlock) -> float:
        """How near it comes to another file. Always-read text counts double."""
        others = ((other.text, score) for other, score in self.near.get(block, {}).items() if other.text != block.text)
        return max((score * (1 + text.is_always) for text, score in others), default=0)

    def _in_order(self, texts: list[ReviewedText]) -> Iterator[ReviewedText]:
        """Always-read texts, then the others, each followed by the one most like it, so that they share a packet."""
        yield from (text for text in texts if text.is_always)
        left = {text: None for text in texts if not text.is_always}
        text: ReviewedText | None = None
        while left:
            likeness: dict[ReviewedText, float] = {}
            for block in self.by_path[text.note.path].blocks if text else ():
                for other, score in self.near.get(block, {}).items():
                    likeness[other.text] = likeness.get(other.text, 0) + score
            text = max(filter(left.__contains__, likeness), key=likeness.__getitem__, default=next(iter(left)))
            del left[text]
            yield text

    def _finding(self, violation: RuleViolation) -> OpenFinding | None:
        """A finding as a packet lists it. None unless a model may judge it, and all its files are under review."""
        rule, problem, renderer = violation.rule, violation.problem, self._renderer
        if rule.name not in JUDGEMENT_RULES or any(place.path not in self.by_path for place in problem.places):
            return None
        shown = problem.places[:_MOST_PLACES]
        blocks = [block for place in shown if (block := self.by_path[place.path].at(place))]
        if len(blocks) < len(shown):
            return None
        places = ", ".join(f"{renderer.path(at.path)}:{_lines(at)}" for at in shown)
        wordings = (renderer.mask.of(at.note).slice(at.start, at.end) for at in problem.places)
        line = one_line(f"{violation.fingerprint} {rule.name} at {places}")
        return OpenFinding(line, violation.severity == "info", blocks, short_digest(rule.name, *wordings))


def _is_in_head(at: Span) -> bool:
    return at.start < at.note.front.body_start


def _lines(at: Span) -> str:
    first, *rest = sorted(_numbers([at]))
    return f"{first}-{rest[-1]}" if rest else str(first)


def _numbers(spans: Iterable[Span]) -> set[int]:
    return {
        number
        for note, start, end in spans
        for number in range(note.position(start)[0], note.position(max(start, end - 1))[0] + 1)
    }
