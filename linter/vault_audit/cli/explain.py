"""`vault-audit explain`."""

from argparse import Namespace

from vault_audit.cli.console import emit, terminal_for
from vault_audit.cli.options import SHOWING, shared
from vault_audit.config.catalog import Rule, builtin_rules, rules_named
from vault_audit.messages.renderer import localize
from vault_audit.reports.rule_pages import examples, explanation
from vault_audit.reports.terminal import Terminal, pad

OPTIONS = {"rule": {"nargs": "?", "metavar": "RULE"}, **shared(*SHOWING)}


def run(arguments: Namespace) -> int:
    terminal, name = terminal_for(arguments), (arguments.rule or "").lower()
    rules = rules_named(name, builtin_rules()) if name else list(builtin_rules().values())
    emit(_page(rules[0], terminal) if name == rules[0].name else _listing(rules, terminal))
    return 0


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
