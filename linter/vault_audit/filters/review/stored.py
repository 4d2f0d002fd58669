"""`.vault-audit-review.json`: a model's verdicts, and which lines it has read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from vault_audit.discovery.scope import Scope
from vault_audit.engine.stored_json import parse_stored, save_lists
from vault_audit.errors import AuditError
from vault_audit.filters.review.anchors import Anchor

_VERSION = 2
# The only rules whose findings a review can add.
RULE_OF_KIND = {
    "duplicate": "similar-rule",
    "conflict": "conflicting-rule",
    "misplaced": "misplaced-content",
    "stale": "stale-memory",
    "reference": "broken-reference",
}
# Those whose findings it can dismiss. Whether a file exists is no matter of judgement.
JUDGEMENT_RULES = frozenset(RULE_OF_KIND.values()) - {"broken-reference"}
# What a problem does to the agent, gravest first.
HARM_LEVELS = ("high", "medium", "low")
# The rules that are about two places or more.
PAIR_RULES = frozenset({"similar-rule", "conflicting-rule"})
# What misplaced text can be, which decides where it belongs. Each is a message of `misplaced-content`.
CONTENTS = ("procedure", "log", "temporary", "urls", "spec", "repository", "preference", "persona")


class ProposedEdit(NamedTuple):
    """New text for one of a verdict's places. Empty text removes it."""

    place: int
    replace_with: str


class ReviewVerdict(NamedTuple):
    """A finding that a model made or dismissed. It holds while each of its places is unchanged."""

    places: tuple[Anchor, ...]
    rule: str
    why: str
    content: str = ""
    harm: str = "medium"
    # The index of the place that should remain.
    keep: int | None = None
    edit: ProposedEdit | None = None

    @property
    def key(self) -> tuple[str, frozenset[Anchor]]:
        return self.rule, frozenset(self.places)


@dataclass(frozen=True)
class StoredReview:
    """The file's content. Its paths are portable, as the baseline's are."""

    findings: tuple[ReviewVerdict, ...] = ()
    dismissed: tuple[ReviewVerdict, ...] = ()
    # By path, the digests of the lines and findings that a model has seen.
    seen: Mapping[str, frozenset[str]] = field(default_factory=dict)
    # The packets that have been answered, while others of the same review have not.
    answered: frozenset[str] = frozenset()


def read_review(scope: Scope) -> StoredReview:
    if not scope.has_review:
        return StoredReview()
    path = scope.review_path
    try:
        stored = parse_stored(path, scope.settings_files.read(path), _VERSION)
        seen: dict[str, frozenset[str]] = {}
        # Format 1 has an entry for each agent that reads a file.
        for entry in stored["seen"]:
            seen[entry["path"]] = seen.get(_text(entry["path"]), frozenset()).union(_text(entry["lines"]).split())
        findings, dismissed = (tuple(map(_verdict, stored[key])) for key in ("findings", "dismissed"))
        return StoredReview(findings, dismissed, seen, frozenset(map(_text, stored["answered"])))
    except (KeyError, TypeError, ValueError, RecursionError):
        raise AuditError("not-a-review", path=path) from None


def _verdict(stored: dict[str, Any]) -> ReviewVerdict:
    places = tuple(Anchor(**place) for place in stored["places"])
    edit = ProposedEdit(**stored["edit"]) if "edit" in stored else None
    optional = {name: stored[name] for name in ("content", "harm", "keep") if name in stored}
    verdict = ReviewVerdict(places, _text(stored["rule"]), _text(stored["why"]), edit=edit, **optional)
    is_known = verdict.rule in RULE_OF_KIND.values() and verdict.content in ("", *CONTENTS)
    indexes = [index for index in (verdict.keep, edit.place if edit else None) if index is not None]
    is_sound = all(map(_is_sound, places)) and all(type(index) is int and 0 <= index < len(places) for index in indexes)
    if not (is_known and places and is_sound and verdict.harm in HARM_LEVELS):
        raise ValueError
    if edit:
        _text(edit.replace_with)
    return verdict


def _is_sound(anchor: Anchor) -> bool:
    return tuple(map(type, anchor)) == (str, str, int, int) and anchor.repeat >= 0


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def save_review(path: str, review: StoredReview, *, expected: bytes | None) -> None:
    seen = ({"path": path, "lines": " ".join(sorted(digests))} for path, digests in sorted(review.seen.items()))
    lists: dict[str, Iterable[object]] = {
        "findings": map(_entry, sorted(review.findings, key=_position)),
        "dismissed": map(_entry, sorted(review.dismissed, key=_position)),
        "seen": seen,
        "answered": sorted(review.answered),
    }
    save_lists(path, _VERSION, lists, expected=expected)


def _entry(verdict: ReviewVerdict) -> dict[str, object]:
    places = [{key: value for key, value in place._asdict().items() if value} for place in verdict.places]
    defaults = ReviewVerdict._field_defaults
    optional = {name: value for name in defaults if (value := getattr(verdict, name)) != defaults[name]}
    optional |= {"edit": verdict.edit._asdict()} if verdict.edit else {}
    return {"rule": verdict.rule, "why": verdict.why, "places": places, **optional}


def _position(verdict: ReviewVerdict) -> tuple[object, ...]:
    return verdict.places, verdict.rule
