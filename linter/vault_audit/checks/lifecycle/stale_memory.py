from collections.abc import Iterator

from vault_audit.checks.model import Context, Group, Problem
from vault_audit.checks.shared.staleness import staleness
from vault_audit.notes.paragraphs import find_paragraphs


def check(context: Context) -> Iterator[Problem]:
    for path, file in context.workspace.host_files.items():
        if file.role in ("memory", "user"):
            for entry in find_paragraphs(file.note):
                for piece in entry.pieces:
                    if message := staleness(context, piece, entry.heading):
                        yield Problem(piece, message, identity=piece, subject=path, group=Group(("stale", piece)))
