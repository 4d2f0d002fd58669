"""A text as a person would read it, with the way back to the offsets of the original."""

import re
from bisect import bisect_right

from vault_audit.secrets.model import TextRange
from vault_audit.secrets.re2_search import compiled, encode

# Brackets and commas stay wide: in that form they are never part of the value beside them.
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code) not in "（），"}
_WIDE_RUN = "[\uff01-\uff5e]+"
_WIDE_BYTES = r"\xef[\xbc\xbd]"
_JSON_WITH_ESCAPES = r'(?:":\s*"|^\s*[\[{]\s*")(?:[^"\\\n]|\\["/\\])*\\[nrtu]'
_JSON_STRING = r'"(?:[^"\\\n]++|\\.?)*+"?'
_ESCAPE = r"\\(?:u[0-9a-fA-F]{4}|.)"
_CONTROLS = {"n": "\n", "r": " ", "t": "\t"}


class NormalizedText:
    """A text with plain ASCII for full-width ASCII, LF for CRLF, and characters for the escapes in JSON strings."""

    def __init__(self, source: str, utf8: bytes) -> None:
        # From each of `_marks` on, the source is longer than `text` by the matching `_shifts`.
        self._marks = [0]
        self._shifts = [0]
        text = source
        if b"\\" in utf8 and compiled(_JSON_WITH_ESCAPES).search(utf8):
            text = self._unescape(text)
        if text is not source or (b"\xef" in utf8 and compiled(_WIDE_BYTES).search(utf8)):
            text = re.compile(_WIDE_RUN).sub(lambda run: run[0].translate(_NARROW), text)
        text = text.replace("\u3000", " ").replace("\xa0", " ")
        if "\r" in text:
            text = text.replace("\r\n", " \n").replace("\r", "\n")
        self.text = text
        self.utf8 = utf8 if text is source else encode(text)

    def in_source(self, span: TextRange) -> TextRange:
        start, end = (offset + self._shifts[bisect_right(self._marks, offset) - 1] for offset in span)
        return start, end

    def _unescape(self, source: str) -> str:
        pieces, copied, shift = [], 0, 0
        for string in re.compile(_JSON_STRING).finditer(source):
            for escape in re.compile(_ESCAPE).finditer(source, *string.span()):
                code = escape[0][1:]
                # An escaped quote stays as it is, so that it cannot be taken for the end of the string.
                character = chr(int(code[1:], 16)) if len(code) > 1 else _CONTROLS.get(code)
                if character:
                    pieces += [source[copied : escape.start()], character]
                    copied = escape.end()
                    shift += len(code)
                    self._marks.append(copied - shift)
                    self._shifts.append(shift)
        return "".join([*pieces, source[copied:]])
