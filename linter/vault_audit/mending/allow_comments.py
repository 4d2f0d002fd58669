"""Writing the comment that allows a finding, with the owner's reason."""

import re
from collections.abc import Callable

from vault_audit.checks.model import Edit
from vault_audit.moves.model import MoveRefusedError
from vault_audit.notes.note import Span
from vault_audit.workspace.workspace import Workspace

# A longer comment would not be read as one.
_LONGEST_REASON = 200


def allow_edit(workspace: Workspace, rule: str, at: Span) -> Callable[[str], Edit] | None:
    """What makes the edit from a reason. None where a comment would be code or data."""
    note = at.note
    if not note.is_markdown or not note.text.strip() or note.read_error:
        return None
    if at.start < note.front.body_start:
        if note.front.field(["vaultauditallow"]):
            return None
        top = note.line(2).point
        return lambda why: Edit(top, f"vault-audit-allow: [{rule}] # {_plain(why)}\n")
    line = note.line_at(at.start)
    if note.outline.fence_at(at.start) or line.text.strip() == "§":
        return None
    # GitHub shows Obsidian's comments, and a host's scanner distrusts HTML's.
    file = workspace.host_files.get(at.path)
    opener, closer = ("<!--", "-->") if file and file.role == "repository" else ("%%", "%%")
    # Inside a table's last cell, and before a block id, which must end its line.
    end = line.start + len(re.sub(r"\s*(?:\||\s\^[\w-]+)?\s*\Z", "", line.text, count=1))
    return lambda why: Edit(note.span(end, end), f" {opener} vault-audit: allow {rule} - {_plain(why)} {closer}")


def _plain(reason: str) -> str:
    """The reason on one line, without the marks that would end its comment or its cell."""
    if not (words := re.sub(r"[%<>|]|--+", " ", reason[:_LONGEST_REASON]).split()):
        raise MoveRefusedError("no-reason")
    return " ".join(words)
