"""Whether to block a write, and why."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from vault_audit.config.model import CONFIG_NAMES
from vault_audit.discovery.scope import Scope, enclosing_root, find_upward, load_config, project_root
from vault_audit.guard.coverage import may_land_in_vault, project_marked_by
from vault_audit.guard.partial_snapshot import PartialSnapshot
from vault_audit.guard.prefilter import NewWording, may_add_secret, may_drop_lines
from vault_audit.hosts.declaration import Host
from vault_audit.hosts.private import is_store_name
from vault_audit.hosts.vault_setting import configured_vault, vault_folder
from vault_audit.hosts.writes import ToolCall, Write
from vault_audit.messages.message import Language
from vault_audit.notes.cache import NoteCache
from vault_audit.sources import paths
from vault_audit.sources.version_control import VersionControl
from vault_audit.workspace.workspace import Workspace


def reason_to_block(host: Host, payload: Mapping[str, Any], vaults: Sequence[str], language: Language) -> str | None:
    """What to tell the agent, or None to let the call pass. The host must have a hook and a home."""
    assert host.hook
    assert host.home
    home, cwd = host.hook.home_of(payload) or host.home.path, paths.absolute(payload.get("cwd") or ".")
    named = [*map(paths.absolute, vaults), *map(vault_folder, filter(None, [configured_vault(home)]))]
    named = list(filter(os.path.isdir, named))
    call = ToolCall(str(payload.get("tool_name")), payload.get("tool_input") or {}, cwd, home, named)
    writes = host.hook.writes(call)
    writes = [write for write in writes if not is_store_name(paths.name(write.path))]
    if not any(write.text or write.old.text for write in writes):
        return None
    scope = _scope(writes, home, cwd if host.project else None, named)
    if not any(paths.nearest(write.path, scope.roots) or may_land_in_vault(write) for write in writes):
        return None
    wording = NewWording(writes)
    before = PartialSnapshot(scope.roots, scope.targets, wording)
    by_path = {before.real(write.path): write for write in writes}
    after = before.copy()
    for path, write in by_path.items():
        after.put(path, write.text.encode("utf-8", "replace"))
    workspace = Workspace(
        NoteCache(after),
        VersionControl(after, scope.roots),
        scope.roots,
        scope.config.layout,
        datetime.now(UTC),
        is_compared=lambda note: note.path in by_path or wording.may_be_in(note.text),
    )
    rules = ["secret-token", "secret-password"] if any(map(may_add_secret, writes)) else []
    notes = (reading.note for reader in workspace.map.readers for reading in reader.readings)
    others = (note for note in notes if note.path not in by_path)
    if any(map(workspace.is_compared, others)):
        rules.append("duplicate-rule")
    if any(may_drop_lines(write) and write.path in workspace.snapshot.files for write in by_path.values()):
        rules.append("lost-memory")
    if not rules:
        return None
    from vault_audit.engine.session import Options, Session
    from vault_audit.guard.decide import objection

    session = Session(replace(scope, targets=list(by_path)), Options(select=rules, language=language, may_walk=False))
    return objection(session, by_path, host.name, home, workspace, before)


def _scope(writes: list[Write], home: str, cwd: str | None, vaults: list[str]) -> Scope:
    """Its `named` folders are the vaults that the user has pointed to, which need no sign of being one."""
    folders = [next(filter(os.path.isdir, paths.upward(write.path))) for write in writes]
    config = load_config(find_upward([*folders, *vaults], CONFIG_NAMES))
    configured = [root for folder in folders if (root := project_root(folder, config)) and root != home]
    near = [enclosing_root(folder) for folder in (*folders, cwd) if folder and not paths.within(folder, home)]
    # A project's first host file is written before anything marks its folder.
    near += [project_marked_by(write.path) for write in writes if not paths.within(write.path, home)]
    roots = list(dict.fromkeys([*vaults, *configured, *filter(None, near), home]))
    return Scope(roots, [write.path for write in writes], vaults, config)
