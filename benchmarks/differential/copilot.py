"""Homes for GitHub Copilot CLI: its own and other hosts' instruction files, imports, rules and skills."""

import re
from pathlib import Path

from differential.comparison import Prediction, load_agents, markers_of
from differential.homes import Home
from differential.observation import Observation, markers_in
from differential.programs import COPILOT
from differential.sandbox import Sandbox, Session, strings_in

PROGRAM, HOMES = COPILOT, 8

_RULE_FRONTS = ('applyTo: "**"', 'applyTo: "**/*"', 'applyTo: "src/**, lib/**"', "paths:\n  - src/**", "globs: src/**")


def generate(home: Home, box: Sandbox) -> None:
    home.save_with_imports("project/.github/copilot-instructions.md", home.rng.randint(4, 12))
    for name in home.rng.sample(["AGENTS.md", "CLAUDE.md", "GEMINI.md", "src/AGENTS.md"], 2):
        home.save_with_imports(f"project/{name}", home.rng.randint(0, 4))
    home.save("home/.copilot/copilot-instructions.md", home.text())
    for _ in range(home.rng.randint(3, 8)):
        folder = home.rng.choice(
            ["project/.github/instructions"] * 3 + ["home/.copilot/instructions", "project/.claude/rules"]
        )
        front = f"---\n{home.rng.choice(_RULE_FRONTS)}\n---\n" if home.chance(0.8) else ""
        home.save(f"{folder}/{home.stem()}{'.instructions' * home.chance(0.8)}.md", front + home.lines(2))
    roots = [f"project/{folder}/skills" for folder in (".github", ".agents", ".claude")]
    home.add_skills([*roots, "home/.copilot/skills", "home/.agents/skills"], home.rng.randint(4, 12))


def run(box: Sandbox, hosts: Path) -> Session:
    return box.run([PROGRAM.path(hosts), "-p", "hi"], PROGRAM.variables)


def observe(session: Session, box: Sandbox) -> Observation:
    request = next(request for request in session.requests if request.get("tools"))
    # The listing of the project's folders names skills whether they are offered or not.
    prompt = re.sub(r"(?s)<environment_context>.*?</environment_context>", "", "\n".join(strings_in(request)))
    return Observation(markers_in(prompt), {})


def predict(box: Sandbox) -> Prediction:
    agents = load_agents("copilot", box.project, [box.home / ".copilot"], box.variables)
    return Prediction(Observation(markers_of([block for agent in agents for block in agent.blocks]), {}), [])
