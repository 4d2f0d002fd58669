"""Notes that the agent is told to read by their bare name, where no note has that name."""

from collections.abc import Iterable, Iterator

from vault_audit.checks.hygiene.file_indexes import is_anywhere
from vault_audit.notes.cues import IT
from vault_audit.notes.reading_words import REFERENCE, has, shape_of
from vault_audit.sources import paths
from vault_audit.workspace.expected_files import is_in_dated_record
from vault_audit.workspace.mentions import Mention, is_common_name
from vault_audit.workspace.workspace import Workspace


def missing_by_name(workspace: Workspace, mentions: Iterable[Mention]) -> Iterator[tuple[Mention, str]]:
    """Each such mention, with the place where its note would be."""
    for mention in mentions:
        reference = mention.reference
        is_bare = reference.kind in ("code", "bare") and not {"/", "\\"} & set(reference.target)
        if not is_bare or not paths.is_markdown(reference.target) or is_common_name(reference.target):
            continue
        if is_anywhere(workspace, mention) or is_in_dated_record(mention):
            continue
        if has(shape_of(mention.words_around.replace(IT, REFERENCE)), "read-object"):
            yield mention, paths.join(paths.parent(mention.at.path), reference.target)
