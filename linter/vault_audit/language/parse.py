"""From inline Markdown to a parsed sentence, in whichever of the two languages it is written."""

import re
import unicodedata
from functools import cache, lru_cache

from vault_audit.language.english.parser import parse_english
from vault_audit.language.japanese.parser import parse_japanese
from vault_audit.language.labels import split_labels
from vault_audit.language.markup import HIRAGANA, KANJI, KATAKANA, LIST_MARKER, LONGEST_STATEMENT, without_emphasis
from vault_audit.language.terms import ParsedSentence
from vault_audit.resources import load_data

_BULLET = re.compile(rf"^\s*(?:{LIST_MARKER}|> +|\[[ xX]\] |#+ )+")
_WIKILINK = re.compile(r"!?\[\[([^\[\]|]*)[^\[\]]*\]\]")
_LINK_TARGET = re.compile(r"(?<=\])\([^()]*\)")
_QUOTED = re.compile(r'`[^`]*`|"[^"]*"|「[^「」]*」|\([^()]*\)')
_JAPANESE = re.compile(f"[{HIRAGANA}{KATAKANA}]|禁止|厳禁|必須|不可|不要|^[{KANJI}]{{1,6}}(?::|$)")
_KANJI = re.compile(f"[{KANJI}]")
_ENGLISH_GRAMMAR = r"(?i)\b(?:the|is|are|to|in|with|for|as|and|not|never)\b \w"
# Pronouns, particles and negations that Japanese does not write so.
_CHINESE_GRAMMAR = (
    "[是們這沒嗎呢吧你您很把也]|我[^慢]|(?<![完終修満未])了(?![解承])|^(?:勿|請[^求負]|別[^途名紙件])|不[能會用得再]"
)
_OTHER_SCRIPT = re.compile(r"[^\W\x00-\u024f]")
_TYPOGRAPHY = {"’": "'", "‘": "'", "“": '"', "”": '"', "『": "「", "』": "」"}


@lru_cache(maxsize=1 << 12)
def plain(text: str) -> str:
    """The text without bullet, emphasis and link syntax. A wikilink becomes code, as both name something."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
        for mark, plainer in _TYPOGRAPHY.items():
            text = text.replace(mark, plainer)
    text = without_emphasis(_BULLET.sub("", text))
    if "[" in text:
        text = _LINK_TARGET.sub("", _WIKILINK.sub(r"`\1`", text))
    return text.strip()


@lru_cache(maxsize=1 << 12)
def is_japanese(text: str) -> bool:
    return not text.isascii() and (
        _JAPANESE.search(_QUOTED.sub("", text)) is not None or is_japanese_without_kana(text)
    )


def is_japanese_without_kana(text: str) -> bool:
    """Kanji with no other sign of Japanese, unless they are a name in an English sentence, or Chinese."""
    own = "" if text.isascii() else _QUOTED.sub("", text)
    return bool(_KANJI.search(own)) and not (_JAPANESE.search(own) or _is_english(own) or _is_chinese(own))


def _is_english(text: str) -> bool:
    return re.search(_ENGLISH_GRAMMAR, text) is not None


def _is_chinese(text: str) -> bool:
    kanji = "".join(_KANJI.findall(text))
    has_other_forms = b"?" in kanji.encode("cp932", "replace")
    return has_other_forms or re.search(_CHINESE_GRAMMAR, kanji) is not None


@cache
def _foreign_words() -> frozenset[str]:
    return frozenset(load_data("words-en")["foreign"].split())


# Several agents read the same files.
@lru_cache(maxsize=1 << 12)
def parse_sentence(text: str, prohibited: bool = False) -> ParsedSentence:
    """A sentence in any other language has no terms: its negations would go unseen."""
    if len(text) > LONGEST_STATEMENT:
        return ParsedSentence([])
    text = split_labels(plain(text)).content
    if is_japanese(text):
        return parse_japanese(text, prohibited)
    return ParsedSentence([]) if _is_foreign(text) else parse_english(text, prohibited)


def _is_foreign(text: str) -> bool:
    if not text.isascii():
        own = _QUOTED.sub("", text)
        if _OTHER_SCRIPT.search(_KANJI.sub("", own) if _is_english(own) and not _is_chinese(own) else own):
            return True
    # Capitals are kept, so that "MIT" and "Los Angeles" stay English.
    return not _foreign_words().isdisjoint((text[:1].lower() + text[1:]).split())
