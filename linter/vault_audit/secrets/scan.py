"""One cheap pass decides which finders a text needs; their spans are then merged."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from vault_audit.resources import load_data
from vault_audit.secrets.label_patterns import is_promising
from vault_audit.secrets.model import Confidence, Secret, TextRange
from vault_audit.secrets.normalized_text import NormalizedText
from vault_audit.secrets.re2_search import PatternSet, encode
from vault_audit.secrets.token_formats import format_triggers, token_format

# A step is a part of the detector and what to try with it. Steps sort from the most specific to the least.
_FORMAT, _CONTEXT, _LABEL, _DISGUISED = range(4)
_Step = tuple[int, int]


@cache
def _prefilter() -> PatternSet[_Step]:
    hints = load_data("secret-hints")
    triggers = [(trigger, (_FORMAT, index)) for trigger, index in format_triggers()]
    for part, groups in (
        (_CONTEXT, hints["contexts"].values()),
        (_LABEL, hints["labels"].values()),
        (_DISGUISED, [hints["disguised"]]),
    ):
        for index, group in enumerate(groups):
            triggers += [(hint, (part, index)) for hint in group]
    return PatternSet(triggers, any_case=True)


def find_secrets(text: str, utf8: bytes | None = None, limit: int | None = None) -> list[Secret]:
    """The secrets in a whole file, sorted and not overlapping. `utf8` is `text` encoded, if the caller has it.

    If the search stops at `limit` candidates, the last secret is marked `past_limit`.
    """
    if utf8 is None:
        utf8 = encode(text)
    steps = _prefilter().hits(utf8)
    candidates = list(islice(_candidates(steps, text, utf8), limit)) if steps else []
    if not candidates:
        return []
    from vault_audit.secrets.lookalikes import with_lookalikes_lowered

    merged = _merge([_within_quotes(secret, text) for secret in candidates])
    found = [with_lookalikes_lowered(secret, text) for secret in _kept_apart(merged)]
    if len(candidates) == limit:
        found[-1] = _for_the_rest(found[-1], limit)
    return found


def _for_the_rest(secret: Secret, limit: int) -> Secret:
    """It is certain whatever its value, or a heap of samples could hide a real secret behind it."""
    templates = load_data("messages/secrets")["past-limit"]
    names = {language: template.format(limit=f"{limit:,}") for language, template in templates.items()}
    return secret._replace(names=names, revoke_url="", confidence=Confidence.CERTAIN, past_limit=True)


def _candidates(steps: list[_Step], text: str, utf8: bytes) -> Iterator[Secret]:
    for part, index in sorted(set(steps)):
        if part == _FORMAT:
            from vault_audit.secrets.by_format import find_by_format

            yield from find_by_format(token_format(index), text, utf8)
        elif part == _CONTEXT:
            from vault_audit.secrets.by_syntax import find_by_syntax

            yield from find_by_syntax(list(load_data("secret-hints")["contexts"])[index], text, utf8)
    normalized = None
    if any(part == _DISGUISED for part, _ in steps):
        normalized = NormalizedText(text, utf8)
        steps = _prefilter().hits(normalized.utf8)
    if families := _promising_families(steps, normalized.utf8 if normalized else utf8):
        from vault_audit.secrets.by_label import find_by_label

        yield from find_by_label(families, normalized or NormalizedText(text, utf8))


def _promising_families(steps: list[_Step], utf8: bytes) -> list[str]:
    families = list(load_data("secret-hints")["labels"])
    hinted = (families[index] for part, index in sorted(set(steps)) if part == _LABEL)
    return [family for family in hinted if is_promising(family, utf8)]


def _within_quotes(secret: Secret, text: str) -> Secret:
    """Leave a JSON string its closing quote and its escapes, so that a masked file still parses."""
    ends_in_escape = text.startswith('\\"', secret.end - 1) and text[secret.end - 2] != "\\"
    ends_in_quote = text.startswith(('",', '"}', '"]', '"\n'), secret.end - 1) and text[secret.end - 2] != "\\"
    is_cut = ends_in_escape or (ends_in_quote and text.startswith(("{", "[")))
    if not is_cut:
        return secret
    end = secret.end - 1
    exact = tuple((first, min(last, end)) for first, last in secret.exact)
    return secret._replace(end=end, extent=(secret.extent[0], end), exact=exact)


def _merge(candidates: list[Secret]) -> list[Secret]:
    """Join spans that overlap. The joined span covers them all, and is named by the earliest candidate among them."""
    merged: list[Secret] = []
    best = 0
    for rank, secret in sorted(enumerate(candidates), key=lambda ranked: ranked[1].start):
        if not merged or secret.start >= merged[-1].end:
            merged.append(secret)
            best = rank
            continue
        last, best = merged[-1], min(best, rank)
        winner = candidates[best]
        merged[-1] = winner._replace(
            start=last.start,
            end=max(last.end, secret.end),
            prefix=winner.prefix if winner.start == last.start else "",
            # A format knows more about its value than a label does.
            confidence=winner.confidence if winner.prefix else max(last.confidence, secret.confidence),
            extent=(min(last.extent[0], secret.extent[0]), max(last.extent[1], secret.extent[1])),
            exact=_exact_of_both(last, secret),
            is_loose=last.is_loose and secret.is_loose,
        )
    return merged


def _exact_of_both(first: Secret, second: Secret) -> tuple[TextRange, ...]:
    """The exact ranges of two overlapping secrets. If one has none, the other must cover it."""
    whole = first.start, max(first.end, second.end)
    both = tuple(dict.fromkeys(first.exact + second.exact))
    return both if (first.exact and second.exact) or whole in both else ()


def _kept_apart(secrets: list[Secret]) -> Iterator[Secret]:
    """Cut each extent short of its neighbours. A provider's token has no spaces, so it is its own extent."""
    earliest = 0
    for secret, following in zip(secrets, [*secrets[1:], None], strict=True):
        start, end = (secret.start, secret.end) if secret.prefix else secret.extent
        if following and end > following.start:
            end = max(secret.end, following.start - 1)
        yield secret._replace(extent=(max(start, earliest), end))
        earliest = end
