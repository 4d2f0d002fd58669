"""What the detector returns."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Literal, NamedTuple

MARKER = "[REDACTED]"

SecretKind = Literal["token", "password"]
TextRange = tuple[int, int]  # start and end


class Confidence(IntEnum):
    """How sure the detector is that a value is a credential. Every level is masked; the rules choose what to report."""

    NONE = 0  # a sample, a checksum, the signature of a link, a key that is meant to be seen
    LOW = 1  # a word or a short number, which only the wording makes a secret
    MEDIUM = 2  # letters with digits, or a generated key, beside a label
    HIGH = 3  # a wallet's seed, or a password that nobody would print as a sample
    CERTAIN = 4  # a provider's format or a private key


class Secret(NamedTuple):
    """A secret's value, without its label, as code-point offsets into the text."""

    start: int
    end: int
    kind: SecretKind
    names: Mapping[str, str]  # by language; a noun phrase with no article
    prefix: str  # the fixed start that is safe to show; "" if there is none
    revoke_url: str  # "" when unknown
    confidence: Confidence
    # What a mask covers: the value, with the words around it that may belong to it, since a password can hold spaces.
    extent: TextRange
    # What a fix replaces: all of the secret and nothing else. Empty if the text does not show where the secret ends.
    exact: tuple[TextRange, ...] = ()
    # Whether the search stopped at its limit, so that this one stands for any that were not found.
    past_limit: bool = False
    # Whether it only stands near its label, and no wording says that it is the label's value.
    is_loose: bool = False

    @property
    def hidden(self) -> TextRange:
        """The range that no output may show."""
        return self.extent[0] + len(self.prefix), self.extent[1]


def is_marker(text: str) -> bool:
    """Whether a text is the marker, as any file format spells it."""
    return text.strip('"[]') == MARKER.strip("[]")
