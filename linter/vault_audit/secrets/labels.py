"""A label in its surroundings, and what it takes for a value to belong to it."""

import re
from enum import IntEnum
from typing import NamedTuple

from vault_audit.secrets.candidates import Candidate, line_end
from vault_audit.secrets.model import TextRange
from vault_audit.secrets.strength import Strength, is_key, strength
from vault_audit.secrets.vocabulary import phrase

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
# A random string needs a firm label when it is short, and any label will do when it is long.
_SHORT_KEY, _LONG_KEY = 20, 24
_PIN = re.compile(r"[0-9]{3,12}")


class Binding(IntEnum):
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
    is_doubtful: bool = False
    is_loose: bool = False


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

    def accepts(self, value: Candidate, binding: Binding) -> bool:
        if len(value.text) < _SHORTEST_VALUE:
            return False
        if self.family == "key":
            fits = self._accepts_key(value, binding)
        elif self.family == "pin":
            fits = self._accepts_pin(value, binding)
        else:
            fits = self._accepts_password(value, binding)
        if fits and binding >= Binding.ASSIGNED and strength(value.text) == Strength.STRONG:
            return True
        return fits and not phrase("not-value").match(self.text, value.after)

    def _accepts_key(self, value: Candidate, binding: Binding) -> bool:
        if not is_key(value.text):
            return False
        is_firm = self.is_firm_key
        if phrase("uuid").fullmatch(value.text) or len(value.text) < _SHORT_KEY:
            return is_firm and binding >= Binding.BESIDE
        if binding == Binding.LOOSE:
            return is_firm and not _DIGEST.fullmatch(value.text)
        return is_firm or len(value.text) >= _LONG_KEY

    def _accepts_pin(self, value: Candidate, binding: Binding) -> bool:
        digits = value.text.strip("#*!").replace(" ", "").replace("-", "")
        is_bare_pin = self.word.lower() in ("pin", "pins")
        if not _PIN.fullmatch(digits):
            return binding >= Binding.STATED and not is_bare_pin and strength(value.text) >= Strength.MIXED
        if len(digits) == _CARD_CODE_LENGTH:
            return binding >= Binding.STATED and self.word.lower().startswith("cv")
        # `LED_PIN = 13` in a program is a wire, but a variable of the environment is not.
        is_constant = self.before.endswith("_") and self.text[self.end : value.start] not in ("=", '="')
        is_doubtful = is_bare_pin and (not self.word.startswith("PIN") or is_constant)
        if is_doubtful and (binding < Binding.STATED or not phrase("pin-owner").search(self.before)):
            return False
        return binding >= Binding.BESIDE and strength(value.text.strip("#*!")) == Strength.NUMBER

    def _accepts_password(self, value: Candidate, binding: Binding) -> bool:
        found = strength(value.text)
        if found == Strength.NONE or (self.family == "weak" and not self._means_password(value, binding, found)):
            return False
        if binding < Binding.ASSIGNED and (_DIGEST.fullmatch(value.text) or phrase("uuid").fullmatch(value.text)):
            return binding == Binding.STATED and len(value.text) != _COMMIT_ID_LENGTH
        if binding == Binding.BESIDE and "|" in value.text and not value.quoted:
            return False  # alternatives in a pattern
        if found >= Strength.MIXED:
            return found == Strength.STRONG or binding >= Binding.BESIDE
        if found == Strength.NUMBER:
            return binding >= Binding.STATED or (binding == Binding.BESIDE and self._is_more_than_a_count(value))
        return self._accepts_word(value, binding, found)

    def _is_more_than_a_count(self, value: Candidate) -> bool:
        is_code = self.word.lower().endswith(("code", "コード"))
        is_long = len(value.text) > _LONGEST_COUNT
        return is_code or value.quoted or is_long or self.text.startswith("で", value.after)

    def _means_password(self, value: Candidate, binding: Binding, found: Strength) -> bool:
        """Whether a word with other meanings, such as "pass" or パス (a path), is a password's label here."""
        if binding == Binding.LOOSE or (self.word.lower() == "pass" and self._is_verb(value, binding)):
            return False
        if self.word.lower() == "pass" and self._is_verdict(value):
            return False
        if found == Strength.STRONG:
            return True
        if "/" in value.text or (found == Strength.SHORT_WORD and not self.word.isascii()):
            return False
        opens_line = self.word.isascii() and not self.before.strip(" ->*")
        return self.is_about_account or (opens_line and binding >= Binding.STATED and found == Strength.MIXED)

    def _is_verdict(self, value: Candidate) -> bool:
        """Whether "pass" is the result of a check, as it is beside "fail" or as one item of a row."""
        is_item = self.text.startswith((",", ")"), self.end)
        rest = self.text[value.after : line_end(self.text, value.after)]
        return is_item or phrase("verdict").search(self.before + rest) is not None

    def _is_verb(self, value: Candidate, binding: Binding) -> bool:
        """As a verb, "pass" leads on into a sentence; as a label, its value ends the line."""
        could_be = binding <= Binding.BESIDE or self.before.endswith("s ")
        return could_be and not phrase("alone").match(self.text, value.after)

    def _accepts_word(self, value: Candidate, binding: Binding, found: Strength) -> bool:
        """Plain words are the usual way to talk about a password, so they need the most from their surroundings."""
        is_alone = value.quoted or phrase("alone").match(self.text, value.after) is not None
        is_code = not value.quoted and self.text[self.end : value.start].startswith(" =")
        if is_code and (found < Strength.WORD or "_" in value.text or not value.text.islower()):
            return False
        if found == Strength.WORD:
            is_long = max(map(value.text.count, "- ")) >= _PASSPHRASE_GAPS
            if binding == Binding.BESIDE:
                has_own_line = "\n" in self.text[self.end : value.start]
                return value.quoted or (is_long and ("-" in value.text or has_own_line))
            return binding >= Binding.STATED and (is_alone or (is_long and "-" in value.text))
        if binding in (Binding.STATED, Binding.BESIDE):
            is_spoken = value.quoted and (binding == Binding.STATED or self.text[value.start - 1] in '"“「')
            is_plain = value.text.isalnum() and value.text.islower()
            return is_spoken and is_plain and len(value.text) >= _SHORTEST_QUOTED_WORD
        is_long_name = value.text.istitle() and len(value.text) > _LONGEST_PRODUCT_NAME
        could_be_product = not value.text.islower() and not is_long_name
        return binding >= Binding.ASSIGNED and is_alone and not could_be_product and self.is_about_account
