"""Proposals for the passages that the audit finds in the wrong tier."""

import re
from collections.abc import Callable, Iterator

from vault_audit.checks.duplicates.placement.kinds import misplaced_kind
from vault_audit.engine.audit import Audit
from vault_audit.engine.violation import RuleViolation
from vault_audit.messages.message import Message
from vault_audit.moves.model import TextMove
from vault_audit.notes.chunks import chunks_in, joined, standalone_passage
from vault_audit.notes.note import Span
from vault_audit.tidy import kept
from vault_audit.tidy.proposal import Proposal
from vault_audit.workspace.destinations import Destination, Destinations, Subject, is_found_unaided
from vault_audit.workspace.pointers import is_worth_a_pointer
from vault_audit.workspace.workspace import Workspace

# `- **Server**: …` is one field of a description, whatever date it mentions.
_LABELLED_BULLET = re.compile(r"[-*+] \*\*[^*\d]+\*\*")
_SUBJECTS: dict[str, Subject] = {"log": "log", "temporary": "temporary", "urls": "urls"}
# Past this share of instructions, a text that mentions work in hand is a rule about such work.
_MOST_ADVICE_IN_A_STATE = 0.5
# A longer entry describes the user, and only mentions what they are doing now.
_LONGEST_STATE_OF_A_USER = 200


def misplaced_proposals(audit: Audit, holds_secret: Callable[[Span], bool]) -> Iterator[Proposal]:
    """Passages of one kind that go to one place are one proposal."""
    workspace = audit.workspace
    choosers: dict[str, Destinations] = {}
    groups: dict[tuple[str, str, Destination], list[Span]] = {}
    for at, kind in _passages(audit):
        passage = standalone_passage(at, with_code=kind == "procedure")
        span = passage or at
        chooser = choosers.setdefault(span.path, Destinations(workspace, span.path))
        # Nothing may be derived from a secret, not even a file's name.
        why = "move.secret" if holds_secret(span) else _objection(workspace, passage, kind)
        destination = None if why else chooser.of(span, kind)
        if destination is None:
            yield Proposal(TextMove((span,), Destination("")), kind, Message(why or "tidy.no-destination"))
            continue
        spans = groups.setdefault((span.path, kind, destination), [])
        if not spans or spans[-1].end <= span.start:
            spans.append(span)
    for (_, kind, destination), spans in groups.items():
        leaves_pointer = is_worth_a_pointer(workspace, spans, destination)
        move = TextMove(tuple(spans), destination, _SUBJECTS.get(kind, "topic"), leaves_pointer)
        is_found = leaves_pointer or is_found_unaided(workspace, destination)
        yield Proposal(move, kind, None if is_found else Message("tidy.frees-nothing"))


def _passages(audit: Audit) -> list[tuple[Span, str]]:
    found = [(one.problem.at, kind) for one in audit.violations if (kind := _kind(one))]
    loaded = [(at, kind) for at, kind in found if at.path in audit.workspace.host_files]
    return sorted(loaded, key=lambda pair: (pair[0].path, pair[0].start))


def _kind(violation: RuleViolation) -> str | None:
    """What kind of text a violation is about. A log or a state that has gone stale is reported as stale only."""
    at, key = violation.problem.at, violation.problem.message.key
    if violation.rule.name == "misplaced-content":
        if key in ("closed", "reference"):
            return "log" if key == "closed" else None  # reference sections have proposals of their own
        return key if key in ("procedure", "spec", "repository", *_SUBJECTS) else "misplaced"
    if violation.rule.name != "stale-memory":
        return None
    chunks, heading = chunks_in(at), next(iter(at.note.outline.headings_over(at.start)), "")
    kind = misplaced_kind(joined(chunks).text if chunks else at.text, heading)
    # At the end of a current state, what is past would read as the latest news.
    if key in ("past", "past-by-guess", "deadline") and kind in ("log", "temporary"):
        return "log"
    return kind if kind in ("log", "temporary") else None


def _objection(workspace: Workspace, passage: Span | None, kind: str) -> str | None:
    if passage is None or kept.is_wiring(workspace, passage):
        return "tidy.part-of-more"
    if kind in ("log", "temporary") and _LABELLED_BULLET.match(passage.text) and len(chunks_in(passage)) == 1:
        return "tidy.is-fact"
    role = workspace.host_files[passage.path].role
    if role == "user" and kind == "temporary" and passage.size > _LONGEST_STATE_OF_A_USER:
        return "tidy.is-fact"
    if kept.forbids(passage) or (kind != "procedure" and kind != "spec" and kept.binds(passage)):
        return "tidy.holds-a-rule"
    if kind == "temporary" and kept.advice_share(passage) > _MOST_ADVICE_IN_A_STATE:
        return "tidy.holds-a-rule"
    titles = passage.note.outline.headings_over(passage.start)[:1]
    is_stance = role == "soul" and any(map(kept.is_loaded_heading, titles))
    return "tidy.is-stance" if is_stance else None
