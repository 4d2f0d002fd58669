"""`explain PATH`: who reads a file, when, why and at what cost; or why nobody does."""

from collections.abc import Iterator

from vault_audit.budget.costs import Place
from vault_audit.budget.explanation import Explanation, ReadingExplained
from vault_audit.config.catalog import builtin_rules
from vault_audit.engine.session import Session
from vault_audit.errors import AuditError
from vault_audit.hosts.measure import estimate_tokens
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Span
from vault_audit.sources import paths
from vault_audit.workspace.map.choice import readers_of
from vault_audit.workspace.map.declared import is_in_conflict_copy
from vault_audit.workspace.map.model import WHENS, Reader, Reading
from vault_audit.workspace.workspace import Workspace


def explain_path(session: Session, workspace: Workspace, path: str, host: str | None) -> list[Explanation]:
    """The explanation of a file, or of each file in a folder that the map has."""
    snapshot, explainer = workspace.snapshot, _Explainer(session, workspace, readers_of(workspace.map, host))
    path = snapshot.real(snapshot.as_spelled(path))
    if not snapshot.is_folder(path):
        return [explainer.explain(path)]
    inside = sorted({one for reader in explainer.readers for one in reader.by_path if paths.within(one, path)})
    if not inside:
        raise AuditError("folder-not-read", path=path)
    return list(map(explainer.explain, inside))


class _Explainer:
    """Words the map's answers for some of its agents."""

    def __init__(self, session: Session, workspace: Workspace, readers: list[Reader]) -> None:
        self._workspace, self._renderer, self.readers = workspace, session.renderer, readers

    def explain(self, path: str) -> Explanation:
        readers = self.readers or [Reader(self._workspace.root, [], [])]
        # Of many agents, those at work elsewhere have nothing to do with the file.
        near = [one for one in readers if path in one.by_path or not self._works_elsewhere(one, path)]
        readings = [explained for reader in near or readers for explained in self._for_reader(reader, path)]
        return Explanation(self._renderer.path(path), self._workspace.tier(path), tuple(readings))

    def _works_elsewhere(self, reader: Reader, path: str) -> bool:
        is_nested = reader.root not in self._workspace.roots and paths.within(reader.root, self._workspace.root)
        return is_nested and not paths.within(path, reader.root) and not any(one.is_profile for one in reader.agents)

    def _for_reader(self, reader: Reader, path: str) -> Iterator[ReadingExplained]:
        readings = sorted(reader.by_path.get(path, ()), key=lambda one: (WHENS.index(one.when), one.span.start))
        # That a note is called "rules" is no way for an agent to come by it.
        readings = [one for one in readings if one.is_always or one.reason != "layout"]
        yield from (self._reading(reader, reading) for reading in readings)
        if not readings:
            yield self._not_given(reader, path)

    def _reading(self, reader: Reader, reading: Reading) -> ReadingExplained:
        span, project = reading.span, reading.project
        is_part = span.size < len(span.note.text)
        lines = (span.note.position(span.start)[0], span.note.position(max(span.end - 1, span.start))[0])
        return ReadingExplained(
            reader.host,
            reader.title,
            self._renderer.path(reader.root),
            reading.when,
            *self._why_and_help(reading),
            chain=tuple(map(self._place, reading.chain)),
            project=project and self._renderer.mask.path(paths.name(project)),
            lines=lines if is_part else None,
            chars=span.size,
            tokens=estimate_tokens(span.text),
        )

    def _why_and_help(self, reading: Reading) -> tuple[str, str | None]:
        render, reason = self._renderer.render, reading.reason.replace(" ", "-")
        if reading.cause and not reading.is_always:
            return self._hosts_words(reading, reading.cause)
        if reading.is_assumed and not reading.chain:
            return render(Message("map.why-assumed")), render(Message("map.help-connect"))
        advice = render(Message(f"map.help-{reason}")) if reason in ("import", "start-up-list", "embed") else None
        return render(reading.cause or Message(f"map.why-{reading.turnover or reason}")), advice

    def _hosts_words(self, reading: Reading, cause: Message) -> tuple[str, str | None]:
        """A host's reason for holding text back, with the remedy if a rule reports it."""
        names = ["invalid-skill"] if reading.role == "skill" else ["dropped-by-host", "truncated-by-host"]
        pages = [builtin_rules()[name].page for name in names]
        line = str(reading.note.position(reading.span.start)[0])
        cause = Message(cause.key, **{"line": line, **cause.values})
        page = next((page for page in pages if cause.key in page.messages), pages[0])
        advice = self._renderer.render(cause, page.help, page.messages) if cause.key in page.help else None
        return self._renderer.render(cause, page.messages), advice

    def _not_given(self, reader: Reader, path: str) -> ReadingExplained:
        """A file that the agent gets only if it goes and opens it."""
        workspace, mention = self._workspace, self._mention(reader, path)
        if is_in_conflict_copy(workspace, path):
            when, key, mention = "never", "conflict-copy", None
        elif workspace.is_excluded(path) or path not in workspace.snapshot.files:
            when, key, mention = "on-demand", "not-audited", None
        elif mention and workspace.layout.always_read is not None:
            when, key = "on-demand", "not-configured"
        elif mention:
            when, key = "on-demand", "unsure" if mention in reader.unsure else "mentioned"
        else:
            when, key = "on-demand", "unnamed" if reader.agents else "no-agent"
        return ReadingExplained(
            reader.host,
            reader.title,
            self._renderer.path(reader.root),
            when,
            self._renderer.render(Message(f"map.why-{key}")),
            help=self._renderer.render(Message(f"map.help-{key}", path=FilePath(path))),
            chain=(self._place(mention),) if mention else (),
        )

    def _mention(self, reader: Reader, path: str) -> Span | None:
        """Where the text that an agent always reads names a file."""
        resolver = self._workspace.resolver
        named = [
            reading.note.span(reference.start, reference.end)
            for reading in reader.always
            for reference in (reading.note.references if reading.note.is_markdown else ())
            if reading.span.holds(reference.start)
            if resolver.resolve(reading.path, reference) == path
            or path in resolver.relocations(reading.path, reference.target)
            or resolver.ending_with(reference.target) == [path]
        ]
        return min(named, key=lambda at: at not in reader.unsure, default=None)

    def _place(self, at: Span) -> Place:
        return Place(self._renderer.path(at.path), at.note.position(at.start)[0])
