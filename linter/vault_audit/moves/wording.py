"""The few lines that a move writes itself: the pointer, and the head of a new note or skill."""

import json
import posixpath
import re
from collections.abc import Sequence

from vault_audit.fixes.link_forms import quote_syntax
from vault_audit.messages.message import Language
from vault_audit.messages.templates import find_template
from vault_audit.moves.model import TextMove
from vault_audit.notes.chunks import chunks_in
from vault_audit.notes.topics import is_written_in_japanese, topic_of
from vault_audit.sources import paths
from vault_audit.workspace.destinations import agent_reading
from vault_audit.workspace.workspace import Workspace

_TASK = re.compile(r"(?:how to|steps to|to) (?=\w)", re.IGNORECASE)
_POINTER = re.compile(r"When you need .+, read [`\[].+\.$|が必要なときは [`\[].+ を読む。$", re.MULTILINE)
_NOT_IN_A_WIKILINK = re.compile(r"[#|^\[\]]")


def has_pointer(text: str) -> bool:
    """Whether a text holds a line that an earlier move left."""
    return _POINTER.search(text) is not None


class MoveWording:
    """Words one move in the language of the file that its text leaves."""

    def __init__(self, workspace: Workspace, move: TextMove) -> None:
        self._workspace, self._move = workspace, move
        self._language: Language = "ja" if is_written_in_japanese(move.source.text) else "en"
        name = paths.stem(move.destination.skill or move.destination.path)
        self._topic = topic_of(move.under or move.spans[0]) or name

    def pointer(self) -> str:
        path = self._openable(self._move.source.path, self._move.destination.path)
        if self._move.subject != "topic":
            return self._say(f"pointer-{self._move.subject}", path=path, parts=self._listed(self._titles()))
        if self._move.is_partial:
            return self._say("pointer-rest", topic=self._topic, path=path, parts=self._listed(self._move.parts))
        return self._about_topic("pointer", path=path)

    def skill_head(self) -> str:
        # A JSON string is a YAML string, whatever the topic holds.
        description = json.dumps(self._about_topic("description"), ensure_ascii=False)
        name = self._move.destination.skill or ""
        # YAML would read `on` or `2026` as something other than text.
        is_plain = re.fullmatch(r"[a-z](?:[a-z0-9]{5,}|[a-z0-9]*-.*)", name)
        return f"---\nname: {name if is_plain else json.dumps(name)}\ndescription: {description}\n---"

    def title(self) -> str:
        return "# " + (self._topic if self._move.subject == "topic" else self._say(f"title-{self._move.subject}"))

    def title_by_name(self) -> str:
        return f"# {paths.stem(self._move.destination.path)}"

    def provenance(self) -> str:
        """A heading that keeps moved text from reading as part of the destination's last section."""
        return "## " + self._say("moved-from", file=paths.name(self._move.source.path))

    def source_line(self) -> str:
        reader, source = self._move.destination.path, self._move.source.path
        path = self._openable(reader, source)
        is_plain_note = reader not in self._workspace.host_files and not path.startswith("[")
        return self._say("source", path=_markdown_link(reader, source) if is_plain_note else path)

    def _titles(self) -> list[str]:
        """The titles of the whole sections that leave. A dated one is only another record."""
        titles = (topic_of(span) for span in self._move.spans if chunks_in(span)[0].kind == "heading")
        return list(dict.fromkeys(title for title in titles if title and not re.search(r"\d", title)))

    def _listed(self, titles: Sequence[str]) -> str:
        return self._say("parts", parts=("、" if self._language == "ja" else ", ").join(titles)) if titles else ""

    def _about_topic(self, part: str, **values: str) -> str:
        values["parts"] = self._listed(self._move.parts)
        if task := _TASK.match(self._topic):
            return self._say(f"{part}-task", topic=self._topic[task.end() :], **values)
        return self._say(f"{part}-topic", topic=self._topic, **values)

    def _say(self, key: str, **values: str) -> str:
        return find_template(f"move.{key}")[self._language].format_map(values)

    def _openable(self, reader: str, target: str) -> str:
        """The target, as whoever reads the other file can open it."""
        workspace = self._workspace
        agent, file = agent_reading(workspace, reader), workspace.host_files.get(reader)
        vault = paths.nearest(reader, workspace.folders.vaults)
        if file and file.project and paths.parent(target) == paths.parent(reader):
            return _markdown_link(reader, target)
        if not file and vault and paths.within(target, vault) and reader not in workspace.skills:
            inside = paths.relative(target, vault)
            is_linkable = not _NOT_IN_A_WIKILINK.search(inside) and "/." not in f"/{inside}"
            return f"[[{inside}]]" if is_linkable else _code(inside)
        base = agent.root if agent and paths.within(reader, agent.root) else workspace.vault_of(reader)
        # An agent works in its project, but never in its host's home.
        if paths.within(target, base) and base not in workspace.folders.homes:
            return _code(paths.relative(target, base))
        return _code(paths.with_tilde(target))


def _markdown_link(reader: str, target: str) -> str:
    label = re.sub(r"[\[\]]", "", paths.name(target))
    return f"[{label}]({quote_syntax(posixpath.relpath(target, paths.parent(reader)))})"


def _code(path: str) -> str:
    return f"`` {path} ``" if "`" in path else f"`{path}`"
