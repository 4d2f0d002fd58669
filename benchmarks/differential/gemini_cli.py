"""Homes for Gemini CLI: context files and their imports, other file names, private memory and skills."""

import re
from pathlib import Path

from differential.comparison import Prediction, load_agents, markers_of
from differential.homes import Home
from differential.observation import Observation, markers_in
from differential.programs import GEMINI_CLI, GEMINI_SETTINGS
from differential.sandbox import Sandbox, Session, strings_in

PROGRAM, HOMES = GEMINI_CLI, 30


def generate(home: Home, box: Sandbox) -> None:
    names = home.rng.choice([{}, {}, {"context": {"fileName": "AGENTS.md"}}, {"context": {"fileName": ["TEAM.md"]}}])
    user, project = (names, {}) if home.chance(0.5) else ({}, names)
    if home.chance(0.15):
        home.link("project/GEMINI.md", "project/AGENTS.md")
    else:
        home.save_with_imports("project/GEMINI.md", home.rng.randint(4, 12))
    home.save_with_imports("project/AGENTS.md", home.rng.randint(0, 3))
    home.save_with_imports("home/.gemini/GEMINI.md", home.rng.randint(0, 3))
    for path in ("project/TEAM.md", "project/src/GEMINI.md", "project/.gemini/GEMINI.md"):
        home.save(path, home.text())
    if home.chance(0.5):
        home.save("home/.gemini/tmp/project/memory/MEMORY.md", home.lines(home.rng.choice([5, 300]), 5))
        home.save("home/.gemini/tmp/project/memory/topic.md", home.text())
    roots = [f"{top}/{folder}/skills" for top in ("project", "project", "home") for folder in (".gemini", ".agents")]
    skills = home.add_skills(roots, home.rng.randint(2, 12))
    disabled = {"skills": {"disabled": skills[:1]}} if home.chance(0.3) else {}
    home.files["home/.gemini/settings.json"] = GEMINI_SETTINGS | user
    home.files["project/.gemini/settings.json"] = project | disabled


def run(box: Sandbox, hosts: Path) -> Session:
    return box.run([PROGRAM.path(hosts), "-m", "gemini-2.5-pro", "-p", "hi"], PROGRAM.variables)


def observe(session: Session, box: Sandbox) -> Observation:
    request = session.requests[-1]
    prompt = "\n".join(strings_in([request["systemInstruction"], request["contents"]]))
    # The tree of the project's folders names skills whether they are listed or not.
    return Observation(markers_in(re.sub(r"(?m)^[│ ]*[├└]─.*", "", prompt)), {})


def predict(box: Sandbox) -> Prediction:
    agents = load_agents("gemini-cli", box.project, [box.home / ".gemini"], box.variables)
    return Prediction(Observation(markers_of([block for agent in agents for block in agent.blocks]), {}), [])
