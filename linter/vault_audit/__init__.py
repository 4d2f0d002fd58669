"""The linter for AI-agent memory kept in Markdown."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from vault_audit.api import audit
    from vault_audit.engine.report import Finding, Location, Report, Summary
    from vault_audit.errors import AuditError
    from vault_audit.secrets.masking import redact

__version__ = "0.2.0"
__all__ = ["AuditError", "Finding", "Location", "Report", "Summary", "__version__", "audit", "redact"]

# Imported on first use, because start-up time is part of every commit.
_MODULES = {"audit": "api", "redact": "secrets.masking", "AuditError": "errors"}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES.get(name, 'engine.report')}"), name)
