"""The reading map in the shape that the duplicates family takes."""

from collections.abc import Iterator
from typing import NamedTuple

from vault_audit.notes.note import Span
from vault_audit.workspace.map.model import Reading
from vault_audit.workspace.names import note_kind
from vault_audit.workspace.workspace import Workspace


class Source(NamedTuple):
    """A text that an agent reads, and in what role."""

    span: Span
    role: str
    project: str | None = None
    is_listed: bool = False


def _source(reading: Reading) -> Source:
    is_listed = reading.role == "vault" and reading.is_inferred and note_kind(reading.path) != "rules"
    return Source(reading.span, reading.role.replace("topic", "rule-note"), reading.project, is_listed)


def sources_by_reader(workspace: Workspace) -> list[list[Source]]:
    return [
        [_source(one) for one in reader.readings if one.when != "never" and one.role not in ("topic", "manual")]
        for reader in workspace.map.readers
    ]


def topics_by_reader(workspace: Workspace) -> Iterator[list[Source]]:
    for reader in workspace.map.readers:
        if any(one.role == "topic" for one in reader.readings):
            yield [_source(one) for one in reader.readings if one.when == "every-prompt" or one.role == "topic"]
