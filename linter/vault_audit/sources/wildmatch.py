"""One line of a `.gitignore`, as a regular expression for RE2."""

import re
from typing import NamedTuple

_NAMED_CLASSES = "alnum|alpha|blank|cntrl|digit|graph|lower|print|punct|space|upper|xdigit"
# A `]` that comes first is a member, and so is any escaped character.
_PIECE = r"\\.|\*+|\[[!^]?+\]?+(?:\[:[^\]]*:\]|\\.|[^\]\\])*+\]|."
_MEMBER = r"\[:(?P<name>[^\]]*):\]|\\?+(?P<first>.)(?:-\\?+(?P<last>.))?"
_SLASH = ord("/")
# The classes that have a slash, without it: no bracket matches one.
_CLASSES_AROUND_SLASH = {"graph": "!-.0-~", "print": " -.0-~", "punct": r"!-.:-@\[-`{-~"}
_NOTHING = r"[^\x00-\x{10ffff}]"


class IgnorePattern(NamedTuple):
    """A pattern, to be matched against the whole of a path that has no slash at either end."""

    regex: str
    is_negated: bool
    is_for_folders: bool


def parse_pattern(line: str) -> IgnorePattern:
    """Raises ValueError for a malformed line, with which git matches nothing."""
    body = line.rstrip(" ")
    if body != line and (len(body) - len(body.rstrip("\\"))) % 2:
        body += " "
    is_negated, is_for_folders = body.startswith("!"), body.endswith("/")
    body = body.removeprefix("!").removesuffix("/")
    if not body and not is_for_folders:
        raise ValueError(line)
    anywhere = "" if "/" in body else "(?:.*/)?"
    return IgnorePattern(f"(?s){anywhere}{_translate(body.removeprefix('/'))}", is_negated, is_for_folders)


def _translate(body: str) -> str:
    pieces = re.findall(_PIECE, body, re.DOTALL)
    regex, position = "", 0
    while position < len(pieces):
        piece, before, after = pieces[position], pieces[position - 1 : position], pieces[position + 1 : position + 2]
        is_whole_name = before in ([], ["/"], ["\\/"]) and after in ([], ["/"], ["\\/"])
        if not (piece.startswith("**") and is_whole_name):
            regex += _translate_piece(piece)
        elif after == ["/"]:
            regex += "(?:.*/)?"
            position += 1
        else:
            regex += ".*"
        position += 1
    return regex


def _translate_piece(piece: str) -> str:
    if piece in ("\\", "["):
        raise ValueError(piece)
    if piece[0] == "[":
        return _bracket(piece[1:-1])
    return {"*": "[^/]*", "?": "[^/]"}.get(piece[0]) or _literal(ord(piece[-1]))


def _bracket(inside: str) -> str:
    is_negated = inside.startswith(("!", "^"))
    members = "".join(map(_member, re.finditer(_MEMBER, inside[is_negated:], re.DOTALL)))
    if is_negated:
        return f"[^/{members}]"
    return f"[{members}]" if members else _NOTHING


def _member(member: re.Match[str]) -> str:
    if (name := member["name"]) is not None:
        if name not in _NAMED_CLASSES.split("|"):
            raise ValueError(name)
        return _CLASSES_AROUND_SLASH.get(name, member[0])
    first = ord(member["first"])
    # A range that runs backwards still has its first character.
    last = max(first, ord(member["last"] or member["first"]))
    ranges = ((first, min(last, _SLASH - 1)), (max(first, _SLASH + 1), last))
    return "".join(f"{_literal(low)}-{_literal(high)}" for low, high in ranges if low <= high)


def _literal(code: int) -> str:
    return f"\\x{{{code:x}}}"
