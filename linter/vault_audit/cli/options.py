"""The options that several commands take. A command's module lists its own in `OPTIONS`."""

import argparse
from collections.abc import Callable
from datetime import date
from typing import Any

# By name, the arguments of `add_argument`.
OptionTable = dict[str, dict[str, Any]]
FORMATS = ("text", "concise", "json", "sarif", "github", "gitlab", "markdown", "html", "obsidian")


def switch(text: str) -> dict[str, Any]:
    return {"action": "store_true", "help": text}


def comma_separated(text: str) -> list[str]:
    return [name.strip().lower() for name in text.split(",") if name.strip()]


def repeatable(metavar: str, text: str, read: Callable[[str], list[str]] = lambda one: [one]) -> dict[str, Any]:
    return {"action": "extend", "type": read, "default": [], "metavar": metavar, "help": text}


def output_format(*choices: str) -> OptionTable:
    return {"--format": {"choices": choices, "default": "text", "help": "default: text"}}


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date in the form YYYY-MM-DD") from None


_SHARED: OptionTable = {
    "paths": {"nargs": "*", "metavar": "PATH", "help": "a vault, a home, or a file or folder in one"},
    "path": {"nargs": "?", "metavar": "PATH", "help": "a vault or a home"},
    "--home": repeatable("DIR", "also read this agent home; repeatable"),
    "--config": {"metavar": "FILE", "help": "use this configuration instead of the nearest .vault-audit.yaml"},
    "--no-gitignore": switch("read git-ignored files too"),
    "--today": {"type": _day, "metavar": "YYYY-MM-DD", "help": "the day against which dates are judged"},
    "--select": repeatable("RULES", "run only these rules or families, comma-separated", comma_separated),
    "--ignore": repeatable("RULES", "leave out these rules or families", comma_separated),
    "--since": {"metavar": "REF", "help": "report what has changed since this branch left REF"},
    "--apply": switch("make the changes"),
    **output_format(*FORMATS),
    "--output": {"metavar": "FILE", "help": "write to this file instead of stdout"},
    "--fail-on": {
        "choices": ("error", "warning", "info", "never"),
        "default": "error",
        "help": "the least severity that gives exit 1; default: error",
    },
    "--verbose": switch("show everything, with nothing folded"),
    "--lang": {"choices": ("en", "ja"), "help": "default: the locale's for people, en for programs"},
    "--color": {
        "choices": ("auto", "always", "never"),
        "default": "auto",
        "help": "default: auto, which honours NO_COLOR",
    },
    "--traceback": switch("on an internal error, print where it happened"),
}
READING = ("--home", "--config", "--no-gitignore", "--today")
CHOOSING = ("--select", "--ignore")
SHOWING = ("--lang", "--color")
REPORTING = ("--format", "--output", "--fail-on", "--verbose", *SHOWING)


def shared(*names: str) -> OptionTable:
    return {name: _SHARED[name] for name in names}
