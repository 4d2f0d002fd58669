"""What a field's name says of the generated string in it. Ids and cursors are called keys and tokens too."""

import re
from functools import cache
from typing import NamedTuple

from vault_audit.resources import load_data
from vault_audit.secrets.model import Confidence, Secret
from vault_audit.secrets.vocabulary import phrase

_NAME_REACH = 100
_NEIGHBOURS_REACH = 160
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


class KeyField(NamedTuple):
    """The field, setting or parameter whose value is a key of no known format."""

    name: str
    # api_key, stripeKey, SHOP_TOKEN, or any key among fields about signing in.
    names_credential: bool
    # Just "key" or "token", with nothing nearby to say of what.
    is_bare: bool
    # Written as programs exchange data, in JSON or in a URL, and not as people label things.
    is_serialized: bool
    is_parameter: bool
    # It would be no credential's name in lower case, as `COIN_TOKEN` would not.
    is_vague: bool

    @property
    def names_other_thing(self) -> bool:
        """Whether it is a name such as `img_key` or `offsetToken`."""
        return not (self.names_credential or self.is_bare)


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
    qualifiers = [word.lower() for word in _WORD.findall(phrase("key-ending").sub("", name))]
    is_named = _names_credential(qualifiers, neighbours)
    # Variables of the environment are where credentials are kept.
    names_credential, is_vague = is_named or name.isupper(), name.isupper() and bool(qualifiers) and not is_named
    return KeyField(name, names_credential, not (names_credential or qualifiers), is_serialized, is_parameter, is_vague)


def _names_credential(qualifiers: list[str], neighbours: str) -> bool:
    """Whether the words before "key" or "token", or with none the fields above, speak of a credential or a vendor."""
    if not qualifiers:
        return phrase("credential-section").search(neighbours) is not None
    is_vendor = not _vendors().isdisjoint([*qualifiers, "".join(qualifiers)])
    return is_vendor or any(map(phrase("credential-word").fullmatch, qualifiers))


@cache
def _vendors() -> frozenset[str]:
    names = (row["by"].lower() for row in load_data("tokens")["formats"] if "by" in row)
    return frozenset(spelling for name in names for spelling in (name.split()[0], name.replace(" ", "")))
