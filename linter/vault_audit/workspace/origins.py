"""Whose text each file is: the owner's live text, or something that was installed, copied or recorded."""

import json
import re
from collections.abc import Callable
from functools import cached_property

from vault_audit.hosts import HOSTS
from vault_audit.notes.health_note import is_health_note
from vault_audit.notes.note import Note, Span
from vault_audit.patterns import word_list
from vault_audit.sources import paths
from vault_audit.workspace.folder_origins import Origin, suggested_at, suggested_by
from vault_audit.workspace.stock import is_stock
from vault_audit.workspace.structure import Structure

_TEST_NAME = re.compile(r"test_.*|conftest\..*|.*[._](?:test|spec)\.\w+|.*Tests?\.\w+")
_LOG_ENDINGS = frozenset({"log", "jsonl", "ndjson"})
# A program names what it records by the time, or by an id.
_STAMPED_NAME = re.compile(r"\d{4}[-_]?\d\d[-_]?\d\d|[0-9a-f]{8}")
_MANUAL_NAME = re.compile(r"llms(?:-\w+)?\.(?:txt|md)")
_ADDRESS_KEYS = ("source", "url", "sourceurl")
_CLIPPER_KEYS = frozenset(
    {"published", "clipped", "clippedat", "datepublished", "datesaved"}
    | {"dateextracted", "downloaded", "fetchedat", "scrapedat"}
)
_PUBLISHER_KEYS = frozenset({"license", "homepage", "repository", "source"})
_FIRST_WORDS = r"(?:^|[,+&/(<]| (?:and|with|for|via|by) )\W*(\w{2,})"
# An agent signs the skills that it writes for its owner with these, or with its host's name.
_NO_ONE_ELSE = frozenset({"agent", "assistant", "me", "user", "owner", "self"})


class Origins:
    """Finds a file's origin when first asked, and keeps it."""

    def __init__(self, structure: Structure, is_loaded: Callable[[str], bool]) -> None:
        self._structure, self._is_loaded = structure, is_loaded
        self._folders, self._snapshot = structure.folder_origins, structure.snapshot
        self._files: dict[str, Origin] = {}
        self._stock_lines: dict[Span, bool] = {}
        self._installed: dict[str, bool] = {}
        self._locked: dict[str, set[str]] = {}
        self._suggested: dict[str, set[Origin | None]] = {}

    def of(self, path: str, note: Note | None = None) -> Origin:
        """`note` is the file's, if it has been read already."""
        if path not in self._files:
            self._files[path] = self._structure.configured_origin(path) or self._find(path, note)
        return self._files[path]

    def at(self, span: Span) -> Origin:
        """The origin of a place. An edited template is the owner's, but for the lines left as they were."""
        note, origin = span.note, self.of(span.path)
        if origin != "owner" or not span.size or note.path not in self._seeded:
            return origin
        lines = note.span(note.line_at(span.start).start, note.line_at(span.end - 1).end)
        if lines not in self._stock_lines:
            self._stock_lines[lines] = is_stock(lines.text) and not self._structure.configured_origin(note.path)
        return "stock" if self._stock_lines[lines] else origin

    @cached_property
    def _seeded(self) -> dict[str, Note]:
        """The files that a host may have written first."""
        notes = [file.note for file in self._structure.host_files.values() if not file.via]
        notes += [note for agent in self._structure.agents for note in agent.manuals]
        return {note.path: note for note in notes}

    def _find(self, path: str, note: Note | None) -> Origin:
        folder, _, name = path.rpartition("/")
        plugins = (plugin for agent in self._structure.agents for plugin in agent.installed_folders)
        if self._is_installed(folder) or paths.nearest(folder, plugins):
            return "installed"
        if path in self._seeded and is_stock(self._seeded[path].text):
            return "stock"
        if self._is_loaded(path):
            return "owner"
        if (inherited := self._folders.of(folder)) != "owner":
            return inherited
        if note is None and paths.is_markdown(path) and path in self._snapshot.files:
            note = self._structure.notes.read_uncached(path)
        if note and is_health_note(note):
            return "report"
        return self._by_name(folder, name) or ("clipping" if note and _is_clipped(note) else "owner")

    def _by_name(self, folder: str, name: str) -> Origin | None:
        ending = name.rpartition(".")[2]
        if ending in word_list("origins.code"):
            if is_test_program(name):
                return "test"
            is_script = self._structure.folder_info(f"{folder}/").in_skill
            return "source" if not is_script and self._folders.in_application(folder) else None
        if folder not in self._suggested:
            below_root = self._folders.upward(folder)[:-1]
            self._suggested[folder] = set(map(suggested_at, below_root))
        if ending in _LOG_ENDINGS or ("log" in self._suggested[folder] and _STAMPED_NAME.search(name)):
            return "log"
        return "clipping" if "clipping" in self._suggested[folder] or _MANUAL_NAME.fullmatch(name) else None

    def _is_installed(self, folder: str) -> bool:
        if folder not in self._installed:
            skills = (above for above in self._folders.upward(folder) if "SKILL.md" in self._snapshot.names(above))
            self._installed[folder] = any(
                self._came_from_elsewhere(skill) if skill == folder else self._is_installed(skill) for skill in skills
            )
        return self._installed[folder]

    def _came_from_elsewhere(self, skill: str) -> bool:
        if skill in self._listed_by_hosts:
            return True
        above = self._folders.upward(skill)[1:]
        if not above:
            return False  # a skill that is audited by itself is being worked on
        return (
            not word_list("origins.receipts").isdisjoint(self._snapshot.names(skill))
            or any(paths.name(skill) in self._locked_at(folder) for folder in above)
            or self._folders.has_foreign_licence(skill)
            or self._is_published_by_another(skill)
        )

    @cached_property
    def _listed_by_hosts(self) -> set[str]:
        return {self._snapshot.real(skill.folder) for skill in self._structure.skills.values() if skill.third_party}

    def _locked_at(self, folder: str) -> set[str]:
        if folder not in self._locked:
            locks = (self._structure.notes.find(f"{folder}/{name}") for name in word_list("origins.locks"))
            self._locked[folder] = {name for lock in locks if lock for name in _locked_names(lock)}
        return self._locked[folder]

    def _is_published_by_another(self, skill: str) -> bool:
        """It has a licence or a home page, and an author of whom the owner's own files know nothing."""
        note = self._structure.notes.find(f"{skill}/SKILL.md")
        author = note.front.field(["author"]) if note and _PUBLISHER_KEYS & note.front.keys else None
        # A name's later words are often common ones, such as "Labs" or "Research".
        words = set(re.findall(_FIRST_WORDS, ",".join(author.values).lower())) if author else set()
        return bool(words) and words.isdisjoint(self._own_words)

    @cached_property
    def _own_words(self) -> set[str]:
        texts = [file.note.text for file in self._structure.host_files.values()]
        texts += [self._folders.licence(root) or "" for root in self._structure.roots]
        texts += [host.title for host in HOSTS]
        return set(re.findall(r"\w{2,}", " ".join(texts).lower())) | _NO_ONE_ELSE


def is_test_program(name: str) -> bool:
    return name.rpartition(".")[2] in word_list("origins.code") and _TEST_NAME.fullmatch(name) is not None


def _locked_names(lock: Note) -> list[str]:
    try:
        return list(json.loads(lock.text)["skills"].keys())
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return []  # a damaged lock file is no evidence


def _is_clipped(note: Note) -> bool:
    """A web clipper records the page's address, and either tags the note or dates the page."""
    keys = note.front.keys
    address = None if keys.isdisjoint(_ADDRESS_KEYS) else note.front.field(_ADDRESS_KEYS)
    if not (address and address.value.startswith("http")):
        return False
    tags = note.front.field(["tags"])
    return bool(keys & _CLIPPER_KEYS) or any(suggested_by(tag) == "clipping" for tag in (tags.values if tags else ()))
