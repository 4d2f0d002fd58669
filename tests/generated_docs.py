"""The parts of the docs that come from the program. Run this file to bring them up to date."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from vault_audit.checks import OPT_IN
from vault_audit.cli.arguments import COMMANDS, options_of
from vault_audit.cli.help import option_help, option_usage, summary
from vault_audit.config.catalog import builtin_rules

PROJECT = Path(__file__).resolve().parents[1]
PAGES = [*sorted(PROJECT.glob("*.md")), *sorted(PROJECT.glob("docs/*.md"))]
BLOCK = re.compile(r"<!-- ([\w-]+) -->\n.*?<!-- end -->", re.DOTALL)


def table(headers, rows):
    return "\n".join(f"| {' | '.join(cells)} |" for cells in [headers, ["---"] * len(headers), *rows])


def rules():
    rows = [
        [
            rule.family,
            f"[`{rule.name}`](../rules/{rule.name}.md)",
            "off" if rule.name in OPT_IN else rule.page.severity,
            rule.page.summary["en"],
            ", ".join(f"`{name}: {value}`" for name, value in rule.page.options.items()),
        ]
        for rule in builtin_rules().values()
    ]
    return table(["Family", "Rule", "Default", "Finds", "Options"], rows)


def commands():
    """Each command with its own options. Those that many share are explained once, at the end."""

    def described(command):
        options = options_of(command).items()
        return {
            name: (option_usage(name, one).replace("|", "\\|"), option_help(command, name, "en"))
            for name, one in options
        }

    options = {command: described(command) for command in COMMANDS}
    takers = Counter(row for own in options.values() for name, row in own.items() if name.startswith("-"))
    shared = {row: None for row, count in takers.items() if count > 4}
    parts = []
    for command, own in options.items():
        arguments = [usage.replace("\\", "") for name, (usage, _) in own.items() if not name.startswith("-")]
        rows = [[f"`{row[0]}`", row[1]] for name, row in own.items() if name.startswith("-") and row not in shared]
        also = ", ".join(f"`{name}`" for name, row in own.items() if row in shared)
        parts += [f"## {command}", f"`{' '.join([command, *arguments])}`: {summary(command, 'en')}. Also takes {also}."]
        parts += [table(["Option", "Meaning"], rows)] if rows else []
    rows = [[f"`{usage}`", text] for usage, text in shared]
    return "\n\n".join([*parts, "## Shared options", table(["Option", "Meaning"], rows)])


def demo_output(*words):
    with tempfile.TemporaryDirectory() as home:
        demo = shutil.copytree(PROJECT / "fixtures" / "demo", Path(home, "demo"))
        return subprocess.run(
            [sys.executable, "-m", "vault_audit", "--today=2026-12-25", *words],
            cwd=demo,
            env=os.environ | {"HERMES_HOME": home, "PYTHONIOENCODING": "utf-8"},
            capture_output=True,
            encoding="utf-8",
        ).stdout


def sample(language, select):
    return f"```text\n{demo_output('--lang', language, '--select', select)}```"


GENERATORS = {
    "rules": rules,
    "commands": commands,
    "sample": lambda: sample("en", "duplicate-rule,secret-password"),
    "sample-ja": lambda: sample("ja", "secret-password,archive-leak"),
}


def refreshed(page):
    text = page.read_text(encoding="utf-8")
    return BLOCK.sub(lambda block: f"<!-- {block[1]} -->\n{GENERATORS[block[1]]()}\n<!-- end -->", text)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(refreshed(page), encoding="utf-8", newline="\n")
