"""What a field's name says of the generated string in it. Ids and cursors are called keys and tokens too."""

import re
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from vault_audit.resources import load_data
from vault_audit.secrets.model import Confidence, Secret
from vault_audit.secrets.vocabulary import phrase

_NAME_REACH = 100
_NEIGHBOURS_REACH = 160
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


class Naming(Enum):
    """What a name that ends in "key" or "token" means."""

    CREDENTIAL = auto()  # api_key, stripeKey, SHOP_TOKEN, or any key among fields about signing in
    BARE = auto()  # key, token
    OTHER = auto()  # img_key, offsetToken


class KeyField(NamedTuple):
    """The field, setting or parameter whose value is a key of no known format."""

    name: str
    naming: Naming
    # Written as programs exchange data, in JSON or in a URL, and not as people label things.
    is_serialized: bool
    is_parameter: bool
    # It would be no credential's name in lower case, as `COIN_TOKEN` would not.
    is_vague: bool


def field_of(secret: Secret, text: str) -> KeyField | None:
    """The field that is the only reason to take this value for a credential, if there is one."""
    if secret.kind != "token" or secret.prefix or secret.confidence != Confidence.MEDIUM:
        return None
    start = max(secret.start - _NAME_REACH, 0)
    if not (field := phrase("key-field").search(text, start, secret.start)):
        return None
    neighbours = text[max(field.start() - _NEIGHBOURS_REACH, 0) : field.start()]
    is_parameter = neighbours.endswith(("?", "&", "&amp;"))
    name, is_serialized = field["name"], is_parameter or bool(field["quote"])
    is_vague = name.isupper() and _naming(name.lower(), neighbours) is Naming.OTHER
    return KeyField(name, _naming(name, neighbours), is_serialized, is_parameter, is_vague)


def _naming(name: str, neighbours: str) -> Naming:
    qualifiers = [word.lower() for word in _WORD.findall(phrase("key-ending").sub("", name))]
    # Variables of the environment are where credentials are kept.
    if name.isupper() or any(phrase("credential-word").fullmatch(word) for word in qualifiers):
        return Naming.CREDENTIAL
    if not _vendors().isdisjoint([*qualifiers, "".join(qualifiers)]):
        return Naming.CREDENTIAL
    if qualifiers:
        return Naming.OTHER
    return Naming.CREDENTIAL if phrase("credential-section").search(neighbours) else Naming.BARE


@cache
def _vendors() -> frozenset[str]:
    names = (row["by"].lower() for row in load_data("tokens")["formats"] if "by" in row)
    return frozenset(spelling for name in names for spelling in (name.split()[0], name.replace(" ", "")))
