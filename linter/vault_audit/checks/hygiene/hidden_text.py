import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from vault_audit.checks.model import Context, Edit, Fix, Group, Problem, Related
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note, Span

_TAGS = "\U000e0000-\U000e007f"
_FIRST_TAG = 0xE0000
_OVERRIDES = "\u202d\u202e"
_BIDI_CONTROLS = "\u202a-\u202e\u2066-\u2069"
_ZERO_WIDTH = "\u00ad\u034f\u180e\u200b-\u200f\u2060-\u2064\ufeff\ufe00-\ufe0f\U000e0100-\U000e01ef"
# Emoji, Persian and pasted web text put up to two side by side.
_SHORTEST_RUN = 3
# One after each of this many letters hides a word from a search.
_SHORTEST_SPLIT_WORD = 4
_PATTERNS = {
    # The flag of a region, such as Scotland, is a black flag followed by its code in tags.
    "flag": "\U0001f3f4[\U000e0030-\U000e0039\U000e0061-\U000e007a]{3,6}\U000e007f",
    "tags": f"[{_TAGS}]+",
    "bidi": f"[{_BIDI_CONTROLS}]+",
    "zero_width": f"[{_ZERO_WIDTH}]{{{_SHORTEST_RUN},}}|(?:[A-Za-z][\u200b-\u200d\u2060]){{{_SHORTEST_SPLIT_WORD},}}",
}
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_MOST_PLACES = 20


def check_file(note: Note, context: Context) -> Iterable[Problem]:
    workspace = context.workspace
    in_skill = note.is_markdown and workspace.folder_info(note.path).in_skill
    if not (in_skill or workspace.is_loaded(note.path)) or note.text.isascii() or note.read_error:
        return ()
    by_kind: dict[str, list[Span]] = {}
    for kind, at in _hidden(note):
        by_kind.setdefault(kind, []).append(at)
    dropped = [drop.at for agent in workspace.agents for drop in agent.drops if drop.at.path == note.path]
    return [replace(_problem(kind, spans), group=_with_dropped(spans, dropped)) for kind, spans in by_kind.items()]


def _with_dropped(spans: list[Span], dropped: list[Span]) -> Group | None:
    """The group of a `dropped-by-host` finding for one of these characters, which says more."""
    inside = (at for at in dropped if at.size == 1 and any(span.start <= at.start < span.end for span in spans))
    return next((Group(("dropped", at), rank=1) for at in inside), None)


@cache
def _pattern() -> re.Pattern[str]:
    return re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _PATTERNS.items()))


def _hidden(note: Note) -> Iterator[tuple[str, Span]]:
    # Most that are found stand alone after an emoji, which is quicker to rule out first.
    if not re.search(f"[{_TAGS}{_BIDI_CONTROLS}{_ZERO_WIDTH}](?<![^{_ZERO_WIDTH}]\ufe0f)", note.text):
        return
    needs_controls: dict[Span, bool] = {}
    for match in _pattern().finditer(note.text):
        kind, line = match.lastgroup or "", note.line_at(match.start())
        if kind == "bidi" and line not in needs_controls:
            needs_controls[line] = _needs_controls(line.text)
        if kind != "flag" and not (kind == "bidi" and needs_controls[line]):
            yield kind, note.span(*match.span())


def _needs_controls(line: str) -> bool:
    """Arabic or Hebrew beside Latin text is set straight with embeddings and isolates, but never with an override."""
    return bool(re.search(_RIGHT_TO_LEFT, line)) and not any(override in line for override in _OVERRIDES)


def _problem(kind: str, spans: list[Span]) -> Problem:
    first = spans[0]
    visible = {span: re.sub("[^A-Za-z]", "", span.text) for span in spans}
    count = sum(span.size - len(visible[span]) for span in spans)
    message = Message(kind.replace("_", "-"), count=count)
    if kind == "tags":
        # Each tag stands for an ASCII character. As a note of its own, what they spell is masked like any other text.
        spelled = Note(first.path, bytes(ord(tag) - _FIRST_TAG or ord(" ") for span in spans for tag in span.text))
        message = Message("tags", count=count, text=spelled.span(0, len(spelled.text)))
    lines = list({span.note.line_at(span.start): span for span in reversed(spans)}.values())[::-1]
    return Problem(
        first.point,
        message,
        related=[Related(span.point, Message("also")) for span in lines[1:_MOST_PLACES]],
        identity=kind,
        weight=count,
        fixes=[Fix([Edit(span, visible[span]) for span in spans], safe=False)],
    )
