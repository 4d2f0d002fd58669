"""The same checks as an audit, on the files as they would be after a write."""

import re
from collections.abc import Iterator, Mapping, Sequence

from vault_audit.checks.model import Change
from vault_audit.checks.secrets.grading import stops_change
from vault_audit.engine.audit import Audit
from vault_audit.engine.delta import new_since
from vault_audit.engine.session import Session
from vault_audit.engine.violation import RuleViolation
from vault_audit.filters.chain import unsuppressed
from vault_audit.guard.coverage import is_protected, may_land_in_vault
from vault_audit.guard.prefilter import NewWording
from vault_audit.hosts.writes import Write
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.allows import find_allows
from vault_audit.notes.mask import is_ordinary_path
from vault_audit.notes.note import Span
from vault_audit.sources import paths
from vault_audit.sources.snapshot import Snapshot
from vault_audit.workspace.workspace import Workspace

_MOST_REASONS = 3
# By path.
Writes = Mapping[str, Write]


def objection(session: Session, writes: Writes, host: str, home: str, after: Workspace, before: Snapshot) -> str | None:
    """What to tell the agent, if the writes add a secret or a copy, or drop most of a memory."""
    messages = _objections(session, writes, host, home, after, before) if session.rules else ()
    reasons = list(dict.fromkeys(map(session.renderer.render, messages)))
    return " ".join(["vault-audit:", *reasons[:_MOST_REASONS]]) if reasons else None


def _objections(
    session: Session, writes: Writes, host: str, home: str, after: Workspace, before: Snapshot
) -> Iterator[Message]:
    audit = _audit(session, writes, after)
    guarded = [violation for violation in audit.violations if _is_guarded(audit, writes, home, violation)]
    for secret in (violation for violation in guarded if violation.rule.family == "secrets"):
        at = secret.problem.at
        earlier = {path: write.old.text for path, write in writes.items()}
        if stops_change(secret.rule.name, secret.problem, secret.severity, after.origin(at.path), earlier):
            # An unusual name may repeat a password from a note that the guard has not read.
            file = paths.name(at.path) if is_ordinary_path(paths.name(at.path)) else Message("guard-a-file")
            yield Message("guard-secret", name=secret.problem.message.values["name"], file=file)
    if copies := [violation for violation in guarded if violation.rule.family == "duplicates"]:
        new = new_since(_audit(session, writes, after.with_snapshot(before, writes)), audit).violations
        # Writing a rule where it belongs is the first half of moving it.
        for copy in (copy for copy in copies if copy in new and copy.problem.belongs_in not in writes):
            if other := _copy_that_is_read(after, host, writes, copy.problem.places):
                yield _copy_reason(copy, other, writes)
    if any(rule.family == "lifecycle" for rule in session.rules):
        yield from _losses(session, writes)


def _losses(session: Session, writes: Writes) -> Iterator[Message]:
    """The memory files that the writes would empty. Every note is read, since the text may stand in any."""
    before = session.working_tree()
    after = before.overlay({path: write.text.encode("utf-8", "replace") for path, write in writes.items()})
    audit = session.run(after, (), families=["lifecycle"], change=Change(writes.keys(), lambda: before))
    for lost in (one.problem for one in unsuppressed(audit, replays=False).violations if one.severity == "error"):
        yield Message("guard-lost", file=FilePath(lost.at.path), **lost.message.values)


def _copy_that_is_read(workspace: Workspace, host: str, writes: Writes, places: Sequence[Span]) -> Span | None:
    """A copy outside the writes that the writing agent reads."""
    readers = [reader for reader in workspace.map.readers if reader.host in (host, None)]
    # An agent that writes to a vault knows of it, even if nothing that it loads says so.
    known = {workspace.vault_of(path) for path in writes}
    for other in (place for place in places if place.path not in writes):
        readings = (reading for reader in readers for reading in reader.readings_at(other))
        if any(not reading.is_assumed or workspace.vault_of(other.path) in known for reading in readings):
            return other
    return None


def _copy_reason(copy: RuleViolation, other: Span, writes: Writes) -> Message:
    """Names the line that the write adds, and its twin. The finding may span older neighbours of both."""
    written = [line for place in copy.problem.places if place.path in writes for line in _lines(place)]
    old_lines = {line for write in writes.values() for line in write.old.text.split("\n")}
    added = next((line for line in written if line.note.line_at(line.start).text not in old_lines), other)
    wording = NewWording(list(writes.values()))
    twin = next((line for line in _lines(other) if wording.may_be_in(line.text)), other)
    return Message("guard-copy", rule=added, where=f"{other.path}:{other.note.position(twin.start)[0]}")


def _lines(span: Span) -> Iterator[Span]:
    for found in re.finditer(".+", span.text):
        yield span.note.span(span.start + found.start(), span.start + found.end())


def _audit(session: Session, writes: Writes, workspace: Workspace) -> Audit:
    audit = session.run(workspace, [path for path in writes if path in workspace.snapshot.files])
    audit.require_no_failure()
    return audit


def _is_guarded(audit: Audit, writes: Writes, home: str, violation: RuleViolation) -> bool:
    rule = violation.rule
    path = next(place.path for place in violation.problem.places if place.path in writes)
    # What the user had allowed for the whole file stands; an `allow` inside the write does not count.
    allowed = {allow.name for allow in find_allows(writes[path].old) if allow.line is None}
    if allowed & {rule.name, rule.family}:
        return False
    is_anywhere = rule.family == "secrets" and may_land_in_vault(writes[path])
    return is_anywhere or is_protected(path, home, audit.scope, audit.workspace)
