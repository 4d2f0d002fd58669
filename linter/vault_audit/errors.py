"""The errors that users see, and help in wording them."""

import os
from collections.abc import Iterable

# Set by --traceback too.
TRACEBACK_VARIABLE = "VAULT_AUDIT_TRACEBACK"


class AuditError(Exception):
    """The audit could not be carried out. The message is one line that names the file and the cause."""


class RuleDefinitionError(AuditError):
    """A mistake in a rule's module or page. The message says what to change, and quotes no note."""


def describe_bug(error: Exception) -> str:
    """Where the program broke. The error's own text is left out, because it could quote a note."""
    if isinstance(error, RuleDefinitionError):
        return str(error)
    import sys
    from traceback import extract_tb

    frames = extract_tb(error.__traceback__)
    if os.environ.get(TRACEBACK_VARIABLE):
        print("Traceback (most recent call last):\n", *frames.format(), type(error).__name__, sep="", file=sys.stderr)
    return f"{type(error).__name__} in {frames[-1].name}, line {frames[-1].lineno}"


def nearest(name: str, valid: Iterable[str]) -> str:
    """The valid name that is most like this one, for "did you mean"."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(name, sorted(valid), n=1, cutoff=0)), "")
