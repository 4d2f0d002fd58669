"""Whose reading is reviewed, and which files are kept back from a model."""

from typing import NamedTuple

from vault_audit.engine.audit import Audit
from vault_audit.workspace.readers import Source, sources_by_reader
from vault_audit.workspace.workspace import Workspace

# The skill that `init --agent` installs.
SKILL_NAME = "vault-audit-memory"
_ON_DEMAND = frozenset({"skill", "rule-note"})


class Reader(NamedTuple):
    """An agent, or a vault that has none in the run, with the owner's live text that it reads."""

    # Its name in a stored review.
    name: str
    title: str
    root: str
    sources: list[Source]


def is_on_demand(source: Source) -> bool:
    return source.role in _ON_DEMAND


def find_readers(audit: Audit) -> tuple[list[Reader], dict[str, str]]:
    """The readers in scope; and by path, why each file is left out. Hosts that load the same files are one reader."""
    workspace = audit.workspace
    readers: dict[str, Reader] = {}
    left_out = {skill.note.path: "foreign" for skill in workspace.skills.values() if skill.third_party}
    for sources in sources_by_reader(workspace):
        if not any(audit.scope.touches(source.span.path) for source in sources):
            continue
        left_out |= {one.span.path: reason for one in sources if (reason := why_left_out(workspace, one.span.path))}
        kept = [source for source in sources if source.span.path not in left_out]
        if any(source.span.text.strip() for source in kept if not is_on_demand(source)):
            reader = _reader_of(audit, sources)
            readers.setdefault(reader.name, reader).sources.extend(kept)
    return [one._replace(sources=list(dict.fromkeys(one.sources))) for one in readers.values()], left_out


def why_left_out(workspace: Workspace, path: str) -> str | None:
    if workspace.why_skipped(path) or workspace.is_archived(path):
        return "excluded"
    if workspace.notes.note(path).read_error:
        return "unreadable"
    is_ours = path.endswith(f"/{SKILL_NAME}/SKILL.md")
    return None if workspace.origin(path) == "owner" and not is_ours else "foreign"


def _reader_of(audit: Audit, sources: list[Source]) -> Reader:
    loaded = {source.span.path for source in sources if not is_on_demand(source)}
    agents = [agent for agent in audit.workspace.agents if agent.files and agent.files.keys() <= loaded]
    if agent := max(agents, key=lambda agent: (not agent.is_global, len(agent.files)), default=None):
        return Reader(f"{agent.host} {audit.fingerprinter.portable(agent.root)}", agent.title, agent.root, [])
    vault = audit.workspace.vault_of(sources[0].span.path)
    return Reader(f"vault {audit.fingerprinter.portable(vault)}", "an AI agent", vault, [])
