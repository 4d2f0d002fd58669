"""A note's text as a model sees it: masked, and without the remains of keys that someone has shortened."""

import re
from functools import cache

from vault_audit.notes.mask import SecretMask
from vault_audit.notes.note import Span
from vault_audit.reports.terminal import one_line
from vault_audit.resources import load_data
from vault_audit.secrets.model import MARKER

_GAP = r"(?:\.{2,}|…+|[*•×]{3,}|[xX]{4,}|\[REDACTED\]|<redacted>)"
_WORD = r"[A-Za-z0-9_:+=-]"
_SHORTENED = rf"(?<!{_WORD})({_WORD}{{0,200}}?){_GAP}({_WORD}{{0,200}})"
# Letters and digits in one run, or capitals inside a word twice over. No word or version is spelt so.
_GENERATED = r"[A-Za-z][0-9]+[A-Za-z]|[0-9][A-Za-z]+[0-9]|[0-9][a-z][A-Z]|[a-z][A-Z][a-z]{0,2}[A-Z0-9]|[0-9]{8}:\w"
_SHORTEST_PREFIX = 3


def shown_text(mask: SecretMask, span: Span) -> str:
    """The span on one line."""
    text = one_line(mask.of(span.note).slice(span.start, span.end).replace("\n", " "))
    text = re.sub(_SHORTENED, _without_remains, text) if re.search(_GAP, text) else text
    return _cut_keys().sub(rf"\1{MARKER}", text)


def _without_remains(word: re.Match[str]) -> str:
    start, end = word.groups()
    prefix = next(filter(start.startswith, _prefixes()), "")
    return prefix + MARKER if prefix or re.search(_GENERATED, f"{start} {end}") else word[0]


@cache
def _prefixes() -> list[str]:
    prefixes = {prefix for row in load_data("tokens")["formats"] for prefix in row.get("prefix", "").split()}
    return sorted((one for one in prefixes if len(one) >= _SHORTEST_PREFIX), key=lambda one: (-len(one), one))


@cache
def _cut_keys() -> re.Pattern[str]:
    """A provider's prefix and the start of a key, with no sign that more followed."""
    prefixes = "|".join(re.escape(one) for one in _prefixes() if not one.isalpha() or not one.islower())
    return re.compile(
        rf"(?<![A-Za-z0-9_-])((?>{prefixes}))(?:(?<=sk-)|(?=[A-Za-z_-]*[0-9]|[a-z_-]*[A-Z]))[\w-]{{3,}}", re.A
    )
