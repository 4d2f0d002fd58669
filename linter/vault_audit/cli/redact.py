"""`vault-audit redact`."""

import json
import re
import sys
from argparse import Namespace

from vault_audit.cli.console import write_bytes
from vault_audit.cli.options import OptionTable
from vault_audit.secrets.masking import redact
from vault_audit.sources.decoding import decode

OPTIONS: OptionTable = {}
_JSON_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"')


def run(_: Namespace) -> int:
    raw = sys.stdin.buffer.read()
    text, encoding, bom, lossy = decode(raw)
    errors = "replace"
    if lossy and not encoding.startswith(("utf-16", "utf-32")):
        # Bytes that are not text pass through as they are.
        errors, encoding = "surrogateescape", "utf-8"
        text = raw[len(bom) :].decode(encoding, errors)
    masked = redact(_strings_redacted(text))
    write_bytes(sys.stdout, raw if masked == text else bom + masked.encode(encoding, errors))
    return 0


def _strings_redacted(text: str) -> str:
    """A hook's payload is JSON, and each string in it is a text of its own, with its own lines and quotes."""
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return text

    def masked(literal: re.Match[str]) -> str:
        value = json.loads(literal[0])
        hidden = redact(value)
        return literal[0] if hidden == value else json.dumps(hidden, ensure_ascii=literal[0].isascii())

    return _JSON_STRING.sub(masked, text)
