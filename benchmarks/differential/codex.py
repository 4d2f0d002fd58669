"""Homes for Codex: chains of AGENTS.md near the cap, overrides, fallback names, trust, skills and native memories."""

import json
import re
from pathlib import Path

from differential.comparison import Prediction, load_agents, markers_of
from differential.homes import Home
from differential.observation import Observation, markers_in
from differential.programs import CODEX, CODEX_SETTINGS
from differential.sandbox import Sandbox, Session, strings_in

PROGRAM, HOMES = CODEX, 30


def generate(home: Home, box: Sandbox) -> None:
    _add_settings(home, box)
    if home.chance(0.7):
        home.save("home/.codex/AGENTS.md", home.text())
    if home.chance(0.2):
        home.files["home/.codex/AGENTS.override.md"] = home.rng.choice(["", home.text()])
    for folder in ["project", "project/shop"][: home.rng.choice([1, 1, 2])]:
        text = home.text_of_size(home.rng.choice([200, 200, 9_000, 18_000, 30_000])) + "\n@more.md\n"
        path = f"{folder}/{home.rng.choice(['AGENTS.md'] * 5 + ['TEAM.md'])}"
        if home.chance(0.15):
            home.link(path, f"{folder}/house.md")
            path = f"{folder}/house.md"
        home.save(path, text)
        if home.chance(0.2):
            home.files[f"{folder}/AGENTS.override.md"] = home.rng.choice(["", home.text()])
    home.save("project/more.md", home.text())
    if home.chance(0.3):
        home.save("project/CLAUDE.md", home.text())
    roots = ["project/.agents/skills"] * 3 + ["project/.codex/skills", "home/.codex/skills", "home/.agents/skills"]
    home.add_skills(roots, home.rng.randint(2, 12))
    for path in [path for path in home.files if path.endswith("/SKILL.md") and home.chance(0.1)]:
        home.files[path.replace("SKILL.md", "agents/openai.yaml")] = "policy:\n  allow_implicit_invocation: false\n"
    if home.chance(0.4):
        summary = home.text_of_size(home.rng.choice([300, 6_000, 12_000]))
        home.files["home/.codex/memories/memory_summary.md"] = f"v1\n{summary}"
        home.files["home/.codex/memories/MEMORY.md"] = home.lines(100)


def _add_settings(home: Home, box: Sandbox) -> None:
    top = home.rng.choice(["", "", "project_doc_max_bytes = 12000\n", "project_doc_max_bytes = 65536\n"])
    top += 'project_doc_fallback_filenames = ["TEAM.md"]\n' if home.chance(0.5) else ""
    trust = home.rng.choice(["", "", "trusted", "trusted", "trusted", "untrusted"])
    tables = f'[projects."{box.project}"]\ntrust_level = "{trust}"\n' if trust else ""
    tables += f"[features]\nmemories = {home.rng.choice(['true', 'true', 'false'])}\n"
    tables += "omit_skill_descriptions = false\n" if home.chance(0.4) else ""
    home.files["home/.codex/config.toml"] = top + CODEX_SETTINGS + tables
    home.files["project/.codex/config.toml"] = "project_doc_max_bytes = 20000\n" if home.chance(0.4) else ""


def working_folder(box: Sandbox) -> str:
    return "project/shop" if (box.project / "shop").exists() else "project"


def run(box: Sandbox, hosts: Path) -> Session:
    # The quicker command leaves native memories out.
    command = ["exec", "hi"] if (box.home / ".codex/memories").exists() else ["debug", "prompt-input", "hi"]
    return box.run([PROGRAM.path(hosts), *command], PROGRAM.variables, folder=working_folder(box))


def observe(session: Session, box: Sandbox) -> Observation:
    # With memories on, Codex also asks the model to consolidate them.
    turns = [request["input"] for request in session.requests if "hi" in strings_in(request["input"])]
    prompt = "\n".join(strings_in(turns[0] if session.requests else json.loads(session.out)))
    found = re.search(r"<INSTRUCTIONS>\n(.*)\n</INSTRUCTIONS>", prompt, re.DOTALL)
    is_one_folder = working_folder(box) == "project"
    instructions = found[1].replace("\n\n--- project-doc ---\n\n", "") if found else ""
    return Observation(markers_in(prompt), {"instructions": len(instructions.encode())} if is_one_folder else {})


def predict(box: Sandbox) -> Prediction:
    agents = load_agents("codex", box.project, [box.home / ".codex"], box.variables)
    blocks = [block for agent in agents for block in agent.blocks]
    cuts = [cut for agent in agents for cut in agent.cuts]
    markers = markers_of(blocks + [block for agent in agents for block in agent.nested_blocks])
    size = sum(len(block.text.encode()) for block in blocks if block.name == "agents")
    return Prediction(Observation(markers, {"instructions": size} if working_folder(box) == "project" else {}), cuts)
