import re
from collections.abc import Hashable, Iterator, Mapping, Sequence

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.shared.one_cause import spoken_for
from vault_audit.grouping import group_by
from vault_audit.messages.message import Message
from vault_audit.notes.allows import may_have_allows
from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

# So many notes with one fault come from one template or script.
_NOTES_OF_A_TEMPLATE = 10


def gather(note: Note, context: Context) -> bool:
    return bool(_problems(note, context))


def check_gathered(faulty: Mapping[str, bool], context: Context) -> Iterator[Problem]:
    def cause(problem: Problem) -> Hashable:
        # An allow comment is for its own note alone, and a change is told note by note.
        if may_have_allows(problem.at.note) or not context.sees_every_file:
            return problem
        severity = context.options.setting(context.rule, "severity", problem.at.path)
        return problem.message.key, str(problem.message.values["cause"]), severity

    def front_matter(problem: Problem) -> str:
        return problem.at.note.text[: problem.at.note.front.end or None]

    notes = map(context.workspace.notes.read_uncached, sorted(faulty))
    for group in group_by([problem for note in notes for problem in _problems(note, context)], cause).values():
        # Each of an agent's profiles has its own copy of a skill.
        for alike in [group] if len(group) >= _NOTES_OF_A_TEMPLATE else group_by(group, front_matter).values():
            yield from spoken_for(alike, Message("same-fault"))


def _problems(note: Note, context: Context) -> Sequence[Problem]:
    fault = note.front.fault
    if fault is None or fault.past_limit or context.workspace.in_archive_folder(note.path):
        return ()
    if fault.reason == "syntax" and note.path.endswith(".mdc"):
        return ()  # the editor that owns this format writes its globs unquoted, and reads no YAML
    if fault.reason == "syntax" and _is_read_leniently(note, fault.offset, context):
        return ()
    if "\n<<<<<<< " in note.text[: note.front.end] and context.is_running("sync-conflict"):
        return ()
    message = Message(fault.reason, cause=fault.cause)
    if fault.reason == "syntax" and note.path in context.workspace.skills:
        hosts = _refusing_hosts(context.workspace, note)
        message = Message("skill-refused" if hosts else "skill-syntax", cause=fault.cause, host=", ".join(hosts))
    return [Problem(note.line_at(fault.offset).trimmed(), message)]


def _refusing_hosts(workspace: Workspace, note: Note) -> list[str]:
    skills = ((agent, skill) for agent in workspace.agents for skill in agent.skills if skill.note.path == note.path)
    return sorted({agent.title for agent, skill in skills if skill.fault == "broken-yaml"})


def _is_read_leniently(note: Note, offset: int, context: Context) -> bool:
    """A host mends a command's or a rule's value that lacks its quotes, and Obsidian opens no hidden folder."""
    workspace = context.workspace
    is_hidden = "/." in "/" + paths.relative(note.path, workspace.root)
    is_one_value = re.match(r"[\w-]+: \S", note.line_at(offset).text) is not None
    return is_hidden and is_one_value and paths.name(note.path) != "SKILL.md"
