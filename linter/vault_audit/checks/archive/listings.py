"""The places where a list of active projects names one."""

import re

from vault_audit.language.markup import LIST_MARKER
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths
from vault_audit.workspace.embeds import Part, whole
from vault_audit.workspace.mentions import Mention, archived_target, is_under_finished_heading
from vault_audit.workspace.names import value_kind
from vault_audit.workspace.workspace import Workspace

_ITEM = re.compile(rf"^[ \t]*(?:{LIST_MARKER}|\||#{{2,6}} )[ \t*]*(?:\[ \] )?(.{{1,400}})", re.MULTILINE)
_AFTER_NAME = re.compile(r"\s*(?:[:：|(（*,、]|[-–—] |—|$)")


def project_listings(workspace: Workspace, lists: list[Note], project: str, *, by_link: bool) -> list[Span]:
    found: list[Span] = []
    name = plain_name(paths.name(project))
    for note in (note for note in lists if workspace.vault_of(note.path) == workspace.vault_of(project)):
        linked = {}
        for reference in note.references:
            target = workspace.resolver.resolve(note.path, reference)
            target = target or archived_target(workspace, Mention(Part(whole(note), "note"), reference))
            if target and paths.within(target, project):
                linked[note.line_at(reference.start)] = note.span(reference.start, reference.end)
        found += linked.values() if by_link else ()
        for item in _ITEM.finditer(note.outline.visible, note.front.body_start):
            if note.line_at(item.start()) not in linked and _names(item[1], name):
                found.append(note.span(*item.span(1)).trimmed())
    return [listing for listing in found if not _is_marked_finished(listing)]


def _names(item: str, name: str) -> bool:
    """Whether the item begins with the project's name, or has the path of its folder."""
    text = plain_name(item.replace("[[", "").replace("]]", "").replace("`", ""))
    in_path = re.search(rf"/{re.escape(name)}(?:/|\s*$|\s*[|:])", text)
    return bool(in_path or (text.startswith(name) and _AFTER_NAME.match(text, len(name))))


def _is_marked_finished(listing: Span) -> bool:
    line = listing.note.line_at(listing.start).text
    remarks = map(value_kind, re.split(r"[|(（:：]| [-–—] ", line)[1:])
    is_remarked = not {"finished", "archived"}.isdisjoint(remarks)
    return "[x]" in line.lower() or "~~" in line or is_remarked or is_under_finished_heading(listing)


def plain_name(name: str) -> str:
    return re.sub(r"(?<=\w)[-_](?=\w)", " ", paths.folded(name))
