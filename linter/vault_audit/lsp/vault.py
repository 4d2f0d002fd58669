"""A vault as an editor has it: the files on disk, with the open documents' text over them."""

import os
import time
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from vault_audit.discovery.scope import Scope
from vault_audit.engine.audit import Audit
from vault_audit.engine.session import Options, Session
from vault_audit.engine.violation import RuleViolation
from vault_audit.filters.chain import unsuppressed
from vault_audit.notes.note import Span


class Marker(NamedTuple):
    """A violation at one of its places. A copy is marked in each file that has it."""

    violation: RuleViolation
    at: Span


class OpenVault:
    """Audits the open documents of one vault, again and again, without reading its other notes again."""

    def __init__(self, scope: Scope, options: Options) -> None:
        self.session = Session(replace(scope, targets=scope.roots), options)
        self.workspace = self.session.working_tree()
        self._overlaid: dict[str, bytes] = {}
        self._searched_at = 0.0
        self._is_searched = False

    def reload(self) -> None:
        """List the files again, after something else may have written to them."""
        self.workspace, self._overlaid, self._is_searched = self.session.working_tree(), {}, False

    def audit(self, documents: Mapping[str, bytes]) -> Audit:
        if not self._overlaid.keys() <= documents.keys():
            self.reload()
        if not self._is_searched:
            self._learn_new_secrets()
        if changed := {path: text for path, text in documents.items() if self._overlaid.get(path) != text}:
            for path in changed.keys() & self.workspace.notes.kept.keys():
                self.session.mask.forget(self.workspace.notes.kept[path])
            self.workspace = self.workspace.overlay(changed)
            self.workspace.notes.keep(map(self.workspace.notes.read_uncached, changed))
            self._overlaid |= changed
        return unsuppressed(self.session.run(self.workspace, list(documents)))

    def _learn_new_secrets(self) -> None:
        started, files = time.time(), self.workspace.snapshot.files
        searched = {path for path in files if _changed_at(path) < self._searched_at} if self._searched_at else set()
        self.session.unsearched.start_over(self.workspace, searched)
        self._searched_at, self._is_searched = started, True


def markers_in(audit: Audit, path: str) -> list[Marker]:
    """Where a file has a finding, or the text of one that stands elsewhere."""
    markers = []
    for violation in audit.shown:
        first, *related = violation.problem.places
        # A size finding's related places only say where the weight is.
        repeats = [at for at in related if at.size and violation.rule.family != "size"]
        markers += [Marker(violation, at) for at in (first, *repeats) if at.path == path]
    return markers


def _changed_at(path: str) -> float:
    """When a file last changed. By the status time too, since a sync client keeps a file's own modification time."""
    try:
        status = os.stat(path)
    except OSError:
        return 0
    return max(status.st_mtime, status.st_ctime)
