import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from vault_audit.checks.model import Context, Edit, Fix, Group, Problem
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.workspace.names import keys
from vault_audit.workspace.workspace import Workspace

# So many notes with one fault come from one template or script.
_NOTES_OF_A_TEMPLATE = 10
_UNQUOTED_LINK = r"""(?m)^(?:[^\s:#][^\n:]*:| *-) +(\[\[[^\[\]\n"\\]+\]\]) *$"""


def gather(note: Note, context: Context) -> bool:
    return bool(_problems(note, context) or _unquoted_links(note, context))


def check_gathered(faulty: Mapping[str, bool], context: Context) -> Iterator[Problem]:
    notes = list(map(context.workspace.notes.read_uncached, sorted(faulty)))
    yield from (problem for note in notes for problem in _unquoted_links(note, context))
    problems = [problem for note in notes for problem in _problems(note, context)]
    counts = Counter(map(_fault, problems))
    for problem in problems:
        yield replace(problem, group=_group(problem, is_common=counts[_fault(problem)] >= _NOTES_OF_A_TEMPLATE))


def _fault(problem: Problem) -> tuple[str, str]:
    return problem.message.key, str(problem.message.values["cause"])


def _group(problem: Problem, *, is_common: bool) -> Group:
    note = problem.at.note
    if "\n<<<<<<< " in front_matter_text(note):
        return Group(("merge conflict", note.path), rank=1)
    # `invalid-skill` knows a refused skill by its front matter, which each of an agent's profiles has a copy of.
    is_from_template = is_common and problem.message.key != "skill-refused"
    return Group(
        ("front matter", _fault(problem) if is_from_template else front_matter_text(note)), Message("same-fault")
    )


def front_matter_text(note: Note) -> str:
    """A note's front matter as written, or all of the note if that is never closed."""
    return note.text[: note.front.end or None]


def _problems(note: Note, context: Context) -> Sequence[Problem]:
    fault = note.front.fault
    if fault is None or fault.past_limit or context.workspace.in_archive_folder(note.path):
        return ()
    if fault.reason == "syntax" and note.path.endswith(".mdc"):
        return ()  # the editor that owns this format writes its globs unquoted, and reads no YAML
    if fault.reason == "syntax" and _is_read_leniently(note, fault.offset, context):
        return ()
    message = Message(fault.reason, cause=fault.cause)
    if fault.reason == "syntax" and note.path in context.workspace.skills:
        hosts = _refusing_hosts(context.workspace, note)
        message = Message("skill-refused" if hosts else "skill-syntax", cause=fault.cause, host=", ".join(hosts))
    return [Problem(note.line_at(fault.offset).trimmed(), message, minor=not _properties_are_used(note, context))]


def _properties_are_used(note: Note, context: Context) -> bool:
    """Whether anything acts on them: a host, an expiry date, or a query over the vault."""
    workspace = context.workspace
    is_for_host = "/." in "/" + paths.relative(note.path, workspace.root) or paths.name(note.path) == "SKILL.md"
    is_acted_on = is_for_host or note.path in workspace.host_files or note.front.field(keys("expires")) is not None
    return is_acted_on or workspace.vault_of(note.path) in context.shared(_vaults_with_queries)


def _vaults_with_queries(workspace: Workspace) -> set[str]:
    """The vaults that have a Bases file or the Dataview plugin."""
    files = workspace.snapshot.files
    signs = (path for path in files if path.endswith(".base") or "/.obsidian/plugins/dataview/" in path)
    return set(map(workspace.vault_of, signs))


def _unquoted_links(note: Note, context: Context) -> list[Problem]:
    """Properties whose value is a wikilink with no quotes. To YAML that is a list in a list."""
    workspace, front = context.workspace, note.front
    if note.text.find("[[", front.start, front.end) < 0 or front.fault or workspace.in_archive_folder(note.path):
        return []
    vault = workspace.vault_of(note.path)
    found = re.compile(_UNQUOTED_LINK).finditer(note.text, front.start, front.end)
    links = [note.span(*link.span(1)) for link in found] if ".obsidian" in workspace.snapshot.names(vault) else []
    if not links:
        return []
    fix = Fix([Edit(at, f'"{at.text}"') for at in links], safe=False)
    group = Group(("unquoted link", vault), Message("same-fault"))
    return [Problem(links[0], Message("unquoted-link"), identity="unquoted-link", fixes=[fix], group=group)]


def _refusing_hosts(workspace: Workspace, note: Note) -> list[str]:
    skills = ((agent, skill) for agent in workspace.agents for skill in agent.skills if skill.note.path == note.path)
    return sorted({agent.title for agent, skill in skills if skill.fault == "broken-yaml"})


def _is_read_leniently(note: Note, offset: int, context: Context) -> bool:
    """A host mends a command's or a rule's value that lacks its quotes, and Obsidian opens no hidden folder."""
    workspace = context.workspace
    is_hidden = "/." in "/" + paths.relative(note.path, workspace.root)
    is_one_value = re.match(r"[\w-]+: \S", note.line_at(offset).text) is not None
    return is_hidden and is_one_value and paths.name(note.path) != "SKILL.md"
