"""Values in a column whose header is a label, in Markdown tables, CSV and TSV."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from vault_audit.secrets.labels import Binding, SecretLabel
from vault_audit.secrets.model import TextRange
from vault_audit.secrets.value_beside_label import accepted_at
from vault_audit.secrets.vocabulary import phrase

_RULE = re.compile(r"[ \t>]*+\|?[ \t]*+:?-++:?[ \t]*+\|[-:| \t]*+$", re.MULTILINE)
_PADDING = re.compile(r"[ >]*")
_COLUMN_NAME = re.compile(r"[^#:=(\[{]{1,40}")
_LONGEST_HEADER = 2000


class LabelledTable(NamedTuple):
    """A table with a label among its headers."""

    delimiter: str
    header: int  # where the header line starts
    body: int


def table_headed_by(label: SecretLabel) -> LabelledTable | None:
    text = label.text
    if not phrase("header-cell-end").match(text, label.end):
        return None
    start = text.rfind("\n", max(label.start - _LONGEST_HEADER, 0), label.start) + 1
    end = text.find("\n", label.end, start + _LONGEST_HEADER)
    if end < 0:
        return None
    header = text[start:end]
    if "|" in header and (rule := _RULE.match(text, end + 1, end + 2 * _LONGEST_HEADER)):
        return LabelledTable("|", start, rule.end() + 1)
    for delimiter in "\t,;":
        if delimiter in header and all(map(_COLUMN_NAME.fullmatch, header.split(delimiter))):
            return LabelledTable(delimiter, start, end + 1)
    return None


def in_columns(tables: Mapping[LabelledTable, list[SecretLabel]]) -> Iterator[TextRange]:
    """The values under each table's labels. The tables come in the order of the text."""
    read_up_to: dict[str, int] = {}
    for table, labels in tables.items():
        if table.header < read_up_to.get(table.delimiter, 0):
            continue  # a row that looks like a header
        text = labels[0].text
        headers = _cell_starts(text, table.delimiter, table.header, table.body - 1)
        columns = {bisect_right(headers, label.start) - 1: label for label in labels}
        # Prose has commas too, and a space after each.
        is_prose = table.delimiter != "|" and table.delimiter + " " in text[table.header : table.body]
        for edges in _rows(text, table, 2 if table.delimiter == "|" else len(headers)):
            read_up_to[table.delimiter] = edges[-1]
            for column, (start, following) in enumerate(pairwise(edges)):
                label = columns.get(column)
                if label and (
                    span := _in_cell(label, start, following - 1, Binding.BESIDE if is_prose else Binding.COLUMN)
                ):
                    yield span


def _rows(text: str, table: LabelledTable, width: int) -> Iterator[list[int]]:
    """For each row, where its cells start and then where the next row does."""
    start, is_first = table.body, True
    while start < len(text):
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        cells = _cell_starts(text, table.delimiter, start, end)
        if len(cells) < (width if is_first else 2) or _RULE.match(text, start, end):
            return
        yield [*cells, end + 1]
        start, is_first = end + 1, False


def _in_cell(label: SecretLabel, start: int, end: int, binding: Binding) -> TextRange | None:
    # The cell is judged apart from its row, so that the value cannot run on into the next cell.
    # A column of passwords is about accounts; one headed "pass" must show it by the other headers.
    header = label.before + label.word + (label.after[:60] if label.family == "weak" else " (account)") + "\n"
    cell = label.text[start:end]
    content = cell.lstrip()
    alone = SecretLabel(label.family, header + content, len(label.before), len(label.before) + len(label.word))
    value = accepted_at(alone, len(header), binding)
    if not value:
        return None
    shift = end - len(content) - len(header)
    return value.span[0] + shift, value.span[1] + shift


@cache
def _cell(delimiter: str) -> re.Pattern[str]:
    if delimiter == "|":
        return re.compile(r"(?:[^|\\\n]++|\\.?)*+\|")
    return re.compile(f'(?:"(?:[^"\\n]|"")*+")?+[^{delimiter}\\n]*+{delimiter}')


def _cell_starts(text: str, delimiter: str, start: int, end: int) -> list[int]:
    padding = _PADDING.match(text, start, end)
    starts = [padding.end() if padding else start]
    while cell := _cell(delimiter).match(text, starts[-1], end):
        starts.append(cell.end())
    return starts
