"""The parts of the docs that come from the program. Run this file to bring them up to date."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from vault_audit.checks import OPT_IN
from vault_audit.cli.arguments import COMMANDS, options_of
from vault_audit.cli.help import option_help, option_usage, summary
from vault_audit.config.catalog import builtin_rules

PROJECT = Path(__file__).resolve().parents[1]
PAGES = [*PROJECT.glob("README*.md"), *sorted(PROJECT.glob("docs/*.md"))]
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
    usages, options = [], {}
    for command in COMMANDS:
        words = [command]
        for option, settings in options_of(command).items():
            usage = option_usage(option, settings).replace("|", "\\|")
            if option.startswith("-"):
                options.setdefault((usage, option_help(command, option, "en")), []).append(command)
            else:
                words.append(usage)
        usages.append([f"`{' '.join(words)}`", summary(command, "en")])
    rows = [[f"`{option}`", ", ".join(takers), text] for (option, text), takers in sorted(options.items())]
    return f"{table(['Command', 'Does'], usages)}\n\n## Options\n\n{table(['Option', 'For', 'Meaning'], rows)}"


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


def json_sample():
    report = json.loads(demo_output("--format=json", "--select=duplicate-rule"))
    return f"```json\n{json.dumps(report, indent=2)}\n```"


GENERATORS = {
    "rules": rules,
    "commands": commands,
    "json": json_sample,
    "sample": lambda: sample("en", "duplicate-rule,secret-password,archive-leak"),
    "sample-ja": lambda: sample("ja", "secret-password,archive-leak"),
}


def refreshed(page):
    text = page.read_text(encoding="utf-8")
    return BLOCK.sub(lambda block: f"<!-- {block[1]} -->\n{GENERATORS[block[1]]()}\n<!-- end -->", text)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(refreshed(page), encoding="utf-8", newline="\n")
