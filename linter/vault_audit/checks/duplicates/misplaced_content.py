import re
from collections.abc import Iterator

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.shared.copies.corpus import find_audiences
from vault_audit.checks.shared.copies.matches import find_pairs
from vault_audit.checks.shared.entries import find_entries
from vault_audit.checks.shared.limits import files_over_limit
from vault_audit.checks.shared.next_steps import move_step
from vault_audit.checks.shared.staleness import staleness
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths

_TABLE = re.compile(r"^\|.*\n\|[ :|-]+(?:\n\|.*)+", re.MULTILINE)
_ROLE_FOR = {"preference": "user", "persona": "soul"}


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    for path, file in workspace.host_files.items():
        if file.role in ("soul", "memory", "user") and not workspace.is_excluded(path):
            for at, kind in _misplaced(file.note, file.role):
                dated = kind in ("log", "temporary") and file.role != "soul" and context.is_running("stale-memory")
                heading = next(iter(at.note.outline.headings_over(at.start)), "")
                if not (dated and staleness(context, at, heading)):
                    message = Message(kind, file=paths.name(path), size=at.size)
                    yield Problem(at, message, identity=kind, next_step=move_step(context, at, kind))
    yield from _only_in_skills(context)


def _misplaced(note: Note, role: str) -> Iterator[tuple[Span, str]]:
    from vault_audit.language.placement import misplaced_kind
    from vault_audit.language.placement.records import is_table_of_figures

    if role != "soul":
        tables = (note.span(*table.span()) for table in _TABLE.finditer(note.outline.prose))
        yield from ((table, "temporary") for table in tables if is_table_of_figures(table.text))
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
    skills = dict.fromkeys(skill.note for agent in owners for skill in agent.skills if skill.listed)
    if not skills:
        return
    from vault_audit.language.placement import may_be_personal, personal_kind
    from vault_audit.notes.statements import find_statements

    audiences = context.shared(find_audiences)
    compared = {path for audience in audiences for path in audience.paths}
    seen = {copy.statement.key for audience in audiences for copy in audience.copies if copy.always_read}
    for note in (note for note in skills if note.path in compared and may_be_personal(note.text)):
        for statement in find_statements(note, may_be_personal):
            kind = personal_kind(statement.text)
            if kind and statement.key not in seen and not _is_reworded(context, statement.span):
                seen.add(statement.key)
                help = Message("no-room") if _is_full(context, _ROLE_FOR[kind], note) else None
                step = None if help else move_step(context, statement.span, kind)
                yield Problem(statement.span, Message(kind), help, identity=statement.key, next_step=step)


def _is_reworded(context: Context, at: Span) -> bool:
    return any(at in (pair.first.at, pair.second.at) for pair in context.once(find_pairs))


def _is_full(context: Context, role: str, skill: Note) -> bool:
    agents = (agent for agent in context.workspace.agents if any(one.note is skill for one in agent.skills))
    destinations = (path for agent in agents for path, file in agent.files.items() if file.role == role)
    return not context.once(files_over_limit).isdisjoint(destinations)
