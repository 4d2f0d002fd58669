"""Cut English text into tokens: content words by stem, quantities, names and grammar words."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

import Stemmer

from vault_audit.language.lexicon import Lexicon, invert, number
from vault_audit.language.terms import NAME, NUMBER, Word
from vault_audit.resources import load_data

_TOKEN = re.compile(
    r"`[^`]+`|\"[^\"]+\"|\d+(?:[:,.]\d+)*(?![\w./-]*[_/]|[a-z]+\d|[.-]\w*[A-Za-z]\w*\.)"
    r"|(?:[~.]{0,2}/|[.@#]|(?<!\w)--?)?\w+(?:(?:[./'*-]+|:(?=\d))\w+)*(?:\+\+|#)?|°[CF]?|[,;:()—–→|%&<>≤≥✅❌]| -+ "
)
# As in "1280x720", "A4-size" and "20/day".
_NUMBER_JOINT = re.compile(r"(?<=\d)(?: ?[x×] ?(?=\d)|(?<=\b[A-Z]\d)-(?=[a-z])|/(?=(?:hour|day|week|month|year)\b))")
_IDENTIFIER = re.compile(r"[\d_+#@]|\.\w|^[-~/]|/.*/")
_BRITISH_ISE = re.compile(r"(?<=...)is(?=e|ing|ation)")
_PUNCTUATION = {
    ",": "comma",
    ":": "colon",
    "&": "conjunction",
    "❌": "negation",
    "✅": "filler",
    "off": "off",
    "out-of": "off",
}
_SIGNS = {"<": "maximum", "≤": "maximum", ">": "minimum", "≥": "minimum"}
_NO_WORD = Word("")


class Token(NamedTuple):
    """A word or mark of a sentence, in either language, before its grammar is known."""

    kind: str  # "word" for content; else a punctuation or grammar class
    text: str
    word: Word = _NO_WORD


@cache
def english_lexicon() -> Lexicon:
    stemmer = Stemmer.Stemmer("english", 0)

    def stem(word: str) -> str:
        return str(stemmer.stemWord(_BRITISH_ISE.sub("iz", word) if "is" in word else word))

    return Lexicon(load_data("words-en"), stem)


@cache
def _closed_classes() -> dict[str, Token]:
    data = load_data("words-en")
    tokens = {word: Token(kind, word) for word, kind in (invert(data["grammar"]) | _PUNCTUATION).items()}
    tokens |= {word: Token("role", word, Word(role)) for word, role in invert(data["roles"]).items()}
    tokens |= {mark: Token("break", mark) for mark in ";()—–→|"}
    tokens |= {sign: Token("word", sign, english_lexicon().word(word)) for sign, word in _SIGNS.items()}
    amounts = [*enumerate(data["numbers"].split()), *zip(range(20, 100, 10), data["tens"].split(), strict=True)]
    return tokens | {word: Token("word", word, number(amount)) for amount, word in amounts}


@cache
def _prefixes() -> frozenset[str]:
    return frozenset(load_data("words-en")["prefixes"].split())


@cache
def _phrases() -> dict[str, list[tuple[list[str], list[str]]]]:
    """Rewrites by their first word, longest first."""
    phrases: dict[str, list[tuple[list[str], list[str]]]] = {}
    for phrase, replacement in sorted(load_data("words-en")["phrases"].items(), key=lambda item: -len(item[0])):
        phrases.setdefault(phrase.split()[0], []).append((phrase.split(), replacement.split()))
    return phrases


def tokenize(text: str) -> list[Token]:
    if "n't" in text:
        text = re.sub(r"(?<![Cc]a)(?<![Ww]o)n't", " not", text)
    if ">" in text:
        # Only before a number is it "more than"; between words it ranks them.
        text = re.sub(r"(?<=\w) > (?=[^\W\d])", " over ", text)
    pieces = _TOKEN.findall(_NUMBER_JOINT.sub(" ", text))
    # In a title or a shout, capitals mark no name.
    has_names = not (text.isupper() or text.istitle())
    phrases = _phrases()
    tokens: list[Token] = []
    index = 0
    while index < len(pieces):
        words, width = [pieces[index]], 1
        for phrase, replacement in phrases.get(words[0].lower(), ()):
            if [piece.lower() for piece in pieces[index : index + len(phrase)]] == phrase:
                words, width = replacement, len(phrase)
                break
        for word in words:
            opens = not tokens or tokens[-1].kind == "break"
            for token in _tokens_of(word, has_names and not opens):
                if tokens and tokens[-1].word.family == NUMBER + "count" and (joined := _with_unit(tokens[-1], token)):
                    tokens[-1] = joined
                else:
                    tokens.append(token)
        index += width
    return tokens


@lru_cache(maxsize=1 << 16)
def _tokens_of(piece: str, capitals_count: bool) -> tuple[Token, ...]:
    lower = piece.lower()
    if re.fullmatch(r"`[\w.~-]+/[^`]*\.\w+`", piece):
        return (Token("word", piece[1:-1], Word(lower[1:-1], NAME)),)
    if piece[0] in '`"':
        inner = [token for token in tokenize(piece[1:-1]) if token.kind == "word"]
        return tuple(literal(token) for token in inner)
    if piece[0] == " ":
        return (Token("break", piece),)
    # "Plan A" and "in US dollars" hold names.
    if (known := _closed_classes().get(lower)) and not (capitals_count and piece in ("A", "US", "IT", "S", "M", "D")):
        return (known,)
    if re.fullmatch(r"\d+(?:[:,.]\d+)*", piece):
        return (Token("word", piece, _amount(piece)),)
    if _IDENTIFIER.search(piece):
        return (Token("word", piece, Word(piece if piece[0] == "-" else lower, NAME)),)
    prefix, hyphen, rest = lower.partition("-")
    if hyphen and prefix in _prefixes():
        return _tokens_of(prefix + rest, False)
    if len(parts := re.split(r"[-/'*]+", piece)) > 1:
        # Inside a compound, "no" and "off" are plain words: "no-reply", "off-peak".
        tokens = [token for part in parts for token in _tokens_of(part, capitals_count)]
        return tuple(
            token if token.kind == "word" else Token("word", token.text, Word(token.text))
            for token in tokens
            if token.kind in ("word", "negation", "off")
        )
    word = english_lexicon().word(lower)
    is_name = (capitals_count and piece[0].isupper()) or (piece[1:] != lower[1:] and not piece.isupper())
    if is_name and not word.family:
        return (Token("word", piece, word._replace(family=NAME)),)
    return (Token("word", lower, word),)


def is_grammar_word(word: str) -> bool:
    return word in _closed_classes()


def word_key(word: str) -> str:
    """The key of a word in lower case, or nothing if it is grammar."""
    if known := _closed_classes().get(word):
        return known.word.key.partition(" ")[0] if known.kind == "word" else ""
    return english_lexicon().key(word)


def literal(token: Token) -> Token:
    """A word in code or quotes is a name."""
    return token._replace(word=token.word._replace(family=token.word.family or NAME, weak=False, light=False))


def _amount(digits: str) -> Word:
    if clock := re.fullmatch(r"(\d\d?):([0-5]\d)", digits):
        return number(int(clock[1]) * 60 + int(clock[2]), "clock")
    # Kept as text, because version 3.10 is not 3.1.
    return number(digits.replace(",", ""))


def _with_unit(amount: Token, unit: Token) -> Token | None:
    try:
        size = float(amount.word.key.split()[0])
    except ValueError:
        return None
    name = unit.text.lower()
    if name in ("am", "pm", "a.m", "p.m"):
        word: Word | None = number((size % 12 + 12 * (name[0] == "p")) * 60, "clock")
    else:
        word = english_lexicon().quantity(size, name)
    return word and Token("word", f"{amount.text} {name}" if name[0].isalpha() else amount.text + name, word)
