"""`--output`: writing a report to a file, and never over a file that this program did not write."""

import os
import re
from contextlib import suppress
from hashlib import sha256

from vault_audit import writing
from vault_audit.errors import AuditError
from vault_audit.notes.health_note import is_health_note
from vault_audit.notes.note import Note
from vault_audit.resources import load_data
from vault_audit.sources import paths

_COLOUR = r"\x1b\[[\d;]*m"


def save_output(output: str, text: str, *, fills_empty: bool = True) -> None:
    """Write the report, or raise `AuditError`. `fills_empty` lets it take an empty file, such as `mktemp` makes."""
    content = text.encode("utf-8", "backslashreplace")
    try:
        if os.path.exists(output) and (not os.path.isfile(output) or _is_own_stream(output)):
            with open(output, "ab") as stream:
                stream.write(content)
        else:
            _replace_own_file(output, content, fills_empty=fills_empty)
    except writing.ChangedError:
        raise AuditError("changed-while-written", path=output) from None
    except OSError as error:
        raise AuditError("not-written", path=output, cause=error) from None


def _is_own_stream(output: str) -> bool:
    """Whether it names stdout or stderr, which a shell may have redirected to a log."""
    return output.startswith(("/dev/std", "/dev/fd/"))


def _replace_own_file(output: str, content: bytes, *, fills_empty: bool) -> None:
    path = paths.absolute(output)
    receipt, expected = f"{writing.state_folder()}/outputs/{_checksum(os.fsencode(path)).decode()}", writing.peek(path)
    if expected is not None:
        with open(path, "rb") as file:
            old = Note(f"{path}.md", file.read())
        if not (_is_own_output(old, content, writing.peek(receipt)) if old.raw else fills_empty):
            raise AuditError("output-not-ours", path=output)
    writing.replace(path, content, expected=expected)
    # A report does not depend on the state folder. Without a receipt, it is known by its form.
    with suppress(OSError):
        os.makedirs(writing.state_folder(), mode=0o700, exist_ok=True)
        os.makedirs(paths.parent(receipt), exist_ok=True)
        with open(receipt, "wb") as file:
            file.write(_checksum(content))


def _is_own_output(old: Note, new: bytes, receipt: bytes | None) -> bool:
    """Whether replacing the file loses nobody's text. `receipt` is the checksum of what was last written there."""
    if old.raw == new or receipt == _checksum(old.raw) or is_health_note(old):
        return True
    text = re.sub(_COLOUR, "", old.text)
    if any(re.fullmatch(form, text) for form in load_data("own-output").values()):
        return True
    # `context --inline` has no words of its own: it opens with the path of the first note, which is another file.
    opening = re.match(r"# (.+\.md)\n\n", text)
    is_same_prompt = opening is not None and new.startswith(opening[0].encode("utf-8", "backslashreplace"))
    return bool(receipt is None and opening and is_same_prompt and paths.name(opening[1]) != paths.stem(old.path))


def _checksum(content: bytes) -> bytes:
    return sha256(content).hexdigest().encode()
