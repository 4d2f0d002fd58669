"""The line that a move leaves in place of its text, and paths as the reader of a file can open them."""

import posixpath
import re
from collections.abc import Sequence
from functools import lru_cache
from urllib.parse import quote

from vault_audit.messages.message import Language
from vault_audit.messages.templates import find_template
from vault_audit.notes.chunks import LIST_ITEM, chunks_in
from vault_audit.notes.note import Note, Span
from vault_audit.notes.topics import is_written_in_japanese, topic_of
from vault_audit.sources import paths
from vault_audit.workspace.destinations import Destination, Subject, agent_reading, is_read_anyway, subject_of
from vault_audit.workspace.workspace import Workspace

_TASK = r"(?i)(?:how to|steps to|to) (?=\w)"
_POINTER = r"When you need .+, read [`\[].+\.$|が必要なときは [`\[].+ を読む。$"


def has_pointer(text: str) -> bool:
    """Whether a text holds a line that an earlier move left."""
    return re.search(_POINTER, text, re.MULTILINE) is not None


def pointer_to(
    workspace: Workspace,
    passages: Sequence[Span],
    destination: Destination,
    subject: Subject,
    parts: Sequence[str] = (),
) -> str:
    """The pointer for passages of one note, in that note's language. `parts` are the titles of their subsections."""
    source = passages[0].note
    path = openable_path(workspace, source.path, destination.path)
    if subject == "topic":
        return about_topic("pointer", passages[0], destination, parts, path=path)
    # A dated title is only another record.
    titles = (topic_of(span) for span in passages if chunks_in(span)[0].kind == "heading")
    named = list(dict.fromkeys(title for title in titles if title and not re.search(r"\d", title)))
    named = list(map(topic_of, passages)) if subject == "details" else named
    return worded_for(source, f"pointer-{subject}", path=path, parts=_listed(source, named))


def is_worth_a_pointer(workspace: Workspace, passages: Sequence[Span], destination: Destination) -> bool:
    """Whether the destination is not read anyway, and the file gets smaller with the pointer in place of the text."""
    if is_read_anyway(workspace, passages[0], destination):
        return False
    pointer, item = (
        pointer_to(workspace, passages, destination, subject_of(destination.path)),
        LIST_ITEM.match(passages[0].text),
    )
    # In a list the pointer takes the item's marker; elsewhere it may need a blank line.
    cost = len(pointer) + (item.end() if item else 1)
    return cost < sum(passage.size for passage in passages) or pointer in passages[0].note.text


def topic_or_name(passage: Span, destination: Destination) -> str:
    return topic_of(passage) or paths.stem(destination.skill or destination.path)


def about_topic(key: str, passage: Span, destination: Destination, parts: Sequence[str], **values: str) -> str:
    """The message `KEY-task` if the passage's topic is something to do, and else `KEY-topic`."""
    topic, values["parts"] = topic_or_name(passage, destination), _listed(passage.note, parts)
    if task := re.match(_TASK, topic):
        return worded_for(passage.note, f"{key}-task", topic=topic[task.end() :], **values)
    return worded_for(passage.note, f"{key}-topic", topic=topic, **values)


def worded_for(note: Note, key: str, **values: str) -> str:
    """A message of `move.yaml`, in the language of a note."""
    return find_template(f"move.{key}")[_language_of(note)].format_map(values)


@lru_cache(maxsize=8)
def _language_of(note: Note) -> Language:
    return "ja" if is_written_in_japanese(note.text) else "en"


def _listed(note: Note, titles: Sequence[str]) -> str:
    return (
        worded_for(note, "parts", parts=("、" if _language_of(note) == "ja" else ", ").join(titles)) if titles else ""
    )


def openable_path(workspace: Workspace, reader: str, target: str) -> str:
    """The target as a link or in backticks, in the form that whoever reads the file `reader` can open."""
    agent, file = agent_reading(workspace, reader), workspace.host_files.get(reader)
    vault = paths.nearest(reader, workspace.folders.vaults)
    if file and file.project and paths.parent(target) == paths.parent(reader):
        return markdown_link(reader, target)
    if not file and vault and paths.within(target, vault) and reader not in workspace.skills:
        inside = paths.relative(target, vault)
        is_linkable = not re.search(r"[#|^\[\]]", inside) and "/." not in f"/{inside}"
        return f"[[{inside}]]" if is_linkable else _code(inside)
    base = agent.root if agent and paths.within(reader, agent.root) else workspace.vault_of(reader)
    # An agent works in its project, but never in its host's home.
    if paths.within(target, base) and base not in workspace.folders.homes:
        return _code(paths.relative(target, base))
    return _code(paths.with_tilde(target))


def markdown_link(reader: str, target: str) -> str:
    label = re.sub(r"[\[\]]", "", paths.name(target))
    return f"[{label}]({quote_syntax(posixpath.relpath(target, paths.parent(reader)))})"


def quote_syntax(path: str) -> str:
    """A path as a Markdown link holds it."""
    return re.sub(r"[ ()%#]", lambda mark: quote(mark[0]), path)


def _code(path: str) -> str:
    return f"`` {path} ``" if "`" in path else f"`{path}`"
