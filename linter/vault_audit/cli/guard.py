"""`vault-audit guard`."""

import json
import sys
from argparse import Namespace

from vault_audit.cli.console import emit
from vault_audit.cli.options import repeatable, shared
from vault_audit.errors import AuditError
from vault_audit.guard.verdict import reason_to_block
from vault_audit.hosts import HOSTS
from vault_audit.sources.decoding import decode

_HOSTS = {host.name: (host, host.hook) for host in HOSTS if host.hook}
OPTIONS = {
    "host": {"choices": tuple(_HOSTS)},
    "--vault": repeatable("DIR"),
    **shared("--lang"),
}


def run(arguments: Namespace) -> int:
    """To pass, it prints nothing: an explicit "allow" would skip the user's own permission prompt."""
    try:
        payload = json.loads(decode(sys.stdin.buffer.read()).text)
    except ValueError:
        payload = None
    if not isinstance(payload, dict) or not isinstance(payload.get("tool_input") or {}, dict):
        raise AuditError("not-a-payload")
    host, hook = _HOSTS[arguments.host]
    if reason := reason_to_block(host, payload, arguments.vault, arguments.lang):
        emit(json.dumps(hook.refusal(reason)) + "\n")
    return 0
