"""What a note tells its reader to open at the start of a session.

A line is judged together with what stands over it: its headings, the lead-in of its list, and its parent items.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from vault_audit.language.markup import LONGEST_STATEMENT
from vault_audit.notes.line_tree import Line, line_tree
from vault_audit.notes.note import Note
from vault_audit.notes.reading_words import (
    REFERENCE,
    is_conditional,
    is_general,
    names_first_step,
    names_session_start,
    shape_of,
)
from vault_audit.notes.references import Reference, find_links

_SENTENCE = re.compile(r"(?:[^.;!。；！]|[.;!](?![\s*]))+")
_FOLDER = re.compile(r"(?<![^\s`(（「、])[^\s`()（）「」、:|*]{1,200}/(?![^\s`)）」、,.をのに])")
# Kana and hangul: the verb follows its object.
_VERB_LAST = re.compile("[ぁ-ゖ가-힣]")
# "The last few entries".
_A_FEW = 3
# An order to read is short, and close to its note. In clauses, and in words of no known meaning.
_NEAR_REMARKS, _LONGEST_ORDER = 4, 8


class Selection(NamedTuple):
    """Which of several notes, or which end of one, is asked for."""

    # So many days back from today.
    days: tuple[int, ...] = ()
    # So many of the newest notes; or with a unit, of one note's last `lines` or `entries`.
    latest: int = 0
    unit: str = ""
    # Every note of a folder.
    is_all: bool = False


class Request(NamedTuple):
    """A reference to a note or folder that is to be read at start-up, or may be."""

    reference: Reference
    is_sure: bool
    selection: Selection
    # Where its list starts, if it is a step of a numbered one.
    steps: int | None = None


class _Scope(NamedTuple):
    """What a heading, lead-in or item says of the lines under it."""

    # No heading over them names one subject.
    is_general: bool = True
    is_start_up: bool = False
    is_conditional: bool = False
    # It says to read them.
    says_read: bool = False
    # It heads the start-up steps directly, so that a step need only name a note.
    heads_steps: bool = False
    # They are a skill's, where a plain "read this" is one step of it.
    is_procedure: bool = False


class _Sentence(NamedTuple):
    """A sentence's shape, with the references for which its `@`s stand."""

    shape: str
    references: list[Reference]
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
    found = list(note.references)
    for fence in note.outline.fences:
        for link in find_links(note.text[fence.start : fence.end]) if fence.holds_prose else ():
            found.append(link._replace(start=link.start + fence.start, end=link.end + fence.start))
    found += [Reference("code", *one.span(), one[0], *one.span()) for one in _FOLDER.finditer(note.outline.visible)]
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
        self._scopes: dict[Line, _Scope] = {}
        self._top = _Scope(is_procedure=note.path.endswith("/SKILL.md"))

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
        for sentence in _SENTENCE.findall(words):
            own = references[taken : (taken := taken + sentence.count(REFERENCE))]
            if len(sentence) <= LONGEST_STATEMENT and (shape := shape_of(sentence).lstrip(":")):
                sentences.append(_Sentence(shape, own, bool(_VERB_LAST.search(sentence))))
        return sentences

    def _scope_over(self, line: Line) -> _Scope:
        unknown = []
        parent = line.parent
        while parent and parent not in self._scopes:
            unknown.append(parent)
            parent = parent.parent
        scope = self._scopes[parent] if parent else self._top
        for above in reversed(unknown):
            judge = _under_heading if above.kind == "heading" else _under_lead_in
            scope = self._scopes[above] = judge(scope, above, self._sentences(above))
        return scope

    def _requests_in(self, line: Line) -> Iterator[Request]:
        scope, sentences = self._scope_over(line), self._sentences(line)
        for index, sentence in enumerate(sentences):
            if index == 0 and line.is_listed and not sentence.references and is_conditional(sentence.shape):
                scope = _Scope(is_general=False, is_conditional=True)
            afterword = "".join(one.shape for one in sentences[index + 1 : index + 2] if not one.references)
            places = (at for at, letter in enumerate(sentence.shape) if letter == "@")
            for reference, at in zip(sentence.references, places, strict=True):
                if _may_name_notes(reference):
                    mention = _Mention.at(sentence, at, afterword, is_entry=line.is_listed and index == 0)
                    is_sure = mention.verdict(scope, line)
                    if is_sure is not None:
                        yield Request(reference, is_sure, mention.selection(), line.steps)


def _under_heading(outer: _Scope, line: Line, sentences: list[_Sentence]) -> _Scope:
    shape = ":".join(sentence.shape for sentence in sentences).lstrip("0123456789:")
    if line.is_title and not is_general(shape):
        return outer
    is_wide = outer.is_general and is_general(shape)
    if re.search("RH(?!O)|HGR", shape):  # "read this first" is about the section itself
        return outer._replace(says_read=False, heads_steps=False)
    at_start = names_session_start(shape) and (is_wide or ("S" in shape and is_general(shape.partition("(")[0])))
    if is_conditional(shape) or ("Z" in shape and not at_start):
        return _Scope(is_general=False, is_conditional=True)
    if at_start or (is_wide and names_first_step(shape) and "C" not in shape):
        return _Scope(is_start_up=True, says_read="R" in shape, heads_steps="W" not in shape)
    if outer.is_start_up and not outer.says_read and not is_wide:
        return _Scope(is_general=False)
    says_read = (outer.says_read or (is_wide and "R" in shape)) and "W" not in shape
    return outer._replace(is_general=is_wide, says_read=says_read, heads_steps=outer.heads_steps and is_wide)


def _under_lead_in(outer: _Scope, line: Line, sentences: list[_Sentence]) -> _Scope:
    """Under a paragraph, a table's header or a parent item."""
    if not sentences:
        return outer
    if line.kind == "header":
        cells = sentences[0].shape.split(":")
        is_first = names_session_start(cells[0]) or (outer.is_general and names_first_step(cells[0]))
        return outer._replace(is_start_up=outer.is_start_up or is_first, says_read=outer.says_read or "R" in cells[0])
    # A sentence that names its own notes introduces no others.
    for shape in (one.shape for one in sentences if not one.references or one.shape.endswith(":")):
        is_first = names_session_start(shape) or (outer.is_general and names_first_step(shape))
        is_lead_in = shape.endswith(":") and shape == sentences[-1].shape
        if (is_first or outer.is_start_up) and not is_conditional(shape) and not re.search("RH(?!O|.*:$)|M", shape):
            if "R" in shape or ("C" in shape and is_lead_in):
                return _Scope(is_start_up=True, says_read=True, heads_steps=True)
            if is_first and is_lead_in:
                return _Scope(is_start_up=True, heads_steps="W" not in shape)
    last = sentences[0 if line.is_listed else -1].shape
    # Under "Read first", "before you change the app" narrows nothing, nor does "on a greeting or a new session".
    is_restated = names_session_start(last) or (outer.says_read and not re.search("[IJ]", last))
    if outer.is_start_up and is_restated and not line.follows_list and not re.search("[DMNYW]", last):
        return outer
    if (is_conditional(last) or re.search("M.*R|R.*M", last)) and (
        "@" not in last or line.is_listed or last[-1] == ":"
    ):
        return _Scope(is_general=False, is_conditional=True)
    if "R" in last and last.endswith(":") and outer.is_general and "." not in last:
        return _Scope(is_start_up=True, says_read=True, heads_steps=True)
    # Another list, or an item's own, is a start-up list only as far as it says so.
    keeps_on = not (line.follows_list or line.is_listed or "W" in last) or (is_general(last) and "W" not in last)
    keeps_on &= "@" not in last or not line.is_listed
    return outer._replace(
        is_general=outer.is_general and (is_general(last) or not last.endswith(":")),
        says_read=outer.says_read and keeps_on,
        heads_steps=outer.heads_steps and keeps_on,
    )


class _Mention(NamedTuple):
    """The shape of the words around one reference."""

    # The sentence up to it, without the remarks on earlier references.
    before: str
    # The rest of its clause, and then the clauses up to the next reference.
    after: str
    remarks: list[str]
    # The next sentence, if that names nothing.
    afterword: str
    verb: str
    # Whether it stands in a remark on another reference.
    is_aside: bool
    # Whether it is what an item or a row is about.
    is_entry: bool

    @classmethod
    def at(cls, sentence: _Sentence, at: int, afterword: str, *, is_entry: bool) -> _Mention:
        lead, first, others = sentence.shape[:at].partition("@")
        before = lead + first + re.sub(r"\([^()]*\)", "", others)
        # An arrow straight from one reference to the next continues the list.
        before = re.sub(r"@:(?=@|$)", "@,", before)
        rest = sentence.shape[at + 1 :]
        after, *remarks = re.split("[,:()]", rest)
        next_one = next((index for index, remark in enumerate(remarks) if "@" in remark), len(remarks))
        is_aside = bool(re.search("@.*[:(]", before))
        verbs_before = re.findall("[RCW]", re.split("[:(]", before)[-1] if is_aside else before)[-1:]
        verbs_after = re.findall("[RCW]", re.split("[:(]", re.sub(r"\([^()]*\)", "", rest))[0])[:1]
        verbs = verbs_after + verbs_before if sentence.is_verb_last else verbs_before + verbs_after
        is_entry = is_entry and not is_aside and bool(re.fullmatch(r"(?:[^@]*:)?[^.]{0,3}(?:@[@,]*)?", before))
        return cls(before, after, remarks[:next_one], afterword, "".join(verbs[:1]), is_aside, is_entry)

    def verdict(self, scope: _Scope, line: Line) -> bool | None:
        """True if the note is to be read at start-up, False if it may be, and None if it is not."""
        if self.verb == "W" or self._is_conditional() or (self.is_aside and self.verb != "R"):
            return None
        clause = f"{self.before}@{self.after}"
        said = [clause, *self.remarks, self.afterword]
        near = [*[*filter(None, self.remarks)][:_NEAR_REMARKS], self.afterword]
        orders = [words for words in near if "R" in words and "W" not in words]
        if self.verb:
            orders += [clause, *(words for words in self.remarks if is_general(words) and "W" not in words)]
        elif scope.says_read and self.is_entry:
            orders += [clause, *self.remarks]
        orders = [words for words in orders if words.count(".") <= _LONGEST_ORDER]
        if any(map(names_session_start, orders)):
            return True
        if scope.is_conditional:
            return None
        is_named_step = self.is_entry and (scope.says_read or scope.heads_steps)
        if scope.is_start_up and (self.verb or is_named_step or (scope.says_read and line.steps is not None)):
            return True
        is_always = scope.says_read and any(words in ("A", "AR") for words in re.split("[:,()]", ":".join(said)))
        if is_always or any(map(names_first_step, orders)):
            return scope.is_general
        if (
            self.verb == "R"
            and scope.is_general
            and not (line.is_fenced or scope.is_procedure)
            and not re.search("[.MV]", clause)
        ):
            return True
        return False if line.steps is not None or (scope.says_read and self.is_entry and not self.before) else None

    def _is_conditional(self) -> bool:
        # In "do not read A; read B", and "read A if needed, and B first", the condition is A's alone.
        own = re.sub(r"^.*N[RC][^,]*,(?=.*[RC])", "", self.before)
        after = self.after if self.verb and self.verb not in self.before else self.after.partition("@")[0]
        if "@" in self.after and not re.search("[RCW]", self.after):
            after = self.after  # "read A and B if needed"
        if is_conditional(f"{own}@{after}") or re.search("M[^,:]*$", own):
            return True
        # A remark may use any word. It is a condition if it starts or ends as one, or says when to read.
        for words in filter(is_conditional, self.remarks):
            is_last = words == next(filter(None, reversed(self.remarks)))
            if re.search(r"^Y|D|R|[JQ]Y?C?$", words) or (is_last and re.match("[IP][^WC]*$", words)):
                return True
        return bool(re.search("^Y|R[^,]*[YD]|[YD][^,]*R", self.afterword)) and is_conditional(self.afterword)

    def selection(self) -> Selection:
        near = ":".join([re.split("@", self.before)[-1], self.after.partition("@")[0], *self.remarks])
        days = tuple(back for back, letter in enumerate("ty") if letter in near)
        if part := re.search(r"L(\d{0,4})\.?([le])|R(\d{1,4}):?$", near.partition(":")[0]) or re.search(
            r"L(\d{1,4})([le])()", near
        ):
            count, unit = part[1] or part[3], "entries" if part[2] == "e" else "lines"
            return Selection(days, int(count or _A_FEW), unit)
        latest = re.search(r"(\d{0,2})L(\d{0,2})", near)
        count = int(latest[1] or latest[2] or 1) if latest else 0
        return Selection(days, count, is_all=bool(re.search("E[G.]?:|:G?E(?!S)", near)))
