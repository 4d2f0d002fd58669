"""Packets: the material under the instructions, cut to a size. Each block is asked about in one packet only."""

from collections.abc import Iterable, Iterator
from importlib.resources import files
from string import Template
from typing import NamedTuple

from vault_audit.engine.fingerprints import fingerprint
from vault_audit.engine.session import Session
from vault_audit.grouping import group_by
from vault_audit.review.blocks import TextBlock
from vault_audit.review.inventory import INVENTORY_BYTES
from vault_audit.review.material import Material, OpenFinding
from vault_audit.review.texts import ReviewedText

# The instructions take over half of this.
SMALLEST_PACKET = 12_000
_LANGUAGES = {"en": "the language in which the owner writes the always-read text", "ja": "Japanese"}
_MARKED = (
    "Only the lines marked `+` are asked about here. The others are for comparison: they were reviewed before, or are"
    " in another packet. Report only problems that involve a `+` line.\n\n"
)
_CLOSING = "## End of the packet\n\nNow answer with the JSON object alone.\n"
_OMISSION = "⋮\n"
# For the titles and the id.
_FRAME_BYTES = 400
# Text for comparison may add this share, so that ten times the text sends little more than ten times the bytes.
_COMPARED_SHARE = 1 / 8
# It may always add this much, which is the whole of a small memory: a paraphrase may share no word.
_LEAST_COMPARED = 6000
_BLOCKS_IN_A_PACKET = 4


class Packet(NamedTuple):
    """One prompt for a model. Its id stays the same while other packets of the review are answered."""

    id: str
    text: str
    files: int

    @property
    def size(self) -> int:
        return len(self.text.encode())


class _Contents:
    """What one packet shows, and its size in bytes."""

    def __init__(self) -> None:
        self.blocks: dict[TextBlock, None] = {}
        self.asked: list[TextBlock] = []
        self.findings: list[OpenFinding] = []
        self.size = 0
        self._texts: set[ReviewedText] = set()

    def add(self, blocks: Iterable[TextBlock], limit: float, extra: int = 0) -> bool:
        """Add blocks with their headings, if all fit."""
        new = {one: None for block in blocks for one in (*block.headings, block) if one not in self.blocks}
        texts = {block.text for block in new} - self._texts
        size = extra + sum(block.size for block in new) + sum(len(text.heading.encode()) + 8 for text in texts)
        if self.blocks and self.size + size > limit:
            return False
        self.blocks |= new
        self._texts |= texts
        self.size += size
        return True


class PacketMaker:
    """Cuts a review's material into packets of at most `max_bytes`."""

    def __init__(self, session: Session, max_bytes: int, inventory: str) -> None:
        self._session, self._max_bytes = session, max_bytes
        self._template = Template(files(__package__).joinpath("instructions.md").read_text(encoding="utf-8"))
        room = max_bytes - len((self._instructions("", _MARKED) + _CLOSING).encode()) - _FRAME_BYTES
        # Its room is fixed, so that a new file does not shift the packets of a review that is under way.
        fits = _COMPARED_SHARE * room >= INVENTORY_BYTES
        self._inventory, self._room = (inventory, room - INVENTORY_BYTES) if fits else ("", room)
        self.block_bytes = self._room // _BLOCKS_IN_A_PACKET

    def make(self, material: Material) -> list[Packet]:
        asked = material.to_send
        cut = self._cut(asked, self._room - sum(len(one.line.encode()) + 1 for one in material.new_findings))
        cut = cut if len(cut) <= 1 else self._cut(asked, self._room / (1 + _COMPARED_SHARE))
        findings = group_by(material.new_findings, lambda finding: finding.blocks[0])
        chosen, always = set(material.chosen), [block for block in material.chosen if block.text.is_always]
        for contents in cut:
            limit = min(self._room, contents.size + max(contents.size * _COMPARED_SHARE, _LEAST_COMPARED))
            for finding in (finding for block in contents.asked for finding in findings.get(block, ())):
                if contents.add(finding.blocks, self._room, len(finding.line.encode()) + 1):
                    contents.findings.append(finding)
            for block in filter(chosen.__contains__, _for_comparison(contents.asked, material)):
                contents.add([block], limit)
            for block in always:
                if not contents.add([block], limit):
                    break
        order = {text: number for number, text in enumerate(dict.fromkeys(block.text for block in material.chosen))}
        return [self._packet(contents, material, order) for contents in cut]

    def _cut(self, blocks: list[TextBlock], limit: float) -> list[_Contents]:
        """The blocks, divided among packets. A short file is never divided."""
        cut: list[_Contents] = []
        for own in group_by(blocks, lambda block: block.text).values():
            for piece in [own] if sum(block.size for block in own) <= self.block_bytes else [[block] for block in own]:
                if not (cut and cut[-1].add(piece, limit)):
                    cut.append(_Contents())
                    cut[-1].add(piece, limit)
                cut[-1].asked += piece
        return cut

    def _packet(self, contents: _Contents, material: Material, order: dict[ReviewedText, int]) -> Packet:
        digests = (line.digest for block in contents.asked for line in block.lines)
        packet_id = f"{fingerprint(*digests, *(one.digest for one in contents.findings))[:8]}-{self._max_bytes}"
        asked = set(contents.asked)
        plain = asked.union(heading for block in asked for heading in block.headings)
        is_marked = any(block not in plain or not all(line.is_new for line in block.lines) for block in contents.blocks)
        by_text = group_by(sorted(contents.blocks, key=lambda one: (order[one.text], one.index)), lambda one: one.text)
        parts = [self._instructions(packet_id, _MARKED * is_marked)]
        for is_always, texts in group_by(by_text, lambda text: text.is_always).items():
            parts.append("## Always read\n\n" if is_always else "## Read on demand\n\n")
            for text in texts:
                numbers = list(material.by_path[text.note.path].digests)
                parts += [text.heading + "\n", *_lines(by_text[text], numbers, asked if is_marked else set()), "\n"]
        parts += (
            [f"## What exists\n\n{self._inventory}\n"] if self._inventory and contents.asked[0].text.is_always else []
        )
        for is_candidate, findings in sorted(group_by(contents.findings, lambda one: one.is_candidate).items()):
            parts += ["## Candidates\n\n" if is_candidate else "## Open findings\n\n"]
            parts += [*(finding.line + "\n" for finding in findings), "\n"]
        return Packet(packet_id, "".join(parts) + _CLOSING, len(by_text))

    def _instructions(self, packet_id: str, notes: str) -> str:
        today, language = self._session.now.date().isoformat(), _LANGUAGES[self._session.options.language]
        return self._template.substitute(today=today, language=language, packet=packet_id, notes=notes)


def _for_comparison(asked: list[TextBlock], material: Material) -> Iterator[TextBlock]:
    """The blocks nearest in words, always-read ones first; then those beside a changed block."""
    near = [pair for block in asked for pair in material.near.get(block, {}).items()]
    yield from (block for block, _ in sorted(near, key=lambda pair: -pair[1] * (1 + pair[0].text.is_always)))
    for block in (block for block in asked if block.text.is_always):
        yield from material.by_path[block.text.note.path].blocks[max(block.index - 1, 0) : block.index + 2]


def _lines(blocks: list[TextBlock], numbers: list[int], asked: set[TextBlock]) -> Iterator[str]:
    """The blocks as numbered lines.

    `numbers` are those of all the file's lines that have text. A mark stands wherever some are left out.
    """
    position, last = {number: index for index, number in enumerate(numbers)}, -1
    for block in blocks:
        for line in block.lines:
            yield _OMISSION * (position[line.number] > last + 1)
            is_asked = block in asked and (line.is_new or not block.is_new)
            yield f"{'+' * is_asked}{line.number}| {line.text}\n"
            last = position[line.number]
    yield _OMISSION * (last < len(numbers) - 1)
