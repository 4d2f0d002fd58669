"""Editing YAML settings, with their comments, order and layout kept."""

import io
from collections.abc import Callable
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.util import load_yaml_guess_indent

_NO_WRAPPING = 1 << 20


def edit_yaml(text: str, key: str, edit: Callable[[Any], None]) -> str:
    """The text after `edit` has changed what is under a top-level key. It is given a mapping that has that key.

    A round trip evens out indentation, so only the top-level block that changes makes one.
    """
    lines = text.splitlines(keepends=True)
    start, end = _block(text, key, len(lines))
    while end > start + 1 and lines[end - 1].strip()[:1] in ("", "#"):
        end -= 1
    above = "".join(lines[:start])
    above += "\n" * bool(above and not above.endswith("\n"))
    return above + _round_trip("".join(lines[start:end]), edit) + "".join(lines[end:])


def _block(text: str, key: str, line_count: int) -> tuple[int, int]:
    """The lines of a top-level key; with no such key, the empty stretch at the end."""
    root = YAML().compose(text)
    if root and root.id == "mapping" and root.flow_style:
        return root.start_mark.line, line_count
    starts = [(name.value, name.start_mark.line) for name, _ in (root.value if root and root.id == "mapping" else ())]
    start = dict(starts).get(key, line_count)
    return start, next((line for _, line in starts if line > start), line_count)


def _round_trip(block: str, edit: Callable[[Any], None]) -> str:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, _NO_WRAPPING
    _, sequence, offset = load_yaml_guess_indent(block)
    indents = (len(line) - len(line.lstrip()) for line in block.splitlines() if line.strip()[:1] not in ("", "#"))
    step = next(filter(None, indents), 2)
    yaml.indent(mapping=step, sequence=step + 2, offset=step)
    if offset is not None:
        yaml.indent(sequence=sequence, offset=offset)
    root: Any = yaml.load(block) or CommentedMap()
    edit(root)
    if not root:
        return ""
    written = io.StringIO()
    yaml.dump(root, written)
    return written.getvalue()
