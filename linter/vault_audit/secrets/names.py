"""Secrets in the names of files and folders."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate

from vault_audit.secrets.model import Confidence, Secret
from vault_audit.secrets.scan import find_secrets
from vault_audit.secrets.vocabulary import phrase

_EXTENSION = re.compile(r"\.[A-Za-z]\w{0,7}$")
_HYPHENATED_LABEL = re.compile(r"(?:[Pp]assword|パスワード)[_-](?:is[_-])?")
# Any secret that a name can give away takes this many characters, with its label.
_SHORTEST_NAME = 8
# No label reaches a value across this.
_BETWEEN_NAMES = "\n\0\n"


def secrets_in_name(path: str) -> list[Secret]:
    """The tokens and the clearly labelled passwords in a path. A label counts only within one name."""
    if len(path) < _SHORTEST_NAME:
        return []
    names = _as_text(path)
    found = [secret for secret in find_secrets(names) if _is_clear(secret, names)]
    return [secret._replace(extent=(secret.start, secret.end)) for secret in found]


def secrets_in_names(names: Iterable[str]) -> dict[str, list[Secret]]:
    """The secrets of each name that has any. One search of them all is much quicker than one for each."""
    names = sorted(names)
    stems = [_as_text(name) + _BETWEEN_NAMES for name in names]
    ends = list(accumulate(map(len, stems)))
    suspects = {names[bisect_right(ends, secret.start)] for secret in find_secrets("".join(stems))}
    return {name: found for name in suspects if (found := secrets_in_name(name))}


def _as_text(path: str) -> str:
    """A path as words, at the same offsets: no extension, and spaces in a label such as `wifi-password-is-`."""
    spaced = _HYPHENATED_LABEL.sub(lambda label: re.sub("[_-]", " ", label[0]), _EXTENSION.sub("", path))
    # A slash may be part of a value, but this character ends any.
    return spaced.replace("/", "\0")


def _is_clear(secret: Secret, names: str) -> bool:
    """Whether a value is surely a secret. Titles often have a label and then a word that is none."""
    value, before = names[secret.start : secret.end], names[: secret.start]
    if secret.prefix or secret.confidence >= Confidence.HIGH:
        return True
    if phrase("given-in-name").search(before):
        return secret.confidence >= (Confidence.MEDIUM if value.isalpha() else Confidence.LOW)
    return secret.confidence == Confidence.MEDIUM and not value.isdigit() and bool(phrase("owned-label").search(before))
