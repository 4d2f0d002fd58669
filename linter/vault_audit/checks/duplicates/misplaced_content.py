import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from vault_audit.checks.duplicates.corpus import Audience, find_audiences
from vault_audit.checks.duplicates.limits import files_over_limit
from vault_audit.checks.duplicates.matches import find_pairs
from vault_audit.checks.model import Context, Group, Problem
from vault_audit.checks.shared.next_steps import move_step
from vault_audit.checks.shared.staleness import staleness
from vault_audit.language.markup import LONGEST_STATEMENT
from vault_audit.messages.message import Message
from vault_audit.notes.cues import has_cue
from vault_audit.notes.note import Note, Span
from vault_audit.notes.paragraphs import Paragraph, find_paragraphs
from vault_audit.sources import paths
from vault_audit.workspace.age import dated_lines

_ITALIC_LINE = r"([*_])[^*_\n][^\n]{0,160}\1"
_INDEX_ROW = r"(?:[-*+] )?(?:\[[^\]\n]+\]\([^)\s:]+\.md\)|\[\[[^\]\n]+\]\]) ?(?:[:：—–]|-+ )"
# In bytes, which are fair to Japanese.
_SHORTEST_LONE_BULLET = 240
# Of the content words of a preference.
_FEWEST_OF_A_GIST, _SHARE_OF_A_GIST = 2, 0.4
_ROLE_FOR = {"preference": "user", "persona": "soul"}


class _Misplaced(NamedTuple):
    """Text that belongs in another tier."""

    at: Span
    kind: str
    identity: str
    # False for one bullet or line of an entry.
    is_whole: bool


def check_note(note: Note, context: Context) -> Iterator[Problem]:
    file = context.workspace.host_files.get(note.path)
    if file is None or file.role not in ("soul", "memory", "user"):
        return
    from vault_audit.checks.duplicates.placement.certainty import is_lesson, is_plainly_misplaced
    from vault_audit.checks.duplicates.placement.records import names_a_day

    seen = set()
    for at, kind, identity, is_whole in _misplaced(file.note, file.role):
        dated = kind in ("log", "temporary") and file.role != "soul"
        heading = next(iter(at.note.outline.headings_over(at.start)), "")
        # With no day, the past tense in a persona is a sample of its speech.
        is_speech = file.role == "soul" and kind == "log" and not (names_a_day(at.text) or names_a_day(heading))
        is_in_place = is_speech or _is_index(at) or (kind in ("log", "temporary") and _is_footer(at))
        if not is_in_place:
            message = Message(kind, file=paths.name(note.path), size=at.size)
            minor = not is_plainly_misplaced(at.text, heading, kind, in_persona=file.role == "soul")
            # A list is about its heading, and one short bullet is not worth taking away from the others.
            minor |= not is_whole and len(at.text.encode()) < _SHORTEST_LONE_BULLET
            if kind in ("log", "temporary"):
                minor |= is_lesson(at.text, at.note.outline.headings_over(at.start)) or _is_stale_status(context, at)
            # The first of two equal passages speaks for both.
            minor |= at.text in seen
            seen.add(at.text)
            group = _with_stale_piece(context, at, heading) if dated else None
            step = move_step(context, at, kind)
            yield Problem(at, message, identity=identity, minor=minor, group=group, next_step=step)


def _with_stale_piece(context: Context, at: Span, heading: str) -> Group | None:
    """The group of a `stale-memory` finding inside this text, which says more."""
    pieces = (piece for paragraph in find_paragraphs(at.note) for piece in paragraph.pieces)
    inside = (piece for piece in pieces if at.start < piece.end and piece.start < at.end)
    stale = (piece for piece in inside if staleness(context, piece, heading))
    return next((Group(("stale", piece), rank=1) for piece in stale), None) if staleness(context, at, heading) else None


def _is_index(at: Span) -> bool:
    """Whether each row links to a note and sums it up, as the pointer that a move leaves does."""
    return all(re.match(_INDEX_ROW, line) for line in at.text.lstrip().split("\n") if line[:1].strip())


def _is_footer(at: Span) -> bool:
    """A last line in italics says when the file was revised."""
    return re.fullmatch(_ITALIC_LINE, at.text) is not None and not at.note.text[at.end :].strip()


def _is_stale_status(context: Context, at: Span) -> bool:
    """Whether `stale-note` reports it, as a status "as of" a day long past."""
    if not has_cue("as-of", at.text) or has_cue("lifecycle.lasting", at.text):
        return False
    limit: int = context.option("days", at.path, "stale-note")
    stamps = (stamp for line, stamp in dated_lines(at.note, context.today) if has_cue("as-of", line.text))
    own = (stamp for stamp in stamps if stamp.is_full and at.start <= stamp.at.start < at.end)
    return any((context.today - stamp.day).days > limit for stamp in own)


def _misplaced(note: Note, role: str) -> Iterator[_Misplaced]:
    for entry in find_paragraphs(note):
        if _is_sample(entry):
            continue
        found = _by_wording(entry, role)
        yield from (_Misplaced(at, kind, kind, at == entry.span) for at, kind in found)


def _is_sample(entry: Paragraph) -> bool:
    """A fenced document with headings of its own shows what an answer should look like."""
    is_fenced = entry.span.note.outline.fence_at(entry.span.start) is not None
    return is_fenced and re.search(r"(?m)^#{2,6} ", entry.span.text) is not None


def _by_wording(entry: Paragraph, role: str) -> Sequence[tuple[Span, str]]:
    from vault_audit.checks.duplicates.placement.kinds import misplaced_kind

    pieces = entry.pieces if len(entry.pieces) > 1 else []
    found = [(piece, kind) for piece in pieces if (kind := misplaced_kind(piece.text, entry.heading))]
    if role == "soul":  # "Next step:" there is a part of an answer's shape, not a task in hand
        found = [(piece, kind) for piece, kind in found if kind != "temporary"]
    whole_kind = misplaced_kind(entry.span.text, entry.heading)
    # One stray bullet does not condemn its list.
    return [(entry.span, whole_kind)] if whole_kind and len(found) != 1 else found


def check(context: Context) -> Iterator[Problem]:
    """The user's preferences and the agent's persona, where only a skill has them."""
    workspace = context.workspace
    owners = [
        agent for agent in workspace.agents if any(file.role in ("soul", "user") for file in agent.files.values())
    ]
    skills = dict.fromkeys(skill.note for agent in owners for skill in agent.skills if skill.listed)
    if not skills:
        return
    from vault_audit.checks.duplicates.placement.kinds import may_be_personal, may_hold_personal, personal_kind
    from vault_audit.notes.statements import find_unchecked_statements

    audiences = context.shared(find_audiences)
    compared = {path for audience in audiences for path in audience.paths}
    seen = {copy.statement.key for audience in audiences for copy in audience.copies if copy.always_read}
    for note in (note for note in skills if note.path in compared and may_hold_personal(note.text)):
        for statement in find_unchecked_statements(note, may_be_personal):
            kind = personal_kind(statement.text)
            is_new = kind and statement.key not in seen and not statement.span.holds_secret()
            if kind and is_new and not _is_reworded(context, statement.span):
                seen.add(statement.key)
                help = Message("no-room") if _is_full(context, _ROLE_FOR[kind], note) else None
                step = None if help else move_step(context, statement.span, kind)
                minor = kind == "preference" and _profile_has_the_gist(audiences, statement.span)
                yield Problem(statement.span, Message(kind), help, identity=statement.key, minor=minor, next_step=step)


def _profile_has_the_gist(audiences: list[Audience], preference: Span) -> bool:
    """Whether one entry of a user file has much of what is preferred, so that there may be nothing to move."""
    from vault_audit.checks.duplicates.placement.patterns import has_pattern
    from vault_audit.language.parse import parse_sentence

    wanted = parse_sentence(preference.text).core - parse_sentence("The user always prefers and likes").core
    sources = (source for audience in audiences if preference.path in audience.paths for source in audience.sources)
    profiles = {source.span.note for source in sources if source.role == "user"}
    if has_pattern("brevity", preference.text) and any(has_pattern("brevity", note.text) for note in profiles):
        return True
    pieces = (piece for note in profiles for entry in find_paragraphs(note) for piece in entry.pieces)
    enough = max(_FEWEST_OF_A_GIST, _SHARE_OF_A_GIST * len(wanted))
    return any(len(wanted & parse_sentence(piece.text[:LONGEST_STATEMENT]).core) >= enough for piece in pieces)


def _is_reworded(context: Context, at: Span) -> bool:
    return any(at in (pair.first.at, pair.second.at) for pair in context.once(find_pairs))


def _is_full(context: Context, role: str, skill: Note) -> bool:
    agents = (agent for agent in context.workspace.agents if any(one.note is skill for one in agent.skills))
    destinations = (path for agent in agents for path, file in agent.files.items() if file.role == role)
    return not context.once(files_over_limit).isdisjoint(destinations)
