"""Whether time has overtaken a memory entry."""

import re

from vault_audit.checks.model import Context
from vault_audit.messages.message import Message
from vault_audit.notes.cues import find_cue, has_cue
from vault_audit.notes.dates import month_ends, valid_days
from vault_audit.notes.note import Span

# Words that are mentioned, not used: quotations, paths, titles, and versions named by their date.
_QUOTED = re.compile(
    r'`[^`]*`|"[^"]*"|「[^」]*」|“[^”]*”|<[^>]*>|\[\[[^\]]*\]\]|\S*[/_]\S*[a-z]\S*'
    r"|(?<=\w )[A-Z]\w+ Today|\b[A-Za-z][\w.-]{0,60}-\d{4}-?\d\d-?\d\d",
    re.ASCII,
)
_LONGEST_ENTRY = 2000


def staleness(context: Context, entry: Span, heading: str = "") -> Message | None:
    text = _QUOTED.sub(" ", entry.text[:_LONGEST_ENTRY])
    if days := valid_days(text) or month_ends(text) or valid_days(heading):
        age = (context.today - max(days)).days
        if age <= context.option("days", entry.path, "stale-memory"):
            return None  # the date anchors any "today" beside it
        if has_cue("one-off", text) and not has_cue("lasting", text):
            return Message("past", day=max(days), age=age)
    for sentence in re.split(r"[。;]|\. ", text):
        if (words := find_cue("relative-time", sentence)) and not has_cue("habitual", sentence):
            return Message("relative", words=words)
    return None
