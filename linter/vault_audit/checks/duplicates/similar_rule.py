from collections.abc import Iterator

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.shared.copies.groups import choose_owner, describe, in_order
from vault_audit.checks.shared.copies.matches import find_pairs
from vault_audit.grouping import connected


def check(context: Context) -> Iterator[Problem]:
    pairs = [pair for pair in context.shared(find_pairs) if pair.match.kind == "similar"]
    copy_at = {copy.at: copy for pair in pairs for copy in (pair.first, pair.second)}
    for places in connected([(pair.first.at, pair.second.at) for pair in pairs]):
        copies = in_order(copy_at[at] for at in places)
        yield describe(copies, *choose_owner(copies), context.workspace.root)
