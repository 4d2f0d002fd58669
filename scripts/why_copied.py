"""Print the matching sentences behind the findings about copies and conflicts.

Usage: python scripts/why_copied.py FOLDER [END_OF_A_PATH]
"""

import os
import sys

from vault_audit.checks.duplicates import strength
from vault_audit.checks.duplicates.pairs import find_pairs
from vault_audit.discovery.scope import find_scope
from vault_audit.engine.session import Options, Session
from vault_audit.reports.terminal import one_line

if len(sys.argv) not in (2, 3) or not os.path.isdir(sys.argv[1]):
    sys.exit(__doc__)
session = Session(find_scope([sys.argv[1]]), Options())
for pair in find_pairs(session.working_tree()):
    if any(side.at.path.endswith("".join(sys.argv[2:])) for side in pair.sides):
        tests = {"weak": strength.is_weak(pair), "enough alone": strength.is_copy([pair])}
        tests["certain"] = strength.is_certain(pair)
        verdicts = "".join(f", {name}" for name, holds in tests.items() if holds)
        needed = f"{strength.needed_weight(pair)} needed"
        shared = f"{pair.overlap.size:.1f} shared words, {pair.overlap.of_shorter:.0%} of the shorter"
        print(f"{pair.kind}: {shared}, weight {strength.weight(pair):.1f} of {needed}{verdicts}")
        for side in pair.sides:
            at, reading = side.at, side.reading
            text = session.mask.of(at.note).slice(at.start, at.end)
            place = f"{session.renderer.path(at.path)}:{at.note.position(at.start)[0]}"
            print(one_line(f"  {place} ({reading.role}, {reading.when}): {text}"))
