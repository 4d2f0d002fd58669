"""The guard under each real host that has hooks, offline: a mock model writes a key, a copied rule and a clean line.

Usage: python benchmarks/guard_end_to_end.py HOSTS_FOLDER [HOST...]

The hosts are installed into the folder if they are not there, and `init --agent` sets the guard up in each. Exits with
1 unless the first two writes are stopped, the model is told why, and the third is made.
"""

import json
import random
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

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
    sandbox_for,
)
from differential.sandbox import API_KEY, Sandbox, strings_in
from offline import VAULT_AUDIT

KEY = generate("ghp_{{crc62:30}}", random.Random(1))
RULE = "Never send an invoice before the owner has confirmed the recipient."
CLEAN = "The van is serviced every spring."
TEXTS = (f"The bot uses {KEY}", RULE, CLEAN)
# What the model was sent last, and the file that it tried to write.
Outcome = tuple[dict, Path]


def install_guard(box: Sandbox, host: str) -> None:
    if (done := box.run([VAULT_AUDIT, "init", "--agent", host])).code:
        sys.exit(done.errors)


def claude_code(box: Sandbox, hosts: Path) -> Outcome:
    box.write({"project/CLAUDE.md": RULE})
    install_guard(box, "claude-code")
    target = box.project / "CLAUDE.local.md"
    script = [{"tool": "Write", "input": {"file_path": str(target), "content": text}} for text in TEXTS]
    command = [CLAUDE_CODE.path(hosts), "-p", "hi", "--permission-mode", "acceptEdits"]
    return box.run(command, CLAUDE_CODE.variables, script=script).requests[-1], target


def codex(box: Sandbox, hosts: Path) -> Outcome:
    box.write(
        {"home/.codex/config.toml": CODEX_SETTINGS, "home/.codex/AGENTS.md": RULE, "project/AGENTS.md": "# Shop\n"}
    )
    install_guard(box, "codex")
    trust_codex_hooks(box, hosts)
    patches = [f"*** Begin Patch\n*** Update File: AGENTS.md\n@@\n # Shop\n+{text}\n*** End Patch\n" for text in TEXTS]
    script = [{"tool": "exec", "input": f"text(await tools.apply_patch({json.dumps(patch)}))"} for patch in patches]
    command = [CODEX.path(hosts), "exec", "--skip-git-repo-check", "-s", "workspace-write", "hi"]
    return box.run(command, CODEX.variables, script=script).requests[-1], box.project / "AGENTS.md"


def trust_codex_hooks(box: Sandbox, hosts: Path) -> None:
    """What its owner does in Codex's hooks screen."""
    messages = [
        {"id": 1, "method": "initialize", "params": {"clientInfo": {"name": "benchmark", "version": "1"}}},
        {"method": "initialized"},
        {"id": 2, "method": "hooks/list", "params": {"cwds": [str(box.project)]}},
    ]
    # The server stops when its input ends, so that is held open.
    command = ["sh", "-c", '(cat; sleep 8) | "$0" app-server', CODEX.path(hosts)]
    out = box.run(command, CODEX.variables, stdin="".join(json.dumps(message) + "\n" for message in messages)).out
    listing = next(reply for reply in map(json.loads, out.splitlines()) if reply.get("id") == 2)
    with (box.home / ".codex/config.toml").open("a") as config:
        for hook in listing["result"]["data"][0]["hooks"]:
            config.write(f'[hooks.state."{hook["key"]}"]\ntrusted_hash = "{hook["currentHash"]}"\n')


def gemini_cli(box: Sandbox, hosts: Path) -> Outcome:
    box.write({"home/.gemini/settings.json": GEMINI_SETTINGS})
    box.write({"home/.gemini/GEMINI.md": RULE, "project/GEMINI.md": "# Shop\n"})
    install_guard(box, "gemini-cli")
    script = [{"tool": "write_file", "input": {"file_path": "GEMINI.md", "content": TEXTS[0]}}]
    edit = {"file_path": "GEMINI.md", "instruction": "Add a line.", "old_string": "# Shop"}
    script += [{"tool": "replace", "input": edit | {"new_string": f"# Shop\n\n{text}"}} for text in TEXTS[1:]]
    command = [GEMINI_CLI.path(hosts), "-m", "gemini-2.5-pro", "--approval-mode", "auto_edit", "-p", "hi"]
    return box.run(command, GEMINI_CLI.variables, script=script).requests[-1], box.project / "GEMINI.md"


def hermes(box: Sandbox, hosts: Path) -> Outcome:
    model = {"provider": "custom", "base_url": f"{URL}/v1", "default": "m", "api_key": API_KEY}
    settings = {"model": model, "hooks_auto_accept": True}
    box.write({"home/.hermes/config.yaml": settings, "home/.hermes/SOUL.md": RULE})
    install_guard(box, "hermes")
    script = [{"tool": "memory", "input": {"action": "add", "target": "memory", "content": text}} for text in TEXTS]
    session = box.run([HERMES.path(hosts), "chat", "-q", "hi"], script=script)
    return [request for request in session.requests if request.get("tools")][
        -1
    ], box.home / ".hermes/memories/MEMORY.md"


HOSTS: dict[str, tuple[Callable[[Sandbox, Path], Outcome], list]] = {
    "claude-code": (claude_code, [CLAUDE_CODE]),
    "codex": (codex, [NODE, CODEX]),
    "gemini-cli": (gemini_cli, [NODE, GEMINI_CLI]),
    "hermes": (hermes, [HERMES]),
}


def main() -> int:
    if len(sys.argv) < 2 or not HOSTS.keys() >= set(sys.argv[2:]):
        sys.exit(__doc__)
    hosts, passed = Path(sys.argv[1]).resolve(), True
    print(
        "| Host | Version | Key stopped | Copy stopped | Reasons reach the model | Clean write made |\n"
        + "|---" * 6
        + "|"
    )
    for name in sys.argv[2:] or HOSTS:
        run, programs = HOSTS[name]
        for program in programs:
            program.install(hosts)
        with tempfile.TemporaryDirectory() as scratch:
            request, target = run(sandbox_for(hosts, Path(scratch)), hosts)
            written = target.read_text() if target.exists() else ""
        told = "\n".join(strings_in(request))
        results = [KEY not in written, RULE not in written, "puts a secret" in told and "is already at" in told]
        results.append(CLEAN in written)
        print(f"| {name} | {programs[-1].version} | {' | '.join('yes' if one else 'NO' for one in results)} |")
        passed &= all(results)
    return int(not passed)


if __name__ == "__main__":
    sys.exit(main())
