"""The text of `--help`, in the reader's language."""

from collections.abc import Iterable, Mapping
from typing import Any

from vault_audit.cli.options import OptionTable
from vault_audit.resources import load_data

_LONGEST_NAME = 24


def summary(command: str, language: str) -> str:
    return option_help(command, "summary", language)


def option_help(command: str, option: str, language: str) -> str:
    texts = load_data("messages/help")
    return str((texts[command].get(option) or texts["shared"][option])[language])


def option_usage(option: str, settings: Mapping[str, Any]) -> str:
    """How an option or an argument is written: `--home DIR`, `[PATH...]`."""
    value = settings.get("metavar") or "|".join(settings.get("choices", ()))
    if option.startswith("-"):
        return f"{option} {value}".strip()
    return {"*": f"[{value}...]", "+": f"{value}...", "?": f"[{value}]"}.get(settings.get("nargs", ""), value)


def overview(commands: Iterable[str], language: str) -> str:
    listing = "\n".join(f"  {command:<9} {summary(command, language)}" for command in commands)
    return _text("overview", language).format(commands=listing)


def command_help(command: str, options: OptionTable, language: str) -> str:
    rows: dict[str, list[str]] = {"arguments": [], "options": []}
    words = ["vault-audit", command]
    for option, settings in {**options, "--help": {}}.items():
        usage, is_option = option_usage(option, settings), option.startswith("-")
        words += [] if is_option else [usage]
        gap = f"\n  {'':{_LONGEST_NAME}}" if len(usage) > _LONGEST_NAME else ""
        row = f"  {usage:{_LONGEST_NAME}}{gap}  {option_help(command, option, language)}"
        rows["options" if is_option else "arguments"].append(row)
    sentence = summary(command, language)
    parts = [
        _text("usage-line", language).format(command=" ".join(words)),
        sentence[0].upper() + sentence[1:] + ("。" if language == "ja" else "."),
        *("\n".join([_text(title, language), *lines]) for title, lines in rows.items() if lines),
    ]
    return "\n\n".join(parts)


def _text(key: str, language: str) -> str:
    return str(load_data("messages/help")[key][language])
