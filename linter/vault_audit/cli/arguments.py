"""The commands, and reading the command line."""

import argparse
import os
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from vault_audit import __version__
from vault_audit.cli.options import shared
from vault_audit.errors import TRACEBACK_VARIABLE, AuditError

# Each is a module of this package, with `OPTIONS` and `run`.
COMMANDS = {
    "check": "audit a vault and its agents (the default)",
    "budget": "show what every prompt pays for",
    "context": "print the start-up reading prompt",
    "fix": "show fixes as a diff, or make them",
    "tidy": "plan the moves that bring memory within its tiers and budgets, or make them",
    "move": "move a passage to a note or a skill, or rename a note or folder, and mend what refers to it",
    "archive": "retire notes, a project or a skill, and take them off start-up lists and indexes",
    "review": "have a model judge what words cannot, and record its verdicts",
    "history": "find secrets anywhere in git history",
    "baseline": "accept today's findings, so that only new ones are reported",
    "explain": "print a rule's page, or list the rules",
    "init": "find the vault and its agents, and set up the configuration, hooks, guards and skills",
    "guard": "check an agent's write before it happens; reads a hook payload on stdin",
    "server": "run the language server, for an editor",
    "redact": "copy stdin to stdout with secrets masked",
}
_FORMATS_FOR_PEOPLE = ("text", "concise", "markdown", "html", "obsidian")
_HELP = """usage: vault-audit [COMMAND] [PATH...] [OPTIONS]

The linter for AI-agent memory kept in Markdown.

commands:
{commands}

See `vault-audit COMMAND --help` for its options."""


class _Parser(argparse.ArgumentParser):
    """An argument parser whose errors are one line."""

    def error(self, message: str) -> NoReturn:
        raise AuditError(f"{message}; see `{self.prog} --help`")


def command_parser(command: str) -> argparse.ArgumentParser:
    summary, module = COMMANDS[command], import_module(f"vault_audit.cli.{command}")
    parser = _Parser(
        prog=f"vault-audit {command}", description=summary[0].upper() + summary[1:] + ".", allow_abbrev=False
    )
    for name, settings in (module.OPTIONS | shared("--traceback")).items():
        parser.add_argument(name, **settings)
    parser.set_defaults(command=command, run=module.run)
    return parser


def parse(words: Sequence[str]) -> argparse.Namespace:
    if words and words[0] in ("-h", "--help", "--version", "-V"):
        listing = "\n".join(f"  {command:<9} {summary}" for command, summary in COMMANDS.items())
        print(f"vault-audit {__version__}" if words[0] in ("--version", "-V") else _HELP.format(commands=listing))
        raise SystemExit
    # A command's name wins over a folder's.
    command, rest = (words[0], words[1:]) if words and words[0] in COMMANDS else ("check", words)
    parser = command_parser(command)
    arguments = parser.parse_args(rest) if "--" in rest else parser.parse_intermixed_args(rest)
    if arguments.traceback:
        os.environ[TRACEBACK_VARIABLE] = "1"
    if not hasattr(arguments, "paths"):
        arguments.paths = [path] if (path := getattr(arguments, "path", None)) else []
    if hasattr(arguments, "lang") and arguments.lang is None:
        is_for_people = command != "guard" and getattr(arguments, "format", "text") in _FORMATS_FOR_PEOPLE
        arguments.lang = "ja" if is_for_people and _locale().lower().startswith("ja") else "en"
    return arguments


def _locale() -> str:
    if named := next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None):
        return named
    import locale

    return locale.getlocale()[0] or ""
