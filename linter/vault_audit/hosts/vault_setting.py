"""`OBSIDIAN_VAULT_PATH`, by which an agent's environment names its vault."""

import os
import re

from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths
from vault_audit.sources.disk import read_file
from vault_audit.sources.snapshot import UnreadableError

_VAULT_KEY = re.compile(r"^[ \t]*(?:export[ \t]+)?OBSIDIAN_VAULT_PATH[ \t]*=[ \t]*(.*)", re.MULTILINE)


def find_vault_setting(environment: Note) -> tuple[str, Span] | None:
    """The vault's path as written, with a place that shows nothing else of the file."""
    matches = list(_VAULT_KEY.finditer(environment.text))
    if not matches:
        return None
    written = matches[-1][1].strip()
    if written[:1] in ("'", '"'):
        # Backslashes stay: in "C:\notes\vault" they are separators, not escapes.
        value = written[1:].partition(written[0])[0].replace("\\\\", "\\")
    else:
        value = written.partition(" #")[0].strip().replace("\\ ", " ")
    blanked = Note(environment.path, b"\n" * environment.text.count("\n", 0, matches[-1].start()))
    return (value, blanked.line_at(len(blanked.text))) if value else None


def vault_folder(written: str) -> str:
    return paths.absolute(os.path.expandvars(written).replace("\\", "/"))


def configured_vault(home: str) -> str | None:
    """`OBSIDIAN_VAULT_PATH`, from the environment or else the home's `.env`."""
    if written := os.environ.get("OBSIDIAN_VAULT_PATH", "").strip().strip("\"'"):
        return written
    try:
        setting = find_vault_setting(Note(f"{home}/.env", read_file(f"{home}/.env")))
    except UnreadableError:
        return None
    return setting[0] if setting else None
