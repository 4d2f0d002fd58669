"""Taking what is retired off start-up lists, indexes and lists of active projects."""

import re
from collections.abc import Iterator, Sequence

from vault_audit.checks.archive.listings import project_listings
from vault_audit.checks.model import Edit
from vault_audit.checks.shared.removal import merged_removals, remove_lines
from vault_audit.config.model import CONFIG_NAMES
from vault_audit.notes import yaml_text
from vault_audit.notes.chunks import LIST_ITEM, chunks_in, passage_at
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths
from vault_audit.tidy import kept
from vault_audit.workspace.names import note_kind, notes_of_kind
from vault_audit.workspace.workspace import Workspace

# What divides the names in "read A, B and C".
_AND = r"(?:,? (?:and|or|then) |, ?| ?[、とや・] ?)"
_MARKS = "`*@!"


def unlisting_edits(workspace: Workspace, targets: Sequence[str]) -> list[Edit]:
    """The removals, in the files that stay. A line that says more than where the retired text is remains."""
    indexes = notes_of_kind(workspace.snapshot.files, "index", "active-projects")
    loaded = {reading.path for reader in workspace.map.readers for reading in reader.readings}
    edits: list[Edit] = []
    for path in sorted({*indexes, *loaded}):
        is_live = workspace.origin(path) == "owner" and not (workspace.why_skipped(path) or workspace.is_archived(path))
        if is_live and paths.is_markdown(path) and not paths.nearest(path, targets):
            edits += merged_removals(list(_ListCleaner(workspace, workspace.notes.note(path), targets).edits()))
    for path in (f"{root}/{name}" for root in workspace.roots for name in CONFIG_NAMES):
        edits += _out_of_always_read(workspace, note, targets) if (note := workspace.notes.find(path)) else []
    return edits


class _ListCleaner:
    """Finds what one note lists of the retired files."""

    def __init__(self, workspace: Workspace, note: Note, targets: Sequence[str]) -> None:
        self._workspace, self._note, self._targets = workspace, note, targets
        readings = (reading for reader in workspace.map.readers for reading in reader.readings)
        # The places that have an agent read a retired file, unasked.
        self._orders = {
            reading.because
            for reading in readings
            if reading.because and reading.because.path == note.path and paths.nearest(reading.path, targets)
        }
        self._retired: list[Span] = []
        self._others: list[Span] = []
        for reference in note.references:
            named = reference._replace(target=reference.target.removeprefix("@"))
            if path := workspace.resolver.resolve(note.path, named):
                (self._retired if paths.nearest(path, targets) else self._others).append(note.span(*reference[1:3]))

    def edits(self) -> Iterator[Edit]:
        places = [*self._orders, *self._retired, *self._by_name()]
        for at in sorted(set(map(_with_marks, places)), key=lambda place: place.start):
            is_order = any(order.start < at.end and at.start < order.end for order in self._orders)
            if item := self._item_about(at, is_order=is_order):
                yield remove_lines(item)
            elif is_order and (edit := self._out_of_enumeration(at)):
                yield edit

    def _by_name(self) -> Iterator[Span]:
        """Where the note names a retired skill, folder or project without the path of a file."""
        workspace, note = self._workspace, self._note
        for target in filter(workspace.snapshot.is_folder, self._targets):
            if note_kind(note.path) == "active-projects":
                yield from project_listings(workspace, [note], target, by_link=False)
            skill, inside = (
                workspace.skills.get(f"{target}/SKILL.md"),
                paths.relative(target, workspace.vault_of(target)),
            )
            names = [f"{re.escape(inside)}/?", *([f"/?{re.escape(skill.name)}"] if skill else [])]
            for match in re.finditer(rf"(`|\*\*)(?:{'|'.join(names)})\1", note.outline.visible):
                yield note.span(*match.span())

    def _item_about(self, at: Span, *, is_order: bool) -> Span | None:
        """The line, row or list item around a place, if it is about retired files alone and holds no rule."""
        note, line = self._note, self._note.line_at(at.start)
        item, is_row = LIST_ITEM.match(line.text), any(chunk.kind == "table" for chunk in chunks_in(line))
        before = note.text[line.start + (item.end() if item else 0) : at.start]
        is_fenced = note.outline.fence_at(at.start) is not None
        whole = (passage_at(note, note.position(at.start)[0]) if item and not is_fenced else None) or line
        if any(whole.holds(other.start) for other in self._others):
            return None
        if not re.search(r"\w", re.sub(r"^\W*\d+ *\||\[[xX]\]", "", before)):
            is_listed = bool(item) or is_row or not re.search(r"\w", note.text[at.end : line.end])
        else:
            # "- Shop: [[shop/index]]" has a label, where a rule would have a sentence.
            is_labelled = re.fullmatch(r"[^.。,、]{1,40}[:：|] *\W*", before) and not re.search(
                r"\w", note.text[at.end : line.end]
            )
            is_listed = (bool(item) or is_row) and (is_order or bool(is_labelled))
        is_kept = line.text.lstrip().startswith("#") or (is_fenced and not is_order) or kept.forbids(whole)
        return whole if is_listed and not is_kept and (is_order or not kept.binds(whole)) else None

    def _out_of_enumeration(self, at: Span) -> Edit | None:
        """The removal of one name from "read A, B and C", or of an import's mark from within a sentence."""
        text, names = self._note.text, list(map(_with_marks, [*self._others, *self._retired]))
        for other in names:
            if other.end <= at.start and re.fullmatch(_AND, text[other.end : at.start]):
                return Edit(at._replace(start=other.end))
        for other in names:
            if at.end <= other.start and re.fullmatch(_AND, text[at.end : other.start]):
                return Edit(at._replace(end=other.start))
        return Edit(at._replace(end=at.start + 1)) if at.text.startswith(("@", "![")) else None


def _with_marks(at: Span) -> Span:
    """The place with the backticks, stars or import mark around it."""
    text, start, end = at.note.text, at.start, at.end
    while start and text[start - 1] in _MARKS:
        start -= 1
    while end < len(text) and text[end] in "`*":
        end += 1
    return at.note.span(start, end)


def _out_of_always_read(workspace: Workspace, config: Note, targets: Sequence[str]) -> Iterator[Edit]:
    """The removal of the retired paths from `always_read:` in a configuration."""
    document = yaml_text.compose(config.text)
    for key, value in document.value if document else ():
        if key.value != "always_read" or value.id != "sequence":
            continue
        bases = [paths.parent(config.path), *workspace.vaults]
        items = [config.span(item.start_mark.index, item.end_mark.index) for item in value.value]
        staying = [
            at
            for at, item in zip(items, value.value, strict=True)
            if not any(paths.nearest(paths.join(base, item.value.lstrip("/")), targets) for base in bases)
        ]
        if staying != items and (value.flow_style or not staying):
            end = value.end_mark.index if value.flow_style else items[-1].end
            yield Edit(config.span(key.end_mark.index, end), f": [{', '.join(at.text for at in staying)}]")
        else:
            yield from (remove_lines(at) for at in items if at not in staying)
