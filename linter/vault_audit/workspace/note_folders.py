"""The folders in which the notes that go with an always-read file are sought and made."""

from vault_audit.hosts.model import Agent
from vault_audit.hosts.vault_setting import vault_folder
from vault_audit.sources import paths
from vault_audit.workspace.names import folder_kind
from vault_audit.workspace.workspace import Workspace

_NOTES_FOLDER = "agent-notes"
_SITE_FILES = frozenset({"index.html", "_config.yml", "conf.py", ".vitepress", "mkdocs.yml", "docusaurus.config.js"})


def base_folder(workspace: Workspace, source: str, agent: Agent | None) -> str:
    """The vault that goes with the source, or else its agent's own folder."""
    vaults = workspace.folders.vaults
    if own := workspace.folder_info(source).vault:
        return own
    if agent and agent.vault_setting and (named := vault_folder(agent.vault_setting[0])) in vaults:
        return named
    if agent and len(vaults) == 1 and agent.root in workspace.folders.homes:
        return vaults[0]
    return agent.root if agent else workspace.vault_of(source)


def notes_folder(workspace: Workspace, source: str, agent: Agent | None, base: str) -> str:
    """The folder for new notes that take text from the source."""
    file = workspace.host_files.get(source)
    if file and file.project:
        return paths.parent(source)  # the index of a folder of memories
    is_memory = file is not None and file.role != "repository"
    if is_memory and agent and agent.notes_folder:
        return agent.notes_folder
    folders = [child for child in workspace.snapshot.children(base) if workspace.snapshot.is_folder(child)]
    ignored = workspace.versions.ignored_among([f"{folder}/note.md" for folder in folders])
    folders = [folder for folder in folders if f"{folder}/note.md" not in ignored]
    if found := [folder for folder in folders if folder_kind(folder) == "references"]:
        return found[0]
    if any(paths.parent(folder) == base for folder in workspace.folders.system_folders):
        return f"{base}/40_References"
    docs, names = f"{base}/docs", workspace.snapshot.names
    # Notes among a site's pages would be published with them.
    is_site = not _SITE_FILES.isdisjoint({*names(docs), *names(base)})
    return f"{base}/{_NOTES_FOLDER}" if docs not in folders or is_site else docs
