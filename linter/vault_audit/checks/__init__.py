"""The rules. Each is a module in its family's folder, with a page of the same name in `rules/`.

A module's only public functions are its entry points, which yield `Problem`s:

- `check_file(note, context)` sees every text file;
- `check_note(note, context)` sees the user's own Markdown, so no template, backup, sample or third-party skill;
- `check(context)` runs once, on the workspace;
- `check_gathered(facts, context)` runs last, on what `gather(note, context)` returned for each note, by path;
- `check_allows` and `check_baseline` are given the suppressions that matched nothing.

They may run in different processes, so they share nothing else. What several rules need is in `shared/`.
"""

# In the order in which they are listed.
FAMILIES = ("secrets", "size", "duplicates", "lifecycle", "archive", "hygiene")
# Rules that run only when they are selected or configured by name.
OPT_IN = frozenset({"orphan-note", "property-type-clash"})
ENTRY_POINTS = ("check", "check_file", "check_note", "gather", "check_gathered", "check_allows", "check_baseline")
