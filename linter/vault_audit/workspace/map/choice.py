"""Which agents `--agent` stands for."""

from vault_audit.errors import AuditError
from vault_audit.workspace.map.model import Reader, ReadingMap


def readers_of(reading_map: ReadingMap, host: str | None) -> list[Reader]:
    """One host's agents; with no host, all."""
    readers = [reader for reader in reading_map.readers if host in (None, reader.host)]
    if host and not readers:
        found = sorted({reader.host for reader in reading_map.readers if reader.host})
        others = f" (found: {', '.join(found)})" if found else ""
        raise AuditError(f"no {host} agent reads anything here{others}; name its home with --home")
    return readers
