"""Evidence that a reference means a file which should be here, and is no illustration, output or foreign path."""

import re

from vault_audit.language.markup import BULLET
from vault_audit.notes.cues import IT, has_cue
from vault_audit.notes.dates import has_date
from vault_audit.notes.note import Span
from vault_audit.notes.references import has_extension
from vault_audit.sources import paths
from vault_audit.workspace.mentions import Mention, first_folder_exists
from vault_audit.workspace.names import note_kind
from vault_audit.workspace.workspace import Workspace

# The folders that the skill format gives a skill for its own files.
_SKILL_FOLDERS = frozenset({"references", "scripts", "assets", "templates"})
_ITEM = re.compile(rf" *(?:{BULLET}|\| ?)`")
_NEAR_ITEMS = 4
# A record has its date within so many characters of its start.
_LONGEST_OPENING = 300
# A folder named from the top of a disk or of a home. Its last step has no extension.
_OUTSIDE_FOLDER = re.compile(r"(?<![^\s`(（])(?:[A-Za-z]:|~|/[\w.-]+)(?:[/\\][\w.-]+)*[/\\][\w-]+[/\\]?(?=[\s`,)）])")
_RUN_TIME_FILE = re.compile(
    r"\.(?:log|jsonl|db|sqlite3?|lock|pid|tmp|bak)\Z|\.local\.|(?:state|cache)\.json\Z"
    r"|(?:\A|/)(?:memory|state|cache|outputs?|logs?|tmp)/.*\.(?:json|[ct]sv|txt)\Z"
)


def is_run_time_file(target: str) -> bool:
    """Whether it is a log, a cache or another file that a program writes as it runs."""
    return _RUN_TIME_FILE.search(target) is not None


def is_excused(mention: Mention) -> bool:
    """Whether its sentence says that the file is an example, optional, absent or yet to be made."""
    return mention.has_cue("illustrates") or may_be_absent(mention)


def may_be_absent(mention: Mention) -> bool:
    """Whether its sentence says that the file is optional, absent or yet to be made."""
    return mention.has_cue("may-be-absent") or mention.has_cue("creates")


def is_meant_as_link(workspace: Workspace, mention: Mention) -> bool:
    source, reference = mention.part.note.path, mention.reference
    target = reference.target
    if target.endswith("/") or (target.startswith("/") and not first_folder_exists(workspace, source, target)):
        return False
    if reference.kind == "wikilink" and not workspace.vaults:
        return False  # it names a note of a vault that is not in this run
    if mention.in_reading_list or mention.part.reason == "note":
        return True
    if "/" not in target.removeprefix("./") and _is_specimen(mention):
        return False
    if reference.kind == "markdown":
        return has_extension(target) or first_folder_exists(workspace, source, target)
    if reference.embeds or "/" in target:
        return not mention.has_cue("illustrates")
    # A bare name may be a topic that has no note yet, or a folder, as a skill is.
    # A prompt's lists are indexes of files. A note's are as often of people and things.
    is_index = source in workspace.host_files or mention.part.reason == "host" or bool(note_kind(source))
    is_listed = mention.is_entry and is_index and not mention.has_cue("related-topics")
    is_needed = (mention.is_consulted or is_listed) and not _is_in_quoted_words(mention)
    return is_needed and not is_excused(mention) and not workspace.resolver.has_folder(target)


def _is_in_quoted_words(mention: Mention) -> bool:
    """In a phrase that shows what to write. Quotes around the link alone do not make one."""
    before = mention.words_around.partition(IT)[0]
    is_open = before.count('"') % 2 == 1 or before.count("「") > before.count("」")
    return is_open and not before.rstrip().endswith(('"', "「"))


def _is_specimen(mention: Mention) -> bool:
    return mention.has_cue("illustrates") or has_cue(
        "about-links", f"{mention.words_around} {mention.reference.target}"
    )


def expected_place(workspace: Workspace, mention: Mention) -> str | None:
    """Where the file that a plain path names should be, if the text relies on it and it belongs here."""
    source, target = mention.part.note.path, mention.reference.target
    if "/" not in target.removeprefix("./") or is_run_time_file(target):
        return None
    if not (is_relied_on(mention) or _is_beside_its_kind(workspace, mention)):
        return None
    if workspace.resolver.ending_with(target.removeprefix("./")) or _is_among_foreign_paths(workspace, mention):
        return None
    if _OUTSIDE_FOLDER.search(mention.words_around.partition(IT)[0]):
        return None  # the path starts from there
    head = target.removeprefix("./").partition("/")[0]
    if paths.name(source) == "SKILL.md" and head in _SKILL_FOLDERS:
        own = paths.join(paths.parent(source), target)
        if head == "references" or workspace.snapshot.is_folder(f"{paths.parent(source)}/{head}"):
            return own
    if not first_folder_exists(workspace, source, target):
        return None
    places = map(workspace.snapshot.as_spelled, workspace.resolver.candidates(source, target))
    return next((place for place in places if _fits_in(workspace, place, mention)), None)


def _is_beside_its_kind(workspace: Workspace, mention: Mention) -> bool:
    """Whether always-read text names a file in a folder that has others of its type. This holds in any language."""
    reference, note = mention.reference, mention.part.note
    if mention.part.reason == "skill" or reference.kind != "code" or is_in_dated_record(mention):
        return False
    return any(has_files_like(workspace, place) for place in workspace.resolver.candidates(note.path, reference.target))


def is_in_dated_record(mention: Mention) -> bool:
    """Whether it stands in the record of a day, which may name a file that has since gone."""
    note, start = mention.part.note, mention.reference.start
    opening = note.line_at(start).start
    openings = (note.text[opening : min(start, opening + _LONGEST_OPENING)], *note.outline.headings_over(start)[:1])
    return any(has_date(text[:_LONGEST_OPENING]) for text in openings)


def has_files_like(workspace: Workspace, place: str) -> bool:
    """Whether the folder of a missing file exists, and holds files of its type."""
    snapshot = workspace.snapshot
    return any(_type(name) == _type(place) for name in snapshot.names(snapshot.as_spelled(paths.parent(place))))


def host_file_beside(workspace: Workspace, mention: Mention) -> str | None:
    """Another host's instruction file where the named one should be, as after a search and replace."""
    names = {paths.name(path) for path, file in workspace.host_files.items() if file.role == "repository"}
    target = mention.reference.target
    if "/" not in target.removeprefix("./") or paths.name(target) not in names:
        return None
    folders = map(paths.parent, workspace.resolver.candidates(mention.at.path, target))
    return next(
        (f"{folder}/{name}" for folder in folders for name in sorted(names & workspace.snapshot.names(folder))), None
    )


def is_relied_on(mention: Mention) -> bool:
    """Whether the text sends the agent to it, runs it, or lists it."""
    if mention.in_reading_list or mention.is_script_to_run:
        return True
    if mention.reference.kind == "code":
        return mention.is_consulted or mention.is_entry or mention.locates_item
    return mention.reference.kind == "bare" and (mention.is_whole_item or mention.is_consulted)


def _fits_in(workspace: Workspace, place: str, mention: Mention) -> bool:
    """Whether enough of the path exists, or the part that does leads to files of its type."""
    snapshot = workspace.snapshot
    steps = mention.reference.target.removeprefix("./").strip("/").count("/")
    above = list(paths.upward(paths.parent(place)))[:steps]
    folder = next((folder for folder in map(snapshot.as_spelled, above) if snapshot.is_folder(folder)), None)
    if folder is None:
        return False
    # One folder may share its name with another repository's by chance. Two do not.
    is_deep = paths.folded(folder) != paths.folded(above[-1])
    if is_deep or mention.in_reading_list or paths.is_markdown(place):
        return True
    return mention.is_script_to_run or any(_type(path) == _type(place) for path in snapshot.files_under(folder))


def _type(path: str) -> str:
    ending = path.rpartition(".")[2].lower()
    return "script" if ending in ("sh", "py", "js", "mjs", "ts", "rb", "ps1") else ending


def _line_or_list(mention: Mention) -> Span:
    """A start-up list is of this agent's files, whatever else it names."""
    note, line = mention.part.note, mention.part.note.line_at(mention.at.start)
    if mention.in_reading_list or not _ITEM.match(line.text):
        return line
    start, end = line.start, line.end
    for _ in range(_NEAR_ITEMS):
        if start and _ITEM.match((above := note.line_at(start - 1)).text):
            start = above.start
        if end < len(note.text) and _ITEM.match((below := note.line_at(end + 1)).text):
            end = below.end
    return note.span(start, end)


def _is_among_foreign_paths(workspace: Workspace, mention: Mention) -> bool:
    """Whether more of the paths in its line or list lead into folders that are not here than to files."""
    source, line = mention.part.note.path, _line_or_list(mention)
    others = [
        other
        for other in mention.part.note.references
        if line.start <= other.start < line.end and other.kind == "code" and other != mention.reference
        if "/" in other.target and not other.is_placeholder and not other.target.startswith(("~", "/"))
    ]
    foreign = sum(not first_folder_exists(workspace, source, other.target) for other in others)
    return foreign > sum(bool(workspace.resolver.resolve(source, other)) for other in others)
