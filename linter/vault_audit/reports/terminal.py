"""Users' text made harmless for a terminal or a CI log, with widths and colour."""

import re
import unicodedata
from dataclasses import dataclass

from vault_audit.messages.message import Language

_CONTROLS = r"\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff"
_CONTROL = re.compile(f"[{_CONTROLS}]")
_UNSEEN = re.compile(rf"[{_CONTROLS}\n\u200b-\u200f\u2060-\u2064\ufeff\U000e0000-\U000e007f]")
_STYLES = {
    "bold": "1",
    "dim": "2",
    "error": "1;31",
    "warning": "1;33",
    "info": "1;36",
    "good": "32",
    "gutter": "34",
    "bad": "31",
}


def _spelled_out(match: re.Match[str]) -> str:
    return f"<U+{ord(match[0]):04X}>"


def one_line(text: str) -> str:
    """The text with controls and invisible characters spelled out."""
    return _UNSEEN.sub(_spelled_out, text).replace("\t", "    ").replace("##[", "## [")


def inert(text: str) -> str:
    """Whole lines that can neither drive a terminal nor be taken for a CI runner's commands."""
    return without_commands(_CONTROL.sub(_spelled_out, text))


def without_commands(text: str) -> str:
    return re.sub(r"(?m)^([^\S\n]*):(?=:)", r"\1: ", text).replace("##[", "## [")


def width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(map(_columns, text))


def _columns(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def pad(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def clip(text: str, columns: int) -> str:
    if width(text) <= columns:
        return text
    text = text[:columns]
    while width(text) > columns - 1:
        text = text[:-1]
    return text + "…"


@dataclass(frozen=True)
class Terminal:
    """Where text is going: its language, and whether it has colour and can show a character."""

    language: Language = "en"
    color: bool = False
    encoding: str = "utf-8"

    def clean(self, text: str) -> str:
        """As it will appear, so that it can be measured."""
        text = one_line(text)
        return (
            text
            if self.can_show(text)
            else text.replace("…", "...").encode(self.encoding, "backslashreplace").decode(self.encoding)
        )

    def can_show(self, text: str) -> bool:
        try:
            text.encode(self.encoding)
        except UnicodeEncodeError:
            return False
        return True

    def paint(self, style: str, text: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if self.color and text else text
