"""Searching the files that a commit carries and an audit passes over: logs, caches, bundled code, binary files."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from vault_audit.checks.model import Context
from vault_audit.checks.secrets.grading import RULE_OF_KIND
from vault_audit.config.model import BASELINE_NAME
from vault_audit.engine.audit import Audit
from vault_audit.engine.record import RuleProblem
from vault_audit.notes.mask import SecretMask
from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.sources.file_types import has_binary_name, has_text_name, looks_binary
from vault_audit.sources.snapshot import UnreadableError

SECRET_RULES = tuple(RULE_OF_KIND.values())
UNREADABLE = "unreadable-file"
# ASCII as UTF-16 and UTF-32 spell it, in either byte order.
_WIDE_ASCII = rb"(?:[ -~]\0{3}){8,}|(?:[ -~]\0){8,}|(?:\0{3}[ -~]){8,}|(?:\0[ -~]){8,}"


def open_committed(path: str, read: Callable[[], bytes]) -> Note:
    """As much text as a file has. Only a file that should be text can have a `read_error`."""
    try:
        content = read()
    except UnreadableError as error:
        return (
            Note(path)
            if has_binary_name(path) or error.reason == "encrypted"
            else Note(path, read_error=error.with_traceback(None))
        )
    is_binary = looks_binary(content)
    if paths.is_markdown(path) or not (is_binary or has_binary_name(path)):
        return Note(path, content)
    if is_binary and has_binary_name(path):
        return Note(path)
    if has_text_name(path):
        return Note(path, content)
    # Without its NULs, a key in UTF-16 reads as it does in ASCII.
    note = Note(path, content.replace(b"\0", b""))
    if is_binary and not note.secrets:
        # Half of the character before a key may read as a letter, and so hide where the key starts.
        runs = b"\n".join(re.findall(_WIDE_ASCII, content)).replace(b"\0", b"")
        note = Note(path, runs) if runs else note
    note.is_binary, note.read_error = note.read_error is not None, None
    return note


def why_passed_over(audit: Audit, path: str) -> str | None:
    """The reason for which an audit does not search a file, if there is one."""
    workspace = audit.workspace
    if path not in workspace.snapshot.files or path.endswith(BASELINE_NAME):
        return "unlisted"
    if reason := workspace.why_skipped(path):
        return reason
    note = None if paths.is_markdown(path) else workspace.notes.read_uncached(path)
    return "binary" if note and note.is_binary and not note.read_error else None


def with_committed_files(
    audit: Audit, files: Mapping[str, Callable[[], bytes]], mask: SecretMask, *, stops_unread: bool
) -> Audit:
    """The audit, with the secrets in those of the files that it passed over, and with those that cannot be read."""
    if not any(map(audit.policy.is_running, SECRET_RULES)):
        return audit
    record = audit.record
    problems: list[RuleProblem] = []
    now_read: Counter[str] = Counter()
    for path, read in files.items():
        if audit.workspace.is_excluded(path):
            continue
        reason = why_passed_over(audit, path)
        if reason is None and (path not in record.unreadable or audit.policy.is_running(UNREADABLE)):
            continue
        note = open_committed(path, read)
        if note.secrets and audit.workspace.versions.is_encrypted(path):
            continue
        if stops_unread and note.read_error:
            problems += _problems(audit, UNREADABLE, note)
        if reason is not None and note.text:
            mask.learn(note)
            problems += _secret_problems(audit, note)
            now_read[reason] += 1
    counted = replace(record, skipped=record.skipped - now_read, tiers=record.tiers + Counter(other=now_read.total()))
    return replace(audit, record=counted).with_problems(problems)


def _secret_problems(audit: Audit, note: Note) -> Iterator[RuleProblem]:
    for name in filter(audit.policy.is_running, SECRET_RULES):
        for rule, problem in _problems(audit, name, note):
            # These files are private, or not for people to read, so no line of them is quoted or rewritten.
            yield RuleProblem(rule, replace(problem, at=problem.at.point, related=(), fixes=()))


def _problems(audit: Audit, name: str, note: Note) -> list[RuleProblem]:
    rule, workspace = audit.scope.config.rules[name], audit.workspace
    context = Context(workspace, workspace.now.date(), audit.policy, name, {}, sees_every_file=False)
    check = rule.checks.check_unread if name == UNREADABLE else rule.checks.check_file
    return [RuleProblem(rule, problem) for problem in check(note, context)]
