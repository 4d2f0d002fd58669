"""The references in what an agent reads as instructions, for the archive and reference checks."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from vault_audit.grouping import group_by
from vault_audit.language.markup import LIST_MARKER
from vault_audit.notes.cues import IT, has_cue
from vault_audit.notes.note import Note, Span
from vault_audit.notes.reading_lists import find_requests, reading_list
from vault_audit.notes.references import Reference
from vault_audit.sources import paths
from vault_audit.workspace.embeds import Part, whole
from vault_audit.workspace.names import note_kind
from vault_audit.workspace.workspace import Workspace

_SENTENCE_BREAKS = (". ", ".\n", "。", "; ")
_LINE_BREAK = re.compile(r"\n(?![ \t]*[a-z`])|\n(?=\n)")
_NEARBY = 250
# A lead-in this short does the work of a heading.
_LONGEST_LABEL = 30
# What is said of a run of references is said of each.
_NAME, _AND = r"(?:\[\[[^\]]*\]\]|`[^`]*`)", r" ?(?:,? (?:and|or)|[,、とや]) ?"
_LISTED_BEFORE, _LISTED_AFTER = re.compile(rf"(?:{_NAME}{_AND})+`?\Z"), re.compile(rf"\A`?(?:{_AND}{_NAME})+")
_INTERPRETER = re.compile(r"`(?:python3?|bash|sh|zsh|node|uv run|source) \Z")
_MARKER = rf"[ \t>]*{LIST_MARKER}"
# What stands before the subject of a list item, a table cell or a labelled line.
_ENTRY_START = re.compile(rf"(?:{_MARKER}|.*\|[^|]*?(?<!\w )|[^`]{{1,60}}(?:[:：→]| [-–—])[* ]*)[*` ]*")
_EVERY_REPOSITORY_HAS = frozenset({"scripts", "src", "tests", "docs", "lib", "bin", "config", "tools", ".github"})
# Every project has one of these, so the name alone does not identify a file.
_COMMON_NAMES = frozenset(
    {"skill", "soul", "memory", "user", "config", "settings", "package", "main", "__init__", "data"}
    | {"decision-log", "work-log", "todo", "changelog", "bootstrap", "heartbeat"}
)


class Mention(NamedTuple):
    """A reference in text that an agent reads as instructions."""

    part: Part
    reference: Reference
    in_reading_list: bool = False

    @property
    def at(self) -> Span:
        return self.part.note.span(self.reference.start, self.reference.end)

    @property
    def words_around(self) -> str:
        """The sentence that it is in, without the reference itself."""
        text, start, end = self.part.note.text, self.reference.start, self.reference.end
        # A line that goes on in lower case, or in code, is a wrapped one.
        before = _LINE_BREAK.split(text[max(start - _NEARBY, 0) : start + 1])[-1][:-1]
        after = _LINE_BREAK.split(text[end : end + _NEARBY])[0]
        before = before.replace("e.g. ", "e.g., ")
        for mark in _SENTENCE_BREAKS:
            before, after = before.rpartition(mark)[2], after.partition(mark)[0]
        before, after = _LISTED_BEFORE.sub("", before), _LISTED_AFTER.sub("", after)
        return " ".join(f"{before.removesuffix('`')} {IT} {after.removeprefix('`')}".split())

    @property
    def is_consulted(self) -> bool:
        """Whether its sentence sends the reader to it."""
        return has_cue("consults", self.words_around)

    @property
    def is_entry(self) -> bool:
        """Whether it is what a list item, a table cell or a label is about, as in an index of files."""
        line = self.part.note.line_at(self.reference.start)
        before = self.part.note.text[line.start : self.reference.start]
        return len(before) < _NEARBY and bool(_ENTRY_START.fullmatch(_LISTED_BEFORE.sub("", before)))

    @property
    def locates_item(self) -> bool:
        """Whether a list item is a short name, and then this in brackets to say where the thing is."""
        line = self.part.note.line_at(self.reference.start).text
        return bool(re.fullmatch(rf"{_MARKER}[^`(（.。,、]{{1,40}}[(（]`{re.escape(self.at.text)}`[)）]\s*", line))

    @property
    def is_whole_item(self) -> bool:
        """Whether a list item is this reference, with at most a remark after it."""
        line = self.part.note.line_at(self.reference.start).text
        return bool(re.match(rf"{_MARKER}{re.escape(self.at.text)} *(?:$|[-–—:：(（])", line))

    @property
    def is_script_to_run(self) -> bool:
        """Other words of a command may be its output, and a fence often shows some other project."""
        note, start = self.part.note, self.reference.start
        opens_command = note.text[start - 1 : start] == "`" and self.reference.target.endswith((".sh", ".py"))
        is_run = _INTERPRETER.search(note.text, max(start - 20, 0), start) or opens_command
        return self.reference.kind == "command" and bool(is_run) and not note.outline.fence_at(start)

    def has_cue(self, name: str) -> bool:
        """In its sentence, or in the line that introduces its list."""
        return has_cue(name, self.words_around) or has_cue(name, f"{lead_in(self.at)} {IT}")


def lead_in(at: Span) -> str:
    """The line that introduces the list that a place is in."""
    note = at.note
    number = note.position(at.start)[0]
    for above in range(number, max(number - 30, 0), -1):
        line = note.line(above)
        text = note.text[line.start : min(line.end, line.start + _NEARBY)].strip()
        if text and not (text.startswith(("- ", "* ", "+ ", "・")) or text[0].isdigit()):
            return text if above < number else ""
    return ""


def is_under_finished_heading(at: Span) -> bool:
    label = lead_in(at)
    headings = [label] if len(label) < _LONGEST_LABEL and not label.startswith("|") else []
    return any(has_cue("finished-heading", title) for title in headings + at.note.outline.headings_over(at.start)[:2])


def find_mentions(workspace: Workspace) -> list[Mention]:
    mentions = []
    for part in workspace.embeds.expand(instructions(workspace)):
        # An archived note's own links are part of the one problem of its being read.
        if not workspace.is_archived(part.note.path):
            listed = set() if part.reason == "skill" else _reading_list(workspace, part.note)
            references = dict.fromkeys([*part.references, *(item for item in listed if _is_in(item, part.span))])
            named = [Mention(part, reference, reference in listed) for reference in references]
            mentions += [mention for mention in named if workspace.origins.at(mention.at) != "stock"]
    for note in _templates(workspace):
        part = Part(whole(note), "template")
        # A template with a start-up list is a prompt, and what it lists for later must be there too.
        listed = set(reading_list(find_requests(note)))
        named = [Mention(part, reference, reference in listed) for reference in note.references] if listed else []
        mentions += [mention for mention in named if mention.in_reading_list or mention.is_whole_item]
    return mentions


def referred_files(workspace: Workspace) -> set[str]:
    found: set[str] = set()
    for mention in find_mentions(workspace):
        path = workspace.resolver.resolve(mention.part.note.path, mention.reference)
        found.update([path] if path else workspace.resolver.ending_with(mention.reference.target))
    return found


def archived_target(workspace: Workspace, mention: Mention) -> str | None:
    """The archived file that a mention leads to, or in which alone its target survives."""
    source, reference = mention.part.note.path, mention.reference
    if path := workspace.resolver.resolve(source, reference):
        return path if path != source and workspace.is_archived(path) else None
    if reference.is_placeholder:
        return None
    target = reference.target + ".md" * (reference.kind == "wikilink" and not reference.target.endswith(".md"))
    name = paths.name(target)
    is_common = is_common_name(name)
    if is_common and name == target:
        return None
    survivors = workspace.resolver.ending_with(target.lstrip("./") if "/" in target else target)
    if not survivors and target.count("/") > 1:
        survivors = workspace.resolver.ending_with("/".join(target.split("/")[-2:]))
    if not survivors and not is_common and (reference.is_link or _names_this_place(workspace, source, target)):
        survivors = workspace.resolver.ending_with(name)
    if not all(map(workspace.is_archived, survivors)):
        return None
    # A backup holds files of every name, so only a link or a path shows that one of them is meant.
    is_exact = reference.is_link or "/" in target
    return next((path for path in survivors if is_exact or workspace.folder_info(path).zone != "backup"), None)


def is_common_name(name: str) -> bool:
    """Whether many folders and projects have a file of this name."""
    return bool(note_kind(name)) or paths.stem(name).lower() in _COMMON_NAMES


def first_folder_exists(workspace: Workspace, source: str, target: str) -> bool:
    head, slash, _ = target.removeprefix("./").lstrip("/").partition("/")
    folders = workspace.resolver.candidates(source, head) if slash and head != ".." else []
    if head in _EVERY_REPOSITORY_HAS and workspace.folder_info(source).in_skill:
        folders = folders[:1]  # a skill speaks of other repositories too, so only its own folder counts
    return any(workspace.snapshot.is_folder(workspace.snapshot.as_spelled(folder)) for folder in folders)


def _names_this_place(workspace: Workspace, source: str, target: str) -> bool:
    """A path into some other program's folders says nothing about this vault."""
    if not target.startswith(("/", "~")):
        # A file that was archived by itself leaves its folder behind. A deep path without one is another repository's.
        is_deep = target.count("/") > 2 and ":" not in target
        folders = workspace.resolver.candidates(source, paths.parent(target)) if is_deep else []
        return not folders or any(map(workspace.snapshot.is_folder, folders))
    own_names = {paths.name(folder) for folder in workspace.bases_of(source)}
    return first_folder_exists(workspace, source, target) or not own_names.isdisjoint(target.split("/"))


def instructions(workspace: Workspace) -> Iterator[Part]:
    """The texts that an agent takes as instructions."""
    for file in workspace.host_files.values():
        # The neighbours of a file that is loaded from elsewhere were not listed, so its links cannot be judged.
        is_inside = paths.nearest(file.note.path, workspace.roots) is not None
        if is_inside and file.note.is_markdown and not workspace.is_excluded(file.note.path):
            yield Part(whole(file.note), "host", (file.via,) if file.via else ())
    for reading in workspace.map.at_startup:
        if reading.reason != "embed" and reading.path not in workspace.host_files and not reading.is_daily_log:
            yield Part(reading.span, reading.reason, reading.chain)
    yield from (Part(whole(note), "host") for agent in workspace.agents for note in agent.manuals)
    yield from (Part(whole(workspace.notes.note(path)), "skill") for path in _own_skills(workspace))


def _own_skills(workspace: Workspace) -> list[str]:
    """The owner's skills. Of those that no host lists, a second one of the same name is only a mirror."""
    found = (f"{folder}/SKILL.md" for folder, names in workspace.snapshot.folders.items() if "SKILL.md" in names)
    files = [path for path in found if path in workspace.snapshot.files and not workspace.why_skipped(path)]
    files = [path for path in files if workspace.origin(path) == "owner" and not workspace.in_archive_folder(path)]
    files.sort(key=lambda path: (path not in workspace.skills, path.count("/"), path))
    namesakes = group_by(files, lambda path: paths.name(paths.parent(path))).values()
    return sorted(path for group in namesakes for path in group if path == group[0] or path in workspace.skills)


def _reading_list(workspace: Workspace, note: Note) -> set[Reference]:
    return set(reading_list(workspace.notes.derived(note, find_requests)))


def _is_in(reference: Reference, span: Span) -> bool:
    return span.start <= reference.start < span.end


def _templates(workspace: Workspace) -> Iterator[Note]:
    """A vault's own templates; a skill's are written for some other vault."""
    for folder, info in workspace.folders.by_path.items():
        is_own = info.zone == "template" and workspace.folder_origins.of(paths.parent(info.zone_root)) == "owner"
        if is_own and not info.in_skill:
            for path in workspace.snapshot.children(folder):
                if paths.is_markdown(path) and path in workspace.snapshot.files and not workspace.why_skipped(path):
                    yield workspace.notes.read_uncached(path)
