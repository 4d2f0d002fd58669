"""What agents would stop reading because of a change."""

from collections.abc import Iterator, Mapping

from vault_audit.workspace.map.model import WHENS, Reader, Reading
from vault_audit.workspace.workspace import Workspace


def lost_readings(before: Workspace, after: Workspace, renames: Mapping[str, str]) -> Iterator[Reading]:
    """The files that some agent loads or lists before, and afterwards less often, less surely or not at all."""
    readers = {(reader.host, reader.root): reader for reader in after.map.readers}
    for reader in before.map.readers:
        successor: Reader | None = readers.get((reader.host, renames.get(reader.root, reader.root)))
        for reading in reader.readings:
            if reading.when == "never" or (reading.when == "on-demand" and reading.role != "skill"):
                continue
            found = successor.by_path.get(renames.get(reading.path, reading.path), []) if successor else []
            if not any(_is_as_good(one, reading) for one in found):
                yield reading


def _is_as_good(new: Reading, old: Reading) -> bool:
    is_as_often = WHENS.index(new.when) <= WHENS.index(old.when) or new.is_always
    return is_as_often and (old.is_assumed or not new.is_assumed) and (new.project is None or old.project is not None)
