"""Homes for OpenCode: instruction files, those that its settings name, and skills."""

from pathlib import Path

from differential.comparison import Prediction, load_agents, markers_of
from differential.homes import Home
from differential.observation import Observation, markers_in
from differential.programs import OPENCODE, OPENCODE_SETTINGS
from differential.sandbox import Sandbox, Session, strings_in

PROGRAM, HOMES = OPENCODE, 8


def generate(home: Home, box: Sandbox) -> None:
    for name in home.rng.sample(["AGENTS.md", "CLAUDE.md", "CONTEXT.md", "src/AGENTS.md", ".opencode/AGENTS.md"], 3):
        home.save_with_imports(f"project/{name}", 1)
    for name in home.rng.sample([".config/opencode/AGENTS.md", ".claude/CLAUDE.md"], home.rng.randint(1, 2)):
        home.save(f"home/{name}", home.text())
    for name in ("project/docs/a.md", "project/docs/deep/b.md", "project/TEAM.md", "home/notes/c.md"):
        home.save(name, home.text())
    user, project = (home.rng.sample(["docs/*.md", "docs/**/*.md", "TEAM.md", "~/notes/*.md"], 1) for _ in range(2))
    home.files["home/.config/opencode/opencode.json"] = OPENCODE_SETTINGS | {"instructions": user}
    roots = [f"project/{folder}/skills" for folder in (".opencode", ".agents", ".claude", "more")]
    # One at a time, so that no two have one name: which of those it lists varies from run to run.
    skills = [home.add_skills([*roots, "home/.config/opencode/skills", "home/.claude/skills"], 1)[0] for _ in range(10)]
    settings = {"instructions": project, "skills": {"paths": ["more"]}, "permission": {"skill": {skills[0]: "deny"}}}
    home.files["project/opencode.json"] = settings


def run(box: Sandbox, hosts: Path) -> Session:
    return box.run([PROGRAM.path(hosts), "run", "hi"], PROGRAM.variables)


def observe(session: Session, box: Sandbox) -> Observation:
    request = next(request for request in session.requests if request.get("tools"))
    return Observation(markers_in("\n".join(strings_in(request))), {})


def predict(box: Sandbox) -> Prediction:
    agents = load_agents("opencode", box.project, [box.home / ".config/opencode"], box.variables)
    return Prediction(Observation(markers_of([block for agent in agents for block in agent.blocks]), {}), [])
