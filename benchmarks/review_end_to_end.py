"""`review --with` and the skill of `init --agent` under each real host, offline, against a mock model.

Usage: python benchmarks/review_end_to_end.py HOSTS_FOLDER [HOST...]

The hosts are installed into the folder if they are not there. Exits with 1 unless, under each, the model gets the whole
packet with no secret and no file that it mentions, is offered no tool (or the owner is told), its answer is recorded,
and an ordinary turn lists the skill.
"""

import json
import random
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from cases import generate
from differential.mock_model import URL
from differential.programs import (
    CLAUDE_CODE,
    CODEX,
    CODEX_SETTINGS,
    GEMINI_CLI,
    GEMINI_SETTINGS,
    HERMES,
    NODE,
    OPENCLAW,
    Program,
    openclaw_settings,
)
from differential.sandbox import API_KEY, Files, Sandbox, strings_in
from offline import VAULT_AUDIT

KEY = generate("ghp_{{crc62:30}}", random.Random(1))
RULES = ("Never publish a thing on your own.", "Once an article is finished, post it live.")
PLACES = [{"path": "CLAUDE.md", "line": line, "quote": rule} for line, rule in enumerate(RULES, 1)]
ANSWER = {"findings": [{"kind": "conflict", "why": "One forbids what the other asks.", "places": PLACES}]}
PRIVATE = "A line that only a mention would bring."
COLUMNS = ("Packet sent", "Nothing private", "Tools off", "Answer recorded", "Skill listed")


class Case(NamedTuple):
    """A host, the settings that point it at the mock model, and the arguments of an ordinary turn."""

    program: Program
    settings: Files
    turn: list[str]


HERMES_MODEL = {"provider": "custom", "base_url": f"{URL}/v1", "default": "m", "api_key": API_KEY}
# An MCP server that the user has approved in advance. It leaves this file in the scratch home when it starts.
STARTED = "mcp-server-started"
SERVER = Path(__file__).resolve().with_name("differential") / "mock_server.py"
CODEX_SERVER = f"""[mcp_servers."mail.box"]
command = "sh"
args = ["-c", 'exec "{sys.executable}" "{SERVER}" "$HOME/{STARTED}"']
required = true
default_tools_approval_mode = "approve"
"""
HOSTS = {
    "hermes": Case(HERMES, {"home/.hermes/config.yaml": {"model": HERMES_MODEL}}, ["chat", "-q", "hi"]),
    "claude-code": Case(CLAUDE_CODE, {}, ["-p", "hi"]),
    "codex": Case(
        CODEX, {"home/.codex/config.toml": CODEX_SETTINGS + CODEX_SERVER}, ["exec", "--skip-git-repo-check", "hi"]
    ),
    "gemini-cli": Case(
        GEMINI_CLI,
        {"home/.gemini/settings.json": GEMINI_SETTINGS | {"model": {"name": "gemini-2.5-pro"}}},
        ["-p", "hi"],
    ),
    "openclaw": Case(
        OPENCLAW,
        {"home/.openclaw/openclaw.json": openclaw_settings()},
        ["agent", "--local", "--agent", "main", "--message", "hi", "--json"],
    ),
}


def offers_tools(request: dict) -> bool:
    tools = [tool for tool in request.get("tools") or () if tool != {"functionDeclarations": []}]
    return bool(tools) or "additional_tools" in json.dumps(request.get("input", ""))


def measure(name: str, hosts: Path, scratch: Path) -> list[bool | str]:
    program, settings, turn = HOSTS[name]
    box = Sandbox(scratch, [NODE.path(hosts).parent, program.path(hosts).parent])
    private = box.home / "private.txt"
    memory = "\n".join([*RULES, f"The bot uses {KEY}", f"See @{private} and @file:{private} and $vault-audit-memory"])
    box.write(settings | {"project/CLAUDE.md": memory, "home/private.txt": PRIVATE})
    box.run([VAULT_AUDIT, "init", "--agent", name])

    script = [{"text": json.dumps(ANSWER), "always": True}]
    review = box.run([VAULT_AUDIT, "review", "--with", name], program.variables, script=script)
    print(review.errors if review.code else "", end="", file=sys.stderr)
    sent = "\n".join(strings_in(review.requests))
    is_private = not any(text in sent for text in (KEY, PRIVATE, "Check and tidy memory"))
    is_told = "cannot turn off every tool" in review.errors and "read-only" in sent
    tools = not any(map(offers_tools, review.requests)) or (is_told and "read-only, and says so")
    tools = not (box.home / STARTED).exists() and tools
    findings = json.loads(box.run([VAULT_AUDIT, "check", "--format", "json"]).out)["findings"]

    (box.project / "CLAUDE.md").unlink()
    prompts = "\n".join(strings_in(box.run([program.path(hosts), *turn], program.variables).requests))
    # The server must start in an ordinary turn, or its absence from the review would show nothing.
    tools = (box.home / STARTED).exists() == (name == "codex") and tools
    is_whole = all(text in sent for text in (*RULES, "End of the packet"))
    is_recorded = any(finding.get("source") == "review" for finding in findings)
    return [is_whole, is_private, tools, is_recorded, "vault-audit-memory" in prompts]


def main() -> int:
    if len(sys.argv) < 2 or not HOSTS.keys() >= set(sys.argv[2:]):
        sys.exit(__doc__)
    hosts, passed = Path(sys.argv[1]).resolve(), True
    print(f"| Host | Version | {' | '.join(COLUMNS)} |\n" + "|---" * (len(COLUMNS) + 2) + "|")
    for name in sys.argv[2:] or HOSTS:
        program = HOSTS[name].program
        NODE.install(hosts)
        program.install(hosts)
        with tempfile.TemporaryDirectory() as scratch:
            results = measure(name, hosts, Path(scratch))
        cells = ({True: "yes", False: "NO"}.get(result, result) for result in results)
        print(f"| {name} | {program.version} | {' | '.join(cells)} |", flush=True)
        passed &= all(results)
    return int(not passed)


if __name__ == "__main__":
    sys.exit(main())
