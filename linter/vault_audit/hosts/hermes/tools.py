"""What Hermes's memory and skill tools would write."""

import os
from collections.abc import Iterator

from vault_audit.hosts.writes import Arguments, ToolCall, Write, apply_edit, current_note, file_writes, text_argument
from vault_audit.notes.entries import DELIMITER, split_entries
from vault_audit.sources import paths


def tool_writes(call: ToolCall) -> list[Write]:
    if call.tool == "memory":
        return [_memory(call.arguments, call.home)]
    if call.tool == "skill_manage":
        return list(_skill(call.arguments, call.home))
    return file_writes(call)


def _memory(arguments: Arguments, home: str) -> Write:
    note = current_note(f"{home}/memories/{'USER' if arguments.get('target') == 'user' else 'MEMORY'}.md")
    entries = [entry.text for entry in split_entries(note)]
    for operation in arguments.get("operations") or [arguments]:
        content, old = (
            text_argument(operation, "content", "new_text").strip(),
            text_argument(operation, "old_text").strip(),
        )
        if operation.get("action") in ("replace", "remove") and old:
            entries = [entry for entry in entries if old not in entry]
        if operation.get("action") != "remove" and content and content not in entries:
            entries.append(content)
    return Write(note, note.path, DELIMITER.join(entries))


def _skill(arguments: Arguments, home: str) -> Iterator[Write]:
    name = text_argument(arguments, "name")
    if name and arguments.get("action") in ("create", "edit", "patch", "write_file"):
        existing = (
            folder
            for folder, _, names in os.walk(f"{home}/skills")
            if "SKILL.md" in names and os.path.basename(folder) == name
        )
        folder = next(existing, os.path.join(home, "skills", text_argument(arguments, "category"), name)).replace(
            os.sep, "/"
        )
        given = {key: value for key, value in arguments.items() if value is not None}
        yield apply_edit(current_note(paths.join(folder, text_argument(arguments, "file_path") or "SKILL.md")), given)
