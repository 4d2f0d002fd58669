"""Which project a passage is about, by the names and words in it."""

import re
import unicodedata
from collections import Counter
from functools import cached_property

from vault_audit.notes.chunks import heading_over
from vault_audit.notes.note import Span
from vault_audit.sources import paths
from vault_audit.workspace.names import note_kind, status_kind
from vault_audit.workspace.workspace import Workspace

_TERM = re.compile(r"[a-z][a-z0-9_-]{3,}|[ァ-ヿ]{3,}|[一-鿿]{2,}")
# To count as one project's, a text shares this many words with its notes alone, and this much of all its words.
_LEAST_SHARED_TERMS, _LEAST_SHARED_PART = 3, 0.3
_SAMPLED_CHARS = 20_000
_SHORTEST_PROJECT_NAME = 3


class ProjectMatcher:
    """Matches passages with the running projects under one folder."""

    def __init__(self, workspace: Workspace, base: str) -> None:
        self._workspace, self._base = workspace, base

    def project_of(self, span: Span) -> str | None:
        """The project that a text names, or else the one whose notes alone use its words."""
        heading = heading_over(span)
        text = _folded(f"{heading.text if heading else ''}\n{span.text}")
        if named := [project for project in self._vocabularies if _names(text, project)]:
            return max(named, key=len) if len(named) == 1 or _is_one_name(named) else None
        terms = set(_TERM.findall(text))
        users = ([project for project, words in self._vocabularies.items() if term in words] for term in terms)
        scores = Counter(projects[0] for projects in users if len(projects) == 1)
        for best, score in scores.most_common(1):
            others = scores.total() - score
            if score >= max(_LEAST_SHARED_TERMS, _LEAST_SHARED_PART * len(terms), 2 * others):
                return best
        return None

    @cached_property
    def _vocabularies(self) -> dict[str, set[str]]:
        """The words in the notes of each running project."""
        workspace, found = self._workspace, {}
        for project in (project for project in workspace.projects if paths.within(project, self._base)):
            children = filter(paths.is_markdown, workspace.snapshot.children(project))
            notes = [
                note for path in children if not workspace.why_skipped(path) and (note := workspace.notes.find(path))
            ]
            if not any(status_kind(note) for note in notes if note_kind(note.path) in ("index", "current-state")):
                found[project] = {term for note in notes for term in _TERM.findall(_folded(note.text[:_SAMPLED_CHARS]))}
        return found


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


def _names(text: str, project: str) -> bool:
    words = re.split(r"[-_ ]+", re.sub(r"^\d+[-_ .]+", "", _folded(paths.name(project))))
    name = "[-_ ]?".join(map(re.escape, words))
    is_telling = len("".join(words).encode("utf-8", "replace")) >= _SHORTEST_PROJECT_NAME
    return is_telling and re.search(rf"(?<![a-z0-9]){name}(?![a-z0-9])", text) is not None


def _is_one_name(projects: list[str]) -> bool:
    """Whether the longest name holds all the others. Whoever names `shop-app` seems to name `shop` too."""
    return all(paths.name(project) in paths.name(max(projects, key=len)) for project in projects)
