"""Promotion: the points in short-term notes that are worth keeping, and that no lasting note has yet."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import combinations
from typing import TYPE_CHECKING, NamedTuple

from vault_audit.checks.model import Context
from vault_audit.checks.shared.next_steps import move_command
from vault_audit.grouping import connected
from vault_audit.messages.message import ShellCommand
from vault_audit.notes.chunks import passage_at
from vault_audit.notes.dates import valid_days
from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.workspace.age import created_on
from vault_audit.workspace.expiry import expiry_of
from vault_audit.workspace.names import folder_kind, note_kind
from vault_audit.workspace.workspace import Workspace

if TYPE_CHECKING:
    from vault_audit.checks.lifecycle.points import Point

# Two points are on one subject if they share this many words, and this share of the shorter one's.
_SUBJECT_WORDS, _SUBJECT_SHARE = 2, 0.5
# A note is parsed, to see whether it has a point, if it has this share of the point's words.
_SHARE_TO_PARSE = 0.5
# In bytes, which are fair to Japanese. A shorter name may stand in a sentence by chance.
_SHORTEST_NOTE_NAME = 4
_DEFAULT_NOTE = "lessons.md"


class Sighting(NamedTuple):
    """A point in the short-term note of one day."""

    day: date
    point: Point


class Promotable(NamedTuple):
    """One point in all its wordings, latest first."""

    vault: str
    sightings: list[Sighting]
    is_asked_for: bool

    @property
    def day_count(self) -> int:
        return len({sighting.day for sighting in self.sightings})


def find_candidates(context: Context) -> list[Promotable]:
    """The points that recur, or that their writer asked to have kept. Two rules share the work."""
    if find_candidates not in context.memo:
        vaults = context.workspace.folders.vaults
        context.memo[find_candidates] = [candidate for vault in vaults for candidate in _candidates_in(context, vault)]
    found: list[Promotable] = context.memo[find_candidates]
    return found


def notes_to_promote_from(context: Context) -> set[str]:
    """The short-term notes that hold something worth keeping, which no lasting note has yet."""
    return {sighting.point.at.path for candidate in find_candidates(context) for sighting in candidate.sightings}


def recurs(context: Context, sightings: list[Sighting]) -> bool:
    days: int = context.option("days", sightings[0].point.at.path, "promotion-candidate")
    return len({sighting.day for sighting in sightings}) >= days


def _candidates_in(context: Context, vault: str) -> list[Promotable]:
    days = {note: day for note in _short_term_notes(context.workspace, vault) if (day := created_on(note))}
    if len(set(days.values())) < 2 and not any(map(expiry_of, days)):
        return []
    worth_keeping = [one for one in _points_said(vault, days) if one.is_asked_for or recurs(context, one.sightings)]
    return _not_yet_kept(context.workspace, vault, worth_keeping)


def by_subject(candidates: list[Promotable]) -> list[list[Promotable]]:
    """Those that are said in one breath, or are about the same things. The most frequent leads each group."""
    links = [(index, index) for index in range(len(candidates))]
    users: dict[object, list[int]] = {}
    words = [_words(candidate.sightings[0].point.text).keys() for candidate in candidates]
    for index, candidate in enumerate(candidates):
        for passage in {sighting.point.passage for sighting in candidate.sightings}:
            links.append((users.setdefault(passage, [index])[0], index))
        for word in words[index]:
            users.setdefault((candidate.vault, word), []).append(index)
    for (one, other), count in Counter(pair for same in users.values() for pair in combinations(same, 2)).items():
        if count >= max(_SUBJECT_WORDS, _SUBJECT_SHARE * min(len(words[one]), len(words[other]))):
            links.append((one, other))
    groups = ([candidates[index] for index in sorted(group)] for group in connected(links))
    return [sorted(group, key=lambda candidate: -candidate.day_count) for group in groups]


def promotion_command(workspace: Workspace, vault: str, point: Point) -> ShellCommand:
    """To the note in knowledge/ that the point or its project names, or else to one for the rest."""
    from vault_audit.workspace.destinations import Destination

    folders = _knowledge_folders(workspace, vault)
    project = field.value if (field := point.at.note.front.field(["project"])) else ""
    notes = [path for folder in folders for path in _notes_in(workspace, folder) if note_kind(path) != "index"]
    named = [path for path in notes if _is_named(paths.folded(paths.stem(path)), paths.folded(point.text))]
    named += [path for path in notes if paths.folded(paths.stem(path)) == paths.folded(project)]
    destination = named[0] if named else f"{min(folders, key=len, default=f'{vault}/knowledge')}/{_DEFAULT_NOTE}"
    note = point.passage.note
    passage = passage_at(note, note.position(point.passage.start)[0]) or point.passage
    return move_command(workspace, passage, Destination(destination))


def _is_named(name: str, text: str) -> bool:
    words = "[ _-]".join(map(re.escape, re.split("[ _-]", name)))
    return len(name.encode(errors="replace")) >= _SHORTEST_NOTE_NAME and bool(
        re.search(f"(?<![a-z]){words}(?![a-z])", text)
    )


def _knowledge_folders(workspace: Workspace, vault: str) -> list[str]:
    live = [folder for folder, info in workspace.folders.by_path.items() if info.vault == vault and not info.zone]
    tops = [folder for folder in live if folder_kind(folder) == "knowledge"]
    return [folder for folder in live if paths.nearest(folder, tops)] if tops else []


def _short_term_notes(workspace: Workspace, vault: str) -> Iterator[Note]:
    # With nowhere to promote to, an inbox is just an inbox.
    zones = ("episodes", "captures", "inbox") if _knowledge_folders(workspace, vault) else ("episodes", "captures")
    for folder, info in workspace.folders.by_path.items():
        for path in _notes_in(workspace, folder) if info.vault == vault and info.zone in zones else ():
            if note_kind(path) != "index" and workspace.tier(path) == "short-term":
                yield workspace.notes.note(path)


def _notes_in(workspace: Workspace, folder: str) -> Iterator[str]:
    for path in workspace.snapshot.children(folder):
        is_note = paths.is_markdown(path) and path in workspace.snapshot.files and not workspace.why_skipped(path)
        if is_note and workspace.origin(path) != "report":
            yield path


def _points_said(vault: str, days: dict[Note, date]) -> Iterator[Promotable]:
    from vault_audit.checks.lifecycle.points import asks_to_be_kept, find_points, is_routine
    from vault_audit.language.compare.matching import Sentence, find_matches

    by_key: dict[str, list[Sighting]] = {}
    for note, day in days.items():
        for point in find_points(note):
            if not is_routine(point):
                by_key.setdefault(point.key, []).append(Sighting(day, point))
    wordings = list(by_key.values())
    matches = find_matches([Sentence(same[0].point.text) for same in wordings])
    links = [(match.first, match.second) for match in matches if match.kind == "similar"]
    for group in connected([*links, *((index, index) for index in range(len(wordings)))]):
        sightings = [sighting for index in group for sighting in wordings[index]]
        sightings.sort(key=lambda sighting: (sighting.day, sighting.point.at.path), reverse=True)
        yield Promotable(vault, sightings, any(asks_to_be_kept(wordings[index][0].point) for index in group))


def _not_yet_kept(workspace: Workspace, vault: str, candidates: list[Promotable]) -> list[Promotable]:
    if not candidates:
        return []
    from vault_audit.checks.lifecycle.points import find_points
    from vault_audit.language.compare.matching import Sentence, find_matches
    from vault_audit.language.sentences import is_statement, verbatim_key

    # Each wording, and each sentence of a longer prompt, with the candidate that it belongs to.
    said = {
        text: index
        for index, candidate in enumerate(candidates)
        for _, point in candidate.sightings
        for text in (point.text, *filter(is_statement, point.sentences))
    }
    lasting = {point.key: point.text for note in _lasting_notes(workspace, vault, said) for point in find_points(note)}
    # It may stand behind a label, as in "Learned: ...".
    keys = {*lasting, *(key.partition(":")[2].strip() for key in lasting)}
    kept = {index for text, index in said.items() if verbatim_key(text) in keys}
    owners = list(said.values())
    sentences = [*map(Sentence, said), *(Sentence(text, is_indexed=False) for text in lasting.values())]
    for match in find_matches(sentences):
        own, other = sorted((match.first, match.second))
        if match.kind == "similar" and own < len(owners) <= other:
            kept.add(owners[own])
    return [candidate for index, candidate in enumerate(candidates) if index not in kept]


def _lasting_notes(workspace: Workspace, vault: str, texts: Iterable[str]) -> Iterator[Note]:
    """All that the agent is given or looks things up in, and any other that has the words of one of the texts."""
    knowledge = set(_knowledge_folders(workspace, vault))
    given = {*workspace.host_files, *workspace.map.startup_paths}
    yield from map(workspace.notes.note, sorted(given))
    wanted = {frozenset(words) for text in texts if (words := _words(text).values())}
    for folder, info in workspace.folders.by_path.items():
        for path in _notes_in(workspace, folder) if info.vault == vault or info.in_skill else ():
            if folder in knowledge or info.zone == "template":
                yield workspace.notes.note(path)
            elif path not in given and workspace.tier(path) == "on-demand" and not valid_days(paths.stem(path)):
                note = workspace.notes.read_uncached(path)
                if _has_words(note, wanted) and not (expiry_of(note) or workspace.is_archived(path)):
                    yield note


def _has_words(note: Note, wanted: set[frozenset[str]]) -> bool:
    text = paths.folded(note.text)
    present = {word for word in frozenset().union(*wanted) if word in text}
    return any(len(words & present) > len(words) * _SHARE_TO_PARSE for words in wanted)


def _words(text: str) -> dict[str, str]:
    """A sentence's content words: each one's key, and its spelling."""
    from vault_audit.language.parse import parse_sentence

    return {term.word.key: paths.folded(term.text) for term in parse_sentence(text).terms if not term.word.weak}
