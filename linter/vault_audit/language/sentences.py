"""Sentences: where they end, when two are the same, and which are worth comparing.

The write guard imports this module, so it loads no word lists, and its patterns compile on first use.
"""

import re
import unicodedata
from functools import lru_cache

from vault_audit.language.labels import split_labels
from vault_audit.language.markup import (
    HIRAGANA,
    KANJI,
    KATAKANA,
    LINK,
    LIST_MARKER,
    LONGEST_STATEMENT,
    URL,
    code_spans,
    without_emphasis,
)

_OPENERS = dict(zip(")]}）」』】”»", "([{（「『【“«", strict=True))
_STOP = r"""([.!?。！？．｡।؟]+)[*_~"'’”)\]）」』]*"""
# The dot of a file's name ends nothing.
_MAY_END_SENTENCE = re.compile(r"[.!?。！？．｡।؟](?!(?<=[\0-~]\.)[A-Za-z0-9/])")
_ABBREVIATION = (
    r"(?<![\w./-])(?:(?i:e\.g|i\.e|vs|cf|approx|incl|excl|esp|fig|vol|viz|resp)|Mrs?|Ms|Dr|Prof|St|Jr|Sr"
    r"|(?:[A-Z]\.)*[A-Z])$|^\W*\d{1,3}$"
)
# These close a sentence about as often as not, so the next word decides.
_ABBREVIATION_OR_END = r"(?i)\b(?:etc|no|inc|ltd|co|al|[ap]\.m|min|max|sec|ver|jan|feb|aug|sept?|oct|nov|dec)$|\.$"


def split_sentences(text: str) -> list[tuple[int, int]]:
    """Trimmed offsets of the sentences. Code, links, quotes, brackets and abbreviations are never cut."""
    # Most lines are one sentence.
    if not _MAY_END_SENTENCE.search(text, 0, len(text) - 1):
        end = len(text.rstrip())
        return [(len(text) - len(text.lstrip()), end)] if end else []
    cuts = [0]
    for stop in re.finditer(_STOP, _blank_enclosed(text)):
        if _ends_sentence(text, stop):
            cuts.append(stop.end() - _opening_marks(text, stop))
    spans = []
    for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True):
        piece = text[start:end]
        if trimmed := piece.strip():
            first = start + len(piece) - len(piece.lstrip())
            spans.append((first, first + len(trimmed)))
    return spans


def _blank_enclosed(text: str) -> str:
    """The text with what code, URLs, brackets and quotes enclose blanked, but for a stop just before a closer."""
    if "`" in text:
        text = _blank(text, list(code_spans(text)))
    if "://" in text:
        text = re.sub(URL, lambda url: "x" * len(body := url[0].rstrip(".!?*")) + url[0][len(body) :], text)
    pending: dict[str, list[int]] = {opener: [] for opener in (*_OPENERS.values(), '"')}
    spans = []
    for mark in re.finditer(r'[()\[\]{}（）「」『』【】“”«»"]', text):
        char, at = mark[0], mark.start()
        if waiting := pending.get(_OPENERS.get(char, char if char == '"' else "")):
            may_end = char in '"”)' and text[at - 1] in ".!?"
            spans.append((waiting.pop() + 1, at - may_end))
        elif char in pending and not (char == '"' and text[at - 1 : at].isdigit()):
            pending[char].append(at)
    return _blank(text, sorted(spans))


def _blank(text: str, spans: list[tuple[int, int]]) -> str:
    parts, position = [], 0
    for start, end in spans:
        if end > (start := max(start, position)):
            parts += [text[position:start], "x" * (end - start)]
            position = end
    return "".join(parts) + text[position:]


def _ends_sentence(text: str, stop: re.Match[str]) -> bool:
    marks, before = stop[1], text[max(stop.start() - 12, 0) : stop.start()]
    after = text[stop.end() : stop.end() + 8]
    if marks == "．":
        return before != "" and not before[-1].isdigit() and not "Ａ" <= after[:1] <= "ｚ"
    if not marks.isascii():
        return marks[-1] not in "！？" or not after.startswith(("と", "って", "の", "を"))
    if not after[:1].isspace():
        return marks[-1] != "." and before[-1:] >= "ぁ" and after[:1] >= "ァ"
    following = after.lstrip()[:1]
    quoted = stop[0].rstrip("*_~") != marks
    if marks != "." or quoted:
        return not following.islower() and not (quoted and not (following.isupper() or following in "*`["))
    if re.search(_ABBREVIATION, before) or before[-1:].isspace():
        return False
    return not re.search(_ABBREVIATION_OR_END, before) or following.isupper() or following == "*"


def _opening_marks(text: str, stop: re.Match[str]) -> int:
    """How many of the marks after a Japanese full stop open the next sentence's emphasis."""
    tail = stop[0][len(stop[1]) :]
    if stop[1].isascii() or not tail or not text[stop.end() : stop.end() + 1].strip():
        return 0
    closes = tail.strip("*") == "" and text.count(tail, max(stop.start() - 500, 0), stop.start()) % 2 == 1
    return 0 if closes or tail[0] in "）」』)" else len(tail)


# Ticks, crosses, thumbs, traffic lights and arrows say something; other leading pictures are bullets.
_MEANINGFUL_PICTURES = "✅✓✔☑☒❌❎✗✘✖✕⭕○◯◎△🚫⛔🛑🙅🙆🆖🆗👍👎🔴🟠🟡🟢⬆⬇➕➖°"
_QUOTES = r"""["“”„«»「」『』`'](?:(?<![A-Za-z0-9]')|(?![A-Za-z0-9]))"""
_IDLE_SPACE = r" (?:(?<=[(\[;] )|(?<=\D[,:] )|(?<=[,:] )(?=\D)|(?=[()\],;:%])|(?<=\d )(?=[a-z])|(?<=— )|(?=—))"
# Scripts written without spaces start at U+2E80 and end before Hangul.
_SPACE_IN_UNSPACED = " (?:(?=[\u2e80-\uabff])|(?<=[\u2e80-\uabff] ))"


def verbatim_key(text: str) -> str:
    """Equal for two sentences exactly when they differ in formatting alone."""
    if not text.isascii():
        text = re.sub("[⁰¹²³⁴-⁹]+", r"^\g<0>", text)
        text = re.sub("[\u200b\u2060\ufeff\ufe0e\ufe0f\xad]", "", unicodedata.normalize("NFKC", text))
        text = text.replace("’", "'").replace("‘", "'").replace("、", ",").replace("–", "-")
    text = _without_bullets(" ".join(without_emphasis(text).split()))
    body = text.rstrip(".!。,;।")
    # The dot of `git add .` is an argument.
    if not (text[len(body) :].startswith(".") and body.endswith((" ", "/"))):
        text = body
    if text.endswith(('"', "”", "」", "'")):
        text = re.sub(r"(?<=\w)[.。](?=.$)", "", text)
    # `-r` is not `-R`, and megabits are not megabytes.
    pieces = re.split(r"(-(?<![A-Za-z0-9-]-)[A-Za-z]{1,4}\b)", re.sub(r"b(?<=[\d ][KMGT]b)\b", "bit", text))
    text = "".join(piece if index % 2 else piece.casefold() for index, piece in enumerate(pieces))
    text = re.sub(_IDLE_SPACE, "", " ".join(re.sub(_QUOTES, "", text).split()))
    return text if text.isascii() else re.sub(_SPACE_IN_UNSPACED, "", text)


def _without_bullets(text: str) -> str:
    if text[:1].isalpha():
        return text
    marker = re.compile(rf"{LIST_MARKER}|> |\[ \]|[ \u200d]")
    position = 0
    while position < len(text):
        char = text[position]
        if found := marker.match(text, position):
            position = found.end()
        elif char > "\x7f" and unicodedata.category(char) in ("So", "Sk") and char not in _MEANINGFUL_PICTURES:
            position += 1
        else:
            break
    return text[position:]


_PATH = r"(?<![\w./~-])(?:[\w.~{}*-]*/[\w./{}*-]*\.[a-z]{1,5}|[\w-]+\.(?:md|ya?ml|json|toml|txt|py|sh))(?!\w)"
# In the outline of a sentence, § stands for a link or path, and ¤ for other code.
_POINTER = (
    r"(?i)^\W*(?:see also|related|further reading|関連(?:項目|ノート|リンク)?\s*:|参[照考]\s*:)"
    r"|^\W*(?:see|refer to|cf|(?:full |more )?details?|more|sources?|references?|docs?|for [^,§]{1,60}, see)\b[^§]*§"
    r"|^\W*(?:詳細|詳しく)[^§]{0,20}§|§[^§]{0,25}(?:参照|ご覧)(?:する|して|のこと|すること|します)?(?:ください)?\W*$"
    r"|^\W*§[\s§,/]*(?:[—–:(→]|-+ )|^[^§:]{1,30}:[\s§,/+・.。]*§[\s§,/+・.。]*$|\bsee:? §\W*$"
)
_CODE = (
    r"(?a)^(?:[$#] |//|--?[a-z]|[{}<]|\.?/|[\w.\[\]]+ ?[+:]?= ?\S|[\w.]+\(.*\);?$|[a-z]+_\w+: |\"[^\"]+\": )"
    r"|^(?:git|npm|npx|pip|uv|cd|ls|cp|mv|rm|cat|curl|sudo|docker|python3?|mkdir|echo) [ -~]*(?: -|/|=)[ -~]*[^.]$"
    r"|^(?:import [\w.]+(?: as \w+)?|from \S+ import .*)$|[{\\]$| && "
)
_PLACEHOLDER = (
    r"(?i)^\W*(?:(?:todo|tbd|fixme)(?:\W*$|\s*:)|lorem ipsum|fill (?:this |it )?(?:in|out)\b|e\.g\.)"
    r"|[(\[<]your[-_ ]|ここに.{0,12}(?:記入|入力|書く)|^\(.*\)\W?$"
)
_RULE_WORD = r"(?i)\b(?:no|not|never|always|must|only|avoid|use|keep|is|are)\b|n't|禁止|厳禁|必須|不可|不要|厳守|優先"


def is_statement(text: str) -> bool:
    """Whether a sentence states a rule or fact, unlike a pointer, label, placeholder, code or fragment."""
    if len(text) > LONGEST_STATEMENT:
        return False
    text = unicodedata.normalize("NFKC", text).strip()
    all_bold = re.fullmatch(r"\*\*[^*]+\*\*", text) is not None
    parts = split_labels(_without_bullets(without_emphasis(text)))
    if not any(map(str.isalnum, parts.body)) and parts.body.isascii():
        return False
    outline = _outline(parts.content)
    if outline.endswith(":") or any(re.search(kind, outline) for kind in (_POINTER, _CODE, _PLACEHOLDER)):
        return False
    if outline.rstrip('"”」').endswith("?") and not re.search("[:—→]", outline):
        return False
    outline = re.sub(r"\{\{[^{}]*\}\}|<[^<>]*>|\[[^\[\]]*\]", " ", outline)
    words = [word for word in outline.split() if word.isalpha() or re.search(r"[^\W\d_]", word)]
    # What follows weighs short texts and unspaced scripts.
    if len(words) > 4 and outline.isascii():
        return True
    has_rule_word = re.search(_RULE_WORD, outline) is not None
    finished = outline.rstrip().endswith((".", "。", "!"))
    references = min(outline.count("§") + outline.count("¤") + bool(re.search(r"(?<!\S)\d+\b", outline)), 1)
    unspaced = re.sub(rf"[^{HIRAGANA}{KATAKANA}{KANJI}\u0e00-\u0eff]", "", outline)
    if len(unspaced) >= len(words):
        size = len(unspaced) + 2 * (references + len(re.findall("[A-Za-z0-9]+", outline)))
        if has_rule_word or finished or re.search(rf"(?!の)[{HIRAGANA}]|:.", outline):
            return size >= (5 if has_rule_word or ":" in outline else 6) and len(unspaced) >= 2
        return size >= 8 and not re.search(f"[{HIRAGANA}{KATAKANA}]", outline)
    is_title = all_bold or " / " in outline or all(word[0].isupper() for word in words)
    if is_title and len(words) <= 4 and not (finished or has_rule_word or ":" in outline):
        return False
    return len(words) >= 2 and len(words) + references >= 3


def _outline(text: str) -> str:
    parts, position = [], 0
    for start, end in code_spans(text):
        is_path = re.fullmatch(r"\S*(?:/\S*|\.[a-z]{2,4})", text[start:end].strip("`"))
        parts += [text[position:start], "§" if is_path else "¤"]
        position = end
    text = "".join(parts) + text[position:]
    if "[" in text or "://" in text:
        text = re.sub(f"{LINK}|{URL}", "§", text)
    # A path has a dot before its last character, which most sentences lack.
    return (re.sub(_PATH, "§", text, flags=re.ASCII) if "." in text[:-1] else text).strip()


_NEVER = r"(?:never|do not|don'?ts?|do nots|must not|mustn't|should not|shouldn't|may not|will not|won't|avoid)"
_PROHIBITION = (
    r"(?:(?:hard|absolute|strict) )?(?:(?:what |things )?(?:you|i|we|she|he|(?:the )?agents?) )?"
    r"(?:must |should |will )?"
    rf"{_NEVER}(?: ever)?(?: do(?:es)?)?(?: any of)?(?: this| these(?: things)?| the following| list| rules)?"
    r"|(?:\w+ ){0,2}(?:to avoid|not to do|to never do|never to do)"
    r"|(?:strictly )?(?:forbidden|prohibited|banned|disallowed|not allowed|not permitted|off.limits)(?: \w+)?"
    r"|the following (?:\w+ )?(?:is|are) (?:forbidden|prohibited|banned|not allowed)"
    r"|prohibitions?|anti.?patterns?|no.gos?|bad(?: examples?)?"
    r"|.{0,12}(?:禁止|厳禁|禁則)(?:事項|行為|操作|ルール|リスト|項目|例|する|します|です|されていること)?"
    r"|(?:絶対に?)?ng(?:事項|行動|行為|例|集|リスト|パターン)?|アンチパターン|悪い例|タブー"
    r"|(?:絶対に?|以下[はを]|次のこと[はを])?(?:(?:やって|して)は(?:いけ|なら)ない|やらない|しない|行わない|避ける(?:べき)?)"
    r"(?:こと|事|行動|操作)?(?:リスト)?"
)


@lru_cache(maxsize=1 << 10)
def is_prohibition(heading: str) -> bool:
    """Whether a heading or lead-in forbids what is listed under it. "Never lose work" is a rule of its own."""
    if not heading or len(heading) > 120:
        return False
    text = unicodedata.normalize("NFKC", heading).casefold().replace("’", "'")
    if re.search(r"\bdo'?s\b|\bdo ?(?:/|&|and|vs)|(?:推奨|許可|必須|ok|ること).{0,3}[と・/&]", text):
        return False
    words = " ".join(re.sub(r"\([^()]*\)|^[\W\d]+|[^\w' -]|_", " ", text).split())
    return re.fullmatch(_PROHIBITION, words) is not None
