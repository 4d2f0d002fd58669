"""Read the value that starts at a position: where it ends, without its quotes and the punctuation after it."""

import re
from typing import NamedTuple

# No look reaches further than this, which keeps the cost of each label constant however long its line is.
REACH = 300
# A value this long may have been cut short by `REACH`.
NEAR_REACH = REACH - 10

_QUOTES = {
    '\\"': '\\"', "**`": "`**", "**": "**", "==": "==", "~~": "~~", "||": "||", "``": "``", "<code>": "</code>",
    '"': '"', "'": "'", "`": "`", "「": "」", "『": "』", "“": "”", "‘": "’", "【": "】",
}  # fmt: skip
_OPENER = re.compile("|".join(map(re.escape, _QUOTES)))
# A quote inside a string is escaped in JSON, and doubled in YAML, SQL and CSV.
_STRING_BODIES = {'"': r'(?:[^"\\\n]++|\\.|(?<!")""(?=\w))*+(?=")', "'": r"(?:[^'\n]++|(?<!')''(?=\w))*+(?=')"}
_RUN = re.compile(r"[!-_a-~\xa1-\xff]*")
# Syntax that follows a value with no space between: the next field, a tag, the end of a JSON string or a comment.
_NEXT_FIELD = re.compile(
    r"""[;&,][A-Za-z_]{2,30}[=:]|&[A-Za-z][\w.-]{0,30}=|(?<=[\w-]{20})>$|"""
    r"""</\w|<br|\\?["'](?:[,;}\])]|/?>|$)|-->|%%$|(?<=[0-9!])==$(?<![A-Za-z0-9+/]{12}==)|\*\*\W?$|\|$"""
)
_LONG_VALUE = re.compile(r"[!#-&(-_a-~]*")
_GROUPS_OF_FOUR = re.compile(r"[A-Za-z0-9]{4}(?: [A-Za-z0-9]{4}){3,}+(?![A-Za-z0-9])")
_SPACED_DIGITS = re.compile(r"\d{1,6}(?: \d{1,6})++(?![\w:/-]|[^\x00-\x7f。、（）でだ])", re.ASCII)
_WORDS = re.compile(r"[A-Za-z0-9]{2,12}(?: [A-Za-z0-9]{1,12}){1,23}[!?]?(?![\w-])", re.ASCII)


class Candidate(NamedTuple):
    """A stretch of text that may be a label's value."""

    text: str
    start: int
    after: int  # past the closing quote
    quoted: bool

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.start + len(self.text)


def line_end(text: str, position: int) -> int:
    """Where the line ends, or `REACH` further on if that is nearer."""
    end = text.find("\n", position, position + REACH)
    return end if end >= 0 else min(position + REACH, len(text))


def read_candidate(text: str, position: int) -> Candidate:
    """A quoted string, or else one word."""
    limit = line_end(text, position)
    if opener := _OPENER.match(text, position, limit):
        start, closer = opener.end(), _QUOTES[opener[0]]
        escaped = re.compile(_STRING_BODIES[closer]).match(text, start, limit) if closer in _STRING_BODIES else None
        end = escaped.end() if escaped else text.find(closer, start, limit)
        if end >= 0:
            return Candidate(text[start:end], start, end + len(closer), True)
        position = start
    word = _trim(_run(text, position, limit))
    return Candidate(word, position, position + len(word), False)


def read_spaced(text: str, position: int) -> Candidate | None:
    """An unquoted value with spaces in it: an app password, a spaced number or a passphrase."""
    limit = line_end(text, position)
    for pattern in (_SPACED_DIGITS, _GROUPS_OF_FOUR, _WORDS):
        if match := pattern.match(text, position, limit):
            return Candidate(match[0], position, match.end(), False)
    return None


def whole_range(text: str, span: tuple[int, int]) -> tuple[int, int]:
    """The span of an accepted value, with whatever part of it lay beyond `REACH`."""
    start, end = span
    if end - start < NEAR_REACH or " " in text[start:end]:
        return span
    rest = _LONG_VALUE.match(text, end)
    return start, rest.end() if rest else end


def _run(text: str, start: int, limit: int) -> str:
    run = _RUN.match(text, start, limit)
    return run[0] if run else ""


def _trim(word: str) -> str:
    if field := _NEXT_FIELD.search(word):
        is_in_call = word.count("(", 0, field.start()) > word.count(")", 0, field.start())
        word = word if is_in_call else word[: field.start()]
    word = word.rstrip(".,;:")
    for opener, closer in ("()", "[]", "{}"):
        if word.endswith(closer) and opener not in word:
            word = word[:-1]
    return word.removesuffix("(")
