"""`vault-audit init`."""

import os
from argparse import Namespace
from collections.abc import Iterable, Iterator

from vault_audit.cli.common import open_session
from vault_audit.cli.console import emit, notify, notify_error, tell, terminal_for
from vault_audit.cli.options import SWITCH, shared
from vault_audit.cli.prompts import can_ask, confirm
from vault_audit.commands.init.agent import AgentSetup
from vault_audit.commands.init.files import SetupLine
from vault_audit.commands.init.homes import INSTALLABLE, AgentHome, home_of
from vault_audit.commands.init.removal import remove_everything, remove_hook
from vault_audit.commands.init.setup import SetupRequest, VaultSetup, install_hooks
from vault_audit.discovery.git_scope import paths_for_git
from vault_audit.discovery.scope import Scope, default_target, enclosing_root, find_scope
from vault_audit.engine.session import Session
from vault_audit.errors import AuditError
from vault_audit.messages.message import FilePath, Message, ShellCommand
from vault_audit.sources import paths

OPTIONS = {
    **shared("path"),
    "--scaffold": SWITCH,
    "--hook": SWITCH,
    "--pre-push": SWITCH,
    "--agent": {"choices": tuple(INSTALLABLE)},
    "--ci": SWITCH,
    "--remove": SWITCH,
    **shared("--select"),
    "--source": {"metavar": "URL"},
    **shared("--home", "--today", "--lang"),
}


def run(arguments: Namespace) -> int:
    request = SetupRequest(arguments.scaffold, arguments.hook, arguments.pre_push, arguments.ci, arguments.source)
    if arguments.remove and (request.scaffold or request.ci or request.source):
        raise AuditError("remove-with-options")
    if request.scaffold:
        arguments.paths = arguments.paths or ["."]
        os.makedirs(paths.absolute(arguments.paths[0]), exist_ok=True)
    scope = find_scope(paths_for_git(arguments.paths), arguments.home)
    # By itself, --agent may be run from any folder, which is then neither read nor given a configuration.
    is_agent_only = arguments.agent and not any(request)
    with open_session(arguments, scope, may_walk=not is_agent_only or _is_in_vault(scope)) as session:
        if arguments.remove:
            _remove(session, request, arguments.agent)
        elif not (any(request) or arguments.agent):
            return _set_up_everything(VaultSetup(session), arguments)
        else:
            _show(session, () if is_agent_only else VaultSetup(session).run(request))
            if arguments.agent:
                _set_up_agent(session, arguments)
    return 0


def _is_in_vault(scope: Scope) -> bool:
    return bool(scope.config.path or enclosing_root(scope.root))


def _set_up_agent(session: Session, arguments: Namespace) -> None:
    from vault_audit.reports.diff import render_diff

    setup = AgentSetup(home_of(session.scope, arguments.agent))
    setup.plan_install(VaultSetup(session).vaults if _is_in_vault(session.scope) else [])
    if setup.skill_change:
        emit(render_diff([setup.skill_change], session.renderer, terminal_for(arguments)))
    _show(session, setup.apply())
    _show(session, [SetupLine(Message("agent.try-it"))])


def _set_up_everything(vault: VaultSetup, arguments: Namespace) -> int:
    """Write the configuration, offer what is missing, and audit. One offer that fails does not stop the others."""
    session, code = vault.session, 0
    _show(session, [*_found(vault), *vault.run(SetupRequest())])
    for home in (None, *vault.homes):
        try:
            _show(session, _offer_agent(vault, home) if home else _offer_hook(vault))
        except AuditError as error:
            notify_error(error.text(arguments.lang), arguments)
            code = 2
    _first_audit(vault, arguments)
    return code


def _found(vault: VaultSetup) -> Iterator[SetupLine]:
    yield from (SetupLine(Message("init.found-vault", path=FilePath(path))) for path in vault.vaults)
    for home in vault.homes:
        why = Message(f"init.{home.link}")
        yield SetupLine(Message("init.found-home", title=home.host.title, path=FilePath(home.folder_in_use), why=why))


def _offer_hook(vault: VaultSetup) -> Iterator[SetupLine]:
    hook, session = vault.hook("pre-commit"), vault.session
    if hook is None or hook.is_installed():
        return
    if not can_ask():
        yield _hint("init.hint-hook", "--hook", FilePath(vault.root))
    elif confirm(session.renderer.render(Message("init.ask-hook"))):
        yield from install_hooks([hook], [hook.file(session.options.language)], None)


def _offer_agent(vault: VaultSetup, home: AgentHome) -> Iterator[SetupLine]:
    setup, host = AgentSetup(home), home.host
    setup.plan_install(vault.vaults)
    if not setup.changes:
        return
    question = Message("init.ask-agent" if host.hook else "init.ask-skill", title=host.title)
    if not can_ask():
        yield _hint("init.hint-agent", "--agent", host.name, FilePath(vault.root))
    elif confirm(vault.session.renderer.render(question)):
        yield from setup.apply()


def _hint(key: str, *words: str | FilePath) -> SetupLine:
    return SetupLine(Message(key, command=ShellCommand("init", *words)), is_notice=True)


def _first_audit(vault: VaultSetup, arguments: Namespace) -> None:
    """The summary of an audit with the new configuration, and the next step."""
    from vault_audit.commands.check import check_all
    from vault_audit.reports.summary import next_step, what_was_found, what_was_read

    with open_session(Namespace(**vars(arguments) | {"select": ()}), find_scope([vault.scope.root])) as session:
        workspace = session.working_tree()
        if all(map(workspace.why_skipped, workspace.snapshot.files)):
            return
        report, _ = check_all(session, workspace)
    tell(["", *what_was_read(report, arguments.lang), what_was_found(report, arguments.lang)])
    if report.findings:
        step = next_step(report, arguments.lang)
        elsewhere = Message("init.in-folder", step=step, path=FilePath(session.scope.root))
        is_here = not arguments.paths or default_target()[0] == session.scope.root
        tell([step if is_here else session.renderer.render(elsewhere)])


def _remove(session: Session, request: SetupRequest, agent: str | None) -> None:
    vault = VaultSetup(session)
    lines = [line for hook in filter(None, map(vault.hook, request.stages)) for line in remove_hook(hook)]
    if agent:
        setup = AgentSetup(home_of(session.scope, agent))
        setup.plan_removal()
        lines += setup.apply()
    elif not request.stages:
        lines += remove_everything(vault)
    _show(session, lines or [SetupLine(Message("init.nothing-installed"))])


def _show(session: Session, lines: Iterable[SetupLine]) -> None:
    for message, is_notice in lines:
        if is_notice:
            notify(session.renderer.render(message))
        else:
            tell([session.renderer.render(message)])
