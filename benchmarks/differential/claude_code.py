"""Homes for Claude Code: imports, rules, auto memory, a subagent's memory, skills and commands."""

import re
from pathlib import Path

from differential.comparison import Prediction, load_agents, markers_of
from differential.homes import MARKER, Home
from differential.observation import Observation, markers_in
from differential.programs import CLAUDE_CODE
from differential.sandbox import Sandbox, Session, strings_in

PROGRAM, HOMES = CLAUDE_CODE, 30

_RULE_FRONTS = (
    "paths:\n  - src/**",
    "paths: src/*.ts, lib/**",
    'paths: ["**"]',
    'paths: "**"',
    'paths: "**/*"',
    "paths: **/*.ts",
    "paths:\n  - **/*.ts",
    "paths: {src,lib}/**/*.ts",
    "paths: []",
    "globs: src/**\nalwaysApply: false",
    "description: Use when: testing\npaths: src/**",
)
_SUBAGENT = "reviewer"
_FILE_HEADING = re.compile(r"\n\nContents of (/[^\n]*?) \([^\n]*\):\n\n")
_SKILLS_HEADING = "with the Skill tool:\n\n"


def generate(home: Home, box: Sandbox) -> None:
    user = "home/.claude" if home.chance(0.8) else "home/work-claude"
    several = ["CLAUDE.md", "AGENTS.md", "CLAUDE.local.md"]
    names = home.rng.choice([["CLAUDE.md"]] * 3 + [several, [".claude/CLAUDE.md"]])
    for name in ["AGENTS.md"] if home.chance(0.15) else names:
        home.save_with_imports(f"project/{name}", home.rng.randint(4, 12))
    home.save_with_imports(f"{user}/CLAUDE.md", home.rng.randint(0, 3))
    home.save("project/src/CLAUDE.md", home.text())
    home.files["project/.claude/settings.json"] = {"claudeMdExcludes": ["**/rules/old/**"]} if home.chance(0.5) else {}
    for _ in range(home.rng.randint(1, 6)):
        _add_rule(home, home.rng.choice(["project/.claude"] * 3 + [user]))
    slug = _slug(box)
    home.save(f"{user}/projects/{slug}/memory/MEMORY.md", _memory(home))
    home.save(f"{user}/projects/{slug}/memory/topic.md", home.text())
    home.save(f"{user}/projects/-another-project/memory/MEMORY.md", home.text())
    home.add_skills(
        ["project/.claude/skills"] * 4 + [f"{user}/skills", "project/.agents/skills"], home.rng.randint(2, 12)
    )
    for folder in home.rng.sample(["", "shop/"], home.rng.randint(0, 2)):
        described = f"---\ndescription: Close up {home.marker()}\n---\n" if home.chance(0.5) else ""
        home.save(f"project/.claude/commands/{folder}{home.marker()}.md", described + home.lines(2))
    if home.chance(0.25):
        front = f"---\nname: {_SUBAGENT}\ndescription: Reviews changes.\nmemory: project\n---\n"
        home.files[f"project/.claude/agents/{_SUBAGENT}.md"] = f"{front}Review.\n"
        home.save(f"project/.claude/agent-memory/{_SUBAGENT}/MEMORY.md", _memory(home))


def _add_rule(home: Home, settings: str) -> None:
    path = f"{settings}/rules/{home.rng.choice(['', '', 'shop/', 'old/'])}{home.stem()}.md"
    front = f"---\n{home.rng.choice(_RULE_FRONTS)}\n---\n" if home.chance(0.7) else ""
    text = front + home.lines(2)
    if home.chance(0.3):
        stem = home.stem()
        home.save(f"{path.rpartition('/')[0]}/{stem}.txt", home.lines(1))
        text += f"\n@{stem}.txt\n"
    elif settings.startswith("project") and "/old/" not in path and home.chance(0.3):
        target = f"project/shelf/{home.stem()}.md"
        home.link(path, target)
        path = target
    home.save(path, text)


def _memory(home: Home) -> str:
    lines, repeats = home.rng.choice([(5, 1), (196, 1), (200, 1), (201, 1), (260, 1), (90, 9), (150, 9), (260, 7)])
    head = home.rng.choice(["", "", "---\ntitle: Index\n---\n\n", "<!--\nKept by the agent.\n-->\n"])
    return head + home.lines(lines, repeats)


def runs_subagent(box: Sandbox) -> bool:
    return (box.project / ".claude/agents").exists()


def user_folder(box: Sandbox) -> Path:
    return next(box.home.glob("*claude"))


def _slug(box: Sandbox) -> str:
    return re.sub(r"[^A-Za-z0-9]", "-", str(box.project))


def _moved_home(box: Sandbox) -> dict[str, str]:
    return {} if user_folder(box).name == ".claude" else {"CLAUDE_CONFIG_DIR": str(user_folder(box))}


def run(box: Sandbox, hosts: Path) -> Session:
    flags = ["--agent", _SUBAGENT] if runs_subagent(box) else []
    return box.run([PROGRAM.path(hosts), "-p", "hi", *flags], PROGRAM.variables | _moved_home(box))


def observe(session: Session, box: Sandbox) -> Observation:
    texts, sizes = list(strings_in(session.requests[0])), {}
    for text in texts:
        parts = _FILE_HEADING.split(text.strip().removesuffix("\n</system-reminder>"))
        for path, body in zip(parts[1::2], parts[2::2], strict=True):
            if not path.endswith("/MEMORY.md"):
                sizes[Path(path).relative_to(box.folder).as_posix()] = len(body)
        sizes |= _skill_sizes(text.partition(_SKILLS_HEADING)[2])
    # The warning after a cut quotes the first line that was lost.
    prompt = re.sub(r"WARNING: MEMORY\.md .*", "", "\n".join(texts))
    return Observation(markers_in(prompt), sizes)


def predict(box: Sandbox) -> Prediction:
    agents = load_agents("claude-code", box.project, [user_folder(box)], box.variables | _moved_home(box))
    projects = {None, _slug(box), *[_SUBAGENT] * runs_subagent(box)}
    blocks = [block for agent in agents for block in agent.blocks if block.project in projects]
    sizes = {}
    for block in blocks:
        if block.name == "skills-index":
            sizes |= _skill_sizes(block.text)
        elif block.project is None:
            sizes[Path(block.path).relative_to(box.folder).as_posix()] = len(block.text)
    cuts = [cut for agent in agents for cut in agent.cuts if agent.files[cut.at.path].project in projects]
    return Prediction(Observation(markers_of(blocks), sizes), cuts)


def _skill_sizes(listing: str) -> dict[str, int]:
    return {f"skill {found[0]}": len(line) for line in listing.split("\n") if (found := MARKER.search(line))}
