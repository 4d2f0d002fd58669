"""The configuration and the recommended vault."""

import json
import os
from collections.abc import Iterator, Sequence
from datetime import date

from vault_audit.commands.init.files import NewFile, fill
from vault_audit.config.model import CONFIG_NAMES
from vault_audit.hosts.homes import HOMES, unread_homes
from vault_audit.messages.message import Language, first_few
from vault_audit.reports.terminal import one_line
from vault_audit.resources import load_data
from vault_audit.secrets.masking import redact
from vault_audit.sources import paths
from vault_audit.sources.disk import list_names
from vault_audit.workspace.names import folder_kind
from vault_audit.workspace.workspace import Workspace

_PATHS_NAMED = 6


def scaffold(root: str, language: Language, today: date) -> Iterator[NewFile]:
    """The recommended vault's files. A folder that is there under another name, such as `Archive`, is used."""
    existing = {
        folder_kind(name): name
        for name in sorted(list_names(root))
        if os.path.isdir(f"{root}/{name}") and name[0] != "."
    }
    starter = load_data("scaffold")
    folders = {name: existing.get(folder_kind(name) or name, name) for name in starter["folders"]}
    notes = {
        "/".join([folders[path.partition("/")[0]], path.partition("/")[2]]): texts
        for path, texts in starter["notes"].items()
    }
    for path, texts in notes.items():
        yield NewFile(
            f"{root}/{path}",
            texts[language].replace("<<today>>", str(today)).replace("90_Archive", folders["90_Archive"]),
        )
    for folder in folders.values():
        if not list_names(f"{root}/{folder}") and not any(path.startswith(folder + "/") for path in notes):
            yield NewFile(f"{root}/{folder}/.gitkeep", "")


def configuration(workspace: Workspace, homes: Sequence[str], language: Language) -> NewFile:
    root = workspace.root
    homes = homes or [home for _, home in unread_homes(workspace.agents, workspace.roots)]
    archives = {info.zone_root for info in workspace.folders.by_path.values() if info.zone == "archive"}

    def shown(found: Sequence[str]) -> str:
        inside = [paths.display(path, root) for path in found if paths.within(path, root)]
        return redact(one_line(", ".join(first_few(inside, _PATHS_NAMED))))

    text = fill(
        f"config.{language}.yaml",
        usual_home=HOMES[0].name,
        vaults=shown(workspace.vaults),
        agents=", ".join(dict.fromkeys(agent.title for agent in workspace.agents)),
        always_read=shown(sorted(workspace.map.startup_paths)),
        archives=shown(sorted(archives)),
        homes=json.dumps([paths.with_tilde(one) for one in homes if not paths.within(one, root)], ensure_ascii=False),
    )
    names = [f"{root}/{name}" for name in CONFIG_NAMES]
    return NewFile(next(filter(os.path.lexists, names), names[0]), text)
