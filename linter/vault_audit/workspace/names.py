"""What a folder, a note or a status is, going by its name. The names are in `rules/data/layout.yaml`."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from vault_audit.notes.note import Note
from vault_audit.resources import load_data
from vault_audit.sources import paths

_WORD = re.compile(r"[a-z]+|[^\W\da-z_]+")
# Parts of date patterns, and prefixes that only sort a folder last.
_FILLERS = frozenset({"yyyy", "mm", "dd", "q", "年", "月", "年度", "z", "zz", "zzz"})
_CONFLICT_COPY = (
    r"\.sync-conflict-\d{8}-\d{6}|[(（][^()]*(?:conflicted copy|競合コピー|競合しているコピー)"
    r"(?:[)）]|[^()]*\(?\d{4})"
    r"|\((?:case|selective sync|unicode encoding|whitespace) conflict[^()]*\)|^conflict-files-obsidian-git\.md$"
)


@cache
def _kinds(section: str) -> dict[str, str]:
    return {name: kind for kind, names in load_data("layout")[section].items() for name in names}


def plain_words(name: str) -> list[str]:
    words = _WORD.findall(unicodedata.normalize("NFKC", name).lower())
    return [word.removesuffix("s") for word in words if word not in _FILLERS]


@lru_cache(maxsize=4096)
def _kind(section: str, name: str) -> str:
    words, kinds = plain_words(name), _kinds(section)
    # `00-inbox-收件箱` says one thing twice; `archived-projects` says what is in the archive.
    latin = " ".join(word for word in words if word.isascii())
    readings = [" ".join(words), latin if words and words[0].isascii() else ""]
    return next((kinds[reading] for reading in readings if reading in kinds), "archive" * latin.startswith("archived "))


def is_conflict_copy(name: str) -> bool:
    """Whether a sync client gave this name to the losing side of a conflict."""
    return ("onflict" in name or "競合" in name) and re.search(_CONFLICT_COPY, paths.folded(name)) is not None


def folder_kind(folder: str) -> str:
    return _kind("folders", paths.name(folder))


def note_kind(path: str) -> str:
    return _kind("notes", paths.stem(path)) if paths.is_markdown(path) else ""


def notes_of_kind(files: Iterable[str], *kinds: str) -> list[str]:
    """As `note_kind` tells, but quickly enough for every file of a large vault."""
    endings = [name.split()[-1] for name, kind in _kinds("notes").items() if kind in kinds]
    endings += [unicodedata.normalize("NFD", ending) for ending in endings]
    likely = tuple(f"{ending}{plural}.md" for ending in endings for plural in ("", "s"))
    return sorted(path for path in files if path.lower().endswith(likely) and note_kind(path) in kinds)


@cache
def keys(meaning: str) -> tuple[str, ...]:
    return tuple(load_data("layout")["keys"][meaning])


def value_kind(value: str) -> str:
    plain = unicodedata.normalize("NFKC", value).lower()
    return _kinds("values").get(plain) or _kinds("values").get(re.sub(r"^\W+|\W*(?:[(\d].*)?$", "", plain[:80]), "")


def status_kind(note: Note) -> str:
    """`archived`, `finished` or nothing."""
    if note.front.keys.isdisjoint(_status_keys()):
        return ""
    field, flag = note.front.field(keys("status")), note.front.field(["archived"])
    kinds = {value_kind(value) for value in field.values} if field else set()
    if "archived" in kinds or (flag and flag.value.lower() in ("true", "yes")):
        return "archived"
    return "finished" if "finished" in kinds else ""


@cache
def _status_keys() -> frozenset[str]:
    return frozenset({*keys("status"), "archived"})
