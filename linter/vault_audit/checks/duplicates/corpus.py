"""The sentences that agents read, taken from the reading map."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from vault_audit.language.mood import is_instruction
from vault_audit.notes.note import Note, Span
from vault_audit.workspace.map.model import Reader, Reading
from vault_audit.workspace.workspace import Workspace

if TYPE_CHECKING:
    from vault_audit.notes.statements import Passage, Statement


class Copy(NamedTuple):
    """A sentence at one place, and how an agent comes to read it."""

    statement: "Statement"
    reading: Reading

    @property
    def at(self) -> Span:
        return self.statement.span

    @property
    def text(self) -> str:
        return self.statement.text

    @property
    def passage(self) -> "Passage":
        return self.statement.passage

    @property
    def is_always(self) -> bool:
        return self.reading.is_always

    @property
    def is_indexed(self) -> bool:
        return _is_indexed(self.reading)

    @property
    def in_memory_file(self) -> bool:
        return self.reading.role in ("memory", "user")

    @property
    def is_rule(self) -> bool:
        return self.statement.prohibited or is_instruction(self.text)

    @property
    def opens_passage(self) -> bool:
        return self.at.start == self.passage.span.start

    @property
    def is_whole_passage(self) -> bool:
        return self.at == self.passage.span


def in_order(copies: Iterable[Copy]) -> list[Copy]:
    """The copies by file and position, each place once."""
    return sorted({copy.at: copy for copy in copies}.values(), key=lambda copy: (copy.at.path, copy.at.start))


def copies_by_reader(workspace: Workspace) -> dict[Reader, list[Copy]]:
    """For each agent, all sentences that it always reads, and the on-demand ones that come near one of those."""
    from vault_audit.notes.statements import find_sentences

    readings = {
        reader: [reading for reading in reader.readings if _is_compared(workspace, reading)]
        for reader in workspace.map.readers
    }
    indexed = dict.fromkeys(one.note for own in readings.values() for one in own if _is_indexed(one))
    sentences = {note: _owners(workspace, workspace.notes.derived(note, find_sentences)) for note in indexed}
    if on_demand := dict.fromkeys(one.note for own in readings.values() for one in own if one.note not in indexed):
        texts = [sentence.text for own in sentences.values() for sentence in own]
        sentences |= _near_sentences(list(on_demand), texts) if texts else {}
    return {reader: _copies(own, sentences) for reader, own in readings.items()}


def is_owners_live_note(workspace: Workspace, note: Note) -> bool:
    is_live = note.is_markdown and not workspace.is_excluded(note.path) and not workspace.is_archived(note.path)
    return is_live and workspace.origin(note.path) == "owner" and workspace.is_compared(note)


def _is_compared(workspace: Workspace, reading: Reading) -> bool:
    # Daily notes tell of their day. `repeated_notes` looks at each by itself.
    return reading.when != "never" and not reading.is_daily_log and is_owners_live_note(workspace, reading.note)


def _is_indexed(reading: Reading) -> bool:
    """Whether all other text is compared with it. A manual such as TOOLS.md is read in most sessions."""
    return reading.is_always or reading.role == "manual"


def _owners(workspace: Workspace, sentences: list["Statement"]) -> list["Statement"]:
    """Without the lines that a host's template left in the file."""
    own = {span for span in {one.passage.span for one in sentences} if workspace.origins.at(span) == "owner"}
    return [sentence for sentence in sentences if sentence.passage.span in own]


def _near_sentences(notes: list[Note], texts: list[str]) -> dict[Note, list["Statement"]]:
    """The sentences of each note that share most of their words with one of these texts."""
    from vault_audit.language.compare.index import WordIndex
    from vault_audit.language.compare.words import words_of
    from vault_audit.notes.statements import find_sentences

    index = WordIndex(map(words_of, dict.fromkeys(texts)))
    return {note: find_sentences(note, lambda text: index.neighbours(words_of(text))) for note in notes}


def _copies(readings: list[Reading], sentences: dict[Note, list["Statement"]]) -> list[Copy]:
    copies: dict[tuple[Span, str | None], Copy] = {}
    for reading in sorted(readings, key=lambda reading: not reading.is_always):
        for sentence in sentences.get(reading.note, ()):
            if reading.span.holds(sentence.span.start):
                copies.setdefault((sentence.span, reading.project), Copy(sentence, reading))
    return list(copies.values())
