"""What a host itself gives its agent, or keeps from it, as readings."""

from collections.abc import Iterator

from vault_audit.hosts.model import Agent
from vault_audit.messages.message import Message
from vault_audit.notes.note import Span
from vault_audit.sources import paths
from vault_audit.workspace.embeds import whole
from vault_audit.workspace.map.model import Reading, When


def host_readings(agent: Agent) -> Iterator[Reading]:
    for reading in (*_in_every_prompt(agent), *_held_back(agent)):
        yield reading._replace(is_global=agent.is_global and reading.project is None)


def _in_every_prompt(agent: Agent) -> Iterator[Reading]:
    """Each file's parts that reach the prompt, then those that the host cuts or blocks."""
    for path, file in agent.files.items():
        reason, chain = "import" if file.via else "host", _imports_leading_to(agent, path)
        for span in agent.sent(path):
            yield Reading(span, "every-prompt", file.role, reason, chain, file.project, cause=file.why)
    for text in (*agent.cuts, *agent.drops):
        if text.lost and (cut := agent.files.get(text.lost.path)):
            yield Reading(text.lost, "never", cut.role, project=cut.project, cause=text.why)


def _imports_leading_to(agent: Agent, path: str) -> tuple[Span, ...]:
    chain: list[Span] = []
    while (file := agent.files.get(path)) and file.via and file.via not in chain:
        chain.insert(0, file.via)
        path = file.via.path
    return tuple(chain)


def _held_back(agent: Agent) -> Iterator[Reading]:
    for skill in (skill for skill in agent.skills if skill.note.path not in agent.files):
        when: When = "on-demand" if skill.listed else "in-folder" if skill.globs else "never"
        yield Reading(whole(skill.note), when, "skill", cause=skill.why(agent.title))
    for path, file in agent.scoped.items():
        when = "in-folder" if file.globs or file.kind == "folder" else "on-demand"
        role, folder = "subagent" if file.kind == "subagent" else "rule-note", paths.parent(path)
        yield Reading(whole(file.note), when, role, project=folder if file.kind == "folder" else None, cause=file.why)
    for unloaded in (one for one in agent.unloaded.values() if one.note not in agent.manuals):
        yield Reading(whole(unloaded.note), "never", "manual", cause=unloaded.why)
    # Where the host no longer loads a manual, the agent still opens it when its instructions say so.
    for note in agent.manuals:
        retired = agent.unloaded.get(note.path)
        cause = retired.why if retired else Message("map.manual", host=agent.title)
        yield Reading(whole(note), "on-demand", "manual", cause=cause)
    why = Message("map.topic", host=agent.title)
    for memory in agent.memory_folders:
        for note in memory.topics:
            yield Reading(whole(note), "on-demand", "topic", project=memory.project, cause=why)
