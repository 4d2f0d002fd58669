"""What a heading, a lead-in or a parent item says about reading the notes that are named under it."""

from typing import NamedTuple

from vault_audit.notes.line_tree import Line
from vault_audit.notes.reading_words import has, is_conditional, is_general, names_first_step, names_session_start


class LineScope(NamedTuple):
    """What holds for a line because of the lines over it."""

    # No heading over it names one subject.
    is_general: bool = True
    is_start_up: bool = False
    is_conditional: bool = False
    # The notes are said to be for reading.
    says_read: bool = False
    # It is one of the start-up steps, so it need only name a note.
    has_steps: bool = False


FOR_ONE_CASE = LineScope(is_general=False, is_conditional=True)
_READING_LIST = LineScope(is_start_up=True, says_read=True, has_steps=True)


def scope_under(line: Line, shapes: list[str], outer: LineScope) -> LineScope:
    """The scope of the lines under this one.

    `shapes` are those of the line's sentences, and `outer` is the scope that it stands in.
    """
    if not shapes:
        return outer
    if line.kind == "heading":
        return _under_heading(line, ":".join(shapes).lstrip("0123456789:"), outer)
    if line.kind == "header":
        return _under_table_header(shapes[0], outer)
    return _opened_list(shapes, outer) or _under_other_text(line, shapes[0 if line.is_listed else -1], outer)


def _says_first(shape: str, outer: LineScope) -> bool:
    return names_session_start(shape) or (outer.is_general and names_first_step(shape))


def _under_heading(line: Line, shape: str, outer: LineScope) -> LineScope:
    # A title names the note, and may say that the note itself is loaded at start-up.
    if line.is_title and (has(shape, "other") or "@" in shape):
        return outer
    if has(shape, "about-itself"):
        return outer._replace(says_read=False, has_steps=False)
    is_wide = outer.is_general and is_general(shape)
    is_about_sessions = has(shape, "session") and is_general(shape.partition("(")[0])
    at_start = names_session_start(shape) and (is_wide or is_about_sessions)
    if is_conditional(shape) or (has(shape, "end") and not at_start):
        return FOR_ONE_CASE
    if is_wide and outer.says_read and has(shape, "always"):
        return _READING_LIST
    if at_start or (is_wide and names_first_step(shape) and not has(shape, "check")):
        return LineScope(is_start_up=True, says_read=has(shape, "read"), has_steps=not has(shape, "write"))
    if outer.is_start_up and not outer.says_read and not is_wide:
        return LineScope(is_general=False)
    says_read = (outer.says_read or (is_wide and has(shape, "read"))) and not has(shape, "write")
    return outer._replace(is_general=is_wide, says_read=says_read, has_steps=outer.has_steps and is_wide)


def _under_table_header(shape: str, outer: LineScope) -> LineScope:
    if has(shape, "routes-tasks"):
        return FOR_ONE_CASE
    first_cell = shape.partition(":")[0]
    is_start_up = outer.is_start_up or _says_first(first_cell, outer)
    return outer._replace(is_start_up=is_start_up, says_read=outer.says_read or has(shape, "read"))


def _opened_list(shapes: list[str], outer: LineScope) -> LineScope | None:
    """The start-up list that any sentence opens. Another sentence may say what not to read."""
    for shape in shapes:
        has_colon, is_first = shape.endswith(":") and shape == shapes[-1], _says_first(shape, outer)
        # A sentence that names its own notes introduces no others.
        if ("@" in shape and not has_colon) or not (is_first or outer.is_start_up):
            continue
        if not (is_conditional(shape) or has(shape, "about-itself", "detail")):
            if has(shape, "read", "check") if has_colon else has(shape, "points-to-list"):
                return _READING_LIST
            if is_first and has_colon:
                return LineScope(is_start_up=True, has_steps=not has(shape, "write"))
    return None


def _under_other_text(line: Line, shape: str, outer: LineScope) -> LineScope:
    has_colon = shape.endswith(":")
    # Under "Read first", "before you change the app" narrows nothing, nor does "on a greeting or a new session".
    restates = names_session_start(shape) or (outer.says_read and not has(shape, "if", "closing-if"))
    if outer.is_start_up and restates and not line.follows_list and not has(shape, "narrows-list"):
        return outer
    governs = "@" not in shape or line.is_listed or has_colon
    if governs and (is_conditional(shape) or has(shape, "leaves-choice")):
        return FOR_ONE_CASE
    says_read = has(shape, "read") or (outer.says_read and has(shape, "always"))
    if has_colon and outer.is_general and says_read and not has(shape, "other"):
        return _READING_LIST
    # A second list, or an item's own, goes on with the first only if its label names no new subject.
    is_same_list = is_general(shape) or not (line.follows_list or line.is_listed)
    goes_on = is_same_list and not has(shape, "write") and not (line.is_listed and "@" in shape)
    return outer._replace(
        is_general=outer.is_general and (is_general(shape) or not has_colon),
        says_read=outer.says_read and goes_on,
        has_steps=outer.has_steps and goes_on,
    )
