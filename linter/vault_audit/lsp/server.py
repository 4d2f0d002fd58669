"""`server`: the protocol's messages, and the vaults that they are about."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from itertools import count

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from vault_audit import __version__
from vault_audit.commands.unsaved import scope_of_file
from vault_audit.config.model import CONFIG_NAMES
from vault_audit.engine.audit import Audit
from vault_audit.engine.session import Options
from vault_audit.errors import AuditError, describe_bug
from vault_audit.lsp.actions import ACTION_KINDS, Action, offered_actions
from vault_audit.lsp.diagnostics import hover_text, make_diagnostic
from vault_audit.lsp.documents import Documents, path_of
from vault_audit.lsp.vault import Marker, OpenVault, markers_in
from vault_audit.reports.terminal import one_line
from vault_audit.secrets.masking import redact
from vault_audit.sources import paths

# Keystrokes that came in while the last audit ran are audited together.
_SETTLE_SECONDS = 0.002


class AuditServer(LanguageServer):
    """Keeps the diagnostics of the open documents current."""

    def __init__(self, homes: Sequence[str], config: str | None, options: Options) -> None:
        # Whole texts: pygls breaks lines at characters where editors do not, which would misplace a partial change.
        super().__init__("vault-audit", __version__, text_document_sync_kind=types.TextDocumentSyncKind.Full)
        self._homes, self._config, self._options = homes, config, options
        self._vaults: dict[str, OpenVault] = {}
        self._markers: dict[str, list[Marker]] = {}
        self._audits: dict[OpenVault, Audit] = {}
        self._actions: dict[object, Action] = {}
        self._action_numbers = count(1)
        self._pending: asyncio.TimerHandle | None = None
        self._said: set[str] = set()
        self._day = date.today()

    def schedule(self) -> None:
        self._pending = self._pending or asyncio.get_running_loop().call_later(_SETTLE_SECONDS, self._audit)

    def reload(self, uris: Sequence[str]) -> None:
        """After these files were opened or written. A change of configuration starts everything afresh."""
        changed = [path for path in map(path_of, uris) if path and "/.git/" not in path]
        if any(paths.name(path) in CONFIG_NAMES or path == self._config for path in changed):
            self._vaults.clear()
            self._said.clear()
        for vault in set(self._vaults.values()):
            if any(paths.nearest(path, vault.session.scope.roots) for path in changed):
                vault.reload()
        self.schedule()

    def close(self, uri: str) -> None:
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))
        self._vaults.pop(path_of(uri) or "", None)
        self.schedule()

    def hover(self, uri: str, position: types.Position) -> types.Hover | None:
        rules = dict.fromkeys(marker.violation.rule for marker in self._markers_on(uri, position.line, position.line))
        text = "\n\n---\n\n".join(hover_text(rule, self._options.language) for rule in rules)
        return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, text)) if rules else None

    def code_actions(self, uri: str, selection: types.Range) -> list[types.CodeAction]:
        markers = self._markers_on(uri, selection.start.line, selection.end.line)
        if not markers:
            return []
        vault = self._vaults[markers[0].at.path]
        # An editor that can ask again is spared the plans that its user does not choose.
        document = self.client_capabilities.text_document
        can_wait = bool(document and document.code_action and document.code_action.resolve_support)
        offered = []
        for action in offered_actions(vault, self._audits[vault], markers, Documents(self.workspace)):
            self._actions[number := next(self._action_numbers)] = action
            with suppress(AuditError):  # what cannot be done is not offered
                edit = None if action.is_slow and can_wait else action.edit()
                offered.append(types.CodeAction(action.title, kind=action.kind, edit=edit, data=number))
        return offered

    def resolve(self, action: types.CodeAction) -> types.CodeAction:
        """Work out the edit of an action that was offered for the text as it still is."""
        if action.edit is None and action.data in self._actions:
            try:
                action.edit = self._actions[action.data].edit()
            except AuditError as error:
                self._show(error.text(self._options.language))
        return action

    def report_server_error(self, error: Exception, source: object) -> None:
        """pygls would show the error's own text, which could quote a note."""
        self._show(f"internal error ({describe_bug(error)}); please report it")

    def _markers_on(self, uri: str, first_line: int, last_line: int) -> list[Marker]:
        if self._pending:
            self._audit()
        return [
            marker
            for marker in self._markers.get(path_of(uri) or "", ())
            if marker.at.note.position(marker.at.start)[0] - 1 <= last_line
            and first_line <= marker.at.note.position(marker.at.end)[0] - 1
        ]

    def _audit(self) -> None:
        if self._pending:
            self._pending.cancel()
        if self._day != date.today():
            self._vaults.clear()
        self._pending, self._day = None, date.today()
        self._markers, self._audits, self._actions = {}, {}, {}
        documents = Documents(self.workspace)
        by_vault: dict[OpenVault, dict[str, bytes]] = {}
        try:
            for path, document in documents.by_path.items():
                if vault := self._vault_of(path):
                    by_vault.setdefault(vault, {})[path] = document.source.encode("utf-8", "replace")
            for vault, texts in by_vault.items():
                self._publish(vault, texts, documents)
        except Exception as error:  # the server must outlive a bug
            self.report_server_error(error, None)

    def _publish(self, vault: OpenVault, texts: dict[str, bytes], documents: Documents) -> None:
        try:
            audit = self._audits[vault] = vault.audit(texts)
        except AuditError as error:
            self._show_once(error.text(self._options.language))
            return
        for failure in audit.record.failures.values():
            self._show_once(f"the {failure.rule} check failed ({failure.error}); please report it")
        for path in texts:
            self._markers[path], document = markers_in(audit, path), documents.by_path[path]
            diagnostics = [make_diagnostic(one, vault.session.renderer, documents) for one in self._markers[path]]
            self.text_document_publish_diagnostics(
                types.PublishDiagnosticsParams(uri=document.uri, diagnostics=diagnostics, version=document.version)
            )

    def _vault_of(self, path: str) -> OpenVault | None:
        if path not in self._vaults:
            try:
                scope = scope_of_file(path, self._homes, self._config)
                known = (one for one in self._vaults.values() if scope.root in one.session.scope.roots)
                self._vaults[path] = next(known, None) or OpenVault(scope, self._options)
            except AuditError as error:
                self._show_once(error.text(self._options.language))
        return self._vaults.get(path)

    def _show_once(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            self._show(message)

    def _show(self, message: str) -> None:
        text = f"vault-audit: {one_line(redact(message))}"
        self.window_show_message(types.ShowMessageParams(types.MessageType.Error, text))


def serve(homes: Sequence[str], config: str | None, options: Options) -> None:
    """Speak the protocol on stdin and stdout, until the editor ends it."""
    server = AuditServer(homes, config, options)
    handle = server.feature
    handle(types.INITIALIZED)(lambda params: _watch_files(server))
    handle(types.TEXT_DOCUMENT_DID_OPEN)(lambda params: server.reload([params.text_document.uri]))
    handle(types.TEXT_DOCUMENT_DID_CHANGE)(lambda params: server.schedule())
    handle(types.TEXT_DOCUMENT_DID_SAVE)(lambda params: server.reload([params.text_document.uri]))
    handle(types.TEXT_DOCUMENT_DID_CLOSE)(lambda params: server.close(params.text_document.uri))
    handle(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)(lambda params: server.reload([one.uri for one in params.changes]))
    handle(types.TEXT_DOCUMENT_HOVER)(lambda params: server.hover(params.text_document.uri, params.position))
    handle(
        types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions(code_action_kinds=ACTION_KINDS, resolve_provider=True)
    )(lambda params: server.code_actions(params.text_document.uri, params.range))
    handle(types.CODE_ACTION_RESOLVE)(lambda params: server.resolve(params))
    server.start_io()


def _watch_files(server: AuditServer) -> None:
    """Agents and sync clients write to a vault while it is open."""
    workspace = server.client_capabilities.workspace
    if workspace and workspace.did_change_watched_files and workspace.did_change_watched_files.dynamic_registration:
        options = types.DidChangeWatchedFilesRegistrationOptions([types.FileSystemWatcher("**/*")])
        registration = types.Registration("files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        server.client_register_capability(types.RegistrationParams([registration]))
