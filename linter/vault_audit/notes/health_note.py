"""Telling the note that `--format obsidian` writes from the owner's own."""

from vault_audit.notes.note import Note

PROPERTY, VALUE = "generated-by", "vault-audit"


def is_health_note(note: Note) -> bool:
    key = PROPERTY.replace("-", "")
    field = note.front.field([key]) if key in note.front.keys.plain else None
    return field is not None and field.value == VALUE
