"""`.vault-audit-baseline.json`: the findings that the user has accepted."""

from collections.abc import Mapping
from functools import lru_cache
from hashlib import scrypt
from typing import Any, NamedTuple

from vault_audit.discovery.scope import ON_DISK, Scope
from vault_audit.discovery.settings_files import SettingsFiles
from vault_audit.engine import fingerprints
from vault_audit.engine.stored_json import parse_stored, save_lists
from vault_audit.errors import AuditError
from vault_audit.notes.note import Note

VERSION = 2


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
    # For a password, its `password_hash`, since the fingerprint is the same for one password in 256.
    hash: str = ""
    # The format that it was written in, if that is an earlier one. See `migrations`.
    format: int = 0
    # For copies, where each stands. See `accepted_copies`.
    copies: tuple[str, ...] = ()

    def is_for(self, rule: str, identity: str, occurrence: int = 1) -> bool:
        """Whether its fingerprint is that of this finding at the entry's own path."""
        return self.rule == rule and self.fingerprint == fingerprints.fingerprint(rule, self.path, identity, occurrence)

    def has_secret(self, secret: str) -> bool:
        """False if the entry was made for another password than this one."""
        return not self.hash or self.hash == password_hash(secret, self.fingerprint)


@lru_cache(maxsize=1024)
def password_hash(password: str, salt: str) -> str:
    """A salted scrypt hash, which is slow on purpose: the baseline may be read where the note cannot."""
    return scrypt(password.encode("utf-8", "replace"), salt=salt.encode(), n=2**14, r=8, p=1, dklen=8).hex()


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
        stored = parse_stored(path, note.text, VERSION)
        earlier = stored["version"] if stored["version"] < VERSION else 0
        entries = (_entry(entry, earlier) for entry in stored["accepted"])
        return Baseline(note, {entry.fingerprint: entry for entry in entries})
    except OverflowError:
        raise AuditError("infinite-size", path=path) from None
    except (KeyError, TypeError, ValueError, RecursionError):
        raise AuditError("not-a-baseline", path=path) from None


def _entry(stored: dict[str, Any], earlier_format: int) -> BaselineEntry:
    path, rule, fingerprint = (str(stored[key]) for key in ("path", "rule", "fingerprint"))
    return BaselineEntry(
        path,
        rule,
        fingerprint,
        int(stored.get("size", 0)),
        tuple(map(str, stored.get("also", ()))),
        bool(stored.get("history")),
        str(stored.get("hash", "")),
        int(stored.get("format", earlier_format)),
        tuple(map(str, stored.get("copies", ()))),
    )


def save_baseline(path: str, entries: Mapping[str, BaselineEntry]) -> None:
    """Sorted, and with no text from any note."""
    from vault_audit.writing import peek

    accepted = ({key: value for key, value in entry._asdict().items() if value} for entry in sorted(entries.values()))
    save_lists(path, VERSION, {"accepted": accepted}, expected=peek(path))
