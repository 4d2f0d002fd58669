"""Which agents `--agent` stands for."""

from vault_audit.errors import AuditError
from vault_audit.workspace.map.model import Reader, ReadingMap


def readers_of(reading_map: ReadingMap, host: str | None) -> list[Reader]:
    """One host's agents; with no host, all."""
    readers = [reader for reader in reading_map.readers if host in (None, reader.host)]
    if host and not readers:
        found = sorted({reader.host for reader in reading_map.readers if reader.host})
        raise AuditError("other-agents" if found else "no-agent", host=host, found=found)
    return readers
