"""Homes for OpenClaw: workspace files near each cap and the total, links, and skills from four folders."""

import json
from pathlib import Path

from differential.comparison import Prediction, load_agents, markers_of
from differential.homes import Home
from differential.observation import Observation, markers_in, utf16_length
from differential.programs import OPENCLAW, openclaw_settings
from differential.sandbox import Sandbox, Session, strings_in

PROGRAM, HOMES = OPENCLAW, 10

WORKSPACE = "home/.openclaw/workspace"
_SIZES = {
    "AGENTS.md": [300, 19_000, 26_000, 40_000],
    "SOUL.md": [300, 19_000, 24_000],
    "IDENTITY.md": [100, 9_000],
    "USER.md": [300, 3_800, 6_000],
    "MEMORY.md": [300, 15_000, 24_000],
}
_GATES = (
    'metadata: {"openclaw": {"os": ["darwin"]}}\n',
    'metadata: {"openclaw": {"os": ["darwin", "linux"]}}\n',
)


def generate(home: Home, box: Sandbox) -> None:
    for name, sizes in _SIZES.items():
        path = f"{WORKSPACE}/{name}"
        if name in ("SOUL.md", "MEMORY.md") and home.chance(0.2):
            home.link(path, f"{WORKSPACE}/shelf/{name}")
            path = f"{WORKSPACE}/shelf/{name}"
        home.save(path, home.text() + home.text_of_size(home.rng.choice(sizes)))
    for name in ("TOOLS.md", "HEARTBEAT.md", "BOOTSTRAP.md", "memory.md", "memory/2020-01-01.md"):
        if home.chance(0.5):
            home.save(f"{WORKSPACE}/{name}", home.text())
    roots = [f"{WORKSPACE}/skills"] * 3 + [
        f"{WORKSPACE}/.agents/skills",
        "home/.openclaw/skills",
        "home/.agents/skills",
    ]
    skills = home.add_skills(roots, home.rng.randint(8, 20), _GATES)
    caps = home.rng.choice([{}, {}, {"bootstrapMaxChars": 12_000}, {"bootstrapTotalMaxChars": 30_000}])
    settings = openclaw_settings(**caps) | {"skills": {"entries": {skills[0]: {"enabled": home.chance(0.5)}}}}
    # Which bundled skills are listed depends on the machine, and they would crowd the list.
    settings["skills"]["allowBundled"] = ["none"]
    home.files["home/.openclaw/openclaw.json"] = f"// bootstrapMaxChars: 1000\n{json.dumps(settings)}"


def run(box: Sandbox, hosts: Path) -> Session:
    return box.run([PROGRAM.path(hosts), "agent", "--local", "--agent", "main", "--message", "hi", "--json"])


def observe(session: Session, box: Sandbox) -> Observation:
    prompt = "\n".join(strings_in(session.requests[-1]["messages"]))
    files = json.loads(session.out)["meta"]["systemPromptReport"]["injectedWorkspaceFiles"]
    # For a link, the host reports the size of its own note about it.
    sizes = {
        file["name"]: file["injectedChars"]
        for file in files
        if file["injectedChars"] and not (box.folder / WORKSPACE / file["name"]).is_symlink()
    }
    return Observation(markers_in(prompt), sizes)


def predict(box: Sandbox) -> Prediction:
    home = box.home / ".openclaw"
    (agent,) = load_agents("openclaw", home, [home], box.variables)
    files = [block for block in agent.blocks if block.unit == "utf16" and block.text]
    sizes = {Path(block.path).name: utf16_length(block.text) for block in files}
    return Prediction(Observation(markers_of(agent.blocks), sizes), agent.cuts)
