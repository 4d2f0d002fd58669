"""The rules: each a module under `checks/` and a page under `rules/`."""

import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib import import_module
from types import FunctionType
from typing import Any, Literal, get_args

from vault_audit import checks
from vault_audit.checks import ENTRY_POINTS, FAMILIES
from vault_audit.errors import AuditError, RuleDefinitionError, nearest
from vault_audit.resources import list_resources, read_resource
from vault_audit.workspace.folder_origins import ORIGINS, Origin

Severity = Literal["error", "warning", "info"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
# What a problem does to the agent, gravest first: a secret gets out; text is lost or never arrives; the agent is
# told two things, or one that is wrong; its prompt is wasted; or nothing yet.
Harm = Literal["leak", "loss", "conflict", "misleading", "waste", "upkeep"]
HARMS: tuple[Harm, ...] = get_args(Harm)
# One text for each language.
Wording = Mapping[str, str]
_LANGUAGES = ("en", "ja")


@dataclass(frozen=True)
class RulePage:
    """A rule's page: its front matter, and the text that `explain` prints."""

    severity: Severity
    summary: Wording
    messages: Mapping[str, Wording]
    help: Mapping[str, Wording]
    body: str
    harm: Harm = "upkeep"
    # Each option's default, which gives its type too: a number, a switch, a text or a list of texts.
    options: Mapping[str, Any] = field(default_factory=dict)
    # For a text option, the only values that it may have.
    choices: Mapping[str, Collection[str]] = field(default_factory=dict)
    # Whose text the rule judges: a list of origins, or `[all]`.
    origins: Collection[str] = ("owner",)


class Rule:
    """A rule's name, code and page. The last two are loaded only when they are needed."""

    def __init__(self, name: str, family: str) -> None:
        self.name = name
        self.family = family
        self.page_path = f"rules/{name}.md"

    def judges(self, origin: Origin) -> bool:
        # Every rule judges the owner's text, so most runs need not load the page to tell.
        return origin == "owner" or origin in self.page.origins or "all" in self.page.origins

    @cached_property
    def checks(self) -> Any:
        """The module, or any object, that has the entry points."""
        stem = self.name.replace("-", "_")
        module = import_module(f"vault_audit.checks.{self.family}.{stem}")
        path = f"checks/{self.family}/{stem}.py"
        for name, value in vars(module).items():
            is_own = isinstance(value, FunctionType) and value.__module__ == module.__name__
            if is_own and name.startswith(("check", "gather")) and name not in ENTRY_POINTS:
                advice = f"rename it {nearest(name, ENTRY_POINTS)} or _{name}"
                raise RuleDefinitionError(f"{path}: {name} is not an entry point; {advice}")
        if vars(module).keys().isdisjoint(ENTRY_POINTS):
            raise RuleDefinitionError(f"{path}: has no entry point; define check, check_note or check_file")
        return module

    @cached_property
    def page(self) -> RulePage:
        import frontmatter
        import yaml

        try:
            parsed: tuple[dict[str, Any], str] = frontmatter.parse(read_resource(f"{self.name}.md"))
            page = RulePage(**parsed[0], body=parsed[1])
        except yaml.YAMLError as error:
            raise RuleDefinitionError(f"{self.page_path}: mend the front matter: {error}") from None
        except TypeError:
            keys = "it needs severity, summary, messages and help, and may have harm, options, choices and origins"
            raise RuleDefinitionError(f"{self.page_path}: mend the front matter: {keys}") from None
        if page.severity not in SEVERITIES:
            raise RuleDefinitionError(f"{self.page_path}: `severity` must be one of {', '.join(SEVERITIES)}")
        if page.harm not in HARMS:
            raise RuleDefinitionError(f"{self.page_path}: `harm` must be one of {', '.join(HARMS)}")
        if not {*ORIGINS, "all"}.issuperset(page.origins):
            raise RuleDefinitionError(f"{self.page_path}: `origins` must be [all], or a list of {', '.join(ORIGINS)}")
        for key, wording in [("summary", page.summary), *page.messages.items(), *page.help.items()]:
            if not isinstance(wording, dict) or wording.keys() != set(_LANGUAGES):
                raise RuleDefinitionError(f"{self.page_path}: {key!r} needs a text for each of `en` and `ja`")
        return page


@cache
def builtin_rules() -> dict[str, Rule]:
    """One rule for each page in `rules/`. Its family is the folder that has the module of the same name."""
    pages = sorted(file.removesuffix(".md") for file in list_resources() if file.endswith(".md"))
    rules: dict[str, Rule] = {}
    for family in FAMILIES:
        modules = os.listdir(os.path.join(checks.__path__[0], family))
        rules |= {name: Rule(name, family) for name in pages if f"{name.replace('-', '_')}.py" in modules}
    for name in sorted(set(pages) - rules.keys()):
        raise RuleDefinitionError(f"rules/{name}.md has no module; write checks/FAMILY/{name.replace('-', '_')}.py")
    return rules


def rules_named(name: str, rules: Mapping[str, Rule]) -> list[Rule]:
    """The rule, or the rules of the family, with this name."""
    named = [rule for rule in rules.values() if name in (rule.name, rule.family)]
    if not named:
        raise AuditError("unknown-rule", name=name, nearest=nearest(name, [*rules, *FAMILIES]))
    return named
