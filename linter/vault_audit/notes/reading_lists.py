"""Start-up reading lists in prose: "read these first", 「まず以下のファイルだけ読んで」."""

import re
from bisect import bisect_left
from collections import deque
from collections.abc import Iterator

from vault_audit.language.markup import LIST_MARKER
from vault_audit.notes.cues import has_cue
from vault_audit.notes.inline import Range, blank
from vault_audit.notes.note import Note
from vault_audit.notes.references import Reference, find_links

_HEADING = re.compile(r"(#{1,6}) ")
_ITEM = re.compile(rf"[ \t>]*(?:{LIST_MARKER}|[a-z][.)] |\|(?: *\d+ *\|)?)")
_SENTENCE = re.compile(r"(?:[^.;。；]|[.;](?! ))+")
# What follows is a remark on the file just named, and may name others.
_REMARK = re.compile(r" [-–—]+ |—|[(（]|[:：] ")
_CLAUSE_BREAK = re.compile(r", (?=and |but |then )|(?<=[みしてで])、")
_FENCE_MARK = re.compile(r"\s*(?:```|~~~)")


def find_reading_list(note: Note) -> list[Reference]:
    """The references that the note tells its reader to open at the start of every session."""
    openings = _possible_openings(note)
    if not openings:
        return []
    reader = _ListParser(note)
    start = note.front.body_start
    for line in note.outline.visible[start:].split("\n"):
        while openings and openings[0][1] < start:
            openings.popleft()
        if reader.is_in_list or (openings and openings[0][0] <= start):
            fence = note.outline.fence_at(start)
            if line.strip() and not _FENCE_MARK.match(line) and (fence is None or fence.holds_prose):
                reader.read(line, start)
        start += len(line) + 1
    return reader.listed


def _possible_openings(note: Note) -> deque[Range]:
    """Each line that could open a list, from the heading above it. Most notes have none, and need not be parsed."""
    openings: deque[Range] = deque()
    start = heading = 0
    for line in note.text.split("\n") if "[[" in note.text or ".md" in note.text else ():
        if is_heading := line.startswith("#"):
            heading = start
        if len(line) > 1 and (is_heading or has_cue("read", line)) and has_cue("start-up", line.lstrip("# ")):
            openings.append((heading, start))
        start += len(line) + 1
    return openings


class _ListParser:
    """Reads a note line by line, and collects the references in its start-up lists."""

    def __init__(self, note: Note) -> None:
        self.listed: list[Reference] = []
        fenced = [
            link._replace(start=link.start + fence.start, end=link.end + fence.start)
            for fence in note.outline.fences
            if fence.holds_prose
            for link in find_links(note.text[fence.start : fence.end])
        ]
        self._references = sorted(note.references + fenced, key=lambda reference: reference.start)
        # Cues are sought in the words around the names: `first-steps.md` is none.
        self._words = blank(note.outline.visible, [(found.start, found.end) for found in self._references])
        self._section_level = 0
        self._section_paused = False
        self._introduced = False
        # Whether the last line was an introduction, so that a heading only divides its list.
        self._awaits_list = False
        self._deferred_indent: int | None = None

    @property
    def is_in_list(self) -> bool:
        """Whether an earlier line can make the next one a part of a list."""
        return bool(self._section_level) or self._introduced or self._deferred_indent is not None

    def read(self, line: str, start: int) -> None:
        words = self._words[start : start + len(line)]
        if heading := _HEADING.match(line):
            self._read_heading(len(heading[1]), words)
            return
        self._awaits_list = words.rstrip("* ").endswith((":", "："))
        item = _ITEM.match(line)
        indent = len(line) - len(line.lstrip())
        if self._deferred_indent is not None and indent > self._deferred_indent:
            return
        self._deferred_indent = None
        if item or not re.search(r"\w", words):
            self._read_item(words, start, item.end() if item else 0, indent)
        elif not indent:
            self._read_prose(words, start)

    def _read_heading(self, level: int, title: str) -> None:
        awaits_list, self._introduced = self._introduced and self._awaits_list, False
        deferred = has_cue("when-needed", title.lstrip("# ")) or has_cue("session-end", title)
        if has_cue("start-up", title.lstrip("# ")) and not deferred:
            self._section_level, self._section_paused = level, False
            self._introduced = has_cue("read", title)
        elif awaits_list and not deferred:
            self._section_level, self._section_paused = level - 1, False
        elif level <= self._section_level:
            self._section_level = 0
        else:
            self._section_paused = deferred

    def _read_prose(self, words: str, start: int) -> None:
        self._introduced = False
        sentences = list(_SENTENCE.finditer(words))
        for sentence in sentences:
            if has_cue("when-needed", sentence[0]):
                self._read_opening_clause(sentence, start)
                self._introduced = False
                # It governs the list below only if it is a lead-in, not a remark in a longer paragraph.
                is_lead_in = len(sentences) == 1 or self._awaits_list
                self._section_paused |= is_lead_in and not self._within(start, start + len(words))
            elif self._orders_reading(sentence[0]):
                named = list(self._named(start + sentence.start(), start + sentence.end()))
                self.listed += named
                self._introduced, self._section_paused = not named, False

    def _read_item(self, words: str, start: int, content: int, indent: int) -> None:
        for number, sentence in enumerate(_SENTENCE.finditer(words, content)):
            named = list(self._named(start + sentence.start(), start + sentence.end()))
            if has_cue("when-needed", sentence[0]):
                self._read_opening_clause(sentence, start)
                self._deferred_indent = indent if number == 0 else None
                if number == 0 and not named:
                    return  # the condition governs the rest of the item
            elif self._orders_reading(sentence[0]):
                self.listed += named
                self._introduced |= not named and words.rstrip().endswith((":", "："))
            elif number == 0 and named and not has_cue("write", _REMARK.split(sentence[0])[0]):
                leads = not re.search(r"\w", self._words[start + content : named[0].start])
                if self._introduced or (self._in_section and leads):
                    self.listed += named

    def _read_opening_clause(self, sentence: re.Match[str], start: int) -> None:
        """In "read A first, and B if needed", only B can wait."""
        clause = _CLAUSE_BREAK.split(sentence[0])[0]
        opens, closes = start + sentence.start(), start + sentence.start() + len(clause)
        names_another = self._within(closes, start + sentence.end())
        if names_another and self._orders_reading(clause) and not has_cue("when-needed", clause):
            self.listed += self._named(opens, closes)

    @property
    def _in_section(self) -> bool:
        return bool(self._section_level) and not self._section_paused

    def _orders_reading(self, sentence: str) -> bool:
        return has_cue("read", sentence) and (self._in_section or has_cue("start-up", sentence))

    def _within(self, start: int, end: int) -> list[Reference]:
        first, last = (bisect_left(self._references, at, key=lambda found: found.start) for at in (start, end))
        return self._references[first:last]

    def _named(self, start: int, end: int) -> Iterator[Reference]:
        references = self._within(start, end)
        remark = _REMARK.search(self._words, references[0].end, end) if references else None
        covered = 0
        for reference in references:
            if remark and reference.start > remark.start():
                return
            if reference.start >= covered:
                covered = reference.end
                yield reference
