"""Fingerprints: what a finding is, apart from its line, the current folder and where a home lives."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Protocol

from vault_audit.checks.model import Problem
from vault_audit.config.catalog import Rule
from vault_audit.notes.mask import SecretMask
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace


def fingerprint(*parts: object) -> str:
    from hashlib import sha256

    return sha256("\0".join(map(str, parts)).encode("utf-8", "replace")).hexdigest()[:16]


class HasProblem(Protocol):
    """A rule's problem, with or without its severity and fingerprint."""

    @property
    def rule(self) -> Rule: ...

    @property
    def problem(self) -> Problem: ...


class Fingerprinter:
    """Makes fingerprints, and the portable paths that go into them and into the baseline."""

    def __init__(self, workspace: Workspace, mask: SecretMask) -> None:
        self._root = workspace.root
        self.mask = mask
        self._portable: dict[str, str] = {}
        self._hashed_paths: dict[str, str] = {}
        self._labels: dict[str, str] = {}
        for root in workspace.roots[1:]:
            host = next((agent.host for agent in workspace.agents if paths.within(agent.root, root)), paths.name(root))
            label = f"~{host}" + (
                f"/profiles/{paths.name(root)}" if paths.name(paths.parent(root)) == "profiles" else ""
            )
            repeats = sum(taken.partition("#")[0] == label for taken in self._labels.values())
            self._labels[root] = label + (f"#{repeats + 1}" if repeats else "")

    def portable(self, path: str) -> str:
        """A path as stored files have it: masked, and from the root, or from `~host` in a home outside it."""
        if path not in self._portable:
            self._portable[path] = self.mask.path(self._unmasked(path))
        return self._portable[path]

    def _unmasked(self, path: str) -> str:
        home = None if paths.within(path, self._root) else paths.nearest(path, self._labels)
        shown = f"{self._labels[home]}/{paths.relative(path, home)}" if home else paths.display(path, self._root)
        return paths.composed(shown)

    def _hashed(self, path: str) -> str:
        if path not in self._hashed_paths:
            self._hashed_paths[path] = self.mask.path_for_fingerprint(self._unmasked(path))
        return self._hashed_paths[path]

    def is_present(self, portable: str) -> bool:
        """Whether this run reads the root or home that a stored path is in."""
        return not portable.startswith("~") or any(portable.startswith(label + "/") for label in self._labels.values())

    def sort_key(self, found: HasProblem) -> tuple[str, int, str, str, int]:
        """The order of findings, which is the same wherever the roots are."""
        at, group = found.problem.at, found.problem.group
        return (
            self.portable(at.path),
            at.start,
            found.rule.name,
            found.problem.subject or "",
            group.rank if group else 0,
        )

    def of(
        self, ordered: Iterable[HasProblem], renamed: Mapping[str, str] | None = None, *, masked: bool = True
    ) -> Iterator[str]:
        """The fingerprint of each. Equal findings in one file are told apart by their order.

        Those that are not `masked` are only for looking up, and must never be shown or stored.
        """
        seen: Counter[tuple[str, str, str]] = Counter()
        for found in ordered:
            problem = found.problem
            subject, identity = problem.subject or problem.at.path, problem.identity
            if masked and identity and found.rule.family != "secrets":
                # Wording that repeats a password would let it be guessed from the fingerprint.
                identity = next(filter(self.mask.hides_part_of, problem.places), identity)
            text = identity if isinstance(identity, str) else self.mask.quote(identity)
            key = (found.rule.name, self._hashed((renamed or {}).get(subject, subject)), paths.composed(text))
            seen[key] += 1
            yield fingerprint(*key, seen[key])
