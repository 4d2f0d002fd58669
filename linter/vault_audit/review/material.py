"""The material of a review: the masked lines and open findings of one agent's reading, and which of them are new."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from vault_audit.engine.audit import Audit
from vault_audit.engine.fingerprints import fingerprint
from vault_audit.engine.violation import RuleViolation
from vault_audit.messages.renderer import MessageRenderer
from vault_audit.notes.note import Span
from vault_audit.reports.terminal import one_line
from vault_audit.review.nearness import KeyedSentence, Neighbour, find_neighbours, keyed_sentences
from vault_audit.review.readers import ReviewedAgent
from vault_audit.workspace.map.model import Reading

PacketPart = Literal["loaded", "near", "findings"]
NEAR_BYTES = 40_000
# In a later review, so much of the unchanged always-loaded text is sent for comparison.
CONTEXT_BYTES = 24_000
_DIGEST_LENGTH = 6
# An open finding must fit in half of the smallest packet.
_QUOTED_CHARS, _MOST_PLACES = 800, 5
# What a file is for decides what is misplaced in it.
_PURPOSES = {
    "soul": "the agent's persona and stance",
    "memory": "lasting facts and short rules",
    "user": "who the user is, and what they prefer",
    "repository": "standing instructions for this workspace",
    "import": "loaded with the instructions",
    "vault": "a note that is read at the start of each session",
    "skill": "a skill",
    "rule-note": "a rule note",
    "subagent": "a subagent's prompt",
    "topic": "a memory topic file",
    "manual": "instructions that the host reads now and then",
}


class PacketLine(NamedTuple):
    """A file's line or an open finding, masked, as a packet shows it."""

    part: PacketPart
    path: str
    # The line that introduces its file.
    heading: str
    # 0 for a finding.
    number: int
    text: str
    digest: str
    is_new: bool = True

    @property
    def place(self) -> tuple[str, int]:
        return self.path, self.number


class Material(NamedTuple):
    """All that there is to show of one reader, and the part of it that is still to be sent."""

    reader: ReviewedAgent
    lines: list[PacketLine]
    to_send: list[PacketLine]
    # Lines that came near the always-loaded text, but less near than those that filled the room.
    left_out: int
    # Always-loaded lines that are as the host first wrote them.
    stock: int


def size_of(lines: Iterable[PacketLine]) -> int:
    return sum(len(line.text.encode()) for line in lines)


class MaterialBuilder:
    """Gathers one reader's material. `seen` has the digests that a model has read already, by portable path."""

    def __init__(
        self, audit: Audit, renderer: MessageRenderer, reader: ReviewedAgent, seen: Mapping[str, Collection[str]]
    ):
        self._audit, self._renderer, self._reader, self._seen = audit, renderer, reader, seen
        self._loaded = [source for source in reader.sources if source.is_always]
        loaded_paths = {source.span.path for source in self._loaded}
        self._on_demand = {one.span.path: one for one in reader.sources if one.span.path not in loaded_paths}

    def build(self, findings: Sequence[RuleViolation], unsettled: Iterable[Span]) -> Material:
        """`unsettled` are the places that remain of lapsed verdicts, which must be judged again."""
        again = {(span.path, number) for span in unsettled for number in _numbers(span)}
        every_line = self._loaded_lines()
        loaded = self._marked((line for line in every_line if not self._is_stock(line)), again)
        neighbours = find_neighbours(self._sentences(self._loaded), self._sentences(self._on_demand.values()))
        passages = [(neighbour, self._marked(self._passage(neighbour.span), again)) for neighbour in neighbours]
        chosen = _within_room(passages)
        near = _in_order(line for _, lines in chosen for line in lines)
        left_out = len({line.place for _, lines in passages for line in lines}) - len(near)
        listed = self._marked(map(self._finding, findings), ())

        changed = {line.place for line in loaded if line.is_new}
        wanted = [
            (neighbour, lines)
            for neighbour, lines in chosen
            if _first_line(neighbour.near) in changed or any(line.is_new for line in lines)
        ]
        to_send = [*_in_order(line for _, lines in wanted for line in lines), *(one for one in listed if one.is_new)]
        if changed or wanted:
            to_send = [*self._with_context(loaded, {_first_line(one.near) for one, _ in wanted}), *to_send]
        return Material(self._reader, [*loaded, *near, *listed], to_send, left_out, len(every_line) - len(loaded))

    def _loaded_lines(self) -> list[PacketLine]:
        lines = {line.place: line for source in self._loaded for line in self._lines(source, _numbers(source.span))}
        # A second copy of a line that was seen once is new.
        repeats: Counter[tuple[str, str]] = Counter()
        for place, line in lines.items():
            repeats[line.path, line.digest] += 1
            lines[place] = line._replace(digest=_digest(line.digest, repeats[line.path, line.digest]))
        return list(lines.values())

    def _is_stock(self, line: PacketLine) -> bool:
        """Headings stay, since they give the owner's own lines their scope."""
        workspace = self._audit.workspace
        span = workspace.notes.note(line.path).line(line.number)
        return not line.text.startswith("#") and workspace.origins.at(span) == "stock"

    def _lines(self, source: Reading, numbers: Iterable[int]) -> Iterator[PacketLine]:
        note, renderer = source.span.note, self._renderer
        part: PacketPart = "loaded" if source.is_always else "near"
        project = f"; only in the project {renderer.path(source.project)}" if source.project else ""
        heading = one_line(f"=== {renderer.path(note.path)} ({_PURPOSES[source.role]}{project})")
        for number in numbers:
            line = note.line(number)
            if text := one_line(renderer.mask.of(note).slice(line.start, line.end)).rstrip():
                yield PacketLine(part, note.path, heading, number, text, _digest(text))

    def _passage(self, sentence: Span) -> Iterator[PacketLine]:
        """A sentence's lines, under the heading that gives them their scope."""
        note = sentence.note
        above = [one.start for one in note.outline.sections if one.start <= sentence.start < one.end]
        heading = [note.position(start)[0] for start in above[-1:]]
        return self._lines(self._on_demand[note.path], [*heading, *_numbers(sentence)])

    def _sentences(self, sources: Iterable[Reading]) -> list[KeyedSentence]:
        derived = self._audit.workspace.notes.derived
        return [
            sentence
            for note, start, end in (source.span for source in sources)
            for sentence in derived(note, keyed_sentences)
            if start <= sentence.span.start < end
        ]

    def _finding(self, violation: RuleViolation) -> PacketLine:
        rule, problem, renderer = violation.rule, violation.problem, self._renderer
        shown = problem.places[:_MOST_PLACES]
        places = [
            f"  {renderer.path(at.path)}:{_first_line(at)[1]}: {renderer.mask.quote(at, _QUOTED_CHARS // len(shown))}"
            for at in shown
        ]
        title = f"{violation.fingerprint} {rule.name}: {renderer.render(problem.message, rule.page.messages)}"
        text = "\n".join(map(one_line, [title, *places]))
        wordings = (renderer.mask.of(at.note).slice(at.start, at.end) for at in problem.places)
        return PacketLine("findings", problem.at.path, "", 0, text, _digest(rule.name, *wordings))

    def _marked(self, lines: Iterable[PacketLine], again: Collection[tuple[str, int]]) -> list[PacketLine]:
        portable = self._audit.fingerprinter.portable
        return [
            line._replace(is_new=line.place in again or line.digest not in self._seen.get(portable(line.path), ()))
            for line in lines
        ]

    def _with_context(self, loaded: list[PacketLine], needed: Collection[tuple[str, int]]) -> list[PacketLine]:
        """The new lines and as many old ones as there is room for. A paraphrase may share no word."""
        new = {line.place for line in loaded if line.is_new}
        sentences = self._sentences(self._loaded)
        neighbours = find_neighbours(
            [one for one in sentences if _first_line(one.span) in new],
            [one for one in sentences if _first_line(one.span) not in new],
        )
        near = {*needed, *(_first_line(neighbour.span) for neighbour in neighbours)}
        kept, room = set(new), CONTEXT_BYTES
        for line in sorted(loaded, key=lambda line: (line.place not in near, not line.text.startswith("#"))):
            if not line.is_new and (line.place in near or size_of([line]) <= room):
                kept.add(line.place)
                room -= size_of([line])
        return [line for line in loaded if line.place in kept]


def _within_room(passages: Iterable[tuple[Neighbour, list[PacketLine]]]) -> list[tuple[Neighbour, list[PacketLine]]]:
    chosen, room = [], NEAR_BYTES
    taken: set[tuple[str, int]] = set()
    for neighbour, lines in passages:
        if (size := size_of(line for line in lines if line.place not in taken)) <= room:
            chosen.append((neighbour, lines))
            taken.update(line.place for line in lines)
            room -= size
    return chosen


def _in_order(lines: Iterable[PacketLine]) -> list[PacketLine]:
    return sorted(set(lines))


def _numbers(span: Span) -> range:
    return range(span.note.position(span.start)[0], span.note.position(max(span.start, span.end - 1))[0] + 1)


def _first_line(span: Span) -> tuple[str, int]:
    return span.path, span.note.position(span.start)[0]


def _digest(*parts: object) -> str:
    return fingerprint(*parts)[:_DIGEST_LENGTH]
