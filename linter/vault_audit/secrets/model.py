"""What the detector returns."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Literal, NamedTuple

MARKER = "[REDACTED]"

SecretKind = Literal["token", "password"]
TextRange = tuple[int, int]  # start and end


class SecretEvidence(IntEnum):
    """A rank of how well a value is shown to be a credential. All are masked; the rules choose which to report."""

    DOUBTFUL = 0  # a sample, a checksum, the signature of a link, a key that is meant to be seen
    WEAK = 1  # a word or a short number, which only the wording makes a secret
    LIKELY = 2  # letters with digits, or a generated key, beside a label
    STRONG = 3  # a wallet's seed, or a password that nobody would print as a sample
    CERTAIN = 4  # a provider's format or a private key


class Secret(NamedTuple):
    """A secret's value, without its label, as code-point offsets into the text."""

    start: int
    end: int
    kind: SecretKind
    names: Mapping[str, str]  # by language; a noun phrase with no article
    prefix: str  # the fixed start that is safe to show; "" if there is none
    revoke_url: str  # "" when unknown
    evidence: SecretEvidence
    # The value with the words around it that may belong to it, since a password can hold spaces.
    extent: TextRange
    # Whether the search stopped at its limit, so that this one stands for any that were not found.
    past_limit: bool = False
    # Whether it only stands near its label, and no wording says that it is the label's value.
    is_loose: bool = False

    @property
    def hidden(self) -> TextRange:
        """What no output may show."""
        return self.extent[0] + len(self.prefix), self.extent[1]


def is_marker(text: str) -> bool:
    """Whether a text is the marker, as any file format spells it."""
    return text.strip('"[]') == MARKER.strip("[]")
