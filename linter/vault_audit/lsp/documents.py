"""The editor's names for files and places: URIs, and columns in the units that it asked for."""

from lsprotocol import types
from pygls import uris
from pygls.workspace import Workspace as EditorWorkspace

from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths


def path_of(uri: str) -> str | None:
    """None for a document that is not a file, such as one with no name yet."""
    path = uris.to_fs_path(uri)
    return paths.absolute(path) if path else None


class Documents:
    """The files that the editor has open."""

    def __init__(self, editor: EditorWorkspace) -> None:
        self._codec = editor.position_codec
        self.by_path = {path: one for one in editor.text_documents.values() if (path := path_of(one.uri))}

    def uri(self, path: str) -> str:
        """As the editor spells it, which may be through a symlink."""
        return self.by_path[path].uri if path in self.by_path else uris.from_fs_path(path) or path

    def range(self, span: Span) -> types.Range:
        return types.Range(self.position(span.note, span.start), self.position(span.note, span.end))

    def position(self, note: Note, offset: int) -> types.Position:
        line, column = note.position(offset)
        # An editor that keeps the BOM in its text counts it too.
        bom = "\ufeff" if line == 1 and note.bom and note.path in self.by_path else ""
        return types.Position(line - 1, self._codec.client_num_units(bom + note.text[offset - column + 1 : offset]))
