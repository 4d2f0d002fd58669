"""The options that several commands take. A command's module lists its own in `OPTIONS`.

Their help is in `rules/data/messages/help.yaml`.
"""

from collections.abc import Callable
from datetime import date
from typing import Any

from vault_audit.errors import AuditError

# By name, the arguments of `add_argument`.
OptionTable = dict[str, dict[str, Any]]
FORMATS = ("text", "concise", "json", "sarif", "github", "gitlab", "markdown", "html", "obsidian")
SWITCH = {"action": "store_true"}


def comma_separated(text: str) -> list[str]:
    return [name.strip().lower() for name in text.split(",") if name.strip()]


def repeatable(metavar: str, read: Callable[[str], list[str]] = lambda one: [one]) -> dict[str, Any]:
    return {"action": "extend", "type": read, "default": [], "metavar": metavar}


def output_format(*choices: str) -> OptionTable:
    return {"--format": {"choices": choices, "default": "text"}}


def at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not (text.isdecimal() and int(text) >= least):
            raise AuditError("not-a-number", text=text, least=least)
        return int(text)

    return whole_number


def _revision(text: str) -> str | None:
    """The revision, or None for the all-zero commit that CI gives as the start of a new branch."""
    return None if text in ("0" * 40, "0" * 64) else text


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise AuditError("not-a-date", text=text) from None


_SHARED: OptionTable = {
    "paths": {"nargs": "*", "metavar": "PATH"},
    "path": {"nargs": "?", "metavar": "PATH"},
    "--home": repeatable("DIR"),
    "--config": {"metavar": "FILE"},
    "--no-gitignore": SWITCH,
    "--today": {"type": _day, "metavar": "YYYY-MM-DD"},
    "--select": repeatable("RULES", comma_separated),
    "--ignore": repeatable("RULES", comma_separated),
    "--since": {"type": _revision, "metavar": "REF"},
    "--apply": SWITCH,
    **output_format(*FORMATS),
    "--output": {"metavar": "FILE"},
    "--fail-on": {"choices": ("error", "warning", "info", "never"), "default": "error"},
    "--verbose": SWITCH,
    "--lang": {"choices": ("en", "ja")},
    "--color": {"choices": ("auto", "always", "never"), "default": "auto"},
    "--traceback": SWITCH,
}
READING = ("--home", "--config", "--no-gitignore", "--today")
CHOOSING = ("--select", "--ignore")
SHOWING = ("--lang", "--color")
REPORTING = ("--format", "--output", "--fail-on", "--verbose", *SHOWING)


def shared(*names: str) -> OptionTable:
    return {name: _SHARED[name] for name in names}
