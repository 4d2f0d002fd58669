"""Writing the files of `init`, and saying so."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, StrictUndefined

from vault_audit import writing
from vault_audit.errors import AuditError
from vault_audit.messages.message import FilePath, Message
from vault_audit.sources import paths

_TEMPLATES = Path(__file__).with_name("templates")


class SetupLine(NamedTuple):
    """What was done or, as a notice, what the user has still to do."""

    message: Message
    is_notice: bool = False


class NewFile(NamedTuple):
    """A file to create, if there is none at its path."""

    path: str
    text: str
    executable: bool = False

    def create(self) -> bool:
        """Write it whole or not at all. False if something is there already, which is never overwritten."""
        if os.path.lexists(self.path):
            return False
        save(self.path, self.text.encode("utf-8", "surrogateescape"), None, mode=0o755 if self.executable else None)
        return True


def save(path: str, content: bytes, expected: bytes | None, mode: int | None = None) -> None:
    """Write a file whose content is still `expected`; with None, one that does not exist."""
    os.makedirs(paths.parent(path), exist_ok=True)
    try:
        writing.replace(path, content, expected=expected, mode=mode)
    except writing.ChangedError:
        raise AuditError("changed-meanwhile", path=path) from None


def read_if_present(path: str) -> bytes | None:
    try:
        return Path(path).read_bytes()
    except FileNotFoundError:
        return None


def created_or_kept(file: NewFile) -> SetupLine:
    return SetupLine(Message("created" if file.create() else "kept", path=FilePath(file.path)))


def fill(template: str, **values: Any) -> str:
    """A template with its values put in. Shell scripts and workflows use `{{ }}` themselves, so these use `<< >>`."""
    environment = Environment(
        variable_start_string="<<",
        variable_end_string=">>",
        trim_blocks=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
    )
    return environment.from_string((_TEMPLATES / f"{template}.jinja").read_text(encoding="utf-8")).render(values)
