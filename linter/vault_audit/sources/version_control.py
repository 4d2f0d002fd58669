"""What version control knows about the files of a snapshot: ignored, tracked, last changed."""

import os
from collections.abc import Collection
from datetime import UTC, date, datetime

from vault_audit.errors import AuditError
from vault_audit.sources import paths
from vault_audit.sources.decoding import decode
from vault_audit.sources.git import Repository, find_top
from vault_audit.sources.globs import IgnoreFile
from vault_audit.sources.revisions import is_stored_encrypted
from vault_audit.sources.snapshot import Snapshot, UnreadableError


class VersionControl:
    """What git knows of the files. Outside a repository it goes by `.gitignore` and modification times."""

    def __init__(self, snapshot: Snapshot, roots: Collection[str]) -> None:
        self._snapshot = snapshot
        tops = {folder for folder, names in snapshot.folders.items() if ".git" in names}
        tops.update(top for root in roots if (top := find_top(root)))
        self._repositories = {top: Repository(top) for top in sorted(tops)}
        self._ignore_files: dict[str, IgnoreFile | None] = {}
        self._tracked: dict[str, set[str]] = {}
        self.notices: list[tuple[str, str | AuditError]] = []

    def repository_of(self, path: str) -> Repository | None:
        top = paths.nearest(path, self._repositories)
        return self._repositories[top] if top else None

    def find_ignored(self, root: str) -> set[str]:
        enclosing = self.repository_of(root)
        nested = [repository for top, repository in self._repositories.items() if paths.within(top, root)]
        ignored: set[str] = set()
        for repository in dict.fromkeys([enclosing, *nested] if enclosing else nested):
            try:
                ignored |= self._ignored_by_git(repository, max(root, repository.top, key=len))
            except AuditError as error:
                self.notices.append(("git-unusable", error))
                del self._repositories[repository.top]
        folders = [folder for folder, names in self._snapshot.folders.items() if ".gitignore" in names]
        if any(paths.within(folder, root) and not self.repository_of(folder) for folder in folders):
            ignored |= self._ignored_by_files(root)
        return ignored

    def ignored_among(self, files: Collection[str]) -> set[str]:
        """The paths that ignore rules cover. They need not exist; a folder's ends with `/`."""
        ignored: set[str] = set()
        for repository, group in self._by_repository(files).items():
            if repository:
                ignored |= repository.ignored_among(group)
            else:
                ignored.update(filter(self._is_ignored_by_files, group))
        return ignored

    def would_carry(self, path: str) -> bool:
        """Whether git has the file, or would take it with the next `git add`."""
        return self.repository_of(path) is not None and not self.ignored_among([path])

    def is_tracked(self, path: str) -> bool:
        """Whether the file is in the index, staged or committed."""
        repository = self.repository_of(path)
        if repository is None:
            return False
        if repository.top not in self._tracked:
            self._tracked[repository.top] = {paths.composed(name) for name in repository.listing("ls-files")}
        return paths.composed(repository.inside(path)) in self._tracked[repository.top]

    def is_encrypted(self, path: str) -> bool:
        """Whether git stores the file only as ciphertext, as git-crypt has it do."""
        repository = self.repository_of(path)
        return repository is not None and is_stored_encrypted(repository, path)

    def take_as_tracked(self, repository: Repository, files: Collection[str]) -> None:
        """For a snapshot of a commit, whose files need not be those of the index."""
        self._tracked[repository.top] = {paths.composed(repository.inside(path)) for path in files}

    def last_changed(self, files: Collection[str]) -> dict[str, date]:
        """When each file last changed. A file of unknown age, as in a shallow clone, is left out."""
        days: dict[str, date] = {}
        for repository, group in self._by_repository(files).items():
            if repository is None:
                days.update(_modification_days(group))
            elif repository.is_shallow():
                self.notices.append(("shallow-ages", repository.top))
            else:
                days.update(self._commit_days(repository, group))
        return days

    def content_when_committed(self, path: str, other: str) -> bytes | None:
        """A file's content in the last commit that changed another file. None if that commit does not have it."""
        repository = self.repository_of(path)
        if repository is None or repository is not self.repository_of(other):
            return None
        commit = repository.ask("log", "-1", "--format=%H", "--", repository.inside(other))
        name = f"{commit}:{repository.inside(path)}"
        return (
            repository.run("cat-file", "--filters", name) if commit and repository.ask("cat-file", "-t", name) else None
        )

    def _by_repository(self, files: Collection[str]) -> dict[Repository | None, list[str]]:
        groups: dict[Repository | None, list[str]] = {}
        for path in files:
            groups.setdefault(self.repository_of(path), []).append(path)
        return groups

    def _commit_days(self, repository: Repository, files: list[str]) -> dict[str, date]:
        folder = repository.inside(os.path.commonpath(files).replace(os.sep, "/"))
        latest: dict[str, tuple[date, str]] = {}
        if repository.ask("rev-parse", "--verify", "--quiet", "HEAD"):
            log = ("--format=%as", "--raw", "--no-abbrev", "--no-renames", "--", folder)
            fields, day = iter(repository.listing("log", *log)), date.min
            for field in fields:
                if field.lstrip("\n").startswith(":"):
                    latest.setdefault(paths.composed(next(fields)), (day, field.split()[3]))
                elif field.strip():
                    day = date.fromisoformat(field.strip())
        days = {}
        for path in files:
            committed = latest.get(paths.composed(repository.inside(path)))
            if committed and self._same_content(path, repository, committed[1]):
                days[path] = committed[0]
        return days | _modification_days([path for path in files if path not in days])

    def _same_content(self, path: str, repository: Repository, object_id: str) -> bool:
        try:
            committed = repository.read_decrypted(path, object_id)
            return self._snapshot.read(path).replace(b"\r", b"") == committed.replace(b"\r", b"")
        except UnreadableError:
            return False

    def _ignored_by_git(self, repository: Repository, folder: str) -> set[str]:
        inside = repository.inside(folder)
        ignored: set[str] = set()
        if inside != "." and repository.ignored_among([folder + "/"]):
            return ignored
        options = ("--others", "--ignored", "--exclude-standard", "--directory")
        for name in repository.listing("ls-files", *options, "--", inside):
            path = self._snapshot.as_spelled(paths.join(repository.top, name))
            ignored.update(self._snapshot.files_under(path) if name.endswith("/") else [path])
        return ignored

    def _ignored_by_files(self, root: str) -> set[str]:
        ignored: set[str] = set()
        pending = [root]
        while pending:
            folder = pending.pop()
            if folder in self._repositories:
                continue
            rules = self._ignore_files_over(folder)
            names = self._snapshot.folders[folder]
            possible = {name for offset, globs in rules for name in globs.possible(folder[offset:], names)}
            for name in names:
                path = f"{folder}/{name}"
                is_folder = path in self._snapshot.folders
                if name in possible and self._verdict(path + "/" * is_folder, rules):
                    ignored.update(self._snapshot.files_under(path) if is_folder else [path])
                elif is_folder:
                    pending.append(path)
        return ignored

    def _is_ignored_by_files(self, path: str) -> bool:
        """Nothing can be taken back from a folder that is ignored."""
        _, *folders = paths.upward(path.removesuffix("/"))
        entries = [path, *(folder + "/" for folder in folders)]
        return any(map(self._verdict, entries, map(self._ignore_files_over, folders)))

    def _ignore_files_over(self, folder: str) -> list[tuple[int, IgnoreFile]]:
        """Innermost first, each with the length of its folder's path."""
        return [(len(above) + 1, globs) for above in paths.upward(folder) if (globs := self._ignore_file(above))]

    @staticmethod
    def _verdict(path: str, rules: list[tuple[int, IgnoreFile]]) -> bool:
        for offset, globs in rules:
            if (verdict := globs.verdict(path[offset:])) is not None:
                return verdict
        return False

    def _ignore_file(self, folder: str) -> IgnoreFile | None:
        if folder not in self._ignore_files:
            path, globs = f"{folder}/.gitignore", None
            if path in self._snapshot.files:
                try:
                    globs = IgnoreFile(decode(self._snapshot.read(path)).text)
                except UnreadableError:
                    globs = None  # reported when the file's own turn comes
            self._ignore_files[folder] = globs
        return self._ignore_files[folder]


def _modification_days(files: list[str]) -> dict[str, date]:
    days = {}
    for path in files:
        try:
            days[path] = datetime.fromtimestamp(os.stat(path).st_mtime, UTC).date()
        except (OSError, ValueError, OverflowError):
            continue
    return days
