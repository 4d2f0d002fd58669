import re
from collections.abc import Iterator

from vault_audit.checks.model import Context, Problem
from vault_audit.hosts.model import Agent
from vault_audit.hosts.vault_setting import vault_folder
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    declared = [reading.note for reading in workspace.map.declared]
    agents = [agent for agent in workspace.agents if agent.files] if declared else []
    for agent in agents:
        vault = FilePath(workspace.vault_of(declared[0].path))
        if agent.vault_setting and not _is_one_of(workspace, declared, agent.vault_setting[0]):
            written, at = agent.vault_setting
            yield Problem(at, Message("other-folder", written=written, vault=vault), identity="setting")
        elif not _points_to(workspace, agent, declared):
            first = next(iter(agent.files.values())).note
            yield Problem(
                first.top(),
                Message("no-pointer", host=agent.title, vault=vault),
                subject=agent.root,
                identity=agent.host,
            )


def _is_one_of(workspace: Workspace, notes: list[Note], written: str) -> bool:
    vaults = {paths.folded(workspace.vault_of(note.path)) for note in notes}
    # A path from another system, as under WSL, can be matched by its last folder only.
    if re.match(r"[A-Za-z]:[\\/]", written) and not re.match(r"[A-Za-z]:", workspace.root):
        return paths.folded(re.split(r"[\\/]+", written.rstrip("\\/"))[-1]) in set(map(paths.name, vaults))
    return paths.folded(vault_folder(written)) in vaults


def _points_to(workspace: Workspace, agent: Agent, notes: list[Note]) -> bool:
    selves = [
        other for other in workspace.agents if other is agent or (other.host == agent.host and not agent.is_profile)
    ]
    readers = [reader for reader in workspace.map.readers if any(one in reader.agents for one in selves)]
    loaded = [one.note for reader in readers for one in reader.always if one.when == "every-prompt" or one.is_inferred]
    if any(reading.chain for reader in readers for reading in reader.at_startup if reading.is_declared):
        return True
    loaded += [skill.note for skill in agent.skills if skill.listed]
    names = {paths.name(note.path) for note in notes} | {f"[[{paths.stem(note.path)}" for note in notes}
    names |= {paths.stem(note.path) for note in notes if "-" in paths.stem(note.path)}
    # "System" alone is an everyday word.
    names |= {f"{name}/" if name.isalpha() else name for name in map(paths.name, workspace.folders.system_folders)}
    wanted = [paths.folded(name) for name in names]
    return any(name in text for text in (paths.folded(note.text) for note in loaded) for name in wanted)
