"""The errors that users see, and help in wording them."""

import errno
import os
from collections.abc import Iterable

from vault_audit.resources import load_data

# The exit status after Ctrl-C.
INTERRUPTED = 130
# Set by --traceback too.
TRACEBACK_VARIABLE = "VAULT_AUDIT_TRACEBACK"


class Count(int):
    """A number in a template: `{count}` has thousands commas, and `{count:note|notes}` a noun that agrees with it."""

    def __format__(self, forms: str) -> str:
        nouns = forms.split("|")
        return f"{int(self):,} {nouns[0] if self == 1 else nouns[-1]}".rstrip()


class Phrase:
    """An error's text, or a part of it: a key of `rules/data/messages/errors.yaml` and the values for its template.

    `general.skipped` is `skipped` in `general.yaml`. Unlike a `Message`, it needs no note and no mask to be worded.
    """

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def text(self, language: str) -> str:
        area, _, name = self.key.rpartition(".")
        template: str = load_data(f"messages/{area or 'errors'}")[name][language]
        return template.format_map({name: _worded(value, language) for name, value in self.values.items()})


def _worded(value: object, language: str) -> object:
    if isinstance(value, OSError):
        name = errno.errorcode.get(value.errno or 0, "")
        value = Phrase(name) if name in load_data("messages/errors") else value.strerror
    if isinstance(value, list):
        return ("、" if language == "ja" else ", ").join(str(_worded(item, language)) for item in value)
    if isinstance(value, Phrase):
        return value.text(language)
    return Count(value) if isinstance(value, int) else value


class AuditError(Phrase, Exception):
    """The command could not be carried out. As a string, it is one English line that names the file and the cause."""

    def __str__(self) -> str:
        return self.text("en")


class RuleDefinitionError(AuditError):
    """A mistake in a rule's module or page, told to its author in English. It quotes no note."""

    def __init__(self, text: str) -> None:
        super().__init__("worded", text=text)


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
