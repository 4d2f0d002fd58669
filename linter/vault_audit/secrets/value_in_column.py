"""Values in a column whose header is a label, in Markdown tables, CSV and TSV."""

import csv
import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from functools import cache, partial
from itertools import islice, pairwise
from typing import NamedTuple

from vault_audit.secrets.labels import LabelledValue, SecretLabel, Wording
from vault_audit.secrets.model import TextRange
from vault_audit.secrets.spelling import is_placeholder, is_several_words
from vault_audit.secrets.value_beside_label import accepted_at
from vault_audit.secrets.vocabulary import phrase, words

_RULE = r"[ \t>]*+\|?[ \t]*+:?-++:?[ \t]*+\|[-:| \t]*+$"
_MARKDOWN_CELL = r"(?:[^|\\\n]++|\\.?)*+\|"
_COLUMN_NAME = r"[^#:=(\[{|`]{0,40}"
_LONGEST_HEADER = 2000
_FURTHEST_HEADER = 8000
_HEADER_CONTEXT = 60
_SHORTEST_CELL = 4

# Where each cell of a row starts, and then where the next row does.
_Edges = list[int]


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
    if "|" in header and (rule := re.compile(_RULE, re.MULTILINE).match(text, end + 1, end + 2 * _LONGEST_HEADER)):
        return LabelledTable("|", start, rule.end() + 1)
    for delimiter in "\t,;":
        names = header.rstrip(delimiter + " ").split(delimiter)
        if len(names) > 1 and all(re.fullmatch(_COLUMN_NAME, name) for name in names):
            return LabelledTable(delimiter, start, end + 1)
    return None


def is_in_other_column(label: SecretLabel, value: TextRange) -> bool:
    """Whether plain words stand in the cell after a label, and the header of a wide table says what else they are."""
    text = label.text
    if "|" not in text[label.end : value[0]] or not phrase("lower-case-words").fullmatch(text, *value):
        return False
    table = text[max(label.start - _FURTHEST_HEADER, 0) : value[0]].rpartition("\n\n")[2].split("\n")
    header = next((above for above, line in pairwise(table) if re.match(_RULE, line)), "")
    titles, column = header.strip("| ").split("|"), table[-1].lstrip("| ").count("|")
    return len(titles) > 2 and column < len(titles) and not phrase("value-title").search(titles[column])


def in_columns(tables: Mapping[LabelledTable, list[SecretLabel]]) -> Iterator[LabelledValue]:
    """The values under each table's labels. The tables come in the order of the text."""
    read_up_to: dict[str, int] = {}
    for table, labels in tables.items():
        if table.header < read_up_to.get(table.delimiter, 0):
            continue  # a row that looks like a header
        read_rows = _markdown_rows if table.delimiter == "|" else _csv_rows
        header, *rows = read_rows(labels[0].text, table)
        read_up_to[table.delimiter] = rows[-1][-1] if rows else table.body
        for label in labels:
            column = bisect_right(header, label.start) - 1
            cells = [(row[column], row[column + 1] - 1) for row in rows if column + 1 < len(row)]
            yield from _in_column(label, table, cells)


def _in_column(label: SecretLabel, table: LabelledTable, cells: list[TextRange]) -> Iterator[LabelledValue]:
    text = label.text
    # Prose has commas too, and a space after each.
    is_prose = table.delimiter != "|" and table.delimiter + " " in text[table.header : table.body - 2]
    judge = cache(partial(_in_cell, label, Wording.BESIDE if is_prose else Wording.COLUMN))
    values = [(found := judge(text[start:end])) and (start + found[0], start + found[1]) for start, end in cells]
    if is_prose or label.family not in ("password", "weak") or not any(values):
        # Two lines of a list have commas too, and a few words between them.
        for found in filter(None, values):
            yield LabelledValue(found, found, is_lookalike=is_prose and is_several_words(text[slice(*found)]))
        return
    # One password shows what the column is for. An export has nothing else there, but a note's table has remarks too.
    is_export = table.delimiter != "|"
    for cell, value in zip(cells, values, strict=True):
        start, end = content = _content(text, cell)
        if value:
            fills_cell = is_export or phrase("plain-words").fullmatch(text, start, end)
            extent = (min(start, value[0]), max(end, value[1])) if fills_cell else value
            yield LabelledValue(value, extent, is_delimited=is_export)
        elif _could_be_password(text[start:end], is_export=is_export):
            yield LabelledValue(content, content, is_lookalike=not is_export, is_delimited=is_export)


def _could_be_password(cell: str, *, is_export: bool) -> bool:
    if len(cell) < _SHORTEST_CELL or not any(map(str.isalnum, cell)):
        return False
    found = cell.lower().split()
    is_sentence = all(map(str.isalpha, found)) and not words("grammar").isdisjoint(found)
    is_remark = is_sentence or words("ordinary").issuperset(found)
    return not is_remark and not is_placeholder(cell) and (is_export or cell.isascii())


def _content(text: str, cell: TextRange) -> TextRange:
    """A cell without its padding and its quotes."""
    written = text[slice(*cell)]
    start, end = cell[1] - len(written.lstrip()), cell[0] + len(written.rstrip())
    is_quoted = end - start > 1 and text[start] == text[end - 1] and text[start] in '"`'
    return (start + 1, end - 1) if is_quoted else (start, max(start, end))


def _in_cell(label: SecretLabel, wording: Wording, cell: str) -> TextRange | None:
    # The cell is judged apart from its row, so that the value cannot run on into the next cell.
    # A column of passwords is about accounts; one headed "pass" must show it by the other headers.
    context = label.after[:_HEADER_CONTEXT] if label.family == "weak" else " (account)"
    header = f"{label.before}{label.word}{context}\n"
    content = cell.lstrip()
    alone = SecretLabel(label.family, header + content, len(label.before), len(label.before) + len(label.word))
    value = accepted_at(alone, len(header), wording)
    if not value:
        return None
    shift = len(cell) - len(content) - len(header)
    return value.span[0] + shift, value.span[1] + shift


def _lines(text: str, start: int) -> Iterator[TextRange]:
    while start < len(text):
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        yield start, end
        start = end + 1


def _markdown_rows(text: str, table: LabelledTable) -> Iterator[_Edges]:
    """The header and then the body."""
    cell, rule = re.compile(_MARKDOWN_CELL), re.compile(_RULE, re.MULTILINE)
    for start, end in _lines(text, table.header):
        edges = [end - len(text[start:end].lstrip(" >"))]
        while match := cell.match(text, edges[-1], end):
            edges.append(match.end())
        if start >= table.body and (len(edges) == 1 or rule.match(text, start, end)):
            return
        if start == table.header or start >= table.body:
            yield [*edges, end + 1]


def _csv_rows(text: str, table: LabelledTable) -> Iterator[_Edges]:
    """The header and then the body, which in a note ends where its rows do."""
    header = _csv_record(text, table.header, table.delimiter, most_lines=1)
    yield header
    width = sum(end - start > 1 for start, end in pairwise(header))
    is_whole_file = table.header == 0
    position, needs_every_column = table.body, True
    while position < len(text):
        row = _csv_record(text, position, table.delimiter)
        cells = len(row) - 1
        if not text[position : row[-1]].strip():
            needs_every_column = True
        elif cells >= (width if needs_every_column else 2):
            needs_every_column = False
            yield row
        elif not is_whole_file or position == table.body:
            return
        position = row[-1]


def _csv_record(text: str, start: int, delimiter: str, most_lines: int | None = None) -> _Edges:
    # A normalized text has a space for each CR.
    lines = (text[first : last + 1].replace(" \n", "\r\n") for first, last in islice(_lines(text, start), most_lines))
    edges = [start]
    try:
        for cell in next(csv.reader(lines, delimiter=delimiter, strict=True)) or [""]:
            quotes = cell.count('"') + 2 if text.startswith('"', edges[-1]) else 0
            edges.append(edges[-1] + len(cell) + quotes + 1)
        edges[-1] += text.startswith(" \n", edges[-1] - 1)
    except csv.Error:
        # A stray quote spoils its own line and no other.
        for cell in text[slice(*next(_lines(text, start)))].split(delimiter):
            edges.append(edges[-1] + len(cell) + 1)
    return edges
