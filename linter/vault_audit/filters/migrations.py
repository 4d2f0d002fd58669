"""Reading baseline entries that an earlier release wrote. Nothing else knows how findings used to be identified.

Format 1 has no text, so an identity that has since been redefined cannot be worked out again. What an entry does
have is its rule and its files, and for the rules listed here those are what it is matched by.
"""

from collections.abc import Iterator
from itertools import count, takewhile

from vault_audit.engine.audit import Audit
from vault_audit.engine.baseline import Baseline, BaselineEntry
from vault_audit.engine.fingerprints import fingerprint
from vault_audit.engine.groups import grouped
from vault_audit.engine.violation import RuleViolation
from vault_audit.grouping import group_by
from vault_audit.notes.note import Note
from vault_audit.sources import paths

# The rules whose identities or grouping differ from format 1's. A problem may have moved to another rule of its row.
_REDEFINED: tuple[tuple[str, ...], ...] = (
    ("duplicate-rule", "similar-rule", "conflicting-rule", "diverged-copy", "duplicate-skill"),
    ("misplaced-content", "stale-memory", "stale-note"),
    ("promotion-candidate",),
    ("always-read-over-budget",),
    ("broken-reference",),
    ("archive-leak",),
    ("sync-conflict",),
)
_ROW = {rule: row for row in _REDEFINED for rule in row}
# Their size still means what it did, so growth is still new.
_MEASURED = ("always-read-over-budget",)

_Entries = dict[str, BaselineEntry]


def migrated(baseline: Baseline, audit: Audit) -> Baseline:
    """The baseline, with each format 1 entry filed under the fingerprints that its finding has today."""
    if not any(entry.format for entry in baseline.entries.values()):
        return baseline
    entries = _with_repeats_joined(dict(baseline.entries), audit)
    entries = _without_changed_passwords(entries, audit)
    return baseline._replace(entries=_matched_by_files(entries, audit))


def _with_repeats_joined(entries: _Entries, audit: Audit) -> _Entries:
    """One entry for a secret that stands several times in a file. The first release had one for each time."""
    secrets = [one for one in audit.found if one.rule.family == "secrets" and one.problem.weight]
    old = [entry for entry in entries.values() if entry.format] if secrets else []
    for rule, identity in {(one.rule.name, str(one.problem.identity)) for one in secrets}:
        for first in (entry for entry in old if entry.is_for(rule, identity)):
            later = (fingerprint(rule, first.path, identity, number) for number in count(2))
            current = {one.fingerprint for one in audit.found}
            repeats = [key for key in takewhile(entries.__contains__, later) if key not in current]
            entries = {key: entry for key, entry in entries.items() if key not in repeats}
            entries[first.fingerprint] = first._replace(size=max(first.size, len(repeats)))
    return entries


def _without_changed_passwords(entries: _Entries, audit: Audit) -> _Entries:
    """The entries, less those whose password was not in its file when the baseline was last committed.

    Format 1 has only eight bits of a password, so git is asked which one was meant.
    """
    scope, versions = audit.scope, audit.workspace.versions
    for violation in audit.violations:
        entry, secret = entries.get(violation.fingerprint), violation.problem.secret
        if entry and entry.format and secret:
            then = versions.content_when_committed(paths.join(scope.root, entry.path), scope.baseline_path)
            if then is not None and secret not in Note(entry.path, then).text:
                del entries[violation.fingerprint]
    return entries


def _matched_by_files(entries: _Entries, audit: Audit) -> _Entries:
    """Each old entry accepts one finding: the one with its fingerprint, or else one of its rule in its files."""
    current = {violation.fingerprint for violation in audit.found}
    old = {key: entry for key, entry in entries.items() if entry.format and not entry.history}
    unmatched = (entry for key, entry in old.items() if key not in current and entry.rule in _ROW)
    spare = group_by(unmatched, lambda entry: _ROW[entry.rule])
    absorbed: list[BaselineEntry] = []
    # The most serious first, in case there are fewer entries than findings.
    for members in sorted(grouped(audit.found), key=lambda members: -members[0].seriousness):
        files = {audit.fingerprinter.portable(place.path) for one in members for place in one.problem.places}
        pool = spare.get(_ROW.get(members[0].rule.name, ()), [])
        near = [entry for entry in pool if not files.isdisjoint(_files_of(entry))]
        own = [old[one.fingerprint] for one in members if one.fingerprint in old]
        if near and not own:
            own = [min(near, key=lambda entry: len(files ^ _files_of(entry)))]
            pool.remove(own[0])
        if own:
            absorbed += [*own, *near]
            entries |= dict(_accepting(members, [*own, *near], audit))
    gone = {entry.fingerprint for entry in absorbed} - current
    return {key: entry for key, entry in entries.items() if key not in gone}


def _accepting(
    members: list[RuleViolation], old: list[BaselineEntry], audit: Audit
) -> Iterator[tuple[str, BaselineEntry]]:
    """An entry for each member of a finding that stays within the files that the old entries accepted."""
    known = {path for entry in old for path in _files_of(entry)}
    own = {entry.fingerprint for entry in old}
    for violation in members:
        rule, problem = violation.rule, violation.problem
        files = {audit.fingerprinter.portable(place.path) for place in problem.places}
        if rule.name in _MEASURED:
            if violation.fingerprint not in own:
                yield violation.fingerprint, old[0]
        elif rule.name in _ROW and files <= known:
            yield violation.fingerprint, old[0]._replace(size=problem.weight)


def _files_of(entry: BaselineEntry) -> set[str]:
    return {entry.path, *entry.also}
