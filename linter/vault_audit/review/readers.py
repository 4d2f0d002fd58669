"""Whose reading is reviewed, and which files are kept back from a model."""

from typing import NamedTuple

from vault_audit.engine.audit import Audit
from vault_audit.workspace.map.model import Reader, Reading, outermost
from vault_audit.workspace.workspace import Workspace

# The skill that `init --agent` installs.
SKILL_NAME = "vault-audit-memory"


class ReviewedAgent(NamedTuple):
    """An agent, or a vault that has none in the run, with the owner's live text that it reads."""

    # Its name in a stored review.
    name: str
    title: str
    root: str
    sources: list[Reading]


def find_readers(audit: Audit) -> tuple[list[ReviewedAgent], dict[str, str]]:
    """The readers in scope; and by path, why each file is left out. Hosts that load the same files are one reader."""
    workspace = audit.workspace
    readers: dict[str, ReviewedAgent] = {}
    left_out = {skill.note.path: "foreign" for skill in workspace.skills.values() if skill.third_party}
    for mapped in workspace.map.readers:
        sources = [reading for reading in mapped.readings if reading.when != "never"]
        if not any(audit.scope.touches(source.span.path) for source in sources):
            continue
        left_out |= {one.span.path: reason for one in sources if (reason := why_left_out(workspace, one.span.path))}
        kept = [source for source in sources if source.span.path not in left_out]
        if any(source.span.text.strip() for source in kept if source.is_always):
            reader = _reviewed(audit, mapped)
            readers.setdefault(reader.name, reader).sources.extend(kept)
    return [one._replace(sources=_once_each(one.sources)) for one in readers.values()], left_out


def _once_each(readings: list[Reading]) -> list[Reading]:
    return outermost(sorted(readings, key=lambda reading: not reading.is_always))


def why_left_out(workspace: Workspace, path: str) -> str | None:
    if workspace.why_skipped(path) or workspace.is_archived(path):
        return "excluded"
    if workspace.notes.note(path).read_error:
        return "unreadable"
    is_ours = path.endswith(f"/{SKILL_NAME}/SKILL.md")
    return None if workspace.origin(path) == "owner" and not is_ours else "foreign"


def _reviewed(audit: Audit, reader: Reader) -> ReviewedAgent:
    """Named after the host whose files it has most of, so that hosts which load the same files share one review."""
    loaded = {reading.path for reading in reader.always}
    agents = [agent for agent in audit.workspace.agents if agent.files and agent.files.keys() <= loaded]
    if agent := max(agents, key=lambda agent: (not agent.is_global, len(agent.files)), default=None):
        return ReviewedAgent(f"{agent.host} {audit.fingerprinter.portable(agent.root)}", agent.title, agent.root, [])
    return ReviewedAgent(f"vault {audit.fingerprinter.portable(reader.root)}", "an AI agent", reader.root, [])
