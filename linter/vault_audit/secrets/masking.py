"""The one redactor. Whatever shows a user's text goes through it."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence

from vault_audit.secrets.model import MARKER, Secret, TextRange
from vault_audit.secrets.names import secrets_in_name
from vault_audit.secrets.repeats import KnownSecrets, SecretRepeat, is_ordinary
from vault_audit.secrets.scan import find_secrets

__all__ = ["MARKER", "MaskedText", "Redactor", "redact"]

_JSON_STRING = r'"(?:[^"\\]++|\\.)*+"'


class MaskedText:
    """A text that gives out only slices with their secrets replaced."""

    def __init__(self, text: str, masks: Iterable[TextRange]) -> None:
        self._text = text
        self.masks: list[TextRange] = []
        for start, end in sorted(masks):
            if self.masks and start <= self.masks[-1][1]:
                self.masks[-1] = self.masks[-1][0], max(end, self.masks[-1][1])
            else:
                self.masks.append((start, end))
        self._ends = [end for _, end in self.masks]

    def slice(self, start: int = 0, end: int | None = None, marker: str = MARKER) -> str:
        end = len(self._text) if end is None else end
        pieces = []
        for index in range(bisect_right(self._ends, start), len(self.masks)):
            mask_start, mask_end = self.masks[index]
            if mask_start >= end or start >= end:
                break
            hidden = self._text[max(mask_start, start) : min(mask_end, end)]
            # Line breaks stay, so that line numbers and diffs still hold.
            pieces += [self._text[start:mask_start], marker + f"\n{marker}" * hidden.rstrip("\n").count("\n")]
            pieces.append("\n" * hidden.endswith("\n"))
            start = mask_end
        return "".join(pieces) + self._text[start:end]


class Redactor:
    """A masker of secrets that remembers them, so that it also hides their repeats where these bear no label."""

    def __init__(self) -> None:
        self._known = KnownSecrets()

    def learn(self, text: str, secrets: Sequence[Secret]) -> None:
        for secret in secrets:
            self._known.learn(text, secret)

    def repeats(self, text: str) -> list[SecretRepeat]:
        return self._known.repeats(text)

    def mask(self, text: str, secrets: Sequence[Secret]) -> MaskedText:
        self.learn(text, secrets)
        repeats = [(repeat.start, repeat.end) for repeat in self.repeats(text)]
        return MaskedText(text, [*(secret.hidden for secret in secrets), *repeats])

    def redact(self, text: str) -> str:
        return self.mask(text, find_secrets(text)).slice()

    def learn_path(self, path: str) -> list[Secret]:
        """Remember and return the secrets in a path's names."""
        secrets = secrets_in_name(path)
        self.learn(path, secrets)
        return secrets

    def redact_path(self, path: str) -> str:
        """A path less its secrets and their repeats. It keeps ordinary words, so that it still leads to its file."""
        masks = [secret.hidden for secret in self.learn_path(path)]
        masks += [(repeat.start, repeat.end) for repeat in self.repeats(path) if not is_ordinary(repeat.value)]
        return MaskedText(path, masks).slice()

    def redact_for_fingerprint(self, path: str) -> str:
        """A path as fingerprints hash it. Stored baselines depend on this, so it masks exact values only."""
        secrets = find_secrets(path)
        masks = [(secret.start + len(secret.prefix), secret.end) for secret in secrets]
        return MaskedText(path, masks + self._known.exact_repeats(path)).slice()

    def redact_document(self, text: str) -> str:
        """Redact a whole file or payload. If it was JSON or YAML, or had front matter, it still parses."""
        from vault_audit.secrets.markers import MarkerPlacer, is_json

        secrets = find_secrets(text)
        self.learn(text, secrets)
        if is_json(text):
            text = self._redact_strings(text)
            secrets = find_secrets(text)
        masks = self.mask(text, secrets).masks
        if not masks:
            return text
        placer, pieces, copied = MarkerPlacer(text), [], 0
        for start, end, marker in (edit for mask in masks for edit in placer.edits(mask)):
            if end > copied:
                pieces += [text[copied:start], marker]
                copied = end
        return "".join(pieces) + text[copied:]

    def _redact_strings(self, text: str) -> str:
        """Each string of a hook's payload is a text of its own, with its own lines and quotes."""
        import json

        literals = {literal: json.loads(literal) for literal in re.findall(_JSON_STRING, text)}
        found = {literal: find_secrets(value) for literal, value in literals.items()}
        for literal, secrets in found.items():
            self.learn(literals[literal], secrets)

        def masked(match: re.Match[str]) -> str:
            if not (secrets := found[match[0]]):
                return match[0]
            return json.dumps(self.mask(literals[match[0]], secrets).slice(), ensure_ascii=match[0].isascii())

        return re.sub(_JSON_STRING, masked, text)


def redact(text: str) -> str:
    """The text with every secret replaced by a marker. At most a provider's prefix remains."""
    return Redactor().redact_document(text)
