"""The rules. Each is a page in `rules/` and a module of the same name in its family's folder, beside its helpers.

A rule's module defines entry points, which yield `Problem`s:

- `check_file(note, context)` sees every text file, and `check_note(note, context)` every Markdown note;
- `check_unread(note, context)` sees each file that could not be read;
- `check(context)` runs once, on the workspace;
- `check_gathered(facts, context)` runs last, on what `gather(note, context)` returned for each note, by path;
- `check_change(change, context)` runs when a commit or a write is audited;
- `check_usage(usage, context)` runs in `usage`, on what the hosts recorded;
- `check_allows` and `check_baseline` are given the suppressions that matched nothing;
- `check_changed_copies` is given the accepted copies that have been rewritten.

What several families need is in `shared/`.
"""

# In the order in which they are listed.
FAMILIES = ("secrets", "size", "duplicates", "lifecycle", "archive", "hygiene", "usage")
# The family that only `usage` runs, since nothing else may open the hosts' records.
USAGE = "usage"
# Rules that run only when they are selected or configured by name.
OPT_IN = frozenset({"orphan-note", "property-type-clash"})
ENTRY_POINTS = (
    "check",
    "check_file",
    "check_note",
    "check_unread",
    "gather",
    "check_gathered",
    "check_change",
    "check_usage",
    "check_allows",
    "check_baseline",
    "check_changed_copies",
)
