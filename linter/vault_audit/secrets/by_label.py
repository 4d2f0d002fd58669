"""Secrets that are known by the label beside them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from vault_audit.secrets.base64_data import is_inside_data
from vault_audit.secrets.candidates import whole_range
from vault_audit.secrets.extents import exact_ranges, extent_of
from vault_audit.secrets.label_search import LabelSearch
from vault_audit.secrets.labels import LabelledValue, SecretLabel
from vault_audit.secrets.model import Confidence, Secret, TextRange
from vault_audit.secrets.normalized_text import NormalizedText
from vault_audit.secrets.re2_search import OffsetConverter
from vault_audit.secrets.recovery import recovery_codes, seed_phrase, totp_secret
from vault_audit.secrets.security_answers import security_answer
from vault_audit.secrets.spelling import is_identifier, password_confidence
from vault_audit.secrets.value_below_label import on_lines_below
from vault_audit.secrets.value_beside_label import is_stated, login_pair, on_same_line
from vault_audit.secrets.value_in_column import LabelledTable, in_columns, is_in_other_column, table_headed_by
from vault_audit.secrets.vocabulary import generic_secret, phrase

_OWN_READERS: Mapping[str, Callable[[SecretLabel], list[TextRange]]] = {
    "recovery": recovery_codes,
    "seed": seed_phrase,
    "totp": totp_secret,
    "login": login_pair,
    "answer": security_answer,
}
_REPORTED_AS = {"weak": "password", "login": "password"}
_MAY_HAVE_SPACES = ("password", "weak", "login")
# The other families' values are passwords, and show as much as their spelling does.
_FIXED_CONFIDENCE = {
    "key": Confidence.MEDIUM,
    "recovery": Confidence.MEDIUM,
    "totp": Confidence.MEDIUM,
    "seed": Confidence.HIGH,
}


def find_by_label(families: list[str], normalized: NormalizedText) -> Iterator[Secret]:
    for family in families:
        for value in _values(family, normalized):
            start, end = span = whole_range(normalized.text, value.span)
            extent = value.extent[0], max(end, value.extent[1])
            exact = [extent] if value.is_delimited else exact_ranges(family, normalized.text, span, extent)
            confidence = Confidence.NONE if value.is_lookalike else _confidence(family, normalized.text[start:end])
            secret = generic_secret(_REPORTED_AS.get(family, family), normalized.in_source(span), confidence)
            yield secret._replace(
                extent=normalized.in_source(extent),
                exact=tuple(map(normalized.in_source, exact)),
                is_loose=value.is_loose,
            )


def _confidence(family: str, value: str) -> Confidence:
    return _FIXED_CONFIDENCE[family] if family in _FIXED_CONFIDENCE else password_confidence(value)


def _values(family: str, normalized: NormalizedText) -> Iterator[LabelledValue]:
    text, offset = normalized.text, OffsetConverter(normalized.text, normalized.utf8)
    tables: dict[LabelledTable, list[SecretLabel]] = defaultdict(list)
    search = LabelSearch(family, normalized.utf8)
    covered, last = 0, None
    for match in search:
        start, end = map(offset, match)
        if start < covered:
            # A label that has only come before the value's own must not take its certainty.
            own = _label(family, text, start, end) if last and last.is_loose and start < last.span[0] else None
            if last and own and is_stated(own, last.span[0]):
                yield (last := last._replace(is_loose=False))
            continue
        label = _label(family, text, start, end)
        spans = _spans(label, tables) if label else []
        if not label or not spans:
            search.empty += 1
            continue
        is_loose = _is_loose(label, spans[0])
        for span in spans:
            covered = max(covered, whole_range(text, span)[1])
            extent = extent_of(label, span) if family in _MAY_HAVE_SPACES else span
            is_lookalike = _is_lookalike(label, span)
            yield (last := LabelledValue(span, extent, is_lookalike, is_loose))
    yield from in_columns(tables)


def _is_loose(label: SecretLabel, span: TextRange) -> bool:
    if label.family in _OWN_READERS:
        return False
    if span[0] > label.end + len(label.after):
        return not _introduces_lines(label)
    if label.word.lower() == "pass" and phrase("after-dash").search(label.text[label.end : span[0]].rstrip("`")):
        return True  # a check's verdict, and then a remark
    return not is_stated(label, span[0])


def _introduces_lines(label: SecretLabel) -> bool:
    """Whether the label's line leaves its value to those below, and is not a whole statement."""
    if label.family == "key" and not (phrase("announces").match(label.after) or "[" in label.after):
        return False
    return label.before.lstrip("> ").startswith("#") or phrase("opens-list").search(label.after) is not None


def _is_lookalike(label: SecretLabel, span: TextRange) -> bool:
    """Whether the label is not about this value, so that the value is masked and not reported."""
    is_in_address = label.is_in_address and not _follows_address(label, span)
    return is_in_address or _follows_method(label, span) or _is_name(label, span) or is_in_other_column(label, span)


def _is_name(label: SecretLabel, span: TextRange) -> bool:
    """Whether the value is a step of a menu, or an identifier or a product that no wording calls a password."""
    value = label.text[slice(*span)]
    gap, is_name = label.text[label.end : span[0]], value.isalpha() or is_identifier(value)
    if label.family not in ("password", "weak") or not value.replace("_", "").replace("-", "").isalnum():
        return False
    if phrase("menu-step").match(label.text, span[1]):
        return is_name or phrase("after-dash").search(gap) is not None
    wording = f"{label.before}\0{gap}"
    is_given = span[0] < label.start or "\n" in gap or phrase("gives").search(wording)
    return is_name and not value.isalpha() and (not is_given or phrase("password-action").search(wording) is not None)


def _follows_address(label: SecretLabel, span: TextRange) -> bool:
    """People do write a user and a password after the address of a sign-in page."""
    gap = label.text[label.end : span[0]]
    return gap.startswith(" ") and not gap.startswith(" |") and label.family == "login"


def _follows_method(label: SecretLabel, span: TextRange) -> bool:
    """Beside "password authentication" stands a product or another method, unless it can only be a password."""
    if label.family != "password" or not phrase("after-method").fullmatch(label.text, label.end, span[0]):
        return False
    return not phrase("chosen-password").fullmatch(label.text, *span)


def _spans(label: SecretLabel, tables: dict[LabelledTable, list[SecretLabel]]) -> list[TextRange]:
    """The label's values. If it heads a column, it is added to `tables` to be read with the other headers."""
    if label.family in _OWN_READERS:
        return _OWN_READERS[label.family](label)
    if table := table_headed_by(label):
        tables[table].append(label)
        return [] if table.delimiter == "|" else on_same_line(label)
    return on_same_line(label) or list(on_lines_below(label))


def _label(family: str, text: str, start: int, end: int) -> SecretLabel | None:
    # The pattern takes in the underscore at the edge of a word.
    start += text[start] == "_"
    end -= text[end - 1] == "_"
    if is_inside_data(text, start):
        return None
    if family in _OWN_READERS:
        return SecretLabel(family, text, start, end)
    suffix = phrase("suffix").match(text, end)
    if not suffix:
        return None
    label = SecretLabel(family, text, start, suffix.end())
    return None if label.is_disowned else label
