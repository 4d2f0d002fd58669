"""What a note tells its reader to open at the start of a session.

A line is judged together with what stands over it: its headings, the lead-in of its list, and its parent items.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from vault_audit.language.markup import LONGEST_STATEMENT
from vault_audit.notes.line_tree import Line, line_tree
from vault_audit.notes.note import Note
from vault_audit.notes.reading_orders import OrderWording, Selection
from vault_audit.notes.reading_scopes import FOR_ONE_CASE, LineScope, scope_under
from vault_audit.notes.reading_words import REFERENCE, has, is_conditional, shape_of
from vault_audit.notes.references import Reference, find_links
from vault_audit.sources import paths

_SENTENCE = r"(?:[^.;!。；！]|[.;!](?![\s*]))+"
_FOLDER = r"(?<![^\s`(（「、])[^\s`()（）「」、:|*]{1,200}/(?![^\s`)）」、,.をのに])"


class Request(NamedTuple):
    """A reference to a note or folder that is to be read at start-up, or may be."""

    reference: Reference
    is_sure: bool
    selection: Selection
    # Where its list starts, if it is a step of a numbered one.
    steps: int | None = None


class _Sentence(NamedTuple):
    """A sentence's shape, with the references for which its `@`s stand."""

    shape: str
    references: list[Reference]
    # In Japanese and Korean, the verb follows its object.
    is_verb_last: bool


def find_requests(note: Note) -> list[Request]:
    if not (note.is_markdown and (".md" in note.text or "[[" in note.text or "/" in note.text)):
        return []
    return list(_ListParser(note).requests())


def reading_list(requests: list[Request]) -> list[Reference]:
    """The references to files that are surely to be read at the start of every session."""
    return [one.reference for one in requests if one.is_sure and not one.reference.target.endswith("/")]


def _may_name_notes(reference: Reference) -> bool:
    return reference.is_link or reference.target.lower().endswith((".md", "/"))


def _references(note: Note) -> list[Reference]:
    """The note's references, with its folders and the links in its prose fences. None overlap."""
    # `cat now.md` is a command, and no name with a space in it.
    found = [
        one for one in note.references if one.kind != "code" or not has(shape_of(one.target.rpartition(" ")[0]), "read")
    ]
    for fence in note.outline.fences:
        for link in find_links(note.text[fence.start : fence.end]) if fence.holds_prose else ():
            found.append(link._replace(start=link.start + fence.start, end=link.end + fence.start))
    found += [Reference("code", *one.span(), one[0], *one.span()) for one in re.finditer(_FOLDER, note.outline.visible)]
    kept: list[Reference] = []
    for reference in sorted(found, key=lambda one: (one.start, -one.end)):
        if not kept or reference.start >= kept[-1].end:
            kept.append(reference)
    return kept


class _ListParser:
    """Judges the lines of one note that have a reference, and no others but those over them."""

    def __init__(self, note: Note) -> None:
        self._note = note
        self._references = _references(note)
        self._scopes: dict[Line, LineScope] = {}
        self._sure = {"start-up"} if paths.name(note.path) == "SKILL.md" else {"start-up", "plain"}

    def requests(self) -> Iterator[Request]:
        for line in line_tree(self._note) if any(map(_may_name_notes, self._references)) else ():
            if any(map(_may_name_notes, self._within(line.start, line.end))):
                yield from self._requests_in(line)

    def _within(self, start: int, end: int) -> list[Reference]:
        first, last = (bisect_left(self._references, at, key=lambda one: one.start) for at in (start, end))
        return self._references[first:last]

    def _sentences(self, line: Line) -> list[_Sentence]:
        text, pieces, position = self._note.outline.visible, [], line.start
        references = self._within(line.start, line.end)
        for reference in references:
            pieces.append(text[position : reference.start].replace(REFERENCE, " "))
            position = reference.end
        words = REFERENCE.join([*pieces, text[position : line.end].replace(REFERENCE, " ")])
        sentences, taken = [], 0
        for sentence in re.findall(_SENTENCE, words):
            own = references[taken : (taken := taken + sentence.count(REFERENCE))]
            if len(sentence) <= LONGEST_STATEMENT and (shape := shape_of(sentence).lstrip(":")):
                sentences.append(
                    _Sentence(shape, own, any("ぁ" <= one <= "ゖ" or "가" <= one <= "힣" for one in sentence))
                )
        return sentences

    def _scope_over(self, line: Line) -> LineScope:
        unjudged, parent = [], line.parent
        while parent and parent not in self._scopes:
            unjudged.append(parent)
            parent = parent.parent
        scope = self._scopes[parent] if parent else LineScope()
        for above in reversed(unjudged):
            scope = self._scopes[above] = scope_under(above, [one.shape for one in self._sentences(above)], scope)
        return scope

    def _requests_in(self, line: Line) -> Iterator[Request]:
        scope, sentences = self._scope_over(line), self._sentences(line)
        # "Out of flour? Read ...": a condition governs the rest of its item.
        if line.is_listed and sentences and not sentences[0].references and is_conditional(sentences[0].shape):
            scope = FOR_ONE_CASE
        for index, (shape, references, is_verb_last) in enumerate(sentences):
            afterword = "".join(one.shape for one in sentences[index + 1 : index + 2] if not one.references)
            # In a paragraph, "Read this file first" is about the note that it stands in.
            afterword = "" if has(afterword, "this") and not line.is_listed else afterword
            places = (at for at, letter in enumerate(shape) if letter == "@")
            for reference, at in zip(references, places, strict=True):
                if _may_name_notes(reference):
                    opens_item = line.is_listed and index == 0
                    wording = OrderWording.around(
                        shape, at, afterword, is_verb_last=is_verb_last, opens_item=opens_item
                    )
                    if verdict := wording.verdict(scope, line):
                        yield Request(reference, verdict in self._sure, wording.selection(), line.steps)
