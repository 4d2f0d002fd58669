"""The configuration, once read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from vault_audit.config.catalog import Rule, builtin_rules
from vault_audit.sources.globs import Globs
from vault_audit.workspace.structure import Layout

CONFIG_NAMES = (".vault-audit.yaml", ".vault-audit.yml")
BASELINE_NAME = ".vault-audit-baseline.json"
REVIEW_NAME = ".vault-audit-review.json"
# By rule: `severity` (which may be "off") and the rule's options.
RuleSettings = Mapping[str, Mapping[str, Any]]


class Override(NamedTuple):
    """Rule settings that apply to some paths only."""

    paths: Globs
    rules: RuleSettings


@dataclass(frozen=True)
class Config:
    """The contents of `.vault-audit.yaml`, or the defaults."""

    path: str | None = None
    homes: tuple[str, ...] = ()
    layout: Layout = field(default_factory=Layout)
    settings: RuleSettings = field(default_factory=dict)
    overrides: tuple[Override, ...] = ()
    rules: Mapping[str, Rule] = field(default_factory=builtin_rules)
    # The name by which Obsidian knows the vault, if its folder has another here, as a checkout in CI may.
    vault_name: str | None = None

    def setting(self, rule: str, name: str, applies: Callable[[Globs], bool]) -> Any:
        """What the configuration says, if anything. The last override that applies wins."""
        for globs, rules in reversed(self.overrides):
            if name in rules.get(rule, ()) and applies(globs):
                return rules[rule][name]
        return self.settings[rule].get(name) if rule in self.settings else None
