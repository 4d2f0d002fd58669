"""What each real host loaded from the seeded homes, kept so that the tests need no host."""

import json
from pathlib import Path
from types import ModuleType

from differential import claude_code, codex, copilot, gemini_cli, hermes, openclaw, opencode
from differential.homes import Home
from differential.observation import Observation
from differential.sandbox import Sandbox

# Each module has PROGRAM, HOMES, `generate`, `run`, `observe` and `predict`.
HOSTS = {
    "claude-code": claude_code,
    "codex": codex,
    "gemini-cli": gemini_cli,
    "hermes": hermes,
    "openclaw": openclaw,
    "copilot": copilot,
    "opencode": opencode,
}
FOLDER = Path(__file__).resolve().parents[2] / "fixtures" / "hosts"


def lay_out(host: ModuleType, seed: int, box: Sandbox) -> None:
    home = Home(seed)
    host.generate(home, box)
    box.write(home.files)
    box.init_git()


def save_record(name: str, observed: dict[int, Observation]) -> None:
    """One line for the host's release, then one a home."""
    program = HOSTS[name].PROGRAM
    rows = [{"package": program.package, "version": program.version}]
    rows += [{"seed": seed, **observation.to_json()} for seed, observation in observed.items()]
    FOLDER.mkdir(exist_ok=True)
    text = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    (FOLDER / f"{name}.jsonl").write_text(text, encoding="utf-8")


def load_record(name: str) -> tuple[str, dict[int, Observation]]:
    """The host's version, and what it loaded for each seed."""
    release, *rows = map(json.loads, (FOLDER / f"{name}.jsonl").read_text(encoding="utf-8").splitlines())
    return release["version"], {row["seed"]: Observation.from_json(row) for row in rows}
