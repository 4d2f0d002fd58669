"""The texts of a review: each file that some agent reads, once, marked with who reads it and when."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from vault_audit.engine.audit import Audit
from vault_audit.filters.review.lines import is_reviewable, why_left_out
from vault_audit.grouping import group_by
from vault_audit.messages.renderer import MessageRenderer
from vault_audit.notes.dates import has_date
from vault_audit.notes.note import Note, Span
from vault_audit.reports.terminal import one_line
from vault_audit.sources import paths
from vault_audit.workspace.map.model import WHENS, Reader, Reading, outermost
from vault_audit.workspace.mentions import Mention

# What a file is for decides what is misplaced in it.
_PURPOSES = {
    "soul": "the agent's persona and stance",
    "memory": "lasting facts and short rules",
    "user": "who the user is, and what they prefer",
    "repository": "standing instructions",
    "import": "loaded with the instructions",
    "vault": "a start-up note",
    "skill": "a skill",
    "rule-note": "a rule note",
    "subagent": "a subagent's prompt",
    "topic": "a memory topic file",
    "manual": "a manual that is opened in most sessions",
}
_WHEN = {
    "every-prompt": "in every prompt",
    "start-up": "at each start",
    "in-folder": "in some folders",
    "on-demand": "on demand",
}
_READERS_NAMED = 4


@dataclass(eq=False, frozen=True)
class ReviewedText:
    """A file, or the parts of it that are read."""

    note: Note
    spans: list[Span]
    # The line that introduces it in a packet.
    heading: str
    # Whether it is sent whole, as what is read in most sessions is.
    is_always: bool


def find_texts(
    audit: Audit, mentions: list[Mention], renderer: MessageRenderer
) -> tuple[list[ReviewedText], Counter[str]]:
    """The texts of the agents in scope, always-read ones first; and by reason, how many files are left out."""
    readers = [one for one in audit.workspace.map.readers if any(audit.scope.touches(path) for path in one.by_path)]
    readings = ((reader, reading) for reader in readers for reading in reader.readings if reading.when != "never")
    texts, left_out = [], Counter[str]()
    for path, own in group_by(readings, lambda pair: pair[1].path).items():
        if reason := why_left_out(audit, path):
            left_out[reason] += 1
        elif own[0][1].note.text.strip():
            texts.append(_text(sorted(own, key=lambda pair: WHENS.index(pair[1].when)), readers, renderer))
    texts += _pointed_to(audit, mentions, {text.note.path for text in texts}, renderer)
    return sorted(texts, key=lambda text: not text.is_always), left_out


def _pointed_to(
    audit: Audit, mentions: list[Mention], known: set[str], renderer: MessageRenderer
) -> Iterator[ReviewedText]:
    """The other notes that always-read text sends the agent to. It obeys them too, so they can contradict it."""
    workspace, found = audit.workspace, dict[str, str]()
    for mention in mentions:
        source = mention.at.path
        if source in known and mention.part.reason != "skill" and (mention.is_consulted or mention.is_entry):
            path = workspace.resolver.resolve(source, mention.reference)
            if path and path not in known and paths.is_markdown(path) and not has_date(paths.name(path)):
                found.setdefault(path, source)
    for path, source in found.items():
        if is_reviewable(audit, path) and (note := workspace.notes.note(path)).text.strip():
            heading = f"=== {renderer.path(path)} (a note that {renderer.path(source)} points to; read on demand)"
            yield ReviewedText(note, [note.span(0, len(note.text))], one_line(heading), is_always=False)


def _text(own: list[tuple[Reader, Reading]], readers: list[Reader], renderer: MessageRenderer) -> ReviewedText:
    first = own[0][1]
    who = list(dict.fromkeys(_reader(reader, reading, readers, renderer) for reader, reading in own))
    named = ", ".join(who[:_READERS_NAMED]) + ", and others" * (len(who) > _READERS_NAMED)
    purpose = "a daily note" if first.is_daily_log else _PURPOSES[first.role]
    heading = one_line(f"=== {renderer.path(first.path)} ({purpose}; read by {named})")
    spans = [reading.span for reading in outermost([reading for _, reading in own])]
    return ReviewedText(first.note, spans, heading, first.is_always or first.role == "manual")


def _reader(reader: Reader, reading: Reading, readers: list[Reader], renderer: MessageRenderer) -> str:
    has_namesake = any(other.title == reader.title and other is not reader for other in readers)
    folder = f" at {renderer.path(reader.root)}" if has_namesake and not reading.is_global else ""
    project = f" of the project {renderer.path(reading.project)}" if reading.project else ""
    return f"{reader.title or 'the agent'}{folder} {_WHEN[reading.when]}{project}"
