"""`init --remove`: taking out what `init` has put in. What the owner has edited stays, and is named."""

import os
from collections.abc import Iterator

from vault_audit.commands.init.agent import AgentSetup
from vault_audit.commands.init.files import SetupLine
from vault_audit.commands.init.homes import AgentHome
from vault_audit.commands.init.hooks import GitHook, is_written_by_init
from vault_audit.commands.init.setup import VaultSetup
from vault_audit.commands.init.starter import is_starter_configuration
from vault_audit.commands.init.workflow import WORKFLOW
from vault_audit.messages.message import FilePath, Message
from vault_audit.sources import paths
from vault_audit.sources.disk import read_text
from vault_audit.sources.git import find_top
from vault_audit.writing import peek


def remove_everything(vault: VaultSetup) -> Iterator[SetupLine]:
    """The hooks, the guards and skills that serve no other vault, and the configuration."""
    for setup in [_plan_leaving(home, vault.root) for home in vault.homes]:
        yield from setup.apply()
    for hook in filter(None, map(vault.hook, ("pre-commit", "pre-push"))):
        yield from remove_hook(hook)
    if vault.config_path:
        yield _remove(vault.config_path, is_unedited=is_starter_configuration(read_text(vault.config_path)))
    for path in (
        f"{find_top(vault.root) or vault.root}/{WORKFLOW}",
        vault.scope.baseline_path,
        vault.scope.review_path,
    ):
        if os.path.exists(path):
            yield SetupLine(Message("init.left", path=FilePath(path)), is_notice=True)


def remove_hook(hook: GitHook) -> Iterator[SetupLine]:
    script = peek(hook.path) or b""
    if not hook.is_called_by(script):
        return
    if is_written_by_init(script) and not hook.is_for_this_vault(script):
        yield SetupLine(Message("init.other-vaults-hook", path=FilePath(hook.path)), is_notice=True)
    else:
        yield _remove(hook.path, is_unedited=is_written_by_init(script))


def _plan_leaving(home: AgentHome, root: str) -> AgentSetup:
    setup = AgentSetup(home)
    ours = [vault for vault in setup.vaults if paths.within(paths.absolute(vault), root)]
    if not any(os.path.isdir(paths.absolute(vault)) for vault in setup.vaults if vault not in ours):
        setup.plan_removal()
    elif ours:
        setup.plan_install([], without=ours)
    return setup


def _remove(path: str, *, is_unedited: bool) -> SetupLine:
    if is_unedited:
        os.unlink(path)
    return SetupLine(Message("init.removed" if is_unedited else "init.edited", path=FilePath(path)), not is_unedited)
