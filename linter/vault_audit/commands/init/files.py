"""A file that `init` may create."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, StrictUndefined

from vault_audit.sources import paths

_TEMPLATES = Path(__file__).with_name("templates")


class NewFile(NamedTuple):
    """A file to create, if there is none at its path."""

    path: str
    text: str
    executable: bool = False

    def create(self) -> bool:
        """False if something is there already; it is never overwritten."""
        os.makedirs(paths.parent(self.path), exist_ok=True)
        try:
            descriptor = os.open(self.path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o777 if self.executable else 0o666)
        except FileExistsError:
            return False
        with open(descriptor, "w", encoding="utf-8", errors="surrogateescape", newline="\n") as file:
            file.write(self.text)
        return True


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
