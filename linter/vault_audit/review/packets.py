"""Packets: a reader's material under the instructions, cut to a size."""

from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from itertools import combinations, groupby
from string import Template
from typing import NamedTuple

from vault_audit.engine.fingerprints import fingerprint
from vault_audit.engine.session import Session
from vault_audit.reports.terminal import one_line
from vault_audit.review.material import Material, PacketLine

# The instructions take a third of this.
SMALLEST_PACKET = 12_000
_TITLES = {
    "loaded": "## Always loaded",
    "near": "## Opened on demand: only the passages near the text above",
    "findings": "## Open findings",
}
_LANGUAGES = {"en": "the language in which the owner writes the always-loaded text", "ja": "Japanese"}
_LATER = (
    "This memory has been reviewed before. Lines marked `+` are new or changed; the others are there for comparison."
    " Report only problems that involve a `+` line.\n\n"
)
_PARTIAL = "The text is too long for one packet, so this one holds a part. Other packets hold the rest.\n\n"
_CLOSING = "## End of the packet\n\nNow answer with the JSON object alone.\n"
# For a line's number and mark, and for the titles and the id.
_LINE_BYTES, _FRAME_BYTES = 10, 300
_LONGEST_PIECE = 600


class Packet(NamedTuple):
    """One prompt for a model. Its id stays the same while other packets of the review are answered."""

    id: str
    material: Material
    lines: Sequence[PacketLine]
    text: str

    @property
    def size(self) -> int:
        return len(self.text.encode())


def make_packets(session: Session, material: Material, max_bytes: int) -> list[Packet]:
    """Text that does not fit is cut into halves of a packet, and every two of those meet in one."""
    if not material.to_send:
        return []
    is_later = not all(line.is_new for line in material.lines)
    room = max_bytes - len((_instructions(session, material, "", _LATER + _PARTIAL) + _CLOSING).encode()) - _FRAME_BYTES
    groups = list(_cut(material.to_send, room))
    if len(groups) > 1 or size_in_packet(groups[0]) > room:
        halves = list(_cut(_in_pieces(material.to_send), room // 2))
        pairs = [[*first, *second] for first, second in combinations(halves, 2)]
        groups = list(filter(_is_worth_asking, pairs)) or halves
    notes = _LATER * is_later + _PARTIAL * (len(groups) > 1)
    packets = []
    for lines in groups:
        packet_id = f"{fingerprint(material.reader.name, *(line.digest for line in lines))[:8]}-{max_bytes}"
        text = _instructions(session, material, packet_id, notes) + "".join(_body(lines, is_later)) + _CLOSING
        packets.append(Packet(packet_id, material, lines, text))
    return packets


def size_in_packet(lines: Sequence[PacketLine]) -> int:
    headings = {line.heading for line in lines}
    return sum(len(text.encode()) + _LINE_BYTES for text in (*headings, *(line.text for line in lines)))


def _is_worth_asking(lines: Sequence[PacketLine]) -> bool:
    return any(line.is_new for line in lines) and any(line.part != "near" for line in lines)


def _in_pieces(lines: Iterable[PacketLine]) -> Iterator[PacketLine]:
    """A very long line becomes several with the same number."""
    for line in lines:
        starts = range(0, len(line.text), _LONGEST_PIECE) if line.number else ()
        yield from [line._replace(text=line.text[start : start + _LONGEST_PIECE]) for start in starts] or [line]


def _cut(lines: Iterable[PacketLine], room: int) -> Iterator[list[PacketLine]]:
    group: list[PacketLine] = []
    used = 0
    for line in lines:
        is_same_file = bool(group) and group[-1].heading == line.heading
        size = size_in_packet([line._replace(heading="") if is_same_file else line])
        if group and used + size > room:
            yield group
            group, used, size = [], 0, size_in_packet([line])
        group.append(line)
        used += size
    yield group


def _instructions(session: Session, material: Material, packet_id: str, notes: str) -> str:
    template = Template(files(__package__).joinpath("instructions.md").read_text(encoding="utf-8"))
    return template.substitute(
        agent=one_line(material.reader.title),
        today=session.now.date().isoformat(),
        language=_LANGUAGES[session.options.language],
        packet=packet_id,
        notes=notes,
    )


def _body(lines: Sequence[PacketLine], is_later: bool) -> Iterator[str]:
    for part, in_part in groupby(lines, lambda line: line.part):
        yield f"{_TITLES[part]}\n\n"
        for heading, in_file in groupby(in_part, lambda line: line.heading):
            yield f"{heading}\n" if heading else ""
            for line in in_file:
                mark = "+" if is_later and line.is_new else ""
                yield f"{mark}{line.number}| {line.text}\n" if line.number else f"{line.text}\n"
            yield "\n"
