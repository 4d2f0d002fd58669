"""The picture of what each agent reads: the parts of its prompt by cost, and the text that never reaches it."""

from collections.abc import Iterator
from typing import NamedTuple

from vault_audit.engine.session import Session
from vault_audit.grouping import group_by
from vault_audit.hosts.measure import estimate_tokens
from vault_audit.messages.message import FilePath, Message
from vault_audit.reports.budget_rows import block_label
from vault_audit.sources import paths
from vault_audit.workspace.map.model import Reader
from vault_audit.workspace.workspace import Workspace

KINDS = ("every-prompt", "start-up", "cut", "never")


class PicturePart(NamedTuple):
    """A file, or a list of skills, as one agent gets it."""

    kind: str
    label: str
    # The file or folder as it is shown, by which its findings are known.
    path: str
    tokens: int


class AgentPicture(NamedTuple):
    """One agent's parts, by kind and then largest first."""

    title: str
    parts: list[PicturePart]


def agent_pictures(session: Session, workspace: Workspace) -> Iterator[AgentPicture]:
    for reader in workspace.map.readers:
        parts = sorted(_parts(session, workspace, reader), key=lambda part: (KINDS.index(part.kind), -part.tokens))
        if parts := [part for part in parts if part.tokens]:
            title = Message("an-agent", title=reader.title or Message("mend.any-agent"), path=FilePath(reader.root))
            yield AgentPicture(session.renderer.render(title), parts)


def _parts(session: Session, workspace: Workspace, reader: Reader) -> Iterator[PicturePart]:
    shown = session.renderer.path

    def label(path: str) -> str:
        folder = paths.nearest(path, workspace.roots)
        return session.mask.path(paths.relative(path, folder)) if folder else shown(path)

    for block in (block for agent in reader.agents for block in agent.blocks):
        is_file = block.path in workspace.snapshot.files
        name = label(block.path) if is_file else block_label(block.name, session.options.language)
        yield PicturePart("every-prompt", name, shown(block.path), estimate_tokens(block.text))
    unread = (one for one in reader.readings if one.when == "never" and workspace.origin(one.path) == "owner")
    for (when, path), own in group_by([*reader.at_startup, *unread], lambda one: (one.when, one.path)).items():
        is_cut = when == "never" and any(one.when != "never" for one in reader.by_path[path])
        tokens = sum(estimate_tokens(reading.span.text) for reading in own)
        yield PicturePart("cut" if is_cut else when, label(path), shown(path), tokens)
    for note in (note for agent in reader.agents for note in agent.manuals if note.path in agent.unloaded):
        if all(reading.when == "on-demand" for reading in reader.by_path.get(note.path, ())):
            yield PicturePart("never", label(note.path), shown(note.path), estimate_tokens(note.text))
