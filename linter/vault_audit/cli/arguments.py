"""The commands, and reading the command line."""

import argparse
import os
import re
from collections.abc import Sequence
from importlib import import_module
from itertools import takewhile
from typing import NoReturn

from vault_audit import __version__
from vault_audit.cli.options import OptionTable, shared
from vault_audit.errors import TRACEBACK_VARIABLE, AuditError, Phrase

# Each is a module of this package, with `OPTIONS` and `run`, and an entry of `rules/data/messages/help.yaml`.
COMMANDS = (
    "check",
    "budget",
    "context",
    "usage",
    "fix",
    "tidy",
    "move",
    "archive",
    "review",
    "history",
    "baseline",
    "explain",
    "init",
    "guard",
    "server",
    "redact",
)
_FORMATS_FOR_PEOPLE = ("text", "concise", "markdown", "html", "obsidian")
# What argparse complains of, by the key of our wording.
_COMPLAINTS = {
    "unknown-arguments": r"unrecognized arguments: (?P<words>.*)",
    "missing-arguments": r"the following arguments are required: (?P<words>.*)",
    "needs-value": r"argument (?P<option>\S+): expected one argument",
    "takes-no-value": r"argument (?P<option>\S+): ignored explicit argument .*",
    "invalid-choice": r"argument (?P<option>\S+): invalid choice: (?P<word>.*) \(choose from (?P<choices>.*)\)",
    "invalid-value": r"argument (?P<option>\S+): invalid \w+ value: (?P<word>.*)",
}


class _Parser(argparse.ArgumentParser):
    """An argument parser whose errors are one line, from the catalog."""

    def error(self, message: str) -> NoReturn:
        matches = ((key, re.fullmatch(pattern, message, re.DOTALL)) for key, pattern in _COMPLAINTS.items())
        cause = next((Phrase(key, **match.groupdict()) for key, match in matches if match), message)
        raise AuditError("usage", cause=cause, command=self.prog)


def options_of(command: str) -> OptionTable:
    return {**import_module(f"vault_audit.cli.{command}").OPTIONS, **shared("--lang", "--traceback")}


def parse(words: Sequence[str]) -> argparse.Namespace:
    """The arguments, with the command's function as `run`. Raises `SystemExit` after printing help or the version."""
    # A command's name wins over a folder's.
    is_named = bool(words) and words[0] in COMMANDS
    command, rest = (words[0], words[1:]) if is_named else ("check", words)
    if words and words[0] in ("--version", "-V"):
        print(f"vault-audit {__version__}")
        raise SystemExit
    if {"-h", "--help"} & set(_before_operands(words)):
        _print_help(command if is_named else None, language_of(words))
        raise SystemExit
    parser = _Parser(prog=f"vault-audit {command}", allow_abbrev=False, add_help=False)
    for name, settings in options_of(command).items():
        parser.add_argument(name, **settings)
    parser.set_defaults(command=command, run=import_module(f"vault_audit.cli.{command}").run)
    arguments = parser.parse_args(rest) if "--" in rest else parser.parse_intermixed_args(rest)
    if arguments.traceback:
        os.environ[TRACEBACK_VARIABLE] = "1"
    if not hasattr(arguments, "paths"):
        arguments.paths = [path] if (path := getattr(arguments, "path", None)) else []
    if arguments.lang is None:
        is_for_people = command != "guard" and getattr(arguments, "format", "text") in _FORMATS_FOR_PEOPLE
        arguments.lang = _locale_language() if is_for_people else "en"
    return arguments


def language_of(words: Sequence[str]) -> str:
    """The language that a command line asks for, even one that does not parse."""
    given = re.findall(r"(?<!\S)--lang[ =](en|ja)(?!\S)", " ".join(_before_operands(words)))
    return given[-1] if given else _locale_language()


def _before_operands(words: Sequence[str]) -> list[str]:
    return list(takewhile(lambda word: word != "--", words))


def _print_help(command: str | None, language: str) -> None:
    from vault_audit.cli.console import emit
    from vault_audit.cli.help import command_help, overview

    emit((command_help(command, options_of(command), language) if command else overview(COMMANDS, language)) + "\n")


def _locale_language() -> str:
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if not named:
        import locale

        named = locale.getlocale()[0] or ""
    return "ja" if named.lower().startswith("ja") else "en"
