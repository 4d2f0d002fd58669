"""A plan of fixes as a unified diff with its secrets masked."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from vault_audit.fixes.plan import FileChange
from vault_audit.messages.renderer import MessageRenderer
from vault_audit.notes.note import Note
from vault_audit.reports.terminal import Terminal, without_commands

_STYLES = {"-": "bad", "+": "good", "@": "gutter"}


def render_diff(changes: list[FileChange], renderer: MessageRenderer, terminal: Terminal) -> str:
    lines = []
    for change in changes:
        new_name = renderer.path(change.new_path) if change.new_path else "/dev/null"
        old_name = "/dev/null" if change.before is None else renderer.path(change.path)
        lines += [terminal.paint("bold", terminal.clean(line)) for line in (f"--- {old_name}", f"+++ {new_name}")]
        for line in hunks(change, renderer):
            cleaned = terminal.clean(line)
            lines.append(terminal.paint(_STYLES[line[0]], cleaned) if line[0] in _STYLES else cleaned)
    return without_commands("".join(line + "\n" for line in lines))


def hunks(change: FileChange, renderer: MessageRenderer) -> Iterator[str]:
    if change.after == change.before:
        return
    old, new = Note(change.path, change.before or b""), Note(change.path, change.after or b"")
    # Lines are compared as they are. A secret that is only hidden here must not look like one that is removed.
    shown_old, shown_new = (_lines(note, renderer.mask.of(note).slice(marker="<secret>")) for note in (old, new))
    for group in SequenceMatcher(None, _lines(old, old.text), _lines(new, new.text)).get_grouped_opcodes(2):
        (_, old_start, _, new_start, _), (_, _, old_end, _, new_end) = group[0], group[-1]
        yield f"@@ -{_range(old_start, old_end)} +{_range(new_start, new_end)} @@"
        for action, old_from, old_to, new_from, new_to in group:
            yield from ((" " if action == "equal" else "-") + line for line in shown_old[old_from:old_to])
            yield from ("+" + line for line in shown_new[new_from:new_to] if action != "equal")


def _range(start: int, end: int) -> str:
    return f"{start + bool(end)},{end - start}"


def _lines(note: Note, text: str) -> list[str]:
    return ("\ufeff" * bool(note.bom) + text).removesuffix("\n").split("\n") if text or note.bom else []
