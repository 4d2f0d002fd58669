"""Keeping paths whole when files are renamed: those in imports, code, prose and settings, which are not links."""

import posixpath
import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache

from vault_audit.checks.model import Edit
from vault_audit.config.model import CONFIG_NAMES
from vault_audit.fixes.link_forms import form_of
from vault_audit.fixes.relink import LinkEdit, relink
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

# Japanese puts no space around a path, so only ASCII, kanji and katakana can make it part of a longer name.
_STARTS = r"(?<![A-Za-z0-9_./\\~$%}一-鿿ァ-ヿ-])"
_ENDS = r"(?![A-Za-z0-9_-]|\.[A-Za-z0-9])"
_VAULT_VARIABLES = ("$OBSIDIAN_VAULT_PATH", "${OBSIDIAN_VAULT_PATH}", "%OBSIDIAN_VAULT_PATH%")
_HOME_VARIABLES = ("~", "$HOME", "${HOME}", "%USERPROFILE%")


def renamed_files(workspace: Workspace, renames: Mapping[str, str]) -> dict[str, str]:
    """The new path of each file, from the new paths of files and folders."""
    snapshot = workspace.snapshot
    return {
        path: new + path[len(old) :]
        for old, new in renames.items()
        for path in ([old] if old in snapshot.files else sorted(snapshot.files_under(old)))
        if path in snapshot.files
    }


def mend_references(workspace: Workspace, renames: Mapping[str, str]) -> list[LinkEdit]:
    """The edits to links and to written paths that the new paths of files and folders call for."""
    files = renamed_files(workspace, renames)
    edits = list(relink(workspace, files))
    taken: dict[str, set[int]] = {}
    for edit, _ in edits:
        taken.setdefault(edit.span.path, set()).update(range(edit.span.start, edit.span.end))
    for path in filter(lambda path: _is_mended(workspace, path), sorted(workspace.snapshot.files)):
        note, offsets = workspace.notes.read_uncached(path), taken.setdefault(path, set())
        found = [edit for old, new in renames.items() for edit in _paths_to(workspace, note, old, new, files)]
        found += _paths_from(workspace, note, files) if path in files else []
        for edit in sorted(found, key=lambda one: -one.span.size):
            covered = range(edit.span.start, edit.span.end)
            if offsets.isdisjoint(covered):
                offsets.update(covered)
                edits += [LinkEdit(edit, (next(iter(files)),))] * (edit.replacement != edit.span.text)
    return edits


def _is_mended(workspace: Workspace, path: str) -> bool:
    """Whether the file's paths are about this vault. Other people's text is about theirs."""
    if paths.name(path) in CONFIG_NAMES:
        return True
    is_read = form_of(path) is not None and workspace.why_skipped(path) in (None, "ignored")
    return is_read and workspace.origin(path) not in ("installed", "clipping")


def _paths_to(workspace: Workspace, note: Note, old: str, new: str, files: Mapping[str, str]) -> Iterator[Edit]:
    """Each spelling of the old path in a note, replaced by the same kind of spelling of the new one."""
    if paths.folded(paths.name(old)) not in paths.folded(note.text):
        return
    is_folder = old not in workspace.snapshot.files
    text = re.sub(r"\w+://\S+", lambda url: " " * len(url[0]), note.text)
    for written, replacement in _spellings(workspace, note.path, files.get(note.path, note.path), old, new):
        for match in _pattern(written).finditer(text):
            at = note.span(*match.span())
            # A folder's name alone is a word.
            if not is_folder or "/" in written or _is_folder_here(at):
                yield Edit(at, _in_style_of(at, replacement))


def _is_folder_here(at: Span) -> bool:
    """Whether a name has a slash after it, or is the whole of a bookmark's path or a query's folder."""
    before, after = at.note.text[max(at.start - 12, 0) : at.start], at.note.text[at.end : at.end + 1]
    return after in ("/", "\\") or (after == '"' and bool(re.search(r'(?i)(?:"path": ?|from |inFolder\()"\Z', before)))


def _spellings(workspace: Workspace, source: str, new_source: str, old: str, new: str) -> Iterator[tuple[str, str]]:
    """The ways in which a file can name the old path, each with its counterpart. `*/` stands for any folder."""
    yield old, new
    vault, home = workspace.vault_of(old), paths.absolute("~")
    starts = [(name, home) for name in _HOME_VARIABLES]
    # A vault has its own name on every machine.
    starts += [(name, vault) for name in (*_VAULT_VARIABLES, f"*/{paths.name(vault)}") if vault in workspace.vaults]
    for name, folder in starts:
        if paths.within(old, folder) and paths.within(new, folder):
            yield f"{name}/{paths.relative(old, folder)}", f"{name.removeprefix('*/')}/{paths.relative(new, folder)}"
        elif paths.within(old, folder) and not name.startswith("*"):
            yield f"{name}/{paths.relative(old, folder)}", paths.with_tilde(new)
    bases = [(base, base) for base in workspace.bases_of(source) if paths.within(old, base)]
    for base, new_base in [(paths.parent(source), paths.parent(new_source)), *bases]:
        written, replacement = posixpath.relpath(old, base), posixpath.relpath(new, new_base)
        if _first_existing(workspace, source, written) == old:
            yield written, replacement
            yield f"./{written}", replacement if replacement.startswith("../") else f"./{replacement}"
    if workspace.resolver.ending_with(paths.name(old)) == [old]:
        yield paths.name(old), paths.name(new)


def _first_existing(workspace: Workspace, source: str, written: str) -> str | None:
    snapshot = workspace.snapshot
    candidates = workspace.resolver.candidates(source, written)
    return next((path for path in candidates if snapshot.is_file(path) or snapshot.is_folder(path)), None)


@lru_cache(maxsize=256)
def _pattern(written: str) -> re.Pattern[str]:
    """Matches the path with either kind of slash, in any letter case and Unicode form, and with `\\ ` for a space."""
    forms = {unicodedata.normalize(form, written.removeprefix("*/")) for form in ("NFC", "NFD")}
    spelled = "|".join(re.escape(form).replace("/", r"[/\\]").replace(r"\ ", r"\\? ") for form in sorted(forms))
    start = r"(?<=[/\\])" if written.startswith("*/") else _STARTS
    return re.compile(f"{start}(?:{spelled}){_ENDS}", re.IGNORECASE)


def _in_style_of(at: Span, path: str) -> str:
    """The path with the slashes of the one that it replaces. An import ends at a space, unless that is escaped."""
    if re.search(r"\\(?! )", at.text):
        return path.replace("/", "\\")
    word = at.note.text[at.note.line_at(at.start).start : at.start].rpartition(" ")[2]
    return path.replace(" ", "\\ ") if "\\ " in at.text or word.startswith("@") else path


def _paths_from(workspace: Workspace, note: Note, files: Mapping[str, str]) -> Iterator[Edit]:
    """In a file that is renamed itself, the paths that start at its own folder."""
    folder, new_folder = paths.parent(note.path), paths.parent(files[note.path])
    named = (one for one in (note.references if note.is_markdown else ()) if not one.is_link)
    for reference in named:
        written = reference.target.removeprefix("@")
        target = paths.join(folder, written)
        is_import = written != reference.target
        is_from_a_base = not is_import and folder in workspace.bases_of(note.path) and not written.startswith(".")
        if workspace.snapshot.is_file(target) and not written.startswith("/") and not is_from_a_base:
            at = note.span(reference.target_start + is_import, reference.target_end)
            path = posixpath.relpath(files.get(target, target), new_folder)
            if path != posixpath.normpath(written):
                yield Edit(at, _in_style_of(at, path))
