"""What Hermes's memory and skill tools would write."""

import os

from vault_audit.errors import AuditError
from vault_audit.hosts.writes import (
    Arguments,
    PendingWrites,
    ToolCall,
    Write,
    file_writes,
    replaced,
    steps_of,
    text_argument,
)
from vault_audit.notes import yaml_text
from vault_audit.notes.entries import DELIMITER
from vault_audit.sources import paths
from vault_audit.sources.disk import read_text


def tool_writes(call: ToolCall) -> list[Write]:
    apply = {"memory": _apply_to_memory, "skill_manage": _apply_to_skill}.get(call.tool)
    if apply is None:
        return _file_writes(call)
    pending = PendingWrites()
    # A batch says once, beside its operations, what they have in common.
    common = {key: call.arguments.get(key) for key in ("target", "name", "category")}
    for operation in steps_of(call.arguments, "operations"):
        apply(pending, common | {key: value for key, value in operation.items() if value}, call.home)
    return pending.writes


def _file_writes(call: ToolCall) -> list[Write]:
    """The writes of a file tool, at each place where they may land.

    A relative path starts from the terminal's live folder, or else from `terminal.cwd`. The payload has neither.
    """
    writes = file_writes(call)
    absolute = {write.path for write in file_writes(call._replace(cwd=f"{call.cwd}/elsewhere"))}
    if all(write.path in absolute for write in writes):
        return writes
    folders = [*_terminal_folder(call.home), call.cwd]
    placed = [file_writes(call._replace(cwd=folder)) for folder in dict.fromkeys([*folders, *call.vaults])]
    # A file that exists shows which folder is meant.
    best = max(placed, key=lambda found: sum(bool(write.old.raw) for write in found if write.path not in absolute))
    is_known = any(write.old.raw for write in best if write.path not in absolute)
    likely = best if is_known else [write for found in placed[: len(set(folders))] for write in found]
    return list({write.path: write._replace(is_path_sure=write.path in absolute) for write in likely}.values())


def _terminal_folder(home: str) -> list[str]:
    """`terminal.cwd`, if it is set to a folder."""
    try:
        written = yaml_text.load(read_text(f"{home}/config.yaml"))["terminal"]["cwd"]
        folder = os.path.expanduser(os.path.expandvars(written))
    except (AuditError, yaml_text.YamlError, LookupError, TypeError):
        return []
    return [paths.absolute(folder)] if os.path.isabs(folder) and os.path.isdir(folder) else []


def _apply_to_memory(pending: PendingWrites, operation: Arguments, home: str) -> None:
    path = f"{home}/memories/{'USER' if operation.get('target') == 'user' else 'MEMORY'}.md"
    entries = [entry for piece in pending.text(path).split(DELIMITER) if (entry := piece.strip())]
    action, old = operation.get("action"), text_argument(operation, "old_text", "old_string").strip()
    content = text_argument(operation, "content", "new_text", "new_string").strip()
    if action == "patch":
        pending.put(path, replaced(DELIMITER.join(entries), old, content))
        return
    if action in ("replace", "remove") and old:
        entries = [entry for entry in entries if old not in entry]
    if action != "remove" and content and content not in entries:
        entries.append(content)
    pending.put(path, DELIMITER.join(entries))


def _apply_to_skill(pending: PendingWrites, operation: Arguments, home: str) -> None:
    if not (name := text_argument(operation, "name")):
        return
    folder = _skill_folder(pending, home, name) or paths.join(
        f"{home}/skills", f"{text_argument(operation, 'category') or '.'}/{name}"
    )
    path = paths.join(folder, text_argument(operation, "file_path") or "SKILL.md")
    if operation.get("action") in ("delete", "remove_file"):
        pending.put(path, "")
    else:
        pending.edit(path, operation)


def _skill_folder(pending: PendingWrites, home: str, name: str) -> str | None:
    """Where the skill is, or where an earlier operation of the batch has made it."""
    for write in pending.writes:
        if write.path.endswith(f"/{name}/SKILL.md"):
            return paths.parent(write.path)
    for folder, _, names in os.walk(f"{home}/skills"):
        if "SKILL.md" in names and (path := folder.replace(os.sep, "/")).endswith(f"/{name}"):
            return path
    return None
