from collections.abc import Iterable, Iterator

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.secrets.problems import digest, report_secrets
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note
from vault_audit.secrets.scan import find_tokens


def check_file(note: Note, context: Context) -> Iterable[Problem]:
    return report_secrets(note, context, "token")


def check(context: Context) -> Iterator[Problem]:
    """Tokens in the names of files and folders, which git and sync carry even if the file is empty or binary."""
    workspace = context.workspace
    # One search of all the names is much quicker than one for each, and most paths repeat their folders.
    names = {name for folder, inside in workspace.snapshot.folders.items() for name in (folder, *inside)}
    if not find_tokens("\0".join(names).replace("/", " ")):
        return
    listing = "\0".join(sorted(workspace.snapshot.files)) + "\0"
    seen = set()
    for token in find_tokens(listing.replace("/", " ")):
        start = listing.rfind("\0", 0, token.start) + 1
        path = listing[start : listing.index("\0", token.end)]
        name_end = path.find("/", token.end - start)
        named = path[:name_end] if name_end >= 0 else path
        is_inside = not any(root.startswith(named) for root in workspace.roots)
        is_carried = not workspace.is_excluded(path) and path not in workspace.snapshot.ignored
        if is_inside and is_carried and named not in seen:
            seen.add(named)
            identity = "name " + digest(token, listing[token.start : token.end])
            yield Problem(Note(path).top(), Message("in-name", name=token.names), identity=identity, subject=named)
