"""Secrets that unlock an account without its password: recovery codes, seed phrases and two-factor secrets."""

import re

from vault_audit.secrets.labels import SecretLabel
from vault_audit.secrets.model import TextRange
from vault_audit.secrets.randomness import is_stand_in, looks_random
from vault_audit.secrets.spelling import is_ordinary
from vault_audit.secrets.vocabulary import phrase, words

_FIRST_CODE_WITHIN = 160
_NEXT_CODE_WITHIN = 80
_SHORTEST_CODE, _SHORTEST_LETTERED_CODE, _LONGEST_CODE = 6, 8, 200
_SEED_REACH = 600
_FEWEST_DISTINCT_WORDS = 9
_WORDS_PER_SMALL_WORD = 8
_TOTP_REACH = 300
_CODE = (
    r"(?a)(?<![\w/.=#^@-])(?:\d{3,6}(?: \d{3,6}){1,7}|[A-Za-z0-9]{4}(?: (?=[a-z]{0,3}[A-Z0-9])[A-Za-z0-9]{4}){2,15}"
    r"|[A-Za-z0-9]{3,64}+(?:-[A-Za-z0-9]{3,12}+){0,15}+)(?![\w/@-]|\.\w)|\n#+ "
)
_ALNUM = r"[A-Za-z0-9]"
_SEED = r"(?<![A-Za-z])[a-z]{3,8}+(?:[\s,\d.)>|-]{1,12}+[a-z]{3,8}+(?![A-Za-z])){11,23}"
_BASE32 = (
    r"(?a)(?<![\w/-])(?:[A-Z2-7]{16,128}|[a-z2-7]{16,128}|[A-Z2-7]{4}(?:[ -][A-Z2-7]{4}){3,15}"
    r"|[a-z2-7]{4}(?:[ -][a-z2-7]{4}){3,15})(?![\w/-])"
)


def recovery_codes(label: SecretLabel) -> list[TextRange]:
    """One span from the first code to the last, since the list is one secret."""
    text, position, limit = label.text, label.end, label.end + _FIRST_CODE_WITHIN
    first_of_shape: dict[str, int] = {}
    span, shape = None, ""
    while (match := re.compile(_CODE).search(text, position, limit + _LONGEST_CODE)) and match.start() < limit:
        code, position = match[0], match.end()
        if code[0] == "\n":
            break
        if len(code) < _SHORTEST_CODE or code.lower() in words("ordinary"):
            continue
        # A code that happens to have no digit is known by being shaped like its neighbours.
        this_shape = _shape(code)
        if span:
            if this_shape == shape and (_is_code(code) or _could_be_code(code)):
                span, limit = (span[0], position), position + _NEXT_CODE_WITHIN
        elif _is_code(code) and (this_shape in first_of_shape or _is_offered(label, match)):
            span, shape = (first_of_shape.get(this_shape, match.start()), position), this_shape
            limit = position + _NEXT_CODE_WITHIN
        elif not first_of_shape and _could_be_code(code) and _is_offered(label, match):
            first_of_shape.setdefault(this_shape, match.start())
    return [span] if span else []


def each_code(text: str, span: TextRange) -> list[TextRange]:
    """The codes in a span of `recovery_codes`, without the list markers and remarks between them."""
    codes = list(re.compile(_CODE).finditer(text, *span))
    return [code.span() for code in codes if _shape(code[0]) == _shape(codes[0][0]) and not is_ordinary(code[0])]


def _shape(code: str) -> str:
    return re.sub(_ALNUM, "x", code)


def seed_phrase(label: SecretLabel) -> list[TextRange]:
    match = re.compile(_SEED).search(label.text, label.end, label.end + _SEED_REACH)
    if not match or match.start() - label.end > _NEXT_CODE_WITHIN:
        return []
    found = list(re.finditer("[a-z]+", match[0]))
    # Word lists for seeds do hold a few of the small words, but a sentence is full of them.
    small = sum(word[0] in words("grammar") for word in found)
    is_sentence = _WORDS_PER_SMALL_WORD * small > len(found)
    is_varied = len({word[0] for word in found}) >= _FEWEST_DISTINCT_WORDS
    return [match.span()] if is_varied and not is_sentence else []


def totp_secret(label: SecretLabel) -> list[TextRange]:
    match = re.compile(_BASE32).search(label.text, label.end, label.end + _TOTP_REACH)
    if not match or match.start() - label.end > _FIRST_CODE_WITHIN:
        return []
    is_called_secret = phrase("totp-secret").search(label.text, label.start, match.start())
    is_assigned = phrase("assigned").fullmatch(label.text, label.end, match.start())
    fits = (is_called_secret or is_assigned) and looks_random(match[0], least=4) and not is_stand_in(match[0])
    return [match.span()] if fits else []


def _could_be_code(code: str) -> bool:
    return not is_stand_in(code) and (looks_random(code, least=1, share=0.1) or "-" in code)


def _is_code(code: str) -> bool:
    if is_stand_in(code) or phrase("term").fullmatch(code) or code in words("example_numbers"):
        return False
    digits = code.replace(" ", "").replace("-", "")
    if digits[1:].isdigit():
        return len(digits) >= _SHORTEST_CODE
    has_digit = any(map(str.isdigit, code))
    is_random = looks_random(code, least=1, share=0.25) if has_digit else looks_random(code, least=4, share=0.4)
    return len(digits) >= _SHORTEST_LETTERED_CODE and is_random


def _is_offered(label: SecretLabel, code: re.Match[str]) -> bool:
    """Whether a code opens a line or follows the label, and is not just a number in a later sentence."""
    gap = label.text[label.end : code.start()]
    _, newline, lead = gap.rpartition("\n")
    if phrase("not-value").match(label.text, code.end()) or phrase("identifier").search(lead):
        return False
    return phrase("code-line-start" if newline else "code-link").fullmatch(lead) is not None
