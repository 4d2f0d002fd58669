"""What the detector returns."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

SecretKind = Literal["token", "password"]
TextRange = tuple[int, int]  # start and end


class Secret(NamedTuple):
    """A secret's whole value, without its label, as code-point offsets into the text."""

    start: int
    end: int
    kind: SecretKind
    names: Mapping[str, str]  # by language; a noun phrase with no article
    prefix: str  # the fixed start that is safe to show; "" if there is none
    revoke_url: str  # "" when unknown
