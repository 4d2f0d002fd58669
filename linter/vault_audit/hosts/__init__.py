"""What each host loads. A host is one module that declares a `Host`, listed here."""

from vault_audit.hosts import claude_code, codex, codex_memory, copilot, cursor, gemini_cli, hermes, openclaw, opencode

# A folder is offered to them in this order.
HOSTS = (
    hermes.HOST,
    openclaw.HOST,
    claude_code.HOST,
    codex.HOST,
    gemini_cli.HOST,
    cursor.HOST,
    copilot.HOST,
    opencode.HOST,
    codex_memory.HOST,
)
