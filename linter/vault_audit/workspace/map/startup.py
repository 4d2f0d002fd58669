"""Follows what an agent loads to the notes that it is told to read at start-up, and those notes to theirs."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from functools import cached_property

from vault_audit.grouping import group_by
from vault_audit.hosts.homes import PROJECT_FILES
from vault_audit.notes.note import Note, Span
from vault_audit.notes.reading_lists import Request, find_requests
from vault_audit.notes.reading_orders import Selection
from vault_audit.sources import paths
from vault_audit.workspace.embeds import Part
from vault_audit.workspace.map.model import Reading
from vault_audit.workspace.map.targets import find_targets
from vault_audit.workspace.structure import Structure

# An instruction file this short, that names another host's, only hands over to it.
_LONGEST_STUB = 500


class StartupTrail:
    """One agent's start-up reading, given what its host puts in every prompt."""

    def __init__(self, structure: Structure, loaded: list[Reading], declared: list[Reading], *, is_implied: bool):
        self._structure, self._loaded = structure, loaded
        self._found: dict[str, list[Reading]] = group_by(loaded, lambda reading: reading.path)
        self._declared = {reading.path: reading for reading in declared}
        self.readings: list[Reading] = []
        # References that may ask for start-up reading, and were not counted.
        self.unsure: list[Span] = []
        # The home's first, so that a note which both ask for is known to be read in every working folder.
        self._follow(reading for reading in loaded if reading.is_global)
        self._follow(reading for reading in loaded if not reading.is_global)
        seeds = declared if is_implied else [self._as_pointed_to(reading) for reading in declared]
        self._follow([seed for seed in seeds if self._add(seed)])
        order = {path: index for index, path in enumerate(self._declared)}
        self.readings.sort(key=lambda reading: order.get(reading.path, len(order)))

    def _add(self, reading: Reading) -> bool:
        """False if the agent gets that text already, at least as widely."""
        known = self._found.setdefault(reading.path, [])
        as_wide = (other for other in known if other.project in (None, reading.project))
        if any(other.when == "every-prompt" or other.includes(reading.span) for other in as_wide):
            return False
        known.append(reading)
        self.readings.append(reading)
        return True

    def _follow(self, readings: Iterable[Reading]) -> None:
        pending = deque(readings)
        while pending:
            reading = pending.popleft()
            # `always_read` settles the matter, and a day's log gives no orders.
            is_followed = self._structure.layout.always_read is None and not reading.is_daily_log
            pending += [found for found in self._asked_for(reading) if self._add(found)] if is_followed else []
            if reading.when == "start-up" and reading.reason != "embed":
                pending += [found for found in self._embedded(reading) if self._add(found)]

    def _embedded(self, reading: Reading) -> Iterator[Reading]:
        for part in self._structure.embeds.expand([Part(reading.span, reading.reason, reading.chain)]):
            if part.reason == "embed":
                yield reading._replace(span=part.span, role="vault", reason="embed", chain=part.chain, turnover="")

    def _asked_for(self, reading: Reading) -> Iterator[Reading]:
        structure = self._structure
        for request in self._requests(reading.note):
            at = reading.note.span(request.reference.start, request.reference.end)
            targets = find_targets(structure, reading.path, request) if reading.includes(at.point) else []
            if targets is None or not request.is_sure:
                is_new = targets is None or any(target.span.path not in self._found for target in targets)
                self.unsure += [at] if is_new and (request.is_sure or targets) else []
                continue
            for span, project, turnover in targets:
                declared, host_file = self._declared.get(span.path), structure.host_files.get(span.path)
                project = project or (declared.project if declared else structure.project_of(span.path))
                yield Reading(
                    span,
                    "start-up",
                    host_file.role if host_file and host_file.role not in ("import", "skill") else "vault",
                    declared.reason if declared else "start-up list",
                    (*reading.chain, at),
                    project or reading.project,
                    reading.is_global,
                    is_inferred=declared is None,
                    is_assumed=reading.is_assumed,
                    turnover=turnover,
                )

    def _requests(self, note: Note) -> list[Request]:
        """With the two kinds that their form gives away, in any language."""
        requests = self._structure.notes.derived(note, find_requests)
        # Numbered steps that begin with the files that the host loads anyway.
        lists = group_by((one for one in requests if one.steps is not None), lambda request: request.steps)
        opening = {start: [self._is_loaded(note, one) for one in steps[:2]] for start, steps in lists.items()}
        requests = [one._replace(is_sure=True) if opening.get(one.steps) == [True, True] else one for one in requests]
        # "See AGENTS.md."
        names = {files.instruction_file for files in PROJECT_FILES}
        if len(note.text) <= _LONGEST_STUB and paths.name(note.path) in names:
            others = (one for one in note.references if one.target.removeprefix("./") in names)
            requests += [Request(reference, True, Selection()) for reference in others]
        # A step or two among others that name no note are no reading list.
        lines = {start: {note.position(one.reference.start)[0] for one in steps} for start, steps in lists.items()}
        long = {start for start in lists if len(lines[start]) > 2 and note.path in self._structure.host_files}
        return [one for one in requests if one.is_sure or one.steps is None or one.steps in long]

    def _is_loaded(self, note: Note, request: Request) -> bool:
        path = self._structure.resolver.resolve(note.path, request.reference)
        return any(reading.path == path for reading in self._loaded)

    @cached_property
    def _texts(self) -> list[tuple[Reading, str]]:
        """What the agent surely reads, folded for searching."""
        return [(reading, paths.folded(reading.span.text)) for reading in (*self._loaded, *self.readings)]

    def _as_pointed_to(self, declared: Reading) -> Reading:
        """No host reads a vault by itself: some text that it loads has to name the note, or its folder."""
        pointers = [reading for reading, text in self._texts if _names(text, paths.folded(declared.path))]
        is_assumed = declared.reason == "layout" and not pointers
        return declared._replace(is_global=any(one.is_global for one in pointers), is_assumed=is_assumed)


def _names(text: str, path: str) -> bool:
    name, folder = paths.name(path), paths.name(paths.parent(path))
    forms = [
        (name, r"(?<![a-z0-9_-]){}"),
        (f"{folder}/", r"(?<![a-z0-9_-]){}(?![\w.-]*\.md)"),
        (f"[[{paths.stem(name)}", r"{}[\]|#]"),
    ]
    return any(word in text and re.search(form.format(re.escape(word)), text) for word, form in forms)
