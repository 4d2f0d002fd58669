"""From inline Markdown to a parsed sentence, in whichever of the two languages it is written."""

import re
import unicodedata
from functools import cache

from vault_audit.language.english.parser import parse_english
from vault_audit.language.japanese.parser import parse_japanese
from vault_audit.language.markup import HIRAGANA, KANJI, KATAKANA, LIST_MARKER, LONGEST_STATEMENT, without_emphasis
from vault_audit.language.terms import ParsedSentence
from vault_audit.resources import load_data

_BULLET = re.compile(rf"^\s*(?:{LIST_MARKER}|\[[ xX]\] |#+ )+")
_WIKILINK = re.compile(r"!?\[\[([^\[\]|]*)[^\[\]]*\]\]")
_LINK_TARGET = re.compile(r"(?<=\])\([^()]*\)")
_QUOTED = re.compile(r'`[^`]*`|"[^"]*"|「[^「」]*」|\([^()]*\)')
_JAPANESE = re.compile(f"[{HIRAGANA}{KATAKANA}]|禁止|厳禁|必須|不可|不要|^[{KANJI}]{{1,6}}(?::|$)")
_OTHER_SCRIPT = re.compile(r"[^\W\x00-\u024f]")
_TYPOGRAPHY = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "『": "「", "』": "」"})


def plain(text: str) -> str:
    """The text without bullet, emphasis and link syntax. A wikilink becomes code, as both name something."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
    text = without_emphasis(_BULLET.sub("", text))
    if "[" in text:
        text = _LINK_TARGET.sub("", _WIKILINK.sub(r"`\1`", text))
    return text.strip()


def is_japanese(text: str) -> bool:
    return not text.isascii() and _JAPANESE.search(_QUOTED.sub("", text)) is not None


@cache
def _foreign_words() -> frozenset[str]:
    return frozenset(load_data("words-en")["foreign"].split())


def parse_sentence(text: str, prohibited: bool = False) -> ParsedSentence:
    """A sentence in any other language has no terms: its negations would go unseen."""
    if len(text) > LONGEST_STATEMENT:
        return ParsedSentence([])
    text = plain(text)
    if is_japanese(text):
        return parse_japanese(text, prohibited)
    other_script = not text.isascii() and _OTHER_SCRIPT.search(_QUOTED.sub("", text))
    # Capitals are kept, so that "MIT" and "Los Angeles" stay English.
    if other_script or not _foreign_words().isdisjoint((text[:1].lower() + text[1:]).split()):
        return ParsedSentence([])
    return parse_english(text, prohibited)
