"""A verdict's proposed edit as a fix. Neither the answer nor the stored file is trusted, so both are checked here."""

import re
import unicodedata
from collections.abc import Sequence

from vault_audit.checks.duplicates.keeper import is_covered
from vault_audit.checks.model import Edit, Fix
from vault_audit.checks.shared.removal import remove_text
from vault_audit.engine.audit import Audit
from vault_audit.filters.review.stored import PAIR_RULES, ReviewVerdict
from vault_audit.language.compare.words import has_negation
from vault_audit.language.markup import LIST_MARKER
from vault_audit.language.sentences import split_sentences
from vault_audit.notes.note import Note, Span
from vault_audit.secrets.model import MARKER

# What would hide text, load a file, reach outside, or divide the note anew. An edit may add none.
_ACTIVE = r"<[!/A-Za-z][^>\n]*|%%|-->|!\[.*?\]|(?<!\S)@\S+|\w+://[^\s)>`]+|^§$|^---$|```|~~~|^\[.*\]:"
_MARKER = rf"[ \t]*(?:#+ |{LIST_MARKER})"
_INVISIBLE = ("Cc", "Cf", "Co", "Cs", "Cn", "Zl", "Zp")
_MOST_ADDED_CHARS = 200


def why_unfit(audit: Audit, verdict: ReviewVerdict, places: Sequence[Span]) -> str | None:
    """The key of the reason why a verdict's edit may not be made, if there is one."""
    assert verdict.edit
    at, text, mask = places[verdict.edit.place], verdict.edit.replace_with, audit.fingerprinter.mask
    if verdict.rule == "misplaced-content" or verdict.keep == verdict.edit.place or text == at.text:
        return "edit-not-wanted"
    if at.start < at.note.front.body_start or len(text) > 2 * at.size + _MOST_ADDED_CHARS:
        return "edit-out-of-place"
    line = at.note.text[at.note.line_at(at.start).start : at.start]
    if mask.hides_part_of(at) or MARKER in text or mask.redact(text) != text or _has_secret(at.note, line + text):
        return "edit-secret"
    if (
        _active(text) - _active(at.text)
        or text.count("|") > at.text.count("|")
        or ("\n" in text and "\n" not in at.text)
    ):
        return "edit-hidden"
    if not text and remove_text(at) is None:
        return "edit-out-of-place"
    return None if _keeps_every_rule(audit, verdict, at, places) else "edit-loses-rule"


def proposed_fix(audit: Audit, verdict: ReviewVerdict, places: Sequence[Span]) -> Fix | None:
    if verdict.edit is None or why_unfit(audit, verdict, places):
        return None
    at, text = places[verdict.edit.place], verdict.edit.replace_with
    edit, kept = Edit(at, _with_marker(at.text, text)) if text else remove_text(at), _kept(verdict, at, places)
    return Fix([edit], safe=False, relies_on=[place.path for place in kept], keeps=kept) if edit else None


def _with_marker(old: str, new: str) -> str:
    """The new text, behind the old one's heading or list marker if it has none of its own."""
    marker = re.match(_MARKER, old)
    return marker[0] + new if marker and not re.match(_MARKER, new) else new


def _kept(verdict: ReviewVerdict, at: Span, places: Sequence[Span]) -> list[Span]:
    return [place for place in places if place != at] if verdict.keep is None else [places[verdict.keep]]


def _keeps_every_rule(audit: Audit, verdict: ReviewVerdict, at: Span, places: Sequence[Span]) -> bool:
    """Whether no agent loses a rule by the edit.

    A copy may go only if all its readers get the kept one. A correction may not drop a prohibition.
    """
    assert verdict.edit
    text = verdict.edit.replace_with
    if verdict.rule in PAIR_RULES and is_covered(audit.workspace, _kept(verdict, at, places), at):
        return True
    if verdict.rule == "similar-rule" or (verdict.rule in PAIR_RULES and not text):
        return False
    return verdict.rule in PAIR_RULES or _prohibitions(text) >= _prohibitions(at.text)


def _prohibitions(text: str) -> int:
    return sum(has_negation(text[start:end]) for start, end in split_sentences(text))


def _active(text: str) -> set[str]:
    hidden = (one for one in text if one != "\n" and (unicodedata.category(one) in _INVISIBLE or _is_selector(one)))
    return {*hidden, *re.findall(_ACTIVE, text, re.MULTILINE)}


def _is_selector(character: str) -> bool:
    return "VARIATION SELECTOR" in unicodedata.name(character, "")


def _has_secret(note: Note, line: str) -> bool:
    """Whether the new line has one, perhaps by a label that stands before the place."""
    return bool(Note(note.path, line.encode("utf-8", "replace")).secrets)
