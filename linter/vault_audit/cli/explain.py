"""`vault-audit explain`."""

import os
from argparse import Namespace

from vault_audit.cli.agent_option import AGENT
from vault_audit.cli.console import emit, notify, terminal_for
from vault_audit.cli.options import READING, SHOWING, output_format, shared
from vault_audit.config.catalog import Rule, builtin_rules, rules_named
from vault_audit.errors import AuditError
from vault_audit.messages.renderer import localize
from vault_audit.reports.rule_pages import examples, explanation
from vault_audit.reports.terminal import Terminal, pad

OPTIONS = {
    "rule": {"nargs": "?", "metavar": "RULE|PATH"},
    **AGENT,
    **output_format("text", "json"),
    **shared(*READING, *SHOWING),
}


def run(arguments: Namespace) -> int:
    terminal, name = terminal_for(arguments), (arguments.rule or "").lower()
    if _is_path(arguments.rule or ""):
        _explain_path(arguments, terminal)
        return 0
    if arguments.format != "text":
        raise AuditError("page-is-text")
    rules = rules_named(name, builtin_rules()) if name else list(builtin_rules().values())
    emit(_page(rules[0], terminal) if name == rules[0].name else _listing(rules, terminal))
    return 0


def _is_path(word: str) -> bool:
    """Whether a word names a file and not a rule.

    A folder that is called `secrets` or `size` is named as `./secrets`.
    """
    is_rule = any(word.lower() in (rule.name, rule.family) for rule in builtin_rules().values())
    return not is_rule and (os.path.lexists(word) or any(mark in word for mark in "./\\"))


def _explain_path(arguments: Namespace, terminal: Terminal) -> None:
    from vault_audit.cli.common import open_session
    from vault_audit.commands.explain_path import explain_path
    from vault_audit.discovery.notices import workspace_notices
    from vault_audit.reports.explanation import render_explanations, render_explanations_json

    arguments.paths = [arguments.rule]
    with open_session(arguments) as session:
        workspace = session.working_tree()
        explanations = explain_path(session, workspace, session.scope.targets[0], arguments.agent)
    notify(*map(session.renderer.render, workspace_notices(session.scope, workspace)))
    if arguments.format == "json":
        emit(render_explanations_json(explanations), encoding="utf-8")
    else:
        emit(render_explanations(explanations, terminal))


def _page(rule: Rule, terminal: Terminal) -> str:
    page = rule.page
    facts = [
        rule.family,
        localize(terminal.language, page.severity),
        *(f"{key}: {value}" for key, value in page.options.items()),
    ]
    text = explanation(rule, terminal.language).split("\n")
    text = [terminal.paint("bold", line) if line.startswith("## ") else line for line in text]
    heading, _, shown = examples(rule, terminal.language).partition("\n")
    title = f"{terminal.paint('bold', '# ' + rule.name)} ({', '.join(facts)})"
    return "\n".join(
        [title, "", page.summary[terminal.language], "", *text, "", terminal.paint("bold", heading), shown, ""]
    )


def _listing(rules: list[Rule], terminal: Terminal) -> str:
    lines, longest = [], max(len(rule.name) for rule in rules)
    for family in dict.fromkeys(rule.family for rule in rules):
        lines.append(terminal.paint("bold", family))
        for rule in (rule for rule in rules if rule.family == family):
            severity = terminal.paint(rule.page.severity, pad(localize(terminal.language, rule.page.severity), 7))
            lines.append(f"  {rule.name:<{longest}}  {severity}  {rule.page.summary[terminal.language]}")
    return "\n".join([*lines, "", localize(terminal.language, "explain-more"), ""])
