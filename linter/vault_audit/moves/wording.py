"""The few lines that a move writes itself: the pointer, and the head of a new note or skill."""

import json
import re

from vault_audit.moves.model import TextMove
from vault_audit.sources import paths
from vault_audit.workspace import pointers
from vault_audit.workspace.workspace import Workspace


class MoveWording:
    """Words one move in the language of the file that its text leaves."""

    def __init__(self, workspace: Workspace, move: TextMove) -> None:
        self._workspace, self._move = workspace, move
        self._titled = move.under or move.spans[0]

    def pointer(self) -> str:
        move = self._move
        passages = [self._titled] if move.subject == "topic" else move.spans
        return pointers.pointer_to(self._workspace, passages, move.destination, move.subject, move.parts)

    def skill_head(self) -> str:
        description = pointers.about_topic("description", self._titled, self._move.destination, self._move.parts)
        name = self._move.destination.skill or ""
        # YAML would read `on` or `2026` as something other than text. A JSON string is a YAML string.
        name = name if re.fullmatch(r"[a-z](?:[a-z0-9]{5,}|[a-z0-9]*-.*)", name) else json.dumps(name)
        return f"---\nname: {name}\ndescription: {json.dumps(description, ensure_ascii=False)}\n---"

    def title(self) -> str:
        if self._move.subject == "topic":
            return "# " + pointers.topic_or_name(self._titled, self._move.destination)
        return "# " + self._say(f"title-{self._move.subject}")

    def title_by_name(self) -> str:
        return f"# {paths.stem(self._move.destination.path)}"

    def provenance(self) -> str:
        """A heading that keeps moved text from reading as part of the destination's last section."""
        return "## " + self._say("moved-from", file=paths.name(self._move.source.path))

    def source_line(self) -> str:
        """The link from a promoted passage to the note that it came from."""
        reader, source = self._move.destination.path, self._move.source.path
        path = pointers.openable_path(self._workspace, reader, source)
        is_plain_note = reader not in self._workspace.host_files and not path.startswith("[")
        return self._say("source", path=pointers.markdown_link(reader, source) if is_plain_note else path)

    def _say(self, key: str, **values: str) -> str:
        return pointers.worded_for(self._move.source, key, **values)
