"""The texts that an agent pays for in every session, for the rules that judge what stands in them."""

from vault_audit.messages.message import Message
from vault_audit.workspace.map.model import Reading
from vault_audit.workspace.workspace import Workspace


def session_texts(workspace: Workspace) -> list[Reading]:
    """What is always read, and the manuals that a host keeps beside it, such as HEARTBEAT.md. One reading a note.

    Today's and yesterday's note are left out: each is a log on purpose, and soon gives way to the next.
    """
    manuals = (one for reader in workspace.map.readers for one in reader.readings if one.role == "manual")
    found: dict[str, Reading] = {}
    for reading in (*workspace.map.always_read, *(one for one in manuals if one.when != "never")):
        first = found.setdefault(reading.path, reading)
        start, end = min(first.span.start, reading.span.start), max(first.span.end, reading.span.end)
        # A host's cut spares the agent some text, but the owner still has it to tidy.
        span = first.note.span(start, end) if first.role == "vault" else first.note.span(0, len(first.note.text))
        found[reading.path] = first._replace(span=span)
    return [
        reading
        for path, reading in found.items()
        if reading.note.is_markdown and not reading.is_daily_log and not workspace.is_archived(path)
    ]


def how_often(reading: Reading) -> Message:
    """The words for when a text is read, as in "paid for in every prompt"."""
    return Message(f"often.{reading.when if reading.is_always else 'manual'}")
