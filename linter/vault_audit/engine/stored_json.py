"""Parsing the JSON files that are committed with a vault, which git merges and owners edit by the line."""

import json
import re
from typing import Any

from vault_audit.errors import AuditError


def parse_stored(path: str, text: str, version: int) -> Any:
    """Valid JSON of another shape raises KeyError, TypeError or ValueError, for the caller to word."""
    try:
        stored = json.loads(text)
    except json.JSONDecodeError as error:
        line, cause = _fault(error)
        raise AuditError(f"{path}:{line}: not valid JSON: {cause}") from None
    if stored["version"] > version:
        raise AuditError(f"{path}: has format {stored['version']}, which needs a newer vault-audit")
    if stored["version"] != version:
        raise ValueError("no release wrote this version")
    return stored


def _fault(error: json.JSONDecodeError) -> tuple[int, str]:
    before, after = error.doc[: error.pos], error.doc[error.pos :]
    if after.startswith("<<<<<<<"):
        return error.lineno, "resolve the merge conflict; the entries of both sides can stay"
    # Python 3.13 points at the comma, and earlier ones at the bracket.
    head = (before + "," if after.startswith(",") else before).rstrip()
    if head.endswith(",") and re.match(r",?\s*[\]}]", after):
        return head.count("\n") + 1, "remove the comma after the last entry"
    return error.lineno, error.msg if error.doc.strip() else "the file is empty; restore it or delete it"
