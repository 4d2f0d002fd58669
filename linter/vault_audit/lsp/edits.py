"""A plan as an edit that the editor makes, in its own buffers and with its own undo."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate, takewhile
from operator import eq

from lsprotocol import types

from vault_audit.fixes.plan import FileChange, Plan
from vault_audit.lsp.documents import Documents
from vault_audit.moves.model import MoveRefusedError
from vault_audit.notes.mask import SecretMask
from vault_audit.notes.note import Note, Span

_DocumentChange = types.TextDocumentEdit | types.CreateFile | types.RenameFile | types.DeleteFile


class SecretInEditError(Exception):
    """An edit that would have to spell out a secret."""


def workspace_edit(plan: Plan, documents: Documents, mask: SecretMask) -> types.WorkspaceEdit:
    steps = [step for change in plan.changes for step in _steps(change, documents, mask)]
    return types.WorkspaceEdit(document_changes=steps)


def document_edit(path: str, edits: list[tuple[Span, str]], documents: Documents) -> types.TextDocumentEdit:
    """Edits to one version of a document, so that the editor refuses them once the text has changed."""
    version = documents.by_path[path].version if path in documents.by_path else None
    document = types.OptionalVersionedTextDocumentIdentifier(uri=documents.uri(path), version=version)
    return types.TextDocumentEdit(
        text_document=document,
        edits=[
            types.TextEdit(documents.range(span), text.replace("\n", "\r\n") if b"\r\n" in span.note.raw else text)
            for span, text in edits
        ],
    )


def _steps(change: FileChange, documents: Documents, mask: SecretMask) -> Iterator[_DocumentChange]:
    uri = documents.uri(change.path)
    if any(mask.path(path) != path for path in (change.path, change.new_path) if path):
        raise SecretInEditError
    if change.new_path is None or change.after is None:
        yield types.DeleteFile(uri=uri)
        return
    if change.before is None:
        # An editor makes files that everyone can read.
        if change.mode & 0o044 != 0o044:
            raise MoveRefusedError("private-source")
        yield types.CreateFile(uri=uri)
    differences = list(_differences(Note(change.path, change.before or b""), Note(change.path, change.after)))
    if any(mask.hides_part_of(new) for _, new in differences):
        raise SecretInEditError
    if differences:
        yield document_edit(change.path, [(old, new.text) for old, new in differences], documents)
    if change.new_path != change.path:
        yield types.RenameFile(old_uri=uri, new_uri=documents.uri(change.new_path))


def _differences(old: Note, new: Note) -> Iterator[tuple[Span, Span]]:
    """Each stretch that changes, with what takes its place. Nothing that stays is repeated."""
    old_lines, new_lines = (note.text.splitlines(keepends=True) for note in (old, new))
    old_starts, new_starts = ([0, *accumulate(map(len, lines))] for lines in (old_lines, new_lines))
    for action, old_from, old_to, new_from, new_to in SequenceMatcher(None, old_lines, new_lines).get_opcodes():
        if action != "equal":
            was = old.span(old_starts[old_from], old_starts[old_to])
            now = new.span(new_starts[new_from], new_starts[new_to])
            head = _common_length(was.text, now.text)
            tail = _common_length(was.text[head:][::-1], now.text[head:][::-1])
            yield old.span(was.start + head, was.end - tail), new.span(now.start + head, now.end - tail)


def _common_length(one: str, other: str) -> int:
    return sum(takewhile(bool, map(eq, one, other)))
