"""A label in its surroundings, and what it takes for a value to belong to it."""

import re
from enum import IntEnum
from typing import NamedTuple

from vault_audit.language.markup import CLAUSE_BREAK
from vault_audit.secrets.candidates import Candidate, line_end
from vault_audit.secrets.model import TextRange
from vault_audit.secrets.spelling import Spelling, is_key, is_ordinary, is_uncommon_word, spelling
from vault_audit.secrets.vocabulary import phrase, words

_NEARBY = 120
_QUALIFIER = 32
_DIGEST = re.compile(r"[0-9a-f]{32}|[0-9a-f]{40}|[0-9a-f]{64}")
_COMMIT_ID_LENGTH = 40
_SHORTEST_VALUE = 3
_CARD_CODE_LENGTH = 3
_LONGEST_COUNT = 5
_SHORTEST_QUOTED_WORD = 6
_LONGEST_PRODUCT_NAME = 7
_PASSPHRASE_GAPS = 3
_MOST_MODIFIERS = 4
# A random string needs a firm label when it is short, and any label will do when it is long.
_SHORT_KEY, _LONG_KEY = 20, 24
_PIN = re.compile(r"[0-9]{3,12}")


class Wording(IntEnum):
    """The way in which the wording ties a value to its label, from the loosest to the firmest."""

    LOOSE = 0  # somewhere in the same sentence
    BESIDE = 1  # password X, X is the password, or X on the next line
    STATED = 2  # the password is X
    ASSIGNED = 3  # password: X
    COLUMN = 4  # X under a Password header


class LabelledValue(NamedTuple):
    """A value that belongs to a label."""

    span: TextRange
    extent: TextRange
    is_lookalike: bool = False
    is_loose: bool = False
    # Whether the syntax shows that the whole extent is the value, as a CSV cell does.
    is_delimited: bool = False


class SecretLabel(NamedTuple):
    """A word that announces a secret, such as "password", at its place in a text."""

    family: str
    text: str  # the whole text
    start: int
    end: int

    @property
    def word(self) -> str:
        return self.text[self.start : self.end]

    @property
    def before(self) -> str:
        """The line up to the label."""
        return self.text[max(self.start - _NEARBY, 0) : self.start].rpartition("\n")[2]

    @property
    def after(self) -> str:
        """The line after the label."""
        return self.text[self.end : line_end(self.text, self.end)]

    @property
    def is_about_account(self) -> bool:
        return phrase("account").search(self.text, max(self.start - _NEARBY, 0), self.end + _NEARBY) is not None

    @property
    def is_plural(self) -> bool:
        return self.word.lower().endswith("s") and not self.word.lower().endswith("ss")

    @property
    def is_subject(self) -> bool:
        """Whether it opens its clause, after at most a determiner and a few modifiers."""
        modifiers = re.split(f"{CLAUSE_BREAK}| that ", self.before)[-1].lower().lstrip("->* ").split()[1:]
        return len(modifiers) <= _MOST_MODIFIERS and words("grammar").isdisjoint(modifiers)

    @property
    def names_its_account(self) -> bool:
        """Whether it says whose password it is: "the wifi password", "the password for the tablet"."""
        if phrase("for-account").match(self.text, self.end):
            return True
        modifier = phrase("modifier").search(self.before)
        return modifier is not None and (bool(modifier["whose"]) or not is_ordinary(modifier["word"]))

    @property
    def is_disowned(self) -> bool:
        """Whether the word before makes this something else: a public key, a boarding pass."""
        return phrase(f"not-{self.family}").search(self.before[-_QUALIFIER:]) is not None

    @property
    def is_in_address(self) -> bool:
        """Whether it is a word of a URL's path or of a glob, which names a page or a file and announces nothing."""
        return not self.text.startswith(("=", ":"), self.end) and phrase("in-address").search(self.before) is not None

    @property
    def is_firm_key(self) -> bool:
        """Whether it can only mean a credential, as "API key" does and "key" does not."""
        return phrase("firm-key").search(self.before[-_QUALIFIER:] + self.word.rstrip("sS")) is not None

    def accepts(self, value: Candidate, wording: Wording) -> bool:
        if len(value.text) < _SHORTEST_VALUE:
            return False
        if self.family == "key":
            fits = self._accepts_key(value, wording)
        elif self.family == "pin":
            fits = self._accepts_pin(value, wording)
        else:
            fits = self._accepts_password(value, wording)
        if fits and wording >= Wording.ASSIGNED and spelling(value.text) == Spelling.STRONG:
            return True
        return fits and not phrase("not-value").match(self.text, value.after)

    def _accepts_key(self, value: Candidate, wording: Wording) -> bool:
        if not is_key(value.text):
            return False
        is_firm = self.is_firm_key
        if phrase("uuid").fullmatch(value.text) or len(value.text) < _SHORT_KEY:
            return is_firm and wording >= Wording.BESIDE
        if wording == Wording.LOOSE:
            return is_firm and not _DIGEST.fullmatch(value.text)
        return is_firm or len(value.text) >= _LONG_KEY

    def _accepts_pin(self, value: Candidate, wording: Wording) -> bool:
        digits = value.text.strip("#*!").replace(" ", "").replace("-", "")
        is_bare_pin = self.word.lower() in ("pin", "pins")
        if not _PIN.fullmatch(digits):
            return wording >= Wording.STATED and not is_bare_pin and spelling(value.text) >= Spelling.MIXED
        if len(digits) == _CARD_CODE_LENGTH:
            return wording >= Wording.STATED and self.word.lower().startswith("cv")
        # `LED_PIN = 13` in a program is a wire, but a variable of the environment is not.
        is_constant = self.before.endswith("_") and self.text[self.end : value.start] not in ("=", '="')
        is_lookalike = is_bare_pin and (not self.word.startswith("PIN") or is_constant)
        if is_lookalike and (wording < Wording.STATED or not phrase("pin-owner").search(self.before)):
            return False
        return wording >= Wording.BESIDE and spelling(value.text.strip("#*!")) == Spelling.NUMBER

    def _accepts_password(self, value: Candidate, wording: Wording) -> bool:
        found = spelling(value.text)
        if found <= Spelling.WORD and self._calls_word_a_password(value, wording):
            return True
        if found == Spelling.NONE or (self.family == "weak" and not self._means_password(value, wording, found)):
            return False
        if wording < Wording.ASSIGNED and (_DIGEST.fullmatch(value.text) or phrase("uuid").fullmatch(value.text)):
            return wording == Wording.STATED and len(value.text) != _COMMIT_ID_LENGTH
        if wording == Wording.BESIDE and "|" in value.text and not value.quoted:
            return False  # alternatives in a pattern
        if found >= Spelling.MIXED:
            return found == Spelling.STRONG or wording >= Wording.BESIDE
        if found == Spelling.NUMBER:
            return wording >= Wording.STATED or (wording == Wording.BESIDE and self._is_more_than_a_count(value))
        return self._accepts_word(value, wording, found)

    def _calls_word_a_password(self, value: Candidate, wording: Wording) -> bool:
        """Whether the wording leaves no doubt that a plain word is the password, and no remark about it."""
        if self.is_plural or wording in (Wording.LOOSE, Wording.COLUMN):
            return False
        is_affirmed = phrase("copula").match(self.text, value.after) is not None
        if value.quoted and phrase("kana-word").fullmatch(value.text):
            is_for_login = self.family == "password" or phrase("account").search(self.before + self.after)
            return bool(is_for_login) and is_affirmed and not is_ordinary(value.text)
        if self.family != "password" or not is_uncommon_word(value.text):
            return False
        if not self.word.isascii() and is_affirmed:
            return True
        gap, is_named = self.text[self.end : value.start], self.names_its_account
        if wording < Wording.STATED or not phrase("says").search(gap):
            return False
        if phrase("alone").match(self.text, value.after):
            is_own_field = not self.before.strip(" ->*") and spelling(value.text.lower()) == Spelling.WORD
            return is_named or is_own_field or not self.word.isascii()
        goes_on = phrase("goes-on").match(self.text, value.after)
        return goes_on is not None and (is_named or (bool(goes_on["time"]) and spelling(value.text) == Spelling.WORD))

    def _is_more_than_a_count(self, value: Candidate) -> bool:
        is_code = self.word.lower().endswith(("code", "コード"))
        is_long = len(value.text) > _LONGEST_COUNT
        return is_code or value.quoted or is_long or self.text.startswith("で", value.after)

    def _means_password(self, value: Candidate, wording: Wording, found: Spelling) -> bool:
        """Whether a word with other meanings, such as "pass" or パス (a path), is a password's label here."""
        if wording == Wording.LOOSE or (self.word.lower() == "pass" and self._is_verb(value, wording)):
            return False
        if self.word.lower() == "pass" and self._is_verdict(value):
            return False
        if found == Spelling.STRONG:
            return True
        if "/" in value.text or (found == Spelling.SHORT_WORD and not self.word.isascii()):
            return False
        opens_line = self.word.isascii() and not self.before.strip(" ->*")
        return self.is_about_account or (opens_line and wording >= Wording.STATED and found == Spelling.MIXED)

    def _is_verdict(self, value: Candidate) -> bool:
        """Whether "pass" is the result of a check, as it is beside "fail" or as one item of a row."""
        is_item = self.text.startswith((",", ")"), self.end)
        rest = self.text[value.after : line_end(self.text, value.after)]
        return is_item or phrase("verdict").search(self.before + rest) is not None

    def _is_verb(self, value: Candidate, wording: Wording) -> bool:
        """As a verb, "pass" leads on into a sentence; as a label, its value ends the line."""
        could_be = wording <= Wording.BESIDE or self.before.endswith("s ")
        return could_be and not phrase("alone").match(self.text, value.after)

    def _accepts_word(self, value: Candidate, wording: Wording, found: Spelling) -> bool:
        """Plain words are the usual way to talk about a password, so they need the most from their surroundings."""
        is_alone = value.quoted or phrase("alone").match(self.text, value.after) is not None
        is_code = not value.quoted and self.text[self.end : value.start].startswith(" =")
        if is_code and (found < Spelling.WORD or "_" in value.text or not value.text.islower()):
            return False
        if found == Spelling.WORD:
            is_long = max(map(value.text.count, "- ")) >= _PASSPHRASE_GAPS
            if wording == Wording.BESIDE:
                has_own_line = "\n" in self.text[self.end : value.start]
                return value.quoted or (is_long and ("-" in value.text or has_own_line))
            return wording >= Wording.STATED and (is_alone or (is_long and "-" in value.text))
        if wording in (Wording.STATED, Wording.BESIDE):
            is_spoken = value.quoted and (wording == Wording.STATED or self.text[value.start - 1] in '"“「')
            is_plain = value.text.isalnum() and value.text.islower()
            return is_spoken and is_plain and len(value.text) >= _SHORTEST_QUOTED_WORD
        is_long_name = value.text.istitle() and len(value.text) > _LONGEST_PRODUCT_NAME
        could_be_product = not value.text.islower() and not is_long_name
        return wording >= Wording.ASSIGNED and is_alone and not could_be_product and self.is_about_account
