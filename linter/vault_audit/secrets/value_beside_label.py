"""Values on the same line as their label."""

import re
from collections.abc import Iterator

from vault_audit.secrets.candidates import REACH, Candidate, line_end, read_candidate, read_spaced
from vault_audit.secrets.labels import SecretLabel, Wording
from vault_audit.secrets.model import TextRange
from vault_audit.secrets.spelling import Spelling, is_spaced_password, spelling
from vault_audit.secrets.value_in_sentence import later_value_starts
from vault_audit.secrets.vocabulary import phrase

_SENTENCE_END = re.compile(r"[.!?] +[A-Z]|。|\|")
_LONG_WORD = re.compile(r"(?<![!-~])[(]?(?=[!-/:-~]*+[0-9])([!-~]{8})")
_SYNTAX = re.compile(r"""[(){}<>\[\]|;,"']|=[^=]""")
_BRACKET = re.compile(r" [(（]|（|[(](?![a-z_]+[,.)])")
_LOOSE_REACH = 80
_LONGEST_OPTION = 30
_LONGEST_QUOTE = len("<code>")
_LONGEST_FIRST_LABEL = 24


def on_same_line(label: SecretLabel) -> list[TextRange]:
    if _is_pair_label(label) and (span := _second_of_pair(label)):
        return [span]
    for wording, position in _wordings(label):
        if value := accepted_at(label, position, wording):
            return [value.span, *_further_values(label, value)]
    value = _before_label(label) or _later_in_sentence(label) or _spaced_field(label)
    return [value.span] if value else []


def is_stated(label: SecretLabel, start: int) -> bool:
    """Whether the wording gives the value at `start` as the label's own."""
    if start < label.start or phrase("value-field").fullmatch(label.text, label.end, start):
        return True
    least = Wording.STATED if label.family == "key" and not label.is_firm_key else Wording.BESIDE
    return any(
        wording >= least and (0 <= start - position <= _LONGEST_QUOTE or _is_pair_label(label))
        for wording, position in _wordings(label)
    )


def accepted_at(label: SecretLabel, position: int, wording: Wording) -> Candidate | None:
    """The value at a position, if it belongs to the label. The longer reading wins."""
    spaced = read_spaced(label.text, position) if label.family != "key" else None
    if spaced and label.accepts(spaced, wording):
        return spaced
    value = read_candidate(label.text, position)
    if not value.quoted and label.text.endswith("|", 0, position):
        cell = value.text.partition("|")[0]
        value = Candidate(cell, value.start, value.start + len(cell), False)
    return value if label.accepts(value, wording) else None


def spaced_password_at(label: SecretLabel, position: int) -> Candidate | None:
    """A password of several words, which fill their quotes or the rest of their line."""
    if label.family != "password":
        return None
    value = read_candidate(label.text, position)
    if not value.quoted:
        rest = label.text[position : line_end(label.text, position)].rstrip(" .")
        value = Candidate(rest, position, position + len(rest), False)
    return value if is_spaced_password(value.text) else None


def _spaced_field(label: SecretLabel) -> Candidate | None:
    for wording, position in _wordings(label):
        value = spaced_password_at(label, position) if wording >= Wording.STATED else None
        if value and (value.quoted or wording == Wording.ASSIGNED):
            return value
    return None


def login_pair(label: SecretLabel) -> list[TextRange]:
    """The password that follows a user name or a network's name, after a slash or a colon."""
    pair = phrase("pair").match(label.text, label.end, label.end + REACH)
    if not pair:
        return _lone_credential(label)
    value = read_candidate(label.text, pair.end())
    # `Google/Okta2` and `Apple and GitHub2FA` are lists of services, and `logs in memory/ ` names a folder.
    could_be_list = pair[0].endswith((" and ", "/", "/ ")) and not pair[0].endswith((" /", " / "))
    least = Spelling.STRONG if could_be_list else Spelling.MIXED
    fits = spelling(value.text) >= least and not phrase("not-value").match(label.text, value.after)
    return [value.span] if fits else []


def _lone_credential(label: SecretLabel) -> list[TextRange]:
    wording = label.word.lower().startswith("cred") and phrase("assigned").match(label.text, label.end)
    if not wording or wording[0] == "|":
        return []
    value = read_candidate(label.text, wording.end())
    fits = spelling(value.text) == Spelling.STRONG and phrase("alone").match(label.text, value.after)
    return [value.span] if fits else []


def _wordings(label: SecretLabel) -> Iterator[tuple[Wording, int]]:
    text, limit = label.text, line_end(label.text, label.end)
    if match := phrase("assigned").match(text, label.end, limit):
        if match[0].replace(" ", "") in ('"|', "'|"):
            return  # a union of strings in a type
        if match[0] == "|" and not label.before.lstrip("> ").startswith("|"):
            return  # alternatives in a pattern, not cells of a table
        yield Wording.ASSIGNED, match.end()
        return
    # `"--api-key", "…"` and `define('DB_PASSWORD', '…')`, but not a list of field names.
    is_setting = label.word.isupper() or "--" in label.before[-_LONGEST_OPTION:]
    if is_setting and (match := phrase("paired").match(text, label.end)):
        yield Wording.ASSIGNED, match.end()
    if match := _BRACKET.match(text, label.end):
        yield Wording.BESIDE, match.end()
    if (match := phrase("stated").match(text, label.end, limit)) and not _names_something(label, match[0]):
        yield Wording.STATED, match.end()
    if match := phrase("renewed").match(text, label.end, limit):
        yield Wording.STATED, match.end()
    match = phrase("changed").match(text, label.end, limit)
    if match and not _names_something(label, match[0]) and _is_change(label, match):
        is_plain = match[0].endswith(" to ") or match[0].strip() == "を"
        yield Wording.STATED if is_plain else Wording.BESIDE, match.end()
    if match := phrase("beside").match(text, label.end, limit):
        if match[0].startswith(("'", '"', "`")) and "," in match[0]:
            return  # the next item of a list in code
        is_option = label.before.rpartition(" ")[2].startswith("-") and match[0] == " "
        yield Wording.STATED if is_option else Wording.BESIDE, match.end()
    yield from ((Wording.STATED, start) for start in later_value_starts(label))


def _is_change(label: SecretLabel, wording: re.Match[str]) -> bool:
    value = read_candidate(label.text, wording.end())
    if not wording[0].isascii() and not phrase("affirms").match(label.text, value.after):
        return False
    return wording[0].startswith("は") or phrase("change-verb").search(label.before + label.after) is not None


def _names_something(label: SecretLabel, gap: str) -> bool:
    """Whether the value is a key's id, or the name of a thing that has a password: "the box with a PIN on it is X"."""
    if label.family == "key":
        return phrase("identifier").search(gap) is not None
    return " is " in gap[1:] and phrase("has-password").search(label.before) is not None


def _is_pair_label(label: SecretLabel) -> bool:
    before = label.before[-_LONGEST_FIRST_LABEL:]
    return label.family in ("password", "weak") and phrase("pair-label").search(before) is not None


def _second_of_pair(label: SecretLabel) -> TextRange | None:
    """The second of two values under a label that names two things, such as a user and a password."""
    for wording, position in _wordings(label):
        separator = phrase("pair-separator").search(label.text, position, line_end(label.text, position))
        is_one_name = separator and " " not in label.text[position : separator.start()]
        if separator and is_one_name and (value := accepted_at(label, separator.end(), wording)):
            return value.span
    return None


def _further_values(label: SecretLabel, value: Candidate) -> Iterator[TextRange]:
    """The later values in `from X to Y`, `X or Y` and `X / Y / Z`."""
    while joint := phrase("alternative").match(label.text, value.after):
        value = read_candidate(label.text, joint.end())
        # What follows a comma or a slash is as often a user name.
        is_listed = label.word.endswith("s") or spelling(value.text) == Spelling.STRONG
        if not label.accepts(value, Wording.BESIDE) or (joint["list"] and not is_listed):
            return
        yield value.span


def _before_label(label: SecretLabel) -> Candidate | None:
    before = label.before
    if not phrase("reversed-end").match(label.text, label.end) or not phrase("reversed-link").search(before):
        return None
    match = phrase("reversed").search(before)
    if not match:
        return None
    value = read_candidate(label.text, label.start - len(before) + match.start("value"))
    wording = Wording.BESIDE if label.family != "key" else Wording.LOOSE
    return value if value.after <= label.start and label.accepts(value, wording) else None


def _later_in_sentence(label: SecretLabel) -> Candidate | None:
    rest = label.after[: _LOOSE_REACH + 40]
    for word in _LONG_WORD.finditer(rest):
        gap = rest[: word.start()]
        if len(gap) > _LOOSE_REACH or phrase("identifier").search(gap):
            break
        if _SENTENCE_END.search(gap) and not phrase("next-sentence").search(gap):
            continue
        value = read_candidate(label.text, label.end + word.start(1))
        if gap and not _SYNTAX.search(value.text) and label.accepts(value, Wording.LOOSE):
            return value
    return None
