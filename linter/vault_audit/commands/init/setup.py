"""Setting up a vault: creating each file that was asked for, unless it is there."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from vault_audit.commands.init import starter
from vault_audit.commands.init.files import NewFile, SetupLine, created_or_kept, save
from vault_audit.commands.init.homes import AgentHome, find_homes
from vault_audit.commands.init.hooks import GitHook, is_written_by_pre_commit, with_this_python
from vault_audit.commands.init.settings_file import SettingsFile
from vault_audit.commands.init.workflow import install_source, workflow_file
from vault_audit.discovery.git_states import working_tree
from vault_audit.engine.session import Session
from vault_audit.errors import AuditError
from vault_audit.messages.message import FilePath, Message, ShellCommand
from vault_audit.sources import paths
from vault_audit.sources.git import Repository, find_top
from vault_audit.workspace.workspace import Workspace
from vault_audit.writing import peek


class SetupRequest(NamedTuple):
    """What is wanted besides the configuration."""

    scaffold: bool = False
    hook: bool = False
    pre_push: bool = False
    ci: bool = False
    # Where the workflow installs vault-audit from.
    source: str | None = None

    @property
    def stages(self) -> list[str]:
        """Git's names for the hooks."""
        return ["pre-commit"] * self.hook + ["pre-push"] * self.pre_push


class VaultSetup:
    """The folder that is being set up, and what was found for it."""

    def __init__(self, session: Session) -> None:
        self.session, self.scope = session, session.scope
        self.root = self.scope.targets[0]
        if not os.path.isdir(self.root):
            raise AuditError("not-a-folder", path=self.root)

    @cached_property
    def workspace(self) -> Workspace:
        return working_tree(replace(self.scope, roots=[self.root, *self.scope.roots[1:]]), self.session.now)

    @cached_property
    def homes(self) -> list[AgentHome]:
        return find_homes(self.scope, self.workspace)

    @property
    def vaults(self) -> list[str]:
        """The vaults in it. A plain folder is none, since the guard would take its source code for notes."""
        return [
            vault
            for vault in self.workspace.vaults
            if vault in self.workspace.folders.vaults and paths.within(vault, self.root)
        ]

    @property
    def config_path(self) -> str | None:
        """The configuration that the folder has, or that a folder above has for it."""
        path = self.scope.config.path
        return path if path and paths.parent(path) == self.scope.root else None

    def hook(self, stage: str) -> GitHook | None:
        """None outside a git repository."""
        top = find_top(self.root)
        return GitHook(Repository(top), stage, self.root, self.session.options.select) if top else None

    def run(self, request: SetupRequest) -> Iterator[SetupLine]:
        # Whatever can be refused is, before the first file is written.
        top = find_top(self.root)
        if (request.stages or request.ci) and not top:
            raise AuditError("no-repository-for-hook", path=self.root)
        language = self.session.options.language
        hooks = list(filter(None, map(self.hook, request.stages)))
        scripts = [hook.file(language) for hook in hooks]

        if request.scaffold:
            yield from map(created_or_kept, list(starter.scaffold(self.root, language, self.session.now.date())))
        yield from self._configure(adds_found_homes=not any(request))
        if top and request.ci:
            source = install_source(request.source)
            yield (line := created_or_kept(workflow_file(Repository(top), self.root, source)))
            if line.message.key == "created" and not source:
                yield SetupLine(Message("set-source"), is_notice=True)
        yield from install_hooks(hooks, scripts, request.source)

    def _configure(self, *, adds_found_homes: bool) -> Iterator[SetupLine]:
        """Create the configuration, or add the missing homes to it."""
        path = self.config_path
        found = self.homes if adds_found_homes or not path else []
        wanted = [*self.scope.targets[1:], *(home.folder for home in found if home.link != "works-here")]
        homes = [home for home in dict.fromkeys(wanted) if not paths.within(home, self.root)]
        if not path:
            options = self.session.options
            yield created_or_kept(starter.configuration(self.workspace, homes, options.language, self.session.mask))
        elif missing := [home for home in homes if not paths.nearest(home, self.scope.config.homes)]:
            _add_homes(path, missing)
            yield SetupLine(Message("init.homes-added", path=FilePath(path), homes=list(map(FilePath, missing))))
        else:
            yield SetupLine(Message("kept", path=FilePath(path)))


def _add_homes(path: str, homes: Sequence[str]) -> None:
    config = SettingsFile(path)
    if isinstance(only := config.values.get("homes"), str):
        config.remove(["homes"])
        config.append(["homes"], only)
    for home in homes:
        config.append(["homes"], paths.with_tilde(home))
    if change := config.change():
        save(path, change.after or b"", change.before)


def install_hooks(hooks: list[GitHook], scripts: list[NewFile], source: str | None) -> Iterator[SetupLine]:
    """Install each hook that can be, and only then raise for one that cannot."""
    refusals = []
    for hook, script in zip(hooks, scripts, strict=True):
        created = created_or_kept(script)
        present, path = peek(script.path) or b"", FilePath(script.path)
        if (mended := with_this_python(present)) != present:
            save(script.path, mended, present)
            yield SetupLine(Message("agent.updated", path=path))
        elif hook.is_called_by(present):
            yield created
        elif not is_written_by_pre_commit(present):
            refusals.append(AuditError("other-hook", path=script.path, advice=hook.advice))
        elif hook.is_in_pre_commit():
            yield SetupLine(Message("git.in-pre-commit", path=path))
        else:
            yield SetupLine(Message("git.add-to-pre-commit", path=path))
            for line in hook.pre_commit_entry(install_source(source)):
                yield SetupLine(Message("git.line", text={"en": line, "ja": line}))
            refusals.append(AuditError("pre-commit-entry", path=script.path))
        if not os.access(script.path, os.X_OK):
            yield SetupLine(Message("git.not-executable", path=path), is_notice=True)
        if created.message.key == "created" and len(hooks) == 1 and not hook.is_push:
            command = ShellCommand("init", "--pre-push", FilePath(hook.root))
            yield SetupLine(Message("git.offer-pre-push", command=command), is_notice=True)
    if refusals:
        raise refusals[0]
