"""Secrets that are known by the label beside them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from vault_audit.secrets.base64_data import is_inside_data
from vault_audit.secrets.candidates import whole_range
from vault_audit.secrets.label_patterns import label_pattern
from vault_audit.secrets.labels import SecretLabel
from vault_audit.secrets.model import Secret, TextRange
from vault_audit.secrets.normalized_text import NormalizedText
from vault_audit.secrets.re2_search import OffsetConverter, compiled
from vault_audit.secrets.recovery import recovery_codes, seed_phrase, totp_secret
from vault_audit.secrets.value_below_label import on_lines_below
from vault_audit.secrets.value_beside_label import login_pair, on_same_line
from vault_audit.secrets.value_in_column import LabelledTable, in_columns, table_headed_by
from vault_audit.secrets.vocabulary import generic_secret, phrase

_OWN_READERS: Mapping[str, Callable[[SecretLabel], list[TextRange]]] = {
    "recovery": recovery_codes,
    "seed": seed_phrase,
    "totp": totp_secret,
    "login": login_pair,
}
_REPORTED_AS = {"weak": "password", "login": "password"}


def find_by_label(families: list[str], text: str, utf8: bytes) -> Iterator[Secret]:
    normalized = NormalizedText(text, utf8)
    for family in families:
        for span in _values(family, normalized):
            yield generic_secret(_REPORTED_AS.get(family, family), normalized.in_source(span))


def _values(family: str, normalized: NormalizedText) -> Iterator[TextRange]:
    text, offset = normalized.text, OffsetConverter(normalized.text, normalized.utf8)
    tables: dict[LabelledTable, list[SecretLabel]] = defaultdict(list)
    covered = 0
    for match in compiled(label_pattern(family)).finditer(normalized.utf8):
        start, end = map(offset, match.span())
        label = _label(family, text, start, end) if start >= covered else None
        if not label:
            continue
        if family in _OWN_READERS:
            spans = _OWN_READERS[family](label)
        elif table := table_headed_by(label):
            tables[table].append(label)
            spans = [] if table.delimiter == "|" else on_same_line(label)
        else:
            spans = on_same_line(label) or list(on_lines_below(label))
        for span in spans:
            span = whole_range(text, span)
            covered = max(covered, span[1])
            yield span
    for span in in_columns(tables):
        yield whole_range(text, span)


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
