"""`.vault-audit-review.json`: a model's verdicts, and which lines it has read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from vault_audit.discovery.scope import Scope
from vault_audit.engine.review.anchors import Anchor
from vault_audit.engine.stored_json import parse_stored, save_lists
from vault_audit.errors import AuditError

_VERSION = 1
# The only rules whose findings a review can add or dismiss.
RULE_OF_KIND = {
    "duplicate": "similar-rule",
    "conflict": "conflicting-rule",
    "misplaced": "misplaced-content",
    "stale": "stale-memory",
}
JUDGEMENT_RULES = frozenset(RULE_OF_KIND.values())
# The rules that are about two places or more.
PAIR_RULES = frozenset({"similar-rule", "conflicting-rule"})
# What misplaced text can be, which decides where it belongs. Each is a message of `misplaced-content`.
CONTENTS = ("procedure", "log", "temporary", "urls", "spec", "repository", "preference", "persona")


class ReviewVerdict(NamedTuple):
    """A finding that a model made or dismissed. It holds while each of its places is unchanged."""

    places: tuple[Anchor, ...]
    rule: str
    why: str
    content: str = ""

    @property
    def key(self) -> tuple[str, frozenset[Anchor]]:
        return self.rule, frozenset(self.places)


@dataclass(frozen=True)
class StoredReview:
    """The file's content. Its paths are portable, as the baseline's are."""

    findings: tuple[ReviewVerdict, ...] = ()
    dismissed: tuple[ReviewVerdict, ...] = ()
    # By reader and then by path, the digests of the lines and findings that a model has seen.
    seen: Mapping[str, Mapping[str, frozenset[str]]] = field(default_factory=dict)
    # The packets that have been answered, while others of the same review have not.
    answered: frozenset[str] = frozenset()


def read_review(scope: Scope) -> StoredReview:
    if not scope.has_review:
        return StoredReview()
    path = scope.review_path
    try:
        stored = parse_stored(path, scope.settings_files.read(path), _VERSION)
        seen: dict[str, dict[str, frozenset[str]]] = {}
        for entry in stored["seen"]:
            seen.setdefault(_text(entry["reader"]), {})[_text(entry["path"])] = frozenset(_text(entry["lines"]).split())
        findings, dismissed = (tuple(map(_verdict, stored[key])) for key in ("findings", "dismissed"))
        return StoredReview(findings, dismissed, seen, frozenset(map(_text, stored["answered"])))
    except (KeyError, TypeError, ValueError, RecursionError):
        raise AuditError("not-a-review", path=path) from None


def _verdict(stored: dict[str, Any]) -> ReviewVerdict:
    places = tuple(Anchor(**place) for place in stored["places"])
    verdict = ReviewVerdict(places, _text(stored["rule"]), _text(stored["why"]), stored.get("content", ""))
    is_known = verdict.rule in JUDGEMENT_RULES and verdict.content in ("", *CONTENTS)
    if not (is_known and places and all(map(_is_sound, places))):
        raise ValueError
    return verdict


def _is_sound(anchor: Anchor) -> bool:
    return tuple(map(type, anchor)) == (str, str, int, int) and anchor.repeat >= 0


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def save_review(path: str, review: StoredReview, *, expected: bytes | None) -> None:
    seen = (
        {"reader": reader, "path": path, "lines": " ".join(sorted(digests))}
        for reader, files in sorted(review.seen.items())
        for path, digests in sorted(files.items())
    )
    lists: dict[str, Iterable[object]] = {
        "findings": map(_entry, sorted(review.findings)),
        "dismissed": map(_entry, sorted(review.dismissed)),
        "seen": seen,
        "answered": sorted(review.answered),
    }
    save_lists(path, _VERSION, lists, expected=expected)


def _entry(verdict: ReviewVerdict) -> dict[str, object]:
    places = [{key: value for key, value in place._asdict().items() if value} for place in verdict.places]
    content = {"content": verdict.content} if verdict.content else {}
    return {"rule": verdict.rule, **content, "why": verdict.why, "places": places}
