"""The one redactor. Whatever shows a user's text goes through it."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from vault_audit.secrets.model import Secret
from vault_audit.secrets.scan import find_secrets

MARKER = "[REDACTED]"
# Shorter values are PINs and the like; masking each "2026" would garble more than it hides.
_SHORTEST_REPEAT = 6


class MaskedRange(NamedTuple):
    """A stretch of text to hide."""

    start: int
    end: int


class MaskedText:
    """A text that gives out only slices with their secrets replaced."""

    def __init__(self, text: str, masks: Iterable[MaskedRange]) -> None:
        self._text = text
        self._masks: list[MaskedRange] = []
        for mask in sorted(masks):
            if self._masks and mask.start <= self._masks[-1].end:
                self._masks[-1] = MaskedRange(self._masks[-1].start, max(mask.end, self._masks[-1].end))
            else:
                self._masks.append(mask)
        self._ends = [mask.end for mask in self._masks]

    def slice(self, start: int = 0, end: int | None = None, marker: str = MARKER) -> str:
        end = len(self._text) if end is None else end
        pieces = []
        for index in range(bisect_right(self._ends, start), len(self._masks)):
            mask = self._masks[index]
            if mask.start >= end or start >= end:
                break
            hidden = self._text[max(mask.start, start) : min(mask.end, end)]
            # Line breaks stay, so that line numbers and diffs still hold.
            pieces += [self._text[start : mask.start], marker + f"\n{marker}" * hidden.rstrip("\n").count("\n")]
            pieces.append("\n" * hidden.endswith("\n"))
            start = mask.end
        return "".join(pieces) + self._text[start:end]


class Redactor:
    """A masker of secrets that remembers them, so that it also hides their repeats where these bear no label."""

    def __init__(self) -> None:
        # Lengths by opening characters: one pass finds any number of values.
        self._lengths: dict[str, set[int]] = {}
        self._values: set[str] = set()
        self._openings: re.Pattern[str] | None = None

    def learn(self, text: str, secrets: Sequence[Secret]) -> None:
        for secret in secrets:
            value = text[secret.start + len(secret.prefix) : secret.end]
            if len(value) >= _SHORTEST_REPEAT and value not in self._values:
                self._values.add(value)
                self._lengths.setdefault(value[:_SHORTEST_REPEAT], set()).add(len(value))
                self._openings = None

    def mask(self, text: str, secrets: Sequence[Secret]) -> MaskedText:
        self.learn(text, secrets)
        found = [MaskedRange(secret.start + len(secret.prefix), secret.end) for secret in secrets]
        return MaskedText(text, found + self.repeats(text))

    def redact(self, text: str) -> str:
        return self.mask(text, find_secrets(text)).slice()

    def repeats(self, text: str) -> list[MaskedRange]:
        if not self._values:
            return []
        if self._openings is None:
            initials = "".join(sorted({re.escape(opening[0]) for opening in self._lengths}))
            self._openings = re.compile(f"[{initials}]")
        masks: list[MaskedRange] = []
        for match in self._openings.finditer(text):
            start = match.start()
            for length in self._lengths.get(text[start : start + _SHORTEST_REPEAT], ()):
                if not (masks and masks[-1].end >= start + length) and text[start : start + length] in self._values:
                    masks.append(MaskedRange(start, start + length))
        return masks


def redact(text: str) -> str:
    """The text with every secret replaced by a marker. At most a provider's prefix remains."""
    return Redactor().redact(text)
