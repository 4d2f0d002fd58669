from collections.abc import Iterable, Iterator

from vault_audit import limits
from vault_audit.checks.model import Context, Group, Problem
from vault_audit.checks.shared.undecodable import is_binary_data, is_named_as_text, is_undecoded_export
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note
from vault_audit.sources import paths

_LIMITS = {
    "too-large": limits.FILE_BYTES >> 20,
    "front-matter-size": limits.FRONT_MATTER_BYTES >> 10,
    "yaml-depth": limits.YAML_DEPTH,
    "yaml-aliases": limits.YAML_EXPANDED_SIZE,
}


def check_unread(note: Note, context: Context) -> Iterator[Problem]:
    if (read_error := note.read_error) and not is_binary_data(note):
        message = Message(read_error.reason, cause=read_error.detail, limit=_LIMITS.get(read_error.reason, 0))
        is_of_unknown_type = "." in paths.name(note.path)[1:] and not is_named_as_text(note)
        uncertain = bool(note.raw) and is_of_unknown_type
        same_type = Group(("undecoded", note.path.rpartition(".")[2].lower()), Message("same-fault"))
        yield Problem(note.top(), message, uncertain=uncertain, group=same_type if is_undecoded_export(note) else None)


def check_file(note: Note, context: Context) -> Iterable[Problem]:
    fault = None if note.read_error else note.front.fault
    if fault and fault.past_limit:
        return [Problem(note.span(fault.offset, fault.offset), Message(fault.reason, limit=_LIMITS[fault.reason]))]
    return ()


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    for folder, read_error in workspace.snapshot.unlisted_folders.items():
        if not workspace.why_skipped(f"{folder}/") and not workspace.versions.ignored_among([f"{folder}/"]):
            yield Problem(Note(folder).top(), Message(read_error.reason, cause=read_error.detail))
    for at in workspace.embeds.too_deep.values():
        yield Problem(at, Message("embed-depth", limit=limits.EMBED_DEPTH), identity="embeds")
    own_skills = (path for path, skill in workspace.skills.items() if not skill.third_party)
    for note in map(workspace.notes.note, sorted({*workspace.host_files, *workspace.map.startup_paths, *own_skills})):
        # Most are too short to reach any of these limits, and need not be parsed to tell.
        if note.is_markdown and len(note.text) > limits.REFERENCES:
            if note.outline.past_limit:
                yield Problem(note.top(), Message("structure", limit=limits.PARSED_SENTENCES), identity="structure")
            elif len(note.references) == limits.REFERENCES or note.text.count("@") > limits.REFERENCES:
                yield Problem(note.top(), Message("references", limit=limits.REFERENCES), identity="references")
