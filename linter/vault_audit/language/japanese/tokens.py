"""Cut Japanese text into words by script, with no dictionary beyond the word lists."""

import re
from functools import cache, lru_cache

from vault_audit.language.english.tokens import Token, english_lexicon, literal
from vault_audit.language.english.tokens import tokenize as tokenize_english
from vault_audit.language.lexicon import Lexicon, invert, number
from vault_audit.language.markup import HIRAGANA, KANJI, KATAKANA
from vault_audit.language.terms import NAME, Word
from vault_audit.resources import load_data

_GRAMMAR = ("filler", "permission", "refusal", "waiver", "exclusion", "use", "condition", "before", "after")
_KANJI_DIGITS = "一二三四五六七八九十"
_MULTIPLES = {"": 1, "千": 1000, "万": 10_000, "億": 100_000_000}


def _any_of(words: list[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word))))


class _Vocabulary:
    """The lists of `words-ja.yaml`, and the patterns built from them."""

    def __init__(self) -> None:
        data = load_data("words-ja")
        # サーバー and サーバ are one word.
        self.lexicon = Lexicon(data, lambda word: word.rstrip("ー") or word)
        self.grammar = invert({kind: data[kind] for kind in _GRAMMAR})
        self.prefixes, self.suffixes = frozenset(data["prefixes"].split()), frozenset(data["suffixes"].split())
        self.spellings = list(data["rewrites"].values())
        # A match starts with a character that some pattern names, so the others are passed over at once.
        named = "".join(
            sorted({char for pattern in data["rewrites"] for char in pattern if char.isupper() or char > "~"})
        )
        # The empty group after each pattern tells which one matched.
        self.any_rewrite = re.compile(f"(?=[{named}])(?:{'()|'.join(f'(?:{one})' for one in data['rewrites'])}())")
        lines = [*data["synonyms"], *data["values"].values(), *data["scopes"].values(), data["weak"], data["whole"]]
        self.known = frozenset(word for line in lines for word in line.split()) | frozenset(self.grammar)
        mixed = [
            word for word in self.known if len(word) > 2 and not re.fullmatch(f"[{KANJI}]+|[{KATAKANA}]+|[a-z]+", word)
        ]
        units = [name for sizes in data["units"].values() for names in sizes.values() for name in names.split()]
        self.numbered = data["numbered"].split()
        counter = _any_of(units + self.numbered)
        self.token = re.compile(
            rf"(?P<literal>`[^`]+`|「[^「」]{{1,12}}」|\"[^\"]{{1,20}}\")|(?P<mixed>{_any_of(mixed)})"
            r"|(?P<clock>(?:(?:午前|朝|(?P<late>午後|夕方|夜))の?)?"
            rf"(?P<hour>\d\d?)時(?!間)(?:(?P<minute>\d\d?)分|(?P<half>半))?)"
            rf"|(?P<quantity>(?P<amount>\d[\d,]{{0,15}}(?:\.\d+)?|(?<![{KANJI}])[{_KANJI_DIGITS}](?!人称|文字目|[度通]))"
            rf"(?P<multiple>[千万億]?)(?P<unit>{counter}))"
            rf"|(?P<latin>[A-Za-z~./@#-]*[A-Za-z][\w./+#*-]*|\d+(?:[:,.]\d+)*(?: ?[A-Za-z%]+|°C)?)"
            rf"|(?P<kanji>[{KANJI}]+)|(?P<katakana>[{KATAKANA}]+)|(?P<kana>[{HIRAGANA}]+)"
            r"|(?P<comma>[、,])|(?P<colon>:)|(?P<break>[。;()—→|!?])|(?P<cross>❌)",
            re.ASCII,
        )
        self.particle = re.compile(_any_of(data["particles"].split()))
        self.endings = frozenset(data["endings"].split() + data["particles"].split())


@cache
def _vocabulary() -> _Vocabulary:
    return _Vocabulary()


def japanese_lexicon() -> Lexicon:
    return _vocabulary().lexicon


def tokenize(text: str) -> list[Token]:
    """Content words, grammar words, and `kana` tokens for the particles and endings between them."""
    vocabulary = _vocabulary()
    text = vocabulary.any_rewrite.sub(_respell, text)
    tokens: list[Token] = []
    for found in vocabulary.token.finditer(text):
        kind, piece = found.lastgroup, found[0]
        if kind == "kana":
            tokens += _kana_tokens(piece, "一" <= text[found.start() - 1 : found.start()] <= "鿿")
        elif kind == "kanji":
            tokens += _kanji_tokens(piece)
        elif kind == "katakana":
            tokens += _katakana_tokens(piece)
        elif kind == "mixed":
            tokens.append(_token(piece))
        elif kind in ("latin", "literal"):
            tokens += _name_tokens(piece)
        elif kind == "clock":
            tokens.append(Token("word", piece, _clock(found)))
        elif kind == "quantity":
            tokens.append(Token("word", piece, _quantity(found)))
        else:
            tokens.append(Token(str(kind), piece))
    return tokens


def _respell(found: re.Match[str]) -> str:
    return str(_vocabulary().spellings[(found.lastindex or 0) - 1])


def _clock(found: re.Match[str]) -> Word:
    hour = int(found["hour"])
    # 夜2時 is after midnight, 午後2時 after noon.
    is_pm = found["late"] and (5 if found["late"] == "夜" else 0) <= hour < 12
    return number((hour + 12 * bool(is_pm)) * 60 + int(found["minute"] or (30 if found["half"] else 0)), "clock")


def _quantity(found: re.Match[str]) -> Word:
    digits = found["amount"].replace(",", "")
    amount = (_KANJI_DIGITS.index(digits) + 1 if digits in _KANJI_DIGITS else float(digits)) * _MULTIPLES[
        found["multiple"]
    ]
    return japanese_lexicon().quantity(amount, found["unit"]) or Word(f"{amount:g}{found['unit']}", NAME)


@lru_cache(maxsize=1 << 16)
def _token(text: str) -> Token:
    vocabulary = _vocabulary()
    return Token(vocabulary.grammar.get(text, "word"), text, vocabulary.lexicon.word(text))


@lru_cache(maxsize=1 << 14)
def _name_tokens(piece: str) -> tuple[Token, ...]:
    inner = piece[1:-1] if piece[0] in '`「"' else piece
    if not inner.isascii():
        words = [token for token in tokenize(inner) if token.kind == "word"]
        return tuple(map(literal, words or [Token("word", inner, Word(inner))]))
    if inner.lower() in _vocabulary().known:
        return (_token(inner.lower()),)
    words = [token for token in tokenize_english(inner) if token.kind == "word"]
    if len(words) > 1:
        return tuple(literal(_token(word.text) if word.text in _vocabulary().known else word) for word in words)
    return (literal(Token("word", inner, words[0].word if words else english_lexicon().word(inner.lower()))),)


@lru_cache(maxsize=1 << 16)
def _kanji_tokens(run: str) -> tuple[Token, ...]:
    """Divide a compound into known words, two-kanji words and affixes, as cheaply as possible."""
    vocabulary = _vocabulary()
    if len(run) <= 2:
        return (_token(run),)
    best: list[tuple[int, int]] = [(0, 0)]
    for end in range(1, len(run) + 1):
        options = []
        for start in range(max(end - 4, 0), end):
            piece = run[start:end]
            if len(piece) == 1:
                is_affix = (start > 0 and piece in vocabulary.suffixes) or (
                    end < len(run) and piece in vocabulary.prefixes
                )
                # A lone kanji at the end is usually the stem of a verb.
                cost = 7 if is_affix else 9 if end == len(run) or piece in vocabulary.known else 10
            elif piece in vocabulary.known:
                cost = 6
            elif len(piece) == 2:
                cost = 10
            else:
                continue
            options.append((best[start][0] + cost, start))
        best.append(min(options))
    pieces, end = [], len(run)
    while end:
        pieces.append(run[best[end][1] : end])
        end = best[end][1]
    # The 書 of 請求書 is not the verb "write".
    return tuple(_token(piece) for piece in reversed(pieces[1:] if pieces[0] == "書" else pieces))


@lru_cache(maxsize=1 << 16)
def _katakana_tokens(run: str) -> tuple[Token, ...]:
    """Divide a compound where it starts or ends with a known loanword."""
    known = _vocabulary().known
    if run not in known and len(run) <= 30:
        for cut in range(len(run) - 2, 1, -1):
            head, tail = run[:cut], run[cut:]
            fits = (head in known and (len(tail) > 2 or tail in known)) or (tail in known and len(head) > 2)
            if fits and tail[0] not in "ーッャュョァィゥェォン":
                return _katakana_tokens(head) + _katakana_tokens(tail)
    return (_token(run),)


@lru_cache(maxsize=1 << 16)
def _kana_tokens(run: str, after_kanji: bool) -> tuple[Token, ...]:
    """A run of hiragana is an ending or a particle, then perhaps a word of its own with its ending."""
    vocabulary = _vocabulary()
    if _is_grammar(run):
        return (Token("kana", run),)
    particle = vocabulary.particle.match(run)
    if particle:
        start = particle.end()
    elif after_kanji:
        later = re.search("[をは]", run)
        start = later.end() if later else len(run)
    else:
        start = 0
    rest = run[start:]
    if len(rest) < 2 or _is_grammar(rest):
        return (Token("kana", run),)
    while skipped := next((size for size in (3, 2) if len(rest) > size + 1 and rest[:size] in vocabulary.endings), 0):
        start, rest = start + skipped, rest[skipped:]
    stem = rest[:3] if rest[:3] in vocabulary.known else rest[:2]
    return (*([Token("kana", run[:start])] if start else []), _token(stem), Token("kana", rest[len(stem) :]))


def _is_grammar(kana: str) -> bool:
    endings = _vocabulary().endings
    reached = [True] + [False] * len(kana)
    for end in range(1, len(kana) + 1):
        reached[end] = any(reached[start] and kana[start:end] in endings for start in range(max(end - 4, 0), end))
    return reached[-1]
