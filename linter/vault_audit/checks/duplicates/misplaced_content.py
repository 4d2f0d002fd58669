from collections.abc import Iterator

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.shared.copies.corpus import find_audiences
from vault_audit.checks.shared.copies.matches import find_pairs
from vault_audit.checks.shared.entries import find_entries
from vault_audit.checks.shared.staleness import staleness
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    for path, file in workspace.host_files.items():
        if file.role in ("soul", "memory", "user") and not workspace.is_excluded(path):
            for at, kind in _misplaced(file.note, file.role):
                dated = kind in ("log", "temporary") and file.role != "soul" and context.is_running("stale-memory")
                heading = next(iter(at.note.outline.headings_over(at.start)), "")
                if not (dated and staleness(context, at, heading)):
                    yield Problem(at, Message(kind, file=paths.name(path), size=at.size), identity=kind)
    yield from _only_in_skills(context)


def _misplaced(note: Note, role: str) -> Iterator[tuple[Span, str]]:
    from vault_audit.language.placement import misplaced_kind

    for entry in find_entries(note):
        pieces = entry.pieces if len(entry.pieces) > 1 else []
        found = [(piece, kind) for piece in pieces if (kind := misplaced_kind(piece.text, entry.heading))]
        if role == "soul":  # "Next step:" there is a part of an answer's shape, not a task in hand
            found = [(piece, kind) for piece, kind in found if kind != "temporary"]
        whole_kind = misplaced_kind(entry.span.text, entry.heading)
        # One stray bullet does not condemn its list.
        if whole_kind and len(found) != 1:
            yield entry.span, whole_kind
        else:
            yield from found


def _only_in_skills(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    owners = [
        agent for agent in workspace.agents if any(file.role in ("soul", "user") for file in agent.files.values())
    ]
    skills = {skill.note for agent in owners for skill in agent.skills if skill.listed and not skill.third_party}
    if not skills:
        return
    from vault_audit.language.placement import personal_kind

    seen: set[Span] = set()
    for audience in context.shared(find_audiences):
        for same in audience.by_wording.values():
            copy = same[0]
            if copy.at.note in skills and copy.at not in seen and (kind := personal_kind(copy.statement.text)):
                seen.add(copy.at)
                reworded = any(copy.at in (pair.first.at, pair.second.at) for pair in context.shared(find_pairs))
                if not reworded and not any(other.always_read for other in same):
                    yield Problem(copy.at, Message(kind), identity=copy.statement.key)
