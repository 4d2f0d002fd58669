"""Text that is put into the reader's language, and masked, only when it is shown."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from vault_audit.errors import Phrase
from vault_audit.notes.note import Span

Language = Literal["en", "ja"]
Listed = TypeVar("Listed")


class FilePath(NamedTuple):
    """A path in a message. It is shown relative to the current folder."""

    path: str


class FileLines(NamedTuple):
    """A span as a command takes it: `FILE:LINE`, or `FILE:LINE-END`."""

    span: Span
    # Written as a range even if it is one line, which alone would stand for the whole passage around it.
    is_range: bool = False


class TextDigest(NamedTuple):
    """A span as `move --expect` takes it."""

    span: Span


class ShellCommand:
    """A command, by the words after its program's name. It is shown quoted for the owner's shell, ready to paste."""

    __slots__ = ("output", "program", "words")

    def __init__(
        self,
        *words: str | FilePath | FileLines | TextDigest,
        program: str = "vault-audit",
        output: FilePath | None = None,
    ) -> None:
        self.words, self.program, self.output = words, program, output


class Message:
    """A message key with the values for its template. A user's text is passed as a `Span`, never as a slice."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: "Value") -> None:
        self.key = key
        self.values = values


# A mapping holds one text for each language; a list is joined with commas.
Value: TypeAlias = (
    "str | int | date | Span | FilePath | ShellCommand | Message | Phrase | Mapping[str, str] | list[Value]"
)


def first_few(items: Sequence[Listed], most: int) -> list[Listed | str]:
    """The start of a list, and an ellipsis if there is more."""
    return [*items[:most], "…"] if len(items) > most else [*items]
