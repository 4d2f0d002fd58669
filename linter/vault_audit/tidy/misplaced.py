"""Proposals for the passages that the audit finds in the wrong tier, or out of date."""

from collections.abc import Callable, Iterator

from vault_audit.engine.audit import Audit
from vault_audit.notes.chunks import chunks_in
from vault_audit.notes.dates import has_date, opens_with_date
from vault_audit.notes.note import Note, Span
from vault_audit.tidy import kept
from vault_audit.tidy.proposal import Proposal, refused
from vault_audit.tidy.units import SUBJECTS, has_own_title, proposal_for, rule_objection, whole_unit
from vault_audit.workspace.destinations import Destination, Destinations
from vault_audit.workspace.workspace import Workspace

# By the key of a `misplaced-content` message. Other keys are kinds as they are.
_KINDS = {"closed": "log", "reference": "spec"}
_KNOWN_KINDS = ("procedure", "spec", "repository", *SUBJECTS)
# The keys of `stale-memory` for an event whose day has passed.
_PAST = ("past", "past-by-guess")
# Past this share of instructions, a text that mentions work in hand is a rule about such work.
_MOST_ADVICE_IN_A_STATE = 0.5


def misplaced_proposals(audit: Audit, holds_secret: Callable[[Span], bool]) -> Iterator[Proposal]:
    """Passages of one kind that go to one place are one proposal."""
    workspace = audit.workspace
    destinations: dict[str, Destinations] = {}
    groups: dict[tuple[str, str, Destination], list[Span]] = {}
    for at, kind in reported_passages(audit):
        # Outside memory, only a series of dated records is surely a log, and that keeps its newest days.
        if kind in SUBJECTS and not is_memory(workspace, at.path):
            continue
        passage = whole_unit(workspace, at, kind)
        why = "move.secret" if holds_secret(passage or at) else objection(workspace, passage, kind)
        chooser = destinations.setdefault(at.path, Destinations(workspace, at.path))
        destination = chooser.of(passage, kind) if passage and not why else None
        if passage is None or destination is None:
            yield refused(passage or at, kind, why or f"tidy.no-{'current-' * (kind == 'temporary')}destination")
            continue
        spans = groups.setdefault((at.path, kind, destination), [])
        if not spans or spans[-1].end <= passage.start:
            spans.append(passage)
    for (_, kind, destination), spans in groups.items():
        yield proposal_for(workspace, spans, destination, kind)


def reported_passages(audit: Audit, *, minor: bool = False) -> list[tuple[Span, str]]:
    """Each passage of always-read text that a finding wants out, with its kind. `minor` adds those of `info`.

    State that is also stale is never `temporary`: at the end of a current state it would read as the latest news.
    It is `log` if its day has passed, and otherwise `stale`, which only a full memory sends away.
    """
    workspace = audit.workspace
    stale = {one.problem.at: one.problem.message.key for one in audit.violations if one.rule.name == "stale-memory"}
    found: list[tuple[Span, str]] = []
    for problem in (one.problem for one in audit.violations if one.rule.name == "misplaced-content"):
        at, kind = problem.at, _KINDS.get(problem.message.key, problem.message.key)
        inside = [key for span, key in stale.items() if span.path == at.path and at.holds(span.start)]
        if kind == "temporary" and inside:
            kind = "log" if any(key in _PAST for key in inside) else "stale"
        # Among instructions, a reference section leaves only to make room.
        if problem.message.key == "reference" and not is_memory(workspace, at.path):
            continue
        if minor or not (problem.minor or kind == "stale"):
            found.append((at, kind if kind in _KNOWN_KINDS else "misplaced"))
    found += [(at, "stale") for at in stale if minor]
    loaded = (pair for pair in found if workspace.tier(pair[0].path) in ("host", "always-read"))
    return sorted(loaded, key=lambda pair: (pair[0].path, pair[0].start))


def notes_with_logs(audit: Audit) -> list[Note]:
    return list(dict.fromkeys(at.note for at, kind in reported_passages(audit) if kind == "log"))


def is_memory(workspace: Workspace, path: str) -> bool:
    """Whether the file is one in which an agent writes down what it learns."""
    return not workspace.map.roles_of(path).isdisjoint({"memory", "user"})


def objection(workspace: Workspace, passage: Span | None, kind: str) -> str | None:
    """The key of the reason why a reported passage stays, if it does."""
    if passage is None:
        return "tidy.part-of-more"
    # "Voice messages (2026-02-01)" describes a thing, and only says since when.
    if kind == "log" and _is_one_titled_section(passage):
        return "tidy.is-fact"
    # Links under a subheading belong to their section's subject.
    if kind == "urls" and passage.text.startswith("###"):
        return "tidy.part-of-more"
    if kind in ("procedure", "spec") and not has_own_title(passage):
        return "tidy.no-title"
    if kind in ("temporary", "stale") and kept.advice_share(passage) > _MOST_ADVICE_IN_A_STATE:
        return "tidy.holds-a-rule"
    # In memory, a heading such as "Current" is over passing state. Elsewhere it marks what the agent must have.
    title = "".join(passage.note.outline.headings_over(passage.start)[:1])
    if not is_memory(workspace, passage.path) and (kept.is_loaded_heading(title) or kept.is_needed_in_place(title)):
        return "tidy.is-stance"
    return rule_objection(workspace, passage, kind)


def _is_one_titled_section(passage: Span) -> bool:
    first, *rest = chunks_in(passage)
    title = first.span.text.lstrip("# ")
    is_alone = first.kind == "heading" and all(chunk.kind != "heading" for chunk in rest)
    return is_alone and has_date(title) and not opens_with_date(title)
