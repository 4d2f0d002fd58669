"""A model's answer: finding its JSON, and checking each item against the files. Nothing in it is trusted."""

import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Any, NamedTuple

from vault_audit.errors import AuditError
from vault_audit.filters.review.anchors import Anchor
from vault_audit.filters.review.edits import why_unfit
from vault_audit.filters.review.replay import places_of
from vault_audit.filters.review.stored import (
    CONTENTS,
    HARM_LEVELS,
    JUDGEMENT_RULES,
    PAIR_RULES,
    RULE_OF_KIND,
    ProposedEdit,
    ReviewVerdict,
)
from vault_audit.language.sentences import split_sentences
from vault_audit.messages.message import FilePath, Message, Value
from vault_audit.messages.renderer import MessageRenderer
from vault_audit.notes.entries import split_entries
from vault_audit.notes.note import Note, Span
from vault_audit.notes.paragraphs import find_paragraphs
from vault_audit.notes.statements import find_passages
from vault_audit.reports.terminal import one_line
from vault_audit.review.masking import shown_text
from vault_audit.review.plan import ReviewPlan
from vault_audit.secrets.model import MARKER
from vault_audit.sources import paths

_OPENING = re.compile(r'\{(?=\s*"(?:packet|findings|dismiss)")|^[ \t]*(?:```(?:json)?\s*)?\{', re.MULTILINE)
# A string, which is kept, or a comma after the last item, which models often leave.
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\\n]|\\.)*"?)|,(?=\s*[\]}])')
# What a model may drop or change as it copies: spaces, emphasis, the style of quotes, and spelled-out controls.
_NOT_COMPARED = re.compile(r"<U\+[0-9A-F]{4,5}>|[\s*_`\"'“”‘’]+")
_SHORTEST_QUOTE_BYTES = 4
# A quote may run on from its line, where a sentence is wrapped.
_MOST_LINES = 12
_LONGEST_WHY = 300
_MOST_OBJECTS = 1000


class Answer(NamedTuple):
    """The parts of an answer, whose items are still unchecked."""

    packet: str | None
    findings: list[Any]
    dismiss: list[Any]


class RejectedItemError(Exception):
    """An item of an answer that does not hold."""

    def __init__(self, reason: str, /, **values: Value) -> None:
        self.reason = Message(f"review.{reason}", **values)


def read_answer(text: str, name: str) -> Answer:
    """The last object that reports anything. A model may echo the example, or talk about an empty answer, around it."""
    objects = list(_objects(text))
    found = [one for one in objects if one and (one.get("findings") is not None or one.get("dismiss"))]
    own = [one for one in found if (one.get("findings") or one.get("dismiss")) and not _is_example(one)]
    empty = [one for one in found if not (one.get("findings") or one.get("dismiss"))]
    # An answer that breaks off is no clean one, whatever else was said.
    if not (own or (empty and None not in objects)):
        raise AuditError("answer-not-json", name=name)
    packet, findings, dismiss = ((own or empty)[-1].get(key) for key in Answer._fields)
    if not all(isinstance(items, list | None) for items in (findings, dismiss)):
        raise AuditError("answer-not-lists", name=name)
    return Answer(None if packet is None else str(packet), findings or [], dismiss or [])


def _is_example(answer: dict[str, Any]) -> bool:
    return "'path': 'PATH'" in str(answer.get("findings"))


def _objects(text: str) -> Iterator[dict[str, Any] | None]:
    """Each JSON object, and None for each that starts as an answer and does not parse."""
    text = _STRING_OR_LAST_COMMA.sub(r"\1", text)
    decoder, end = json.JSONDecoder(strict=False), 0
    for _ in range(_MOST_OBJECTS):
        if not (opening := _OPENING.search(text, end)):
            return
        try:
            found, end = decoder.raw_decode(text, opening.end() - 1)
        except json.JSONDecodeError as error:
            end = max(error.pos, opening.end())
            if '"findings"' in text[opening.start() : end]:
                yield None
        except (ValueError, RecursionError):
            break
        else:
            yield found
    yield None


class AnswerChecker:
    """Turns the items of an answer into verdicts, or raises `RejectedItemError`."""

    def __init__(self, plan: ReviewPlan, renderer: MessageRenderer) -> None:
        self._plan, self._mask = plan, renderer.mask
        notes = [plan.audit.workspace.notes.note(path) for path in plan.material.by_path]
        # Why an edit was dropped, where the rest of its finding holds.
        self.notices: list[Message] = []
        self._notes = {
            paths.composed(one_line(spell(note.path))): note
            for spell in (str, plan.audit.fingerprinter.portable, renderer.path)
            for note in notes
        }

    def finding(self, item: Any) -> ReviewVerdict:
        kind = _field(item, "kind", str).strip().lower()
        if not (rule := RULE_OF_KIND.get(kind)):
            raise RejectedItemError("unknown-kind", kinds=list(RULE_OF_KIND))
        why = self._why(item)
        spans = [self._place(place, as_entry=kind == "misplaced") for place in _field(item, "places", list)]
        given = list(map(self._anchor, spans))
        anchors = tuple(dict.fromkeys(given))
        if len(anchors) < (fewest := 2 if rule in PAIR_RULES else 1):
            raise RejectedItemError("too-few-places", count=fewest)
        content = item.get("content") if kind == "misplaced" and item.get("content") in CONTENTS else ""
        harm = harm if (harm := str(item.get("harm")).strip().lower()) in HARM_LEVELS else "medium"
        indexes = {str(number): anchors.index(anchor) for number, anchor in enumerate(given)}
        keep = indexes.get(str(item.get("keep"))) if rule in PAIR_RULES else None
        verdict = ReviewVerdict(anchors, rule, why, content, harm, keep)
        return self._with_edit(verdict, item["edit"], indexes) if item.get("edit") is not None else verdict

    def _with_edit(self, verdict: ReviewVerdict, edit: Any, indexes: dict[str, int]) -> ReviewVerdict:
        places = places_of(verdict, self._plan.finder)
        index = indexes.get(str(edit.get("place"))) if isinstance(edit, dict) else None
        at = places[index or 0]
        why: str | None = "edit-malformed"
        if index is not None and isinstance(edit.get("replace_with"), str):
            edited = verdict._replace(edit=ProposedEdit(index, _without_marker(edit["replace_with"].strip(), at)))
            is_seen_whole = MARKER not in shown_text(self._mask, at)
            if not (why := why_unfit(self._plan.audit, edited, places) if is_seen_whole else "edit-secret"):
                return edited
        line, cause = str(at.note.position(at.start)[0]), Message(f"review.{why}")
        self.notices.append(Message("review.edit-dropped", path=FilePath(at.path), line=line, why=cause))
        return verdict

    def dismissal(self, item: Any) -> ReviewVerdict:
        fingerprint = _field(item, "fingerprint", str).strip()
        violation = next((one for one in self._plan.audit.found if one.fingerprint == fingerprint), None)
        if violation is None:
            raise RejectedItemError("no-such-finding")
        if violation.rule.name not in JUDGEMENT_RULES:
            raise RejectedItemError("not-a-judgement", rule=violation.rule.name)
        anchors = tuple(dict.fromkeys(map(self._anchor, violation.problem.places)))
        return ReviewVerdict(anchors, violation.rule.name, self._why(item))

    def _why(self, item: Any) -> str:
        # Masked before it is cut, and again once it is on one line.
        why = self._mask.redact(" ".join(self._mask.redact(_field(item, "why", str)).split()))
        if not why:
            raise RejectedItemError("missing", field="why")
        return one_line(why if len(why) <= _LONGEST_WHY else why[: _LONGEST_WHY - 1] + "…")

    def _anchor(self, span: Span) -> Anchor:
        if not (anchor := self._plan.finder.anchor(span)):
            raise RejectedItemError("no-text", path=FilePath(span.path))
        return anchor

    def _place(self, place: Any, *, as_entry: bool) -> Span:
        path, quote = _field(place, "path", str), _field(place, "quote", str)
        note = self._notes.get(paths.composed(path.strip().removeprefix("./")))
        if note is None:
            raise RejectedItemError("unknown-path", path=path)
        number = _line_number(place, "line", note)
        if len(_comparable(quote).encode()) < _SHORTEST_QUOTE_BYTES:
            raise RejectedItemError("short-quote", path=FilePath(note.path), line=str(number))
        if not (sentences := self._sentences_with(quote, note, number)):
            raise RejectedItemError("wrong-quote", path=FilePath(note.path), line=str(number))
        if place.get("end_line") is None:
            return _entry_at(sentences) if as_entry else sentences
        last = note.line(_line_number(place, "end_line", note))
        return note.span(note.line(number).start, max(last.end, sentences.end))

    def _sentences_with(self, quote: str, note: Note, number: int) -> Span | None:
        """The sentences in which a quote stands, if it starts on that line. Only masked text is compared."""
        line, wanted = note.line(number), _comparable(quote.rstrip(".。…"))

        def shown(start: int, end: int) -> str:
            return _comparable(shown_text(self._mask, note.span(start, end)))

        end = note.line(number + _MOST_LINES).end
        offset = shown(line.start, end).find(wanted)
        if not wanted or not 0 <= offset < len(shown(line.start, line.end)):
            return None
        quoted = [
            sentence
            for sentence in self._plan.audit.workspace.notes.derived(note, _sentences)
            if sentence.end > line.start
            and sentence.start < end
            and len(shown(line.start, min(sentence.end, end))) > offset
            and len(shown(line.start, max(sentence.start, line.start))) < offset + len(wanted)
        ]
        return note.span(quoted[0].start, quoted[-1].end) if quoted else line.trimmed()


def _sentences(note: Note) -> list[Span]:
    return [
        note.span(passage.span.start + start, passage.span.start + end)
        for passage in find_passages(note)
        for start, end in split_sentences(passage.text)
    ]


def _entry_at(quoted: Span) -> Span:
    """The `§` entry, section, list item or paragraph that a quote stands for, which is what `tidy` moves."""
    note = quoted.note
    entries = split_entries(note)
    # An entry with headings holds several things.
    units = [entry for entry in entries if len(entries) > 1 and not re.search("(?m)^#+ ", entry.text)]
    units += [note.span(one.start, one.end) for one in note.outline.sections if one.start == _line_start(quoted)]
    for entry in find_paragraphs(note):
        is_introduced = not note.text[entry.span.start : entry.pieces[0].start].strip()
        units += [entry.span, *entry.pieces] if is_introduced else entry.pieces
    return next((unit for unit in units if unit.start < quoted.end <= unit.end), quoted)


def _without_marker(text: str, at: Span) -> str:
    """The new text, less the marks that stand before the place on its line, if the model has repeated them."""
    before = at.note.text[_line_start(at) : at.start].strip()
    return text.removeprefix(before + " ").lstrip() if before else text


def _line_start(span: Span) -> int:
    return span.note.line_at(span.start).start


def _comparable(text: str) -> str:
    return _NOT_COMPARED.sub("", unicodedata.normalize("NFKC", text)).casefold()


def _field(item: Any, name: str, kind: type) -> Any:
    if not (isinstance(item, dict) and isinstance(item.get(name), kind)):
        raise RejectedItemError("missing", field=name)
    return item[name]


def _line_number(place: dict[str, Any], name: str, note: Note) -> int:
    """A number, or a string of digits, as some models write it."""
    written = str(place.get(name)).removesuffix(".0")
    if not re.fullmatch(r"\+?[0-9]{1,9}", written):
        raise RejectedItemError("missing", field=name)
    if not 1 <= int(written) <= note.position(len(note.text))[0]:
        raise RejectedItemError("no-such-line", path=FilePath(note.path), line=written)
    return int(written)
