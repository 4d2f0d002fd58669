"""Reading and writing the JSON files that are committed with a vault: the baseline and the review."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from vault_audit.errors import AuditError, Phrase


def parse_stored(path: str, text: str, version: int) -> Any:
    """A stored file of this format or an earlier one.

    Valid JSON of another shape raises KeyError, TypeError or ValueError, for the caller to word.
    """
    try:
        stored = json.loads(text)
    except json.JSONDecodeError as error:
        line, cause = _fault(error)
        raise AuditError("invalid-json", path=path, line=str(line), cause=cause) from None
    if stored["version"] > version:
        raise AuditError("newer-format", path=path, version=stored["version"])
    if stored["version"] not in range(1, version + 1):
        raise ValueError("no release wrote this version")
    return stored


def _fault(error: json.JSONDecodeError) -> tuple[int, Phrase | str]:
    before, after = error.doc[: error.pos], error.doc[error.pos :]
    if after.startswith("<<<<<<<"):
        return error.lineno, Phrase("json-conflict")
    # Python 3.13 points at the comma, and earlier ones at the bracket.
    head = (before + "," if after.startswith(",") else before).rstrip()
    if head.endswith(",") and re.match(r",?\s*[\]}]", after):
        return head.count("\n") + 1, Phrase("json-comma")
    return error.lineno, error.msg if error.doc.strip() else Phrase("json-empty")


def save_lists(path: str, version: int, lists: Mapping[str, Iterable[object]], *, expected: bytes | None) -> None:
    """One entry a line, so that a diff shows each. The file must still be as `expected`."""
    from vault_audit import writing

    members = [f'  "version": {version}', *(_member(name, entries) for name, entries in lists.items())]
    text = "{\n" + ",\n".join(members) + "\n}\n"
    try:
        writing.replace(path, text.encode("utf-8", "backslashreplace"), expected=expected)
    except (OSError, writing.ChangedError) as error:
        cause = error if isinstance(error, OSError) else Phrase("it-changed")
        raise AuditError("not-written", path=path, cause=cause) from None


def _member(name: str, entries: Iterable[object]) -> str:
    lines = ",\n".join("    " + json.dumps(entry, ensure_ascii=False) for entry in entries)
    return f'  "{name}": [\n{lines}\n  ]' if lines else f'  "{name}": []'
