"""`vault-audit redact`."""

import sys
from argparse import Namespace

from vault_audit.cli.console import write_bytes
from vault_audit.cli.options import OptionTable
from vault_audit.errors import AuditError
from vault_audit.notes.note import Note
from vault_audit.secrets.masking import redact
from vault_audit.sources.decoding import decode
from vault_audit.sources.file_types import has_wide_text

OPTIONS: OptionTable = {}


def run(_: Namespace) -> int:
    raw = sys.stdin.buffer.read()
    text, encoding, bom = decode(raw)
    masked = redact(text)
    output = raw if masked == text else bom + masked.encode(encoding, "replace")
    left = Note("stdin.txt", output)
    if has_wide_text(text) or (left.read_error and left.secrets):
        raise AuditError("stdin-encoding")
    write_bytes(sys.stdout, output)
    return 0
