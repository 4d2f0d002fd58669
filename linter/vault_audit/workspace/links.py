"""Which file a reference names."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import cached_property

from vault_audit.notes.references import Reference
from vault_audit.sources import paths
from vault_audit.sources.snapshot import Snapshot

_ROOT_NAME = re.compile(r"vault|workspace|obsidian|brain|notes|^\$|^[{<%]", re.IGNORECASE)


def _may_end_root(steps: list[str], index: int, bases: Sequence[str]) -> bool:
    """Whether the steps before an index may be a path to one of the bases. A file name alone could be anyone's."""
    last = paths.folded(steps[index - 1])
    if any(paths.folded(paths.name(base)).endswith(last) for base in bases) or _ROOT_NAME.search(last):
        return True
    is_outside = steps[0] in ("~", "Users", "home", "root", "mnt", "opt", "srv", "data", "Volumes") or ":" in steps[0]
    return is_outside and index < len(steps) - 1 and last != "~" and not last.startswith(".")


class Resolver:
    """Finds the file that a reference names, as Obsidian or a shell would."""

    def __init__(self, snapshot: Snapshot, bases_of: Callable[[str], Sequence[str]]) -> None:
        """`bases_of` gives the folders that a file's paths may start from, its own vault first."""
        self._snapshot = snapshot
        self._bases_of = bases_of
        self._resolved: dict[tuple[str, str, bool], str | None] = {}

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for path in (*self._snapshot.files, *self._snapshot.links):
            index.setdefault(paths.folded(paths.name(path)), []).append(path)
        return index

    @cached_property
    def _folder_names(self) -> set[str]:
        return {paths.folded(paths.name(folder)) for folder in self._snapshot.folders}

    @property
    def names(self) -> Collection[str]:
        """The name of every file, folded."""
        return self._by_name.keys()

    def has_folder(self, name: str) -> bool:
        return paths.folded(name) in self._folder_names

    def resolve(self, source: str, reference: Reference) -> str | None:
        if not reference.target:
            return source
        key = (paths.parent(source), reference.target, reference.is_link)
        if key not in self._resolved:
            find = self._link if reference.is_link else self._exact
            found = find(source, reference.target)
            self._resolved[key] = self._snapshot.real(found) if found else None
        return self._resolved[key]

    def ending_with(self, target: str) -> list[str]:
        """Every file whose path ends with the target, shortest first."""
        tail = "/" + paths.folded(target).lstrip("/")
        named = self._by_name.get(paths.name(tail), [])
        return sorted((path for path in named if paths.folded(path).endswith(tail)), key=lambda path: (len(path), path))

    def candidates(self, source: str, target: str, *, is_link: bool = False) -> list[str]:
        """The paths that the target could stand for, whether or not they exist."""
        folder, bases = paths.parent(source), self._bases_of(source)
        if target.startswith("~"):
            return [paths.absolute(target.replace("\0", ""))] if target.startswith("~/") else []
        if target.startswith("/"):
            return [paths.join(base, target.lstrip("/")) for base in bases] + [paths.join("/", target)]
        # Obsidian tries the vault's root before the note's folder; a shell does not.
        root_first = is_link and not target.startswith(("./", "../"))
        starts = [bases[0], folder, *bases[1:]] if root_first else [folder, *bases]
        return [paths.join(start, target) for start in dict.fromkeys(starts)]

    def relocations(self, source: str, target: str) -> list[str]:
        """Where a path would be here, if it was written for another machine or starts above the vault. Likeliest first.

        `/Users/kim/Notes/system/rules.md` gives `Notes/system/rules.md`, then `system/rules.md`, under each base.
        """
        steps, bases = [step for step in target.split("/") if step], self._bases_of(source)
        literal = self.candidates(source, target)[-1:] if target.startswith(("/", "~/")) else []
        if any(paths.nearest(path, bases) for path in literal) or ".." in steps:
            return []
        tails = ["/".join(steps[index:]) for index in range(1, len(steps)) if _may_end_root(steps, index, bases)]
        return [paths.join(base, tail) for tail in tails for base in bases]

    def _exact(self, source: str, target: str, *, is_link: bool = False) -> str | None:
        spelled = map(self._snapshot.as_spelled, self.candidates(source, target, is_link=is_link))
        return next((path for path in spelled if self._snapshot.is_file(path)), None)

    def _link(self, source: str, target: str) -> str | None:
        names = (target, target + ".md")
        for name in names:
            if found := self._exact(source, name, is_link=True):
                return found
        if target.startswith(("./", "../")):
            return None
        vault, folder = self._bases_of(source)[0], paths.parent(source)
        matches = [path for name in names for path in self.ending_with(name)]

        def distance(path: str) -> tuple[bool, bool, bool]:
            # Obsidian does not see dot folders, though an agent does.
            return not paths.within(path, vault), "/." in path[len(vault) :], not paths.within(path, folder)

        return min(matches, key=distance, default=None)
