"""The list of skills in a prompt, for the hosts that follow the Agent Skills format, each in its own way."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from vault_audit.hosts.measure import size_in
from vault_audit.hosts.model import Agent, BlockItem, LoadContext, PromptBlock, Skill, Unit
from vault_audit.hosts.private import is_dependency
from vault_audit.hosts.skills import could_be_definition, load_forgiving, read_json, read_metadata
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths

_FILE_NAME = "SKILL.md"


class SkillFile(NamedTuple):
    """A file that is meant as a skill. `path` is the way to it from `root`, through any symlinks."""

    note: Note
    root: str
    path: str
    metadata: dict[Any, Any]

    @property
    def folder(self) -> str:
        return paths.parent(self.path)

    @property
    def location(self) -> str:
        return paths.relative(self.path, self.root)

    @property
    def name(self) -> str:
        return self.text_of("name") or paths.name(self.folder)

    def text_of(self, key: str) -> str:
        return str(self.metadata.get(key) or "").strip()

    def is_set(self, key: str) -> bool:
        return self.text_of(key).lower() == "true"


class SkillEntry(NamedTuple):
    """What a host makes of a skill. `layout` is the text before and after the description."""

    name: str
    description: str
    layout: tuple[str, str]
    # Why it cannot list the skill, as a message of `invalid-skill`.
    fault: str | None = None
    # False when the owner has switched it off, or left it to be called by hand.
    is_offered: bool = True
    globs: tuple[str, ...] = ()
    stray_argument: Span | None = None


class SkillFormat(NamedTuple):
    """How one host finds and lists skills."""

    read: Callable[[SkillFile], SkillEntry]
    # How many folders deep a SKILL.md may lie.
    depth: int
    # Whether a SKILL.md directly in the skills folder is passed over.
    needs_folder: bool = False
    enters_dot_folders: bool = False
    enters_skills: bool = False
    # Of two skills with one name in one skills folder; None if both are listed.
    twin_listed: Callable[[list[str]], str] | None = min
    longest_description: int | None = None
    most_skills: int | None = None
    # Past this size, the descriptions are shortened.
    largest_list: int | None = None
    list_unit: Unit = "chars"
    # Whether it leaves out whole descriptions instead.
    drops_descriptions: bool = False


class _Candidate(NamedTuple):
    """A skill file, with what the host makes of it."""

    file: SkillFile
    entry: SkillEntry


def add_skills(
    agent: Agent,
    context: LoadContext,
    roots: Sequence[str],
    skill_format: SkillFormat,
    *,
    own: Sequence[str] | None = None,
    commands: Sequence[SkillEntry] = (),
) -> None:
    """Add the skills under `own`. Those in the earlier of `roots` hide later ones of the same name."""
    candidates = _candidates(context, roots, skill_format)
    winners = _winners(candidates, skill_format)
    installed = read_json(context, f"{context.root}/skills-lock.json", "skills")
    own = roots if own is None else own
    agent.in_place_of_folders += [note for root in own for note in _files_for_folders(context, root)]
    listed: list[SkillEntry] = []
    for file, entry in (candidate for candidate in candidates if candidate.file.root in own):
        winner = winners.get(entry.name, file) if not entry.fault else file
        is_listed = entry.is_offered and not entry.fault and winner is file
        fault = entry.fault if entry.is_offered else None
        if is_listed and len(listed) == skill_format.most_skills:
            is_listed, fault = False, "list-full"
        # A project may mean to replace a skill of the user's.
        is_replaced = _is_in_project(context, winner) and not _is_in_project(context, file)
        hidden_by = winner.note if winner.note.text != file.note.text and not is_replaced else None
        third_party = file.name in installed or _is_installed(agent, context, file)
        description = file.text_of("description") or file.text_of("when_to_use")
        skill = Skill(file.note, file.folder, entry.name, description, third_party, is_listed, fault, hidden_by)
        agent.skills.append(skill._replace(root=file.root, globs=entry.globs, stray_argument=entry.stray_argument))
        listed += [entry] if is_listed else []
    listed += [command for command in commands if command.name not in winners]
    agent.skills_folder = next((root for root in own if context.notes.snapshot.is_folder(root)), own[0])
    if listed:
        lengths = _description_lengths(listed, skill_format)
        agent.blocks.append(_render(agent.skills_folder, listed, lengths))
        bare = {entry.name for entry, length in zip(listed, lengths, strict=True) if entry.description and not length}
        agent.skills = [skill._replace(is_crowded_out=skill.listed and skill.name in bare) for skill in agent.skills]


def _files_for_folders(context: LoadContext, root: str) -> Iterator[Note]:
    for path in (root, *context.notes.snapshot.children(root)):
        if "." not in paths.name(path) and (note := context.notes.find(path)):
            yield note


def _is_in_project(context: LoadContext, file: SkillFile) -> bool:
    return context.project is not None and paths.within(file.root, context.project)


def _is_installed(agent: Agent, context: LoadContext, file: SkillFile) -> bool:
    is_from_hub = ".clawhub" in context.notes.snapshot.names(file.folder)
    return (
        is_from_hub or file.location.startswith(".system/") or bool(paths.nearest(file.root, agent.installed_folders))
    )


def _candidates(context: LoadContext, roots: Sequence[str], skill_format: SkillFormat) -> list[_Candidate]:
    found: dict[str, _Candidate] = {}
    for root in roots:
        for path in _meant_as_skills(context, root, skill_format):
            note = context.notes.note(path)
            file = SkillFile(note, root, path, (note.is_utf8 and load_forgiving(note)) or read_metadata(note))
            entry = skill_format.read(file)
            candidate = _Candidate(file, entry._replace(fault=_misplacement(file, skill_format) or entry.fault))
            # A link may lead to one file by two ways.
            if note.path not in found or found[note.path].entry.fault:
                found[note.path] = candidate
    return list(found.values())


def _meant_as_skills(context: LoadContext, root: str, skill_format: SkillFormat) -> Iterator[str]:
    snapshot = context.notes.snapshot

    def enter(folder: str) -> bool:
        name, above = paths.name(folder), paths.parent(folder)
        if name.startswith(".") and name != ".system" and not (skill_format.enters_dot_folders and above == root):
            return False
        is_in_skill = above != root and _FILE_NAME in snapshot.names(above)
        # A plugin's skills are listed once it is installed, which its files do not show.
        is_plugin = ".claude-plugin" in snapshot.names(above) and skill_format.depth == 1
        return not (is_dependency(name) or is_plugin) and (skill_format.enters_skills or not is_in_skill)

    for path in sorted(snapshot.files_under(root, enter)):
        name, folder = paths.name(path), paths.parent(path)
        if name == _FILE_NAME:
            yield path
        elif _FILE_NAME in snapshot.names(folder):
            continue
        elif name.lower() == _FILE_NAME.lower() or (folder == root and could_be_definition(name)):
            yield path


def _misplacement(file: SkillFile, skill_format: SkillFormat) -> str | None:
    if paths.name(file.path) != _FILE_NAME:
        return "loose-file" if file.folder == file.root else "file-name"
    depth = file.location.count("/")
    if depth == 0 and skill_format.needs_folder:
        return "loose-file"
    return "too-deep" if depth > skill_format.depth else None


def _winners(candidates: list[_Candidate], skill_format: SkillFormat) -> dict[str, SkillFile]:
    """For each name, the skill that the host keeps."""
    if skill_format.twin_listed is None:
        return {}
    by_name: dict[str, dict[str, SkillFile]] = {}
    for file, entry in candidates:
        rivals = by_name.get(entry.name, {})
        if not entry.fault and all(rival.root == file.root for rival in rivals.values()):
            by_name[entry.name] = rivals | {file.path: file}
    return {name: rivals[skill_format.twin_listed(list(rivals))] for name, rivals in by_name.items()}


def _description_lengths(entries: list[SkillEntry], skill_format: SkillFormat) -> list[int]:
    """How many characters of each description the list may show."""
    longest = skill_format.longest_description or max(len(entry.description) for entry in entries)

    def size_with(length: int, some: Sequence[SkillEntry] = entries) -> int:
        return sum(size_in(skill_format.list_unit, _line(entry, length)) + 1 for entry in some)

    if skill_format.largest_list is None:
        return [longest] * len(entries)
    if not skill_format.drops_descriptions:
        return [max(bisect_right(range(longest + 1), skill_format.largest_list, key=size_with) - 1, 0)] * len(entries)
    room, lengths = skill_format.largest_list - size_with(0), []
    for entry in entries:
        cost = size_with(longest, [entry]) - size_with(0, [entry])
        lengths.append(longest if cost <= room else 0)
        room -= cost if cost <= room else 0
    return lengths


def _render(folder: str, entries: list[SkillEntry], lengths: list[int]) -> PromptBlock:
    """The list as a prompt block. Paths and the host's own skills vary by machine, so its size is an estimate."""
    lines = list(map(_line, entries, lengths))
    items = [
        BlockItem(entry.name, size_in("bytes", line) + 1, len(entry.description) > length)
        for entry, line, length in zip(entries, lines, lengths, strict=True)
    ]
    text = "\n".join(lines)
    return PromptBlock("skills-index", folder, text, size_in("bytes", text), None, "bytes", items, estimated=True)


def _line(entry: SkillEntry, longest: int) -> str:
    before, after = entry.layout
    if longest == 0:
        return (before + after).replace("    <description></description>\n", "").removesuffix(": ")
    fits = len(entry.description) <= longest
    return before + (entry.description if fits else entry.description[: longest - 1] + "…") + after


def xml_layout(name: str, location: str) -> tuple[str, str]:
    before = f"  <skill>\n    <name>{name}</name>\n    <description>"
    return before, f"</description>\n    <location>{location}</location>\n  </skill>"


def unread_description(file: SkillFile) -> str | None:
    """The fault of a skill whose host lists none without a description."""
    if file.text_of("description"):
        return None
    return "unread-front-matter" if file.note.front.field(["description"]) else "needs-description"


def has_broken_yaml(file: SkillFile) -> bool:
    """Hosts forgive a second colon in a one-line value, and little else."""
    fault = file.note.front.fault
    return fault is not None and fault.reason == "syntax" and load_forgiving(file.note) is None
