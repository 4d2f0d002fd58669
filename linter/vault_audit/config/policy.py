"""Which rules run, and with what severity and options, at each path."""

from collections.abc import Iterable
from typing import Any

from vault_audit.checks import OPT_IN, USAGE
from vault_audit.config.catalog import Rule, rules_named
from vault_audit.config.model import Config
from vault_audit.errors import RuleDefinitionError
from vault_audit.workspace.workspace import Workspace


def choose_rules(config: Config, select: Iterable[str], ignore: Iterable[str]) -> list[Rule]:
    select = list(select)
    selected = {rule.name for name in select for rule in rules_named(name, config.rules)} or set(config.rules)
    selected -= {name for name in selected if config.rules[name].family == USAGE and not select}
    selected -= OPT_IN - {*select, *config.settings}
    selected -= {rule.name for name in ignore for rule in rules_named(name, config.rules)}
    revived = {name for _, rules in config.overrides for name in rules if rules[name].get("severity", "off") != "off"}
    selected -= {name for name, values in config.settings.items() if values.get("severity") == "off"} - revived
    return [rule for name, rule in config.rules.items() if name in selected]


class Policy:
    """The rules that are running in a workspace, and their settings at each path."""

    def __init__(self, config: Config, rules: Iterable[Rule], workspace: Workspace) -> None:
        self.config = config
        self._running = {rule.name: rule for rule in rules}
        self._workspace = workspace

    def is_running(self, rule: str) -> bool:
        return rule in self._running

    def rule_with(self, entry_point: str) -> Rule | None:
        """The running rule that defines an entry point, of those that only one rule has."""
        return next((rule for rule in self._running.values() if hasattr(rule.checks, entry_point)), None)

    def setting(self, rule: str, name: str, path: str) -> Any:
        return self.config.setting(rule, name, lambda globs: self._workspace.matches(globs, path))

    def option(self, rule: str, name: str, path: str) -> Any:
        if (value := self.setting(rule, name, path)) is not None:
            return value
        defaults = self.config.rules[rule].page.options
        if name not in defaults:
            raise RuleDefinitionError(f"rules/{rule}.md has no option {name!r}; give its default under `options`")
        return defaults[name]
