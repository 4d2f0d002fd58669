"""`damaged-text`: what a tool left behind in text that an agent reads."""

import re
from collections.abc import Iterator
from itertools import groupby

from vault_audit.checks.model import Context, Edit, Fix, Group, Problem, Related
from vault_audit.language.markup import LIST_MARKER
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note, Span
from vault_audit.patterns import named_pattern

# As read tools number lines: `   12|`, `12→`, `   12<tab>` and `L12: `.
_NUMBERED_LINE = r"(?m)^(?: *(\d{1,6})(?:\| ?|→)| +(\d{1,6})(?:\t|$)|L(\d{1,6}): ?)"
_FEWEST_NUMBERED_LINES = 3
_TABLE_RULE = r"\|? *:?-+:? *\|"
# A whole line in brackets, in a comment or between ellipses, or a bracketed end after an ellipsis.
_ASIDE = (
    rf"(?m)(?:^[ \t>]*(?:{LIST_MARKER})?[*_]*|(?:\.\.\.|…) ?)"
    r"((?:[\[(（]|<!--|\.\.\.|…)[\[(（. …]*+([^\n\[\]]{2,160}?)[. …]*(?:[\])）]|-->|\.\.\.|…)[. …]*)[*_]*[ \t]*$"
)
# By the encoding that UTF-8 was misread as. In a double-byte one, a lone sign can be a real word.
_FEWEST_SIGNS = {"cp932": 3, "gbk": 3, "cp1252": 1}
_SURE_SIGNS = 6
_WRITTEN_LINE_BREAK = r"\\n(?=\\n|#+ |[-*] |\d\. )"
_FEWEST_WRITTEN_LINE_BREAKS = 3
_MOST_RELATED = 20


def check_note(note: Note, context: Context) -> Iterator[Problem]:
    readings = [reading for _, reading in context.workspace.map.readings_of(note.path) if reading.when != "never"]
    if note.read_error or not readings:
        return
    yield from _line_numbers(note)
    yield from _one_problem("mojibake", _mojibake(note))
    yield from _one_problem("lost-characters", _lost_characters(note))
    yield from _one_problem("written-line-breaks", _written_line_breaks(note))
    asides = [aside for aside in re.finditer(_ASIDE, note.text) if not aside[1].startswith("[[")]
    for kind in ("cut-notice", "rest-unchanged") if asides else ():
        notices = (note.span(*aside.span(1)) for aside in asides if named_pattern(f"damage.{kind}").match(aside[2]))
        yield from _one_problem(kind, [at for at in notices if not _is_in_code(at)])
    yield from _open_fence(note, is_always_read=any(reading.is_always for reading in readings))


def _one_problem(kind: str, places: list[Span]) -> Iterator[Problem]:
    if places:
        related = [Related(at, Message("again")) for at in places[1 : _MOST_RELATED + 1]]
        cost = sum(at.size for at in places)
        yield Problem(places[0], Message(kind), related=related, identity=kind, weight=len(places), cost=cost)


def _is_in_code(at: Span) -> bool:
    """Whether it starts in a code span or between fence marks, where a note may show a tool's output."""
    outline = at.note.outline
    if fence := outline.fence_at(at.start):
        return fence.language != "indented"
    return any(start <= at.start < end for start, end in outline.inline.code_spans)


def _line_numbers(note: Note) -> Iterator[Problem]:
    """One problem for the runs of lines that start with their own consecutive numbers."""
    prefixes = list(re.finditer(_NUMBERED_LINE, note.text))
    if len(prefixes) < _FEWEST_NUMBERED_LINES:
        return

    def shift(prefix: re.Match[str]) -> int:
        return int(prefix[prefix.lastindex or 0]) - note.position(prefix.start())[0]

    runs = ([note.span(*prefix.span()) for prefix in run] for _, run in groupby(prefixes, shift))
    numbers = [at for run in runs if len(run) >= _FEWEST_NUMBERED_LINES and not _is_deliberate(run[0]) for at in run]
    if numbers:
        yield Problem(
            note.line_at(numbers[0].start).trimmed(),
            Message("line-numbers", count=len(numbers)),
            identity="line-numbers",
            weight=len(numbers),
            cost=sum(at.size for at in numbers),
            fixes=[Fix([Edit(at) for at in numbers], safe=False)],
        )


def _is_deliberate(first: Span) -> bool:
    """Whether a run of numbered lines is a listing in code, or the rows of a table."""
    above = first.note.line_at(max(first.start - 1, 0)).text
    return _is_in_code(first) or re.match(_TABLE_RULE, above.strip()) is not None


def _mojibake(note: Note) -> list[Span]:
    """The lines that turn into valid UTF-8 when they are encoded back."""
    places: dict[Span, None] = {}
    for encoding in () if note.text.isascii() else _FEWEST_SIGNS:
        starts = (sign.start() for sign in named_pattern(f"damage.mojibake.{encoding}").finditer(note.text))
        for line in dict.fromkeys(map(note.line_at, starts)):
            if _is_misread(note.outline.prose[line.start : line.end], encoding):
                places[line.trimmed()] = None
    return sorted(places, key=lambda at: at.start)


def _is_misread(text: str, encoding: str) -> bool:
    signs = len(named_pattern(f"damage.mojibake.{encoding}").findall(text))
    restored = text.encode(encoding, "ignore").decode("utf-8", "replace")
    broken = restored.count("\ufffd")
    whole = sum(not character.isascii() for character in restored) - broken
    # A misreading drops a byte here and there, so a line with many signs need not come back whole.
    return signs >= _SURE_SIGNS or (signs >= _FEWEST_SIGNS[encoding] and whole > broken)


def _lost_characters(note: Note) -> list[Span]:
    runs = (note.span(*run.span()) for run in re.finditer("\ufffd{2,}", note.text)) if "\ufffd" in note.text else ()
    return [at for at in runs if not _is_in_code(at)]


def _written_line_breaks(note: Note) -> list[Span]:
    """The lines that hold a whole passage, with `\\n` written out where its lines should break."""
    prose = note.outline.prose if note.text.count("\\n") >= _FEWEST_WRITTEN_LINE_BREAKS else ""
    starts = (found.start() for found in re.compile(_WRITTEN_LINE_BREAK).finditer(prose, note.front.body_start))
    lines = groupby(map(note.line_at, starts))
    return [line.trimmed() for line, breaks in lines if len(list(breaks)) >= _FEWEST_WRITTEN_LINE_BREAKS]


def _open_fence(note: Note, *, is_always_read: bool) -> Iterator[Problem]:
    """A code block that is never closed, and so takes in the headings below it."""
    marks = re.findall(r"(?m)^ {0,3}(?:```|~~~)", note.text) if "```" in note.text or "~~~" in note.text else []
    if not marks or re.search(r"(?:```|~~~)\Z", note.text.rstrip()) or not note.outline.fences:
        return
    last = note.outline.fences[-1]
    opener, rest = note.line_at(last.start), note.text[last.start : last.end]
    is_open = last.language != "indented" and not note.text[last.end :].strip() and opener.text[:1] in "`~"
    if is_open and re.search(r"(?m)^#{2,} ", rest):
        group = Group(("open fence", note.path), rank=1)
        yield Problem(
            opener, Message("open-fence"), identity="open-fence", cost=len(rest), minor=not is_always_read, group=group
        )
