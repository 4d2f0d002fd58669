"""`usage` after each real host has run scripted tool calls, offline against a mock model.

Usage: python benchmarks/usage_end_to_end.py HOSTS_FOLDER [--record] [HOST...]

The hosts are installed into the folder if they are not there. Exits with 1 unless `usage` reports exactly what the
script did. `--record` saves the hosts' records in `fixtures/usage/`, without their prompts, for the tests.
"""

import json
import sqlite3
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from differential.mock_model import URL
from differential.programs import CLAUDE_CODE, CODEX, CODEX_SETTINGS, HERMES, NODE, sandbox_for
from differential.sandbox import API_KEY, Sandbox
from offline import VAULT_AUDIT

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures/usage"
# Stands for the sandbox's folder in a saved record.
ROOT = "/SANDBOX"
HOMES = {"hermes": "home/.hermes", "claude-code": "home/.claude", "codex": "home/.codex"}
_STARTUP = "Read `~/../project/today.md` and `~/../project/long.md` first.\n"
_LONGEST_KEPT = 200


def workspace(host: str) -> dict[str, str]:
    home = HOMES[host]
    files = {
        "project/.obsidian/app.json": "{}",
        "project/today.md": "The oven is hot.\n",
        "project/long.md": "".join(f"Line {number}\n" for number in range(700)),
        "project/90_Archive/old.md": "The oven was cold.\n",
        "project/never.md": "Nobody opens this.\n",
        f"{home}/{ {'hermes': 'SOUL.md', 'claude-code': 'CLAUDE.md', 'codex': 'AGENTS.md'}[host] }": _STARTUP,
    }
    for name in ("bake", "mend"):
        files[f"{home}/skills/{name}/SKILL.md"] = f"---\nname: {name}\ndescription: Use to {name}.\n---\nSteps.\n"
    return files | ({f"{home}/memories/MEMORY.md": "Flour. " * 310} if host == "hermes" else {})


def expected(host: str) -> dict:
    return {
        "conversations": 1,
        "skills": {"bake": 1, "mend": 0},
        "notes": {"today.md": 2, "long.md": 1, "90_Archive/old.md": 1},
        "findings": ["archive-read", *["refused-memory"] * (host == "hermes"), "unread-note"],
    }


def reported(usage: dict) -> dict:
    return {
        "conversations": sum(agent["conversations"] for agent in usage["agents"]),
        "skills": {skill["name"]: skill["uses"] for skill in usage["skills"] if skill["name"] in ("bake", "mend")},
        "notes": {note["path"]: note["uses"] for note in usage["notes"]},
        "findings": sorted(finding["rule"] for finding in usage["findings"]),
    }


def hermes(box: Sandbox, hosts: Path) -> None:
    model = {"provider": "custom", "base_url": f"{URL}/v1", "default": "m", "api_key": API_KEY}
    box.write({"home/.hermes/config.yaml": {"model": model}})
    calls = [("read_file", {"path": str(box.project / name)}) for name in ("today.md", "long.md", "missing.md")]
    calls += [("read_file", {"path": "90_Archive/old.md"}), ("terminal", {"command": "cat today.md"})]
    calls += [
        ("skill_view", {"name": "bake"}),
        ("memory", {"action": "add", "target": "memory", "content": "Rye. " * 20}),
    ]
    box.run([HERMES.path(hosts), "chat", "-q", "hi"], script=_script(calls))
    # As `review --with hermes` calls it.
    box.run([HERMES.path(hosts), "chat", "--source", "tool", "-q", "hi"], script=_script(calls[:1]))


def claude_code(box: Sandbox, hosts: Path) -> None:
    calls: list = [
        ("Read", {"file_path": str(box.project / name)}) for name in ("today.md", "90_Archive/old.md", "missing.md")
    ]
    calls += [("Read", {"file_path": str(box.project / "long.md"), "limit": 100}), ("Skill", {"skill": "bake"})]
    calls += [("Bash", {"command": "cat today.md"})]
    command = [CLAUDE_CODE.path(hosts), "-p", "hi", "--allowedTools", "Read,Skill,Bash"]
    box.run(command, CLAUDE_CODE.variables, script=_script(calls))


def codex(box: Sandbox, hosts: Path) -> None:
    box.write({"home/.codex/config.toml": CODEX_SETTINGS})
    commands = ["cat today.md", "sed -n '1,100p' long.md", "cat missing.md", "cat 90_Archive/old.md"]
    commands += ["sed -n '1,100p' today.md", f"cat {box.home}/.codex/skills/bake/SKILL.md"]
    calls = [("exec", f"text(await tools.exec_command({json.dumps({'cmd': one})}))") for one in commands]
    command = [CODEX.path(hosts), "exec", "--skip-git-repo-check", "-s", "danger-full-access", "hi"]
    box.run(command, CODEX.variables, script=_script(calls))


def _script(calls: list) -> list[dict]:
    return [{"tool": tool, "input": arguments} for tool, arguments in calls]


def record(box: Sandbox, host: str) -> None:
    """One JSON file: by path, the lines of a JSONL file, the statements of a database, or a JSON file's content."""
    home, saved = box.folder / HOMES[host], {}
    for path in [*home.glob("projects/*/*.jsonl"), *home.glob("sessions/**/rollout-*.jsonl")]:
        saved[path] = [_short(json.loads(line)) for line in path.read_text().splitlines()]
    for path in home.glob("skills/.usage.json"):
        saved[path] = json.loads(path.read_text())
    for path in home.glob("state.db"):
        saved[path] = list(_statements(path))
    text = json.dumps({path.relative_to(box.folder).as_posix(): content for path, content in saved.items()}, indent=0)
    text = text.replace(str(box.folder), ROOT).replace(str(box.folder).replace("/", "-").replace("_", "-"), "-SANDBOX")
    FIXTURES.mkdir(exist_ok=True)
    (FIXTURES / f"{host}.json").write_text(text + "\n")


def _short(value: object) -> object:
    """Without the host's prompts and tool descriptions, which are long."""
    if isinstance(value, dict):
        return {key: _short(item) for key, item in value.items() if key not in ("tools", "body")}
    if isinstance(value, list):
        return list(map(_short, value[:20]))
    return "" if isinstance(value, str) and len(value) > _LONGEST_KEPT else value


def _statements(database: Path) -> Iterator[str]:
    with closing(sqlite3.connect(database)) as connection:
        for table in ("sessions", "messages"):
            names = [row[1] for row in connection.execute(f"PRAGMA table_info({table})") if row[1] != "system_prompt"]
            yield f"CREATE TABLE {table} ({', '.join(names)})"
            quoted = " || ', ' || ".join(f"quote({name})" for name in names)
            yield from (
                f"INSERT INTO {table} VALUES ({row})" for (row,) in connection.execute(f"SELECT {quoted} FROM {table}")
            )


HOSTS: dict[str, tuple[Callable[[Sandbox, Path], None], list]] = {
    "hermes": (hermes, [HERMES]),
    "claude-code": (claude_code, [CLAUDE_CODE]),
    "codex": (codex, [NODE, CODEX]),
}


def main() -> int:
    words = [word for word in sys.argv[1:] if word != "--record"]
    if not words or not HOSTS.keys() >= set(words[1:]):
        sys.exit(__doc__)
    hosts, passed = Path(words[0]).resolve(), True
    for name in words[1:] or HOSTS:
        run, programs = HOSTS[name]
        for program in programs:
            program.install(hosts)
        with tempfile.TemporaryDirectory() as scratch:
            box = sandbox_for(hosts, Path(scratch))
            box.write({**workspace(name)})
            run(box, hosts)
            done = box.run([VAULT_AUDIT, "usage", ".", "--home", box.folder / HOMES[name], "--format", "json"])
            if "--record" in sys.argv:
                record(box, name)
        found = reported(json.loads(done.out)) if done.out else done.errors
        print(f"{name} {programs[-1].version}: {'as scripted' if found == expected(name) else found}")
        passed &= found == expected(name)
    return int(not passed)


if __name__ == "__main__":
    sys.exit(main())
