"""`.vault-audit-baseline.json`: the findings that the user has accepted."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from vault_audit.discovery.scope import ON_DISK, Scope
from vault_audit.discovery.settings_files import SettingsFiles
from vault_audit.engine import fingerprints
from vault_audit.engine.stored_json import parse_stored, save_lists
from vault_audit.errors import AuditError
from vault_audit.notes.note import Note

_VERSION = 1


class BaselineEntry(NamedTuple):
    """An accepted finding. Its paths start at the baseline's folder, or at `~host` for a home outside it."""

    path: str
    rule: str
    fingerprint: str
    # The finding is new again once it outgrows this.
    size: int = 0
    # The other files of a finding that is in several.
    also: tuple[str, ...] = ()
    # Whether it is for a secret in the git history.
    history: bool = False

    def is_for(self, rule: str, identity: str, occurrence: int = 1) -> bool:
        """Whether it accepts this finding at its own path."""
        return self.rule == rule and self.fingerprint == fingerprints.fingerprint(rule, self.path, identity, occurrence)


class Baseline(NamedTuple):
    """The file, and its entries by fingerprint."""

    note: Note
    entries: Mapping[str, BaselineEntry]


def scope_baseline(scope: Scope) -> Baseline:
    """The baseline of the state under audit."""
    return read_baseline(scope.baseline_path, scope.settings_files)


def read_baseline(path: str, files: SettingsFiles = ON_DISK) -> Baseline:
    if not files.exists(path):
        return Baseline(Note(path), {})
    note = Note(path, files.read(path).encode())
    try:
        stored = parse_stored(path, note.text, _VERSION)
        return Baseline(note, {entry.fingerprint: entry for entry in map(_entry, stored["accepted"])})
    except OverflowError:
        raise AuditError(f"{path}: a `size` is infinite; make it a whole number") from None
    except (KeyError, TypeError, ValueError, RecursionError):
        raise AuditError(f"{path}: not a baseline; delete it and run `vault-audit baseline`") from None


def _entry(stored: dict[str, Any]) -> BaselineEntry:
    path, rule, fingerprint = (str(stored[key]) for key in ("path", "rule", "fingerprint"))
    return BaselineEntry(
        path,
        rule,
        fingerprint,
        int(stored.get("size", 0)),
        tuple(map(str, stored.get("also", ()))),
        bool(stored.get("history")),
    )


def save_baseline(path: str, entries: Mapping[str, BaselineEntry]) -> None:
    """Sorted, and with no text from any note."""
    from vault_audit.writing import peek

    accepted = ({key: value for key, value in entry._asdict().items() if value} for entry in sorted(entries.values()))
    save_lists(path, _VERSION, {"accepted": accepted}, expected=peek(path))
