"""`vault-audit redact`."""

import sys
from argparse import Namespace

from vault_audit.cli.console import write_bytes
from vault_audit.cli.options import OptionTable
from vault_audit.secrets.masking import redact
from vault_audit.sources.decoding import decode

OPTIONS: OptionTable = {}


def run(_: Namespace) -> int:
    raw = sys.stdin.buffer.read()
    text, encoding, bom, lossy = decode(raw)
    errors = "replace"
    if lossy and not encoding.startswith(("utf-16", "utf-32")):
        # Bytes that are not text pass through as they are.
        errors, encoding = "surrogateescape", "utf-8"
        text = raw[len(bom) :].decode(encoding, errors)
    masked = redact(text)
    write_bytes(sys.stdout, raw if masked == text else bom + masked.encode(encoding, errors))
    return 0
