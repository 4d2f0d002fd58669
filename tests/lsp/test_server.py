"""The language server, as a process that a real client talks to."""

from pathlib import Path

import pytest
import pytest_lsp
from lsprotocol import types
from pygls import uris
from pytest_lsp import ClientServerConfig, LanguageClient

from support import EXPIRED, OBSIDIAN, PROGRAM, RULE, TODAY, entries, token

pytestmark = pytest.mark.asyncio
MEMORY = ".hermes/memories/MEMORY.md"
STEPS = "To publish a post: 1. proofread the draft 2. convert the images 3. schedule it 4. tell the shop"


@pytest_lsp.fixture(
    config=ClientServerConfig(server_command=[*PROGRAM, "server", "--today", TODAY, "--ignore", "vault-not-connected"])
)
async def client(lsp_client: LanguageClient):
    yield
    await lsp_client.shutdown_session()


class Editor:
    """Open documents, and what the server says of them."""

    def __init__(self, client, vault):
        self.client, self.vault, self.texts, self.version = client, vault, {}, 0

    async def start(self, *, resolves=True):
        support = types.ClientCodeActionResolveOptions(["edit"]) if resolves else None
        document = types.TextDocumentClientCapabilities(
            code_action=types.CodeActionClientCapabilities(resolve_support=support)
        )
        asked = types.InitializeParams(types.ClientCapabilities(text_document=document))
        # An editor asks for an action's edit only if it is told that it may.
        assert (await self.client.initialize_session(asked)).capabilities.code_action_provider.resolve_provider
        return self

    def uri(self, name):
        return uris.from_fs_path(str(self.vault / name))

    async def type(self, name, text=None):
        """Open the document or replace its text, and give its diagnostics."""
        uri, text = self.uri(name), self.vault.read(name) if text is None else text
        self.version += 1
        self.client.diagnostics.pop(uri, None)
        if name in self.texts:
            change = types.TextDocumentContentChangeWholeDocument(text)
            document = types.VersionedTextDocumentIdentifier(version=self.version, uri=uri)
            self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        else:
            item = types.TextDocumentItem(uri, "markdown", self.version, text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        self.texts[name] = text
        return await self.diagnostics(name)

    async def diagnostics(self, name):
        # A request is answered only after the audit that is due.
        await self.hover(name, 0)
        return list(self.client.diagnostics.get(self.uri(name), ()))

    async def hover(self, name, line):
        document = types.TextDocumentIdentifier(self.uri(name))
        return await self.client.text_document_hover_async(types.HoverParams(document, types.Position(line, 0)))

    async def actions(self, name, line):
        at, context = types.Position(line, 0), types.CodeActionContext([])
        asked = types.CodeActionParams(types.TextDocumentIdentifier(self.uri(name)), types.Range(at, at), context)
        return {action.title: action for action in await self.client.text_document_code_action_async(asked)}

    async def save_with(self, action):
        """Make an action's edit, and save every file."""
        self.vault.write(self.texts)
        edit = action.edit or (await self.client.code_action_resolve_async(action)).edit
        for step in edit.document_changes:
            if isinstance(step, types.TextDocumentEdit):
                self._edit(uris.to_fs_path(step.text_document.uri), step.edits)
            elif isinstance(step, types.CreateFile):
                self.vault.write({uris.to_fs_path(step.uri): ""})
            else:
                old, new = (Path(uris.to_fs_path(uri)) for uri in (step.old_uri, step.new_uri))
                new.parent.mkdir(parents=True, exist_ok=True)
                old.rename(new)

    def _edit(self, path, edits):
        text = self.vault.read(path)
        starts = [0, *(index + 1 for index, char in enumerate(text) if char == "\n")]
        for edit in sorted(edits, key=lambda edit: edit.range.start, reverse=True):
            start, end = (starts[at.line] + at.character for at in (edit.range.start, edit.range.end))
            text = text[:start] + edit.new_text + text[end:]
        self.vault.write({path: text})


@pytest.fixture
def editor(vault, client):
    return Editor(client, vault.write(OBSIDIAN))


async def test_diagnostics_follow_unsaved_text_in_utf16_columns(editor, vault):
    before = vault.write({"日誌.md": "Hello"}).state()
    await editor.start()
    assert await editor.type("日誌.md") == []
    (found,) = await editor.type("日誌.md", f"one\u2028line\r\n🔑鍵は{token()}")
    assert (found.code, found.severity, str(found.range)) == ("secret-token", 1, "1:4-1:44")
    assert token()[4:] not in repr(found)
    assert await editor.type("日誌.md", "Gone") == []
    assert vault.state() == before


async def test_a_copy_is_marked_in_both_open_files_with_the_other_as_related(editor, vault):
    vault.write({"CLAUDE.md": f"# Shop\n\n{RULE}\n", "10_System/a.md": ""})
    await editor.start()
    assert await editor.type("CLAUDE.md") == []
    (here,) = await editor.type("10_System/a.md", RULE)
    (there,) = await editor.diagnostics("CLAUDE.md")
    assert (here.code, there.range.start.line) == ("duplicate-rule", 2)
    assert [place.location.uri for place in here.related_information] == [editor.uri("CLAUDE.md")]
    # Closed without saving, its text no longer counts.
    closed = types.TextDocumentIdentifier(editor.uri("10_System/a.md"))
    editor.client.text_document_did_close(types.DidCloseTextDocumentParams(closed))
    assert await editor.diagnostics("CLAUDE.md") == await editor.diagnostics("10_System/a.md") == []


async def test_it_sees_what_others_write_and_outlives_a_broken_configuration(editor, vault):
    async def written(files):
        vault.write(files)
        changes = [types.FileEvent(editor.uri(name), types.FileChangeType.Changed) for name in files]
        editor.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams(changes))
        return [found.code for found in await editor.diagnostics("CLAUDE.md")]

    await editor.start()
    await editor.type("CLAUDE.md", RULE)
    assert await written({"10_System/a.md": RULE}) == ["duplicate-rule"]
    await written({".vault-audit.yaml": "rules: ["})
    assert ".vault-audit.yaml:1" in editor.client.messages[-1].message
    assert await written({".vault-audit.yaml": "rules: {duplicate-rule: off}"}) == []


async def test_a_password_from_another_note_is_not_quoted(editor, vault):
    vault.write({"old.md": "The till's password is Kuro!mame83"})
    await editor.start()
    (found,) = await editor.type("CLAUDE.md", "Read [[Kuro!mame83]] first.")
    assert (found.code, "mame83" in found.message) == ("broken-reference", False)


async def test_hover_explains_the_rule(editor):
    await editor.start()
    await editor.type("a.md", EXPIRED)
    assert "## How to fix" in (await editor.hover("a.md", 1)).contents.value
    assert await editor.hover("a.md", 3) is None


@pytest.mark.parametrize("resolves", [True, False])
async def test_a_safe_fix_keeps_crlf(editor, vault, resolves):
    vault.write({MEMORY: ""})
    await editor.start(resolves=resolves)
    await editor.type(MEMORY, entries(RULE, "Oven two runs hot.", RULE).replace("\n", "\r\n"))
    await editor.save_with((await editor.actions(MEMORY, 4))["Fix duplicate-rule"])
    assert vault.read(MEMORY) == f"{RULE}\r\n§\r\nOven two runs hot."


async def test_archiving_renames_the_note_and_mends_its_links(editor, vault):
    vault.write({"90_Archive/.gitkeep": "", "00_Inbox/old.md": EXPIRED, "a.md": f"[old](00_Inbox/old.md) {token()}"})
    await editor.start()
    await editor.type("00_Inbox/old.md")
    action = await editor.client.code_action_resolve_async(
        (await editor.actions("00_Inbox/old.md", 1))["Fix expired-note"]
    )
    assert token() not in repr(action)
    await editor.save_with(action)
    assert vault.read("90_Archive/00_Inbox/old.md") == EXPIRED
    assert vault.read("a.md") == f"[old](90_Archive/00_Inbox/old.md) {token()}"


async def test_a_procedure_moves_to_a_skill(editor, vault):
    vault.write({MEMORY: entries(RULE, STEPS)})
    await editor.start()
    await editor.type(MEMORY)
    (move,) = [action for title, action in (await editor.actions(MEMORY, 2)).items() if title.startswith("Move to")]
    await editor.save_with(move)
    (skill,) = vault.root.glob(".hermes/skills/**/SKILL.md")
    assert (STEPS in skill.read_text(), STEPS in vault.read(MEMORY), vault.rules()) == (True, False, [])


@pytest.mark.parametrize(
    ("text", "line", "title"),
    [(EXPIRED, 1, "Allow expired-note in this note"), (f"Key: {token()}\n", 0, "Allow secret-token on this line")],
    ids=["property", "comment"],
)
async def test_an_allow_clears_the_finding(editor, vault, text, line, title):
    await editor.start()
    await editor.type("a.md", text)
    await editor.save_with((await editor.actions("a.md", line))[title])
    assert (vault.rules(), vault.report()["summary"]["suppressed"]) == ([], 1)
