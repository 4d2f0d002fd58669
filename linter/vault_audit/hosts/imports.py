"""`@path` imports: following those that a host loads, and explaining those that only look as if it would."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from vault_audit import limits
from vault_audit.hosts.model import Agent, ExternalPath, Import, LoadContext, OmittedText
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note, Span
from vault_audit.notes.outline import Fence
from vault_audit.sources import paths
from vault_audit.sources.file_types import has_binary_name

# An `@` that is not part of an address, a URL or a link.
_AT_SIGN = re.compile(r"(?<![A-Za-z0-9/@\[\\])@(?=[\w.~/\"])")
_EXTENSION = re.compile(r"\.[A-Za-z]\w{0,7}?(?![A-Za-z0-9])")
_PLAINLY_A_FILE = re.compile(r"\S*/[^@`]{0,80}?\.md\b|\S+?\.(?:md|txt|json|ya?ml)\b")
_PLAIN_IMPORT = re.compile(r"^[^@\n]{0,80}?(?<!\S)(@(\S+?\.\w+))[.,]?(?!\S)", re.MULTILINE)
_DOTS_IN_A_PATH = 5
_LONGEST_PATH = 200


class ImportSyntax(NamedTuple):
    """How one host reads imports."""

    # The offset of each `@` that it takes for one, with the path as it reads it.
    find: Callable[[Note], Iterable[tuple[int, str]]]
    hops: int
    # Why it would not load the file at a path however that is spelled, as a message of `dropped-by-host`.
    refusal: Callable[[str], str | None]
    escapes_spaces: bool
    needs_space_before: bool = True


def outside_refusal(root: str) -> Callable[[str], str | None]:
    """The `refusal` of a host that imports nothing from outside a folder or its repository."""

    def refusal(path: str) -> str | None:
        from vault_audit.sources.git import find_top

        return None if paths.within(path, root) or paths.within(path, find_top(root) or root) else "import-outside"

    return refusal


def follow_imports(agent: Agent, context: LoadContext, notes: list[Note], syntax: ImportSyntax) -> list[Note]:
    """Add what the notes import to the agent's files, and return it. Imports that never load become its drops."""
    imported: list[Note] = []
    level = notes
    for _ in range(syntax.hops):
        found = [found for note in level for found in _loaded_imports(context, note, syntax)]
        level = []
        for at, path in found:
            if not paths.within(path, context.root) and paths.is_markdown(path):
                agent.external.append(ExternalPath(path))
            if (note := context.notes.find(path)) and agent.add(
                note, "import", Message("hosts.imported", host=agent.title), at
            ):
                level.append(note)
        imported += level
    for note in dict.fromkeys([*notes, *imported]):
        meant = list(_meant_imports(context, note))
        agent.imports += meant
        _explain_unloaded(agent, context, meant, syntax)
    return imported


def _loaded_imports(context: LoadContext, note: Note, syntax: ImportSyntax) -> Iterator[Import]:
    for start, written in islice(syntax.find(note), limits.REFERENCES) if "@" in note.text else ():
        path = _locate(context, note, written)
        if not syntax.refusal(path):
            yield Import(note.span(start, start + len(written) + 1), path)


def _meant_imports(context: LoadContext, note: Note) -> Iterator[Import]:
    """What a reader would take for an import."""
    if "@" not in note.text or not note.is_markdown:
        return
    prose = note.outline.prose
    for mark in islice(_AT_SIGN.finditer(prose, note.front.body_start), limits.REFERENCES):
        rest = prose[mark.end() : mark.end() + _LONGEST_PATH].partition("\n")[0]
        is_quoted = rest.startswith('"')
        if written := _meant_name(context, note, rest.removeprefix('"')):
            end = mark.end() + len(written) + is_quoted
            end += is_quoted and prose.startswith('"', end)
            yield Import(note.span(mark.start(), end), _locate(context, note, written))
    # A fence that never closes shows that the fences pair up otherwise than the writer meant.
    if note.outline.fences and _is_open(note, note.outline.fences[-1]):
        for line in islice(_PLAIN_IMPORT.finditer(note.text), limits.REFERENCES):
            path = _locate(context, note, line[2])
            if note.outline.fence_at(line.start(1)) and context.notes.snapshot.is_file(path):
                yield Import(note.span(*line.span(1)), path)


def _is_open(note: Note, fence: Fence) -> bool:
    opener, _, rest = note.text[fence.start : fence.end].strip().partition("\n")
    marks = re.match(r"`{3,}|~{3,}", opener)
    last = rest.rpartition("\n")[2].strip()
    return marks is not None and not (last.startswith(marks[0]) and not last.strip(marks[0][0]))


def _meant_name(context: LoadContext, note: Note, rest: str) -> str | None:
    """People write names with spaces, so the shortest reading that names a file wins."""
    readings = [rest[: suffix.end()] for suffix in islice(_EXTENSION.finditer(rest), _DOTS_IN_A_PATH)]
    readings.append(re.split(r"(?<!\\)\s|[)\]、。）」*]", rest)[0].rstrip(".,;:!?"))
    for written in readings:
        if context.notes.snapshot.is_file(_locate(context, note, written)):
            return written
    # Otherwise only what is plainly a file: `@kim` is a person, and `@scope/name` a package.
    missing = _PLAINLY_A_FILE.match(rest)
    return missing[0] if missing else None


def _locate(context: LoadContext, note: Note, written: str) -> str:
    written = written.replace("\\ ", " ").replace("\0", "")
    path = paths.absolute(written) if written.startswith("~/") else paths.join(paths.parent(note.path), written)
    return context.notes.snapshot.as_spelled(path)


def _explain_unloaded(agent: Agent, context: LoadContext, meant: list[Import], syntax: ImportSyntax) -> None:
    snapshot = context.notes.snapshot
    # One finding for each file that is lost. An attachment is only being pointed at.
    lost = {
        snapshot.real(path): at
        for at, path in reversed(meant)
        if snapshot.is_file(path) and snapshot.real(path) not in agent.files and not has_binary_name(paths.name(path))
    }
    if not lost:
        return
    note = meant[0].at.note
    read_as = {at.start: snapshot.real(path) for at, path in _loaded_imports(context, note, syntax)}
    for path, at in lost.items():
        key = syntax.refusal(path) or ("import-too-deep" if read_as.get(at.start) == path else _misspelling(at, syntax))
        if key == "import-space" and not syntax.escapes_spaces:
            key = "import-space-rename"
        why = Message(key, host=agent.title, target=at, hops=syntax.hops)
        can_respell = key in ("import-space", "import-start", "import-before", "import-after")
        rewrite = _respelled(at) if can_respell else at.text
        agent.drops.append(OmittedText(at, why, rewrite=rewrite if rewrite != at.text else None))


def _neighbours(at: Span) -> tuple[str, str]:
    """The characters that touch it on each side."""
    before, after = at.note.text[max(at.start - 1, 0) : at.start], at.note.text[at.end : at.end + 1]
    return before.strip(" \t\n"), after.strip(" \t\n")


def _misspelling(at: Span, syntax: ImportSyntax) -> str:
    if at.note.outline.fence_at(at.start):
        return "import-in-fence"
    written, (before, after) = at.text[1:], _neighbours(at)
    if " " in written:
        return "import-space"
    if syntax.needs_space_before and not re.match(r"[A-Za-z.~/]", written):
        return "import-start"
    if syntax.needs_space_before and before:
        return "import-before"
    if after:
        return "import-after"
    return "import-start" if written.startswith("~") else "import-in-markup"


def _respelled(at: Span) -> str:
    """The import with spaces around it, and a path that every host reads whole."""
    path, (before, after) = at.text[1:].strip('"').replace("\\ ", " "), _neighbours(at)
    path = path if re.match(r"[A-Za-z.~/]", path) else f"./{path}"
    return " " * bool(before) + "@" + path.replace(" ", "\\ ") + " " * bool(after)
