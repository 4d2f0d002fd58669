from collections.abc import Iterator

from vault_audit.checks.model import Context, Problem, Related
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths
from vault_audit.workspace.expected_files import is_excused
from vault_audit.workspace.mentions import find_mentions


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    # By path, the places that send the agent there. A host's own files are empty until it has something to keep.
    wanted: dict[str, list[Span]] = {
        reading.path: list(reading.chain[-1:])
        for reading in workspace.map.at_startup
        if reading.path not in workspace.host_files and not reading.turnover
    }
    wanted |= {path: [file.via] for path, file in workspace.host_files.items() if file.via}
    for mention in context.shared(find_mentions):
        path = workspace.resolver.resolve(mention.at.path, mention.reference)
        if path and path not in workspace.host_files and _is_empty(path, context):
            is_to_read = mention.in_reading_list or mention.reference.embeds or mention.is_consulted
            if is_to_read and not is_excused(mention) and mention.at not in wanted.setdefault(path, []):
                wanted[path].append(mention.at)
    for path, places in wanted.items():
        if _is_empty(path, context):
            related = [Related(at, Message("named-here")) for at in places]
            yield Problem(Note(path).top(), Message("empty"), related=related)


def _is_empty(path: str, context: Context) -> bool:
    workspace = context.workspace
    if not paths.is_markdown(path) or path not in workspace.snapshot.files:
        return False
    note = workspace.notes.read_uncached(path)
    is_blank = not note.read_error and not note.text.strip("-\n\t \u3000")
    return is_blank and not workspace.why_skipped(path) and not workspace.in_archive_folder(path)
