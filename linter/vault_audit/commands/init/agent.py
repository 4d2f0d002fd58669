"""`init --agent`: the skill and the guard, in a host's own folder."""

import json
import os
import re
import shlex
import shutil
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from vault_audit import writing
from vault_audit.commands.init.files import fill
from vault_audit.commands.init.hooks import own_command
from vault_audit.commands.init.json_settings import append_to_json
from vault_audit.discovery.scope import Scope, disk_folder
from vault_audit.engine.fingerprints import fingerprint
from vault_audit.errors import AuditError
from vault_audit.fixes.plan import FileChange
from vault_audit.hosts.declaration import Home, HookSetting, Host
from vault_audit.hosts.homes import hosts_of
from vault_audit.hosts.settings import parse_json5
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Note
from vault_audit.review.readers import SKILL_NAME
from vault_audit.sources import paths

# The skill's last line has the digest of the rest, which tells an older copy from one that the owner has edited.
_STAMP = "Installed by vault-audit ({}).\n"
_UNSTAMPED = re.compile(r"(.*\n)[^\n]+\n*", re.DOTALL)


class AgentSetup(NamedTuple):
    """The changes that install the skill and the guard, and what the owner should know or has still to do."""

    changes: list[FileChange]
    kept: list[str]
    notices: list[Message]


def plan_agent_setup(scope: Scope, host: Host, home: Home) -> AgentSetup:
    """Work out the changes and write nothing, so that settings that cannot be merged stop the skill too."""
    folder = next((target for target in scope.targets if _is_own_folder(host, home, target)), home.path)
    setup = AgentSetup([], [], [])
    _add_skill(setup, f"{folder}/skills/{SKILL_NAME}/SKILL.md", folder)
    if host.hook:
        setting = host.hook.setting
        vaults = [target for target in scope.targets if os.path.isdir(f"{target}/.obsidian")]
        command = own_command("guard", host.name, *(word for vault in vaults for word in ("--vault", vault)))
        _add_guard(setup, f"{folder}/{setting.file}", setting, host.name, command)
        setup.notices.append(setting.next_step)
    else:
        setup.notices.append(Message("agent.no-hook", title=host.title))
    return setup


def make_changes(setup: AgentSetup) -> Iterator[Message]:
    for change in setup.changes:
        os.makedirs(paths.parent(change.path), exist_ok=True)
        try:
            writing.replace(change.path, change.after or b"", expected=change.before)
        except writing.ChangedError:
            raise AuditError(f"{change.path}: changed meanwhile, and was left alone; run this again") from None
        yield Message("created" if change.before is None else "agent.updated", path=FilePath(change.path))
    yield from (Message("kept", path=FilePath(path)) for path in setup.kept)


def _is_own_folder(host: Host, home: Home, folder: str) -> bool:
    """Whether it is the host's home. A project's settings are shared, so a local path does not belong in them."""
    listing = disk_folder(folder)
    return home.is_at(folder, listing.names) or (not host.project and host in hosts_of(listing))


def _read(path: str) -> bytes | None:
    try:
        with open(path, "rb") as file:
            return file.read()
    except FileNotFoundError:
        return None


def _add_skill(setup: AgentSetup, path: str, home: str) -> None:
    text = fill("SKILL.md", name=SKILL_NAME, program=own_command(), home=shlex.quote(home))
    before = _read(path)
    old = Note(path, before or b"").text
    if old == _stamped(text):
        setup.kept.append(path)
    elif before is None or ((body := _UNSTAMPED.fullmatch(old)) and old == _stamped(body[1])):
        setup.changes.append(FileChange(path, before, path, _stamped(text).encode("utf-8", "surrogateescape")))
    else:
        setup.notices.append(Message("agent.edited-skill", path=FilePath(path)))


def _stamped(text: str) -> str:
    return text + _STAMP.format(fingerprint(text)[:8])


def _add_guard(setup: AgentSetup, path: str, setting: HookSetting, host: str, command: str) -> None:
    before = _read(path)
    note = Note(path, before or b"")
    if not note.is_utf8:
        raise AuditError(f"{path}: is not UTF-8 text; nothing was changed")
    settings = _parse(path, note.text)
    entries = _list_at(path, settings, setting.keys)
    guards = [one for one in _commands(entries) if re.search(rf"vault.audit.* guard {re.escape(host)}\b", one)]
    if guards:
        setup.kept.append(path)
        if not any(map(_can_run, guards)):
            setup.notices.append(Message("agent.dead-guard", path=FilePath(path), command=command))
        return
    entries.append(entry := setting.entry(command))
    text = _append(path, note.text, setting.keys, entry)
    if text is None or _parse(path, text) != settings:
        raise AuditError(
            f"{path}: cannot be added to without changing other settings; nothing was changed."
            f" Add this under {'.'.join(setting.keys)} yourself: {json.dumps(entry, ensure_ascii=False)}"
        )
    text = text.replace("\n", "\r\n") if b"\r\n" in note.raw else text
    setup.changes.append(FileChange(path, before, path, note.bom + text.encode("utf-8", "surrogateescape")))


def _append(path: str, text: str, keys: tuple[str, ...], entry: dict[str, Any]) -> str | None:
    if path.endswith(".json"):
        return append_to_json(text, keys, entry)
    from ruamel.yaml.error import YAMLError

    from vault_audit.commands.init.yaml_settings import append_to_yaml

    try:
        return append_to_yaml(text, keys, entry)
    except YAMLError:  # such as an alias to another block
        return None


def _parse(path: str, text: str) -> Any:
    is_json = path.endswith(".json")
    try:
        settings = parse_json5(text.strip() or "{}") if is_json else yaml.safe_load(text)
    except (ValueError, yaml.YAMLError, RecursionError):
        # The parser's own message would quote the line, which may hold a key.
        raise AuditError(f"{path}: not valid {'JSON' if is_json else 'YAML'}; nothing was changed") from None
    return {} if settings is None else settings


def _list_at(path: str, settings: Any, keys: tuple[str, ...]) -> list[Any]:
    """The list under these keys, which is created in `settings` if it is missing."""
    node = settings
    for key in keys:
        if isinstance(node, dict) and node.get(key) is None:
            node[key] = [] if key == keys[-1] else {}
        node = node[key] if isinstance(node, dict) else None
    if not isinstance(node, list):
        raise AuditError(f"{path}: {'.'.join(keys)} is not a list in a mapping; nothing was changed")
    return node


def _commands(value: Any) -> Iterator[str]:
    if isinstance(value, dict) and isinstance(value.get("command"), str):
        yield value["command"]
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _commands(item)


def _can_run(command: str) -> bool:
    try:
        return shutil.which(os.path.expanduser(os.path.expandvars(shlex.split(command)[0]))) is not None
    except ValueError:
        return False
