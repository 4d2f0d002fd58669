"""Size limits that an owner wrote down: "Keep this file under 100 lines", or "`MEMORY.md`: max 500 words"."""

import re
import unicodedata
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from vault_audit.hosts.measure import estimate_tokens
from vault_audit.notes.cues import IT, has_cue
from vault_audit.notes.note import Note, Span
from vault_audit.patterns import named_pattern
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

# The least that a limit on a whole file can be. A smaller one is for an entry or a reply.
_LEAST = {"lines": 15, "words": 100, "characters": 400, "tokens": 150, "bytes": 500}
_FILE_NAME = re.compile(r"(?<![\w.~<>{}/-])[\w.~<>{}/-]{1,200}\.md(?![A-Za-z])|\[\[([^\[\]|#]{1,200})")
_PLACEHOLDER = re.compile(r"<[^<>]*>|\{[^{}]*\}")
_WIDE_OR_WORD = re.compile(r"[\u3041-\u9fff]|[^\s\u3000-\u9fff]*\w[^\s\u3000-\u9fff]*")
_SENTENCE_END = re.compile(r"[.!?;] |[。；]")
_LONGEST_LINE = 400
# In bytes. A sentence with no more than this beside its limit has no other subject than the file that it opens.
_LONGEST_BARE_LIMIT = 40


class StatedLimit(NamedTuple):
    """A limit on a note, and the words that set it."""

    note: Note
    amount: int
    unit: str
    at: Span
    # As in "about 500 words".
    is_rough: bool

    @property
    def used(self) -> int:
        text = self.note.text.strip()
        if self.unit == "words":
            return len(_WIDE_OR_WORD.findall(text, self.note.front.body_start))
        sizes = {"lines": text.count("\n") + 1, "characters": len(text), "bytes": len(text.encode(errors="replace"))}
        return estimate_tokens(text) if self.unit == "tokens" else sizes[self.unit]


def stated_limits(workspace: Workspace, source: Note, end: int) -> Iterator[StatedLimit]:
    """The limits that a note sets before the offset `end`, for itself or for a file that it names."""
    for found in named_pattern("size-limits.amount").finditer(source.text, 0, end):
        line = source.line_at(found.start())
        if line.size > _LONGEST_LINE:
            continue
        unit = next(unit for unit in _LEAST if found[unit])
        amount = _amount(found["number"]) * (1000 if found["thousand"] or unit == "bytes" else 1)
        before, after = source.text[line.start : found.start()], source.text[found.end() : line.end]
        sentence = _SENTENCE_END.split(before)[-1] + IT + _SENTENCE_END.split(after)[0]
        is_exact = has_cue("lifecycle.at-most", sentence)
        if amount >= _LEAST[unit] and (is_exact or has_cue("lifecycle.roughly", sentence)):
            for note in _subjects(workspace, line, before, sentence, is_exact):
                yield StatedLimit(note, round(amount), unit, source.span(*found.span()), not is_exact)


def _amount(written: str) -> float:
    return float(re.sub(r"[,.](?=\d{3})", "", unicodedata.normalize("NFKC", written)).replace(",", "."))


def _subjects(workspace: Workspace, line: Span, before: str, sentence: str, is_exact: bool) -> list[Note]:
    """The file that the sentence speaks of: itself, or the one named before the limit."""
    source = line.note
    if has_cue("lifecycle.limits-a-part", _FILE_NAME.sub("", sentence)):
        return []
    if has_cue("lifecycle.this-file", sentence):
        return [source] if is_exact else []
    if names := list(_FILE_NAME.finditer(before)):
        is_about_a_part = has_cue("lifecycle.limits-a-part", before[names[-1].end() :])
        return [] if is_about_a_part else _named_notes(workspace, source, names[-1][1] or names[-1][0])
    is_bare = len(sentence.strip("->*_ ").encode()) <= _LONGEST_BARE_LIMIT and "`" not in sentence
    return [source] if is_exact and is_bare and _is_in_opening(line) else []


def _is_in_opening(line: Span) -> bool:
    """Whether no heading but the note's title stands above a line."""
    above = [section for section in line.note.outline.sections[:2] if section.start < line.start]
    return not above or (len(above) == 1 and above[0].end == len(line.note.text))


def _named_notes(workspace: Workspace, source: Note, name: str) -> list[Note]:
    """The note of that name that is nearest to the source, or each that a path with a placeholder stands for."""
    name = name if paths.is_markdown(name) else f"{name}.md"
    folder, pattern = paths.parent(source.path), _PLACEHOLDER.sub("*", name.removeprefix("./"))
    found = [path for path in workspace.resolver.ending_with(paths.name(name)) if paths.within(path, folder)]
    found = sorted((path for path in found if fnmatchcase(path, f"*/{pattern}")), key=lambda path: path.count("/"))
    depths = [path.count("/") for path in found]
    nearest = [path for path in found if path.count("/") == depths[0]]
    is_clear = len(nearest) == 1 or "*" in pattern
    return [workspace.notes.note(path) for path in nearest if is_clear and not workspace.why_skipped(path)]
