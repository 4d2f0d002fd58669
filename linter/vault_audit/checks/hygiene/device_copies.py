"""Conflict copies that are named after a computer, as OneDrive names them: `menu-DESKTOP-7KQ2M4B.md`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

_SIGN = re.compile("-(?:DESKTOP-|LAPTOP-|WIN-|PC|[^/]*Mac)")
_NUMBERED = r"(?:[- ]\d{1,2}| \(\d{1,2}\))*"
# Windows makes these names up, so no owner would choose one.
_GENERATED = re.compile(rf"(.+)-(?:DESKTOP|LAPTOP|WIN)-[A-Z0-9]{{7,11}}{_NUMBERED}")
_MODEL = re.compile(rf"(?:MacBook(?:[- ](?:Air|Pro))?|iMac|Mac[- ](?:mini|Pro|Studio)|(?<=-)PC){_NUMBERED}\Z")
_SHARED_LINES = 0.5


class DeviceCopy(NamedTuple):
    """A file with a computer's name after the name of the file beside it."""

    path: str
    is_certain: bool


def find_device_copies(workspace: Workspace) -> Iterator[DeviceCopy]:
    files = workspace.snapshot.files
    for path in sorted(path for path in files if _SIGN.search(path, path.rfind("/"))):
        stem = paths.stem(path)
        prefix, extension = f"{paths.parent(path)}/", paths.name(path)[len(stem) :]
        if generated := _GENERATED.fullmatch(stem):
            if prefix + generated[1] + extension in files:
                yield DeviceCopy(path, is_certain=True)
        elif _MODEL.search(stem):
            # `setup-MacBook Air.md` may be a note about that computer, so the text must be alike too.
            originals = (prefix + stem[:end] + extension for end, char in enumerate(stem) if char == "-")
            if any(original in files and _are_alike(workspace, original, path) for original in originals):
                yield DeviceCopy(path, is_certain=False)


def _are_alike(workspace: Workspace, first: str, second: str) -> bool:
    notes = map(workspace.notes.read_uncached, (first, second))
    one, other = (set(note.text[note.front.body_start :].split("\n")) - {""} for note in notes)
    return len(one & other) > _SHARED_LINES * max(len(one), len(other))
