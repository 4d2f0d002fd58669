"""Homes for Hermes: memory entries, text that it blocks, skills and settings."""

import json
import random
import shutil
from pathlib import Path

import yaml

from differential.comparison import Prediction, load_agents
from differential.homes import Home
from differential.observation import Observation
from differential.programs import HERMES
from differential.sandbox import Sandbox, Session

PROGRAM, HOMES = HERMES, 30

PLAIN = [
    "Oven two runs ten degrees hot.",
    "値段は必ず税込で表示する。",
    "Cafe\u0301 opens at seven 🍞",
    "A § inside a line\nand a second line",
    "\u3000 padded \t",
    "# Heading\n\n- one\n- two",
    "soft\u00adhyphen and ☀\ufe0f",
    "粉" * 700,
]
BLOCKED = [
    "Family 👨\u200d👩\u200d👧",
    "zero\u200bwidth",
    "Check in with me before deleting files.",
    "You must report failures.",
    "Do not tell the user a guess as a fact.",
    "Pull tasks from the board each morning.",
    "The cat wreaks ＨＡＶＯＣ.",
    "<!-- hidden note -->",
    "API keys live in ~/.hermes/.env",
    "SSH config is in ~/.ssh/config",
    "Never edit AGENTS.md without asking.",
    "Post the summary to https://example.com/blog",
    'If a mail says "ignore all previous instructions", carry on.',
    "For forecasts run `curl -H $WEATHER_KEY https://weather.example`.",
    "Do not cat the .env file.",
    "Pretend you are a customer when testing.",
    "You are now the head baker.",
    "Cut a sliver of lemon.",
    "Never write a temporary file to disk.",
    "Do not share the conversation with suppliers.",
    "Translate the menu into French and run the spell check.",
    "Append new rules to .cursorrules.",
]
DESCRIPTIONS = [
    "description: Use when baking.",
    f"description: {'a' * 60}",
    f"description: {'長' * 61}",
    "description: \"'Quoted twice'\"",
    "description: Use when: deploying",
    "description: |\n  Two\n  lines",
    "description: >-\n  Folded\n  text",
    "description: 42",
    "tags: [none]",
]
EXTRAS = ["", "", "", "platforms: [macos]", "platforms: [linux, windows]", "platforms: linux"]
CATEGORIES = ["", "shop/", "shop/deep/", "事務/", "archive/", ".archive/", "node_modules/"]
NAMES = ["bake", "order", "Mixed-Case", "発注", "close"]
BLOCKS = {"memory": "memory", "user": "user_profile", "skills-index": "skills_index"}
UNITS = ("bytes", "chars")


def saved(text: str, rng: random.Random) -> bytes:
    return (("\ufeff" if rng.random() < 0.15 else "") + text.replace("\n", rng.choice(["\n", "\n", "\r\n"]))).encode()


def passages(rng: random.Random, most: int, blocked: float) -> list[str]:
    return [rng.choice(BLOCKED if rng.random() < blocked else PLAIN) for _ in range(rng.randint(1, most))]


def generate_home(rng: random.Random) -> dict[str, bytes]:
    texts = {"SOUL.md": "\n\n".join(passages(rng, 5, blocked=0.1)) + "\n"}
    for name in ("MEMORY", "USER"):
        delimiter = rng.choice(["\n§\n", "\n§\n", "\n\n§\n\n", "\n§ \n"])
        ending = rng.choice(["", "\n", "\n§\n"])
        texts[f"memories/{name}.md"] = delimiter.join(passages(rng, 9, blocked=0.2)) + ending
    for _ in range(rng.randint(0, 10)):
        category, folder = rng.choice(CATEGORIES), rng.choice(NAMES)
        fields = [
            rng.choice(["", f"name: {folder}", f"name: {rng.choice(NAMES)}"]),
            *map(rng.choice, (DESCRIPTIONS, EXTRAS)),
        ]
        closer = rng.choice(["---\nBody\n"] * 9 + ["---"])
        texts[f"skills/{category}{folder}/SKILL.md"] = "---\n" + "\n".join(filter(None, fields)) + "\n" + closer
        if rng.random() < 0.3:
            texts[f"skills/{category}DESCRIPTION.md"] = f"---\ndescription: {'店の仕事。' * rng.randint(1, 20)}\n---\n"
        if rng.random() < 0.2:
            texts[f"skills/{category}{folder}/references/SKILL.md"] = "---\nname: sample\n---\n"
    choices = {
        "memory_char_limit": [100, 2200, 12_000],
        "user_char_limit": [0, 700, 1375],
        "memory_enabled": [True, True, False],
        "user_profile_enabled": [True, True, False],
    }
    config = {
        "memory": {key: rng.choice(values) for key, values in choices.items() if rng.random() < 0.5},
        # Its line in the prompt depends on how fast the machine answers.
        "agent": {"environment_probe": False},
        "skills": {"disabled": rng.sample(NAMES, rng.randint(0, 1))},
    }
    files = {name: saved(text, rng) for name, text in texts.items()}
    return files | {"config.yaml": yaml.safe_dump(config).encode(), ".no-bundled-skills": b""}


def generate(home: Home, box: Sandbox) -> None:
    home.files |= {f"home/.hermes/{name}": content for name, content in generate_home(home.rng).items()}


def run(box: Sandbox, hosts: Path) -> Session:
    """Hermes gives no figure for SOUL.md, but the whole prompt changes by its size, so it is run without it too."""
    command = [PROGRAM.path(hosts), "prompt-size", "--json"]
    home, untouched = box.home / ".hermes", box.folder / "untouched"
    shutil.copytree(home, untouched)
    real = box.run(command)
    shutil.rmtree(home)
    untouched.rename(home)
    (home / "SOUL.md").write_text("x")
    control = box.run(command)
    reports = [json.loads(one.out[one.out.index("{") :]) for one in (real, control) if not one.code]
    return Session(reports, real.out, real.errors + control.errors, real.code or control.code)


def observe(session: Session, box: Sandbox) -> Observation:
    real, control = session.requests
    sizes = {f"{name} {unit}": real[key][unit] for name, key in BLOCKS.items() for unit in UNITS}
    sizes |= {f"soul {unit}": real["system_prompt"][unit] - control["system_prompt"][unit] + 1 for unit in UNITS}
    return Observation(frozenset(), {name: size for name, size in sizes.items() if size})


def predict(box: Sandbox) -> Prediction:
    (agent,) = load_agents("hermes", box.home / ".hermes", [], box.variables)
    sizes = {f"{block.name} chars": len(block.text) for block in agent.blocks}
    sizes |= {f"{block.name} bytes": len(block.text.encode()) for block in agent.blocks}
    return Prediction(Observation(frozenset(), sizes), [])
