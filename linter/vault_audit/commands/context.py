"""`context`: the start-up reading prompt for a project."""

import re
from collections.abc import Iterator

from vault_audit import limits
from vault_audit.engine.session import Session
from vault_audit.errors import AuditError, nearest
from vault_audit.messages.message import Message
from vault_audit.notes.note import Span
from vault_audit.sources import paths
from vault_audit.workspace.embeds import Part, whole
from vault_audit.workspace.expiry import expiry_of
from vault_audit.workspace.map.choice import readers_of
from vault_audit.workspace.map.model import Reader, Reading, outermost
from vault_audit.workspace.map.sets import ReadingSet, reading_sets
from vault_audit.workspace.names import folder_kind
from vault_audit.workspace.workspace import Workspace

# A link's alias, or its closing mark.
_AFTER_THE_HEADING = re.compile(r"\|.*|(?:\]\]|[)`])$")


class StartupPrompt:
    """The prompt that tells an agent what to read first: as a list of notes, or as their text."""

    def __init__(self, session: Session, workspace: Workspace, project: str | None, host: str | None) -> None:
        self._session, self._workspace = session, workspace
        self._today, self._renderer = session.now.date(), session.renderer
        sets = reading_sets(_readers(workspace, host), workspace.vault_of)
        self._project_names = sorted({found.project_name for found in sets if found.project_name})
        self._sets = _choose_sets(workspace, sets, self._project_names, project)
        self._vault = self._sets[0].vault
        self._project = self._sets[0].project
        self._left_out: dict[str, str] = {}
        self._printed: set[Span] = set()
        parts = outermost([reading for found in self._sets for reading in found.readings])
        self._parts = [part for part in parts if part.reason != "embed" and self._is_current(part.span)]
        self._embedded = [part for part in parts if part.reason == "embed"]

    @property
    def other_projects(self) -> list[str]:
        """The projects that could have been asked for, when none was."""
        return [] if self._project else self._project_names

    def listing(self) -> str:
        embedded = [part for part in self._embedded if all(map(self._is_current, (*part.chain[-1:], part.span)))]
        lists = {
            "prompt-always": list(dict.fromkeys(map(self._item, self._parts + embedded))),
            "prompt-when-needed": [f"`{self._name(path)}`" for path in self._when_needed()],
            "prompt-archive": [f"`{self._name(path)}`" for path in self._archives()],
        }
        sections = [self._render("prompt-vault", vault=self._vault)]
        sections += [
            self._render(key) + "\n\n" + "\n".join(f"- {item}" for item in listed)
            for key, listed in lists.items()
            if listed
        ]
        return "\n\n".join([*sections, *self._omissions()]) + "\n"

    def inline(self) -> str:
        self._session.require_full_search()
        sections = [f"# {self._name(part.note.path)}\n\n{self._text(part.span, 0)}" for part in self._parts]
        return "\n\n".join([*sections, *self._omissions()]) + "\n"

    def _item(self, reading: Reading) -> str:
        """A note as the list names it: with the part that is read, or by its folder if another will replace it."""
        if reading.turnover:
            folder = paths.parent(reading.path)
            count = sum(one.turnover == "latest" and paths.parent(one.path) == folder for one in self._parts)
            return f"`{self._name(folder + '/')}` ({self._render(f'map.prompt-{reading.turnover}', count=str(count))})"
        if reading.span == whole(reading.note):
            return f"`{self._name(reading.path)}`"
        if heading := self._renderer.mask.quote(reading.chain[-1]).partition("#")[2]:
            return f"`{self._name(reading.path + '#' + _AFTER_THE_HEADING.sub('', heading))}`"
        lines = str(len(reading.span.text.splitlines()))
        return f"`{self._name(reading.path)}` ({self._render('map.prompt-last-lines', count=lines)})"

    def _text(self, span: Span, depth: int) -> str:
        self._printed.add(span)
        note, masked = span.note, self._renderer.mask.of(span.note)
        pieces, position = [], max(span.start, note.front.body_start)
        for reference in Part(span, "").references:
            target = self._workspace.embeds.target(note, reference)
            if target is None or reference.start < position:
                continue
            pieces.append(masked.slice(position, reference.start))
            position = reference.end
            if not self._is_current(target):
                continue
            is_given = target in self._printed or any(part.span == target for part in self._parts)
            if is_given or depth == limits.EMBED_DEPTH:
                pieces.append(masked.slice(reference.start, reference.end).removeprefix("!"))
            else:
                pieces.append(self._text(target, depth + 1))
        return ("".join(pieces) + masked.slice(position, span.end)).strip("\n")

    def _is_current(self, span: Span) -> bool:
        expiry = expiry_of(span.note)
        if self._workspace.is_archived(span.path):
            self._left_out[span.path] = "prompt-archived"
        elif expiry and expiry.has_passed(self._today):
            self._left_out[span.path] = "prompt-expired"
        elif span.note.read_error:
            self._left_out[span.path] = "prompt-unreadable"
        return span.path not in self._left_out

    def _when_needed(self) -> Iterator[str]:
        workspace = self._workspace
        folders = [self._project] if self._project else []
        for path in (path for folder in folders for path in workspace.snapshot.children(folder)):
            if workspace.snapshot.is_folder(path):
                if not workspace.is_archive(path):
                    yield path + "/"
            elif paths.is_markdown(path) and workspace.tier(path) == "on-demand":
                note = workspace.notes.find(path)
                if note and self._is_current(note.top()):
                    yield path
        for path in workspace.snapshot.children(self._vault):
            if folder_kind(path) in ("references", "knowledge") and workspace.snapshot.is_folder(path):
                yield path + "/"

    def _archives(self) -> list[str]:
        workspace = self._workspace
        archived = [
            folder
            for folder, info in workspace.folders.by_path.items()
            if paths.within(folder, self._vault) and info.zone != "backup" and workspace.is_archive(folder)
        ]
        return [folder + "/" for folder in archived if paths.parent(folder) not in archived]

    def _omissions(self) -> list[str]:
        lines = [f"- `{self._name(path)}` ({self._render(why)})" for path, why in sorted(self._left_out.items())]
        return [self._render("prompt-left-out") + "\n\n" + "\n".join(lines)] if lines else []

    def _name(self, path: str) -> str:
        return self._renderer.mask.path(paths.display(path, self._vault))

    def _render(self, key: str, **values: str) -> str:
        return self._renderer.render(Message(key, **values))


def _readers(workspace: Workspace, host: str | None) -> list[Reader]:
    """With no host, the prompt is for any agent: it has the vault's notes that some host imports, and no host's own."""
    if host:
        return readers_of(workspace.map, host)
    notes = [one for reader in workspace.map.readers for one in reader.at_startup if one.role == "vault"]
    return [Reader(workspace.root, [], [*workspace.map.declared, *notes])]


def _choose_sets(
    workspace: Workspace, sets: list[ReadingSet], names: list[str], project: str | None
) -> list[ReadingSet]:
    if not sets:
        raise AuditError("no-always-read", path=workspace.root)
    chosen = [found for found in sets if paths.folded(found.project_name or "") == paths.folded(project or "")]
    if not chosen and project:
        raise AuditError("unknown-project" if names else "no-projects", name=project, nearest=nearest(project, names))
    if not chosen and len(names) > 1:
        raise AuditError("no-shared-notes", names=", ".join(names))
    chosen = chosen or sets
    if len(vaults := sorted({found.vault for found in chosen})) > 1:
        raise AuditError("several-vaults", names=", ".join(vaults))
    return chosen
