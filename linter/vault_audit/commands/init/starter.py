"""The configuration and the recommended vault."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import get_args

from vault_audit.commands.init.files import NewFile, fill
from vault_audit.config.model import CONFIG_NAMES
from vault_audit.hosts.homes import HOMES
from vault_audit.messages.message import Language, first_few
from vault_audit.notes.mask import SecretMask
from vault_audit.reports.terminal import one_line
from vault_audit.resources import load_data
from vault_audit.sources import paths
from vault_audit.sources.disk import list_names
from vault_audit.workspace.names import folder_kind
from vault_audit.workspace.workspace import Workspace

_PATHS_NAMED = 6
# A comment is known by this much of its start. What was detected comes later in it.
_COMMENT_START = 6
_HOMES_LINE = r"(?:# )?homes:| *- "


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


def configuration(workspace: Workspace, homes: Sequence[str], language: Language, mask: SecretMask) -> NewFile:
    """A configuration that lists the homes, with what was detected in its comments."""
    root = workspace.root
    archives = {info.zone_root for info in workspace.folders.by_path.values() if info.zone == "archive"}

    def shown(found: Sequence[str]) -> str:
        inside = [mask.path(paths.display(path, root)) for path in found if paths.within(path, root)]
        return one_line(", ".join(first_few(inside, _PATHS_NAMED)))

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


def is_starter_configuration(text: str) -> bool:
    """Whether a configuration has only homes and the comments that it was created with."""

    def shape(config: str) -> list[str]:
        return [
            line[:_COMMENT_START] for line in config.splitlines() if line.strip() and not re.match(_HOMES_LINE, line)
        ]

    values = dict.fromkeys(("usual_home", "vaults", "agents", "always_read", "archives", "homes"), "")
    return any(shape(text) == shape(fill(f"config.{language}.yaml", **values)) for language in get_args(Language))
