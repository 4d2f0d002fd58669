"""Reading `.vault-audit.yaml`. Every fault is reported with its line."""

import os
import re
import unicodedata
from collections.abc import Collection
from typing import Any, NoReturn

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from vault_audit.checks import FAMILIES, OPT_IN
from vault_audit.checks.custom import CustomCheck
from vault_audit.config.catalog import SEVERITIES, Rule, RulePage, builtin_rules, rules_named
from vault_audit.config.model import Config, Override, RuleSettings
from vault_audit.errors import AuditError, Phrase, nearest
from vault_audit.notes import yaml_text
from vault_audit.sources import paths
from vault_audit.sources.globs import Globs, is_valid_glob
from vault_audit.workspace.folder_origins import ORIGINS
from vault_audit.workspace.structure import TIERS, Layout

_KEYS = ("vault_name", "homes", "exclude", "always_read", "tiers", "origins", "rules", "overrides", "custom")
_CUSTOM_KEYS = ("name", "pattern", "message", "help", "tiers", "severity")
# A pattern that the owner forbids is certain, in anything that the owner keeps and may edit.
_CUSTOM_ORIGINS = ("owner", "stock", "checkout", "clipping", "log", "test")
_LEVELS = (*SEVERITIES, "off")
# The hint for each character that is typed in place of YAML's own.
_LOOK_ALIKES = {"\t": "tab", "\u00a0": "no-break-space", "\u3000": "wide-space", "：": "wide-colon", "```": "fence"}


def read_config(path: str, text: str) -> Config:
    try:
        root = yaml_text.compose(text)
    except yaml_text.YamlError as error:
        nearby = "".join(text.split("\n")[max(error.line - 1, 0) : error.line + 1])
        hint = next((name for mark, name in _LOOK_ALIKES.items() if mark in nearby), "")
        hint = "quote-pattern" if re.search(r"(?:[-:] |[\[,]) *[!*]", nearby) else hint
        key = "invalid-yaml-hint" if hint else "invalid-yaml"
        raise AuditError(
            key, path=path, line=str(error.line + 1), cause=error.cause, hint=hint and Phrase(hint)
        ) from None
    return _ConfigParser(path).read(root)


class _ConfigParser:
    """Turns the YAML nodes of a configuration into a `Config`."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._rules = dict(builtin_rules())

    def read(self, root: Node | None) -> Config:
        top = self._mapping(root, _KEYS, "key")
        for node in self._sequence(top.get("custom")):
            self._add_custom(node)
        tiers = self._mapping(top.get("tiers"), TIERS, "tier")
        origins = self._mapping(top.get("origins"), ORIGINS, "origin")
        always_read = top.get("always_read")
        layout = Layout(
            exclude=Globs(patterns) if (patterns := self._globs(top.get("exclude"))) else None,
            always_read=None if _is_empty(always_read) else tuple(self._globs(always_read)),
            tiers={tier: Globs(self._globs(tiers[tier])) for tier in TIERS if tier in tiers},
            origins={origin: Globs(self._globs(origins[origin])) for origin in ORIGINS if origin in origins},
        )
        homes = tuple(self._home(self._text(node)) for node in self._sequence(top.get("homes")))
        overrides = tuple(self._override(node) for node in self._sequence(top.get("overrides")))
        # An opt-in rule that only an override names is off elsewhere.
        elsewhere = {name: {"severity": "off"} for override in overrides for name in OPT_IN & override.rules.keys()}
        settings = {**elsewhere, **self._settings(top.get("rules"))}
        name = self._text(top["vault_name"]) if "vault_name" in top else None
        return Config(self._path, homes, layout, settings, overrides, self._rules, name)

    def _home(self, written: str) -> str:
        expanded = os.path.expanduser(os.path.expandvars(written.replace("\\", "/").replace("\0", "")))
        return paths.absolute(os.path.join(paths.parent(self._path), expanded))

    def _override(self, node: Node) -> Override:
        fields = self._mapping(node, ("paths", "rules"), "key", required=("paths", "rules"))
        return Override(Globs(self._globs(fields["paths"])), self._settings(fields["rules"]))

    def _settings(self, node: Node | None) -> RuleSettings:
        settings: dict[str, dict[str, Any]] = {}
        given = self._mapping(node, [*self._rules, *FAMILIES], "rule")
        # A rule's own setting wins over its family's.
        for name in sorted(given, key=lambda name: name in self._rules):
            values = self._rule_setting(given[name], self._rules[name].page if name in self._rules else None)
            for rule in rules_named(name, self._rules):
                # A family's severity does not turn on its opt-in rules.
                if rule.name not in OPT_IN or rule.name in given:
                    settings.setdefault(rule.name, {}).update(values)
        return settings

    def _rule_setting(self, node: Node, page: RulePage | None) -> dict[str, Any]:
        fields = (
            self._mapping(node, ["severity", *(page.options if page else ())], "option")
            if isinstance(node, MappingNode)
            else {"severity": node}
        )
        values: dict[str, Any] = {}
        for key, value in fields.items():
            if key == "severity":
                is_false = isinstance(value, ScalarNode) and value.value.lower() in ("false", "no")
                values[key] = "off" if is_false else self._choice(value, _LEVELS, "severity")
            elif page:
                values[key] = self._option(value, key, page)
        return values

    def _option(self, node: Node, key: str, page: RulePage) -> Any:
        """A value of the same type as the option's default."""
        default = page.options[key]
        if key in page.choices:
            return self._choice(node, page.choices[key], key)
        if isinstance(default, bool):
            return self._choice(node, ("true", "false", "yes", "no"), key) in ("true", "yes")
        if isinstance(default, list):
            return [self._text(item) for item in self._sequence(node)]
        return self._number(node, key) if isinstance(default, int) else self._text(node)

    def _add_custom(self, node: Node) -> None:
        import re2

        fields = self._mapping(node, _CUSTOM_KEYS, "key", required=("name", "pattern", "message"))
        name = self._text(fields["name"])
        if not re.fullmatch(r"[a-z][a-z0-9-]*", name):
            self._fail(fields["name"], Phrase("rule-name"))
        if name in self._rules or name in FAMILIES or name == "custom":
            self._fail(fields["name"], Phrase("name-taken", name=name))
        options = re2.Options()
        options.log_errors = False
        try:
            pattern = re2.compile("(?m)" + self._text(fields["pattern"]), options)
        except re2.error as error:
            cause = os.fsdecode(error.args[0]).partition(":")[0]
            self._fail(fields["pattern"], Phrase("not-re2", cause=cause))
        message = self._text(fields["message"])
        advice = {
            "en": "Edit the text, or allow this rule on the line.",
            "ja": "文を直すか、この行でルールを許可してください。",
        }
        advice = _in_any_language(self._text(fields["help"])) if "help" in fields else advice
        severity: Any = self._choice(fields["severity"], SEVERITIES, "severity") if "severity" in fields else "warning"
        rule = self._rules[name] = Rule(name, "custom")
        tiers = frozenset(self._choice(tier, TIERS, "tier") for tier in self._sequence(fields.get("tiers")))
        rule.checks = CustomCheck(pattern, tiers)
        origins = ORIGINS if "template" in tiers else _CUSTOM_ORIGINS
        summary = {"en": message, "ja": message}
        messages = {"match": _in_any_language(message)}
        rule.page = RulePage(severity, summary, messages, {"default": advice}, message, origins=origins)

    def _mapping(
        self, node: Node | None, valid: Collection[str], what: str, required: Collection[str] = ()
    ) -> dict[str, Node]:
        if node is None or (_is_empty(node) and not required):
            return {}
        if not isinstance(node, MappingNode):
            self._fail(node, Phrase("not-pairs", what=what, example=next(iter(valid))))
        fields: dict[str, Node] = {}
        for key, value in node.value:
            name = self._choice(key, valid, what)
            if name in fields:
                self._fail(key, Phrase("given-twice", name=name))
            fields[name] = value
        if missing := [name for name in required if name not in fields]:
            self._fail(node, Phrase("key-missing", name=missing[0]))
        return fields

    def _sequence(self, node: Node | None) -> list[Node]:
        """A single item need not be in brackets."""
        if node is None or _is_empty(node):
            return []
        return list(node.value) if isinstance(node, SequenceNode) else [node]

    def _globs(self, node: Node | None) -> list[str]:
        patterns = []
        for item in self._sequence(node):
            # Windows users write backslashes between folders.
            patterns.append(re.sub(r"\\(?![\[\]#! ?])", "/", self._text(item)))
            patterns[-1] = patterns[-1][1:] if patterns[-1].startswith("./") else patterns[-1]
            if not is_valid_glob(patterns[-1]):
                self._fail(item, Phrase("not-a-glob"))
        return patterns

    def _text(self, node: Node) -> str:
        if node.tag.startswith("!"):
            self._fail(node, Phrase("quote-pattern"))
        if node.value == "":
            self._fail(node, Phrase("value-missing"))
        if not isinstance(node, ScalarNode):
            self._fail(node, Phrase("not-text"))
        return str(node.value)

    def _number(self, node: Node, key: str) -> int:
        digits = re.sub("[,_]", "", unicodedata.normalize("NFKC", node.value)) if isinstance(node, ScalarNode) else ""
        if not re.fullmatch(r"[0-9]{1,12}", digits):
            self._fail(node, Phrase("not-whole", key=key))
        return int(digits)

    def _choice(self, node: Node, valid: Collection[str], what: str) -> str:
        written = unicodedata.normalize("NFKC", self._text(node)).strip()
        spelled = {name.replace("_", "-"): name for name in valid}.get(written.lower().replace("_", "-"))
        if spelled is None:
            self._fail(node, Phrase("unknown-word", what=what, word=written, nearest=nearest(written, valid)))
        return spelled

    def _fail(self, node: Node, cause: Phrase) -> NoReturn:
        raise AuditError("config", path=self._path, line=str(node.start_mark.line + 1), cause=cause)


def _is_empty(node: Node | None) -> bool:
    return node is None or node.tag.endswith(":null")


def _in_any_language(text: str) -> dict[str, str]:
    template = text.replace("{", "{{").replace("}", "}}")
    return {"en": template, "ja": template}
