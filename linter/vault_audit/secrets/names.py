"""Secrets in the names of files and folders."""

import re

from vault_audit.secrets.model import Confidence, Secret
from vault_audit.secrets.scan import find_secrets
from vault_audit.secrets.vocabulary import phrase

_EXTENSION = r"\.[A-Za-z]\w{0,7}$"
# Any secret that a name can give away takes this many characters, with its label.
_SHORTEST_NAME = 9


def secrets_in_name(path: str) -> list[Secret]:
    """The tokens and the clearly labelled passwords in a path. A label counts only within one name."""
    if len(path) < _SHORTEST_NAME:
        return []
    # A slash may be part of a value, but this character ends any.
    names = re.sub(_EXTENSION, "", path).replace("/", "\0")
    found = [secret for secret in find_secrets(names) if _is_clear(secret, names)]
    return [secret._replace(extent=(secret.start, secret.end)) for secret in found]


def _is_clear(secret: Secret, names: str) -> bool:
    """Whether a value is surely a secret. A title such as "password audit2026" has no word that gives one."""
    is_given = phrase("given-in-name").search(names, 0, secret.start) is not None
    is_word = names[secret.start : secret.end].isalpha()
    least = Confidence.HIGH if not is_given else Confidence.MEDIUM if is_word else Confidence.LOW
    return bool(secret.prefix) or secret.confidence >= least
