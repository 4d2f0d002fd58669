"""Telling the note that `--format obsidian` writes from the owner's own."""

from vault_audit.notes.note import Note

PROPERTY, VALUE = "generated-by", "vault-audit"
_KEYS = [PROPERTY.replace("-", "")]


def is_health_note(note: Note) -> bool:
    field = note.front.field(_KEYS)
    return field is not None and field.value == VALUE
