"""How long the language server takes from a keystroke to its diagnostics, beside a full audit of the same vault.

Usage: python benchmarks/keystroke.py VAULT [NOTE]

NOTE is a path in the vault; by default the middle one. Nothing is written. It needs the extras `lsp` and `test`.
"""

import asyncio
import statistics
import sys
import time
from pathlib import Path

from lsprotocol import types
from pygls.lsp.client import LanguageClient

from offline import VAULT_AUDIT, run_offline

KEYSTROKES, FULL_RUNS = 31, 5


async def time_keystrokes(note: Path) -> list[float]:
    """The first is the time to open the note."""
    client, published = LanguageClient("benchmark", "1"), asyncio.Queue()
    client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: published.put_nowait(params))
    await client.start_io(VAULT_AUDIT, "server")
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
    uri, text, seconds = note.as_uri(), note.read_text(encoding="utf-8"), []
    for version in range(KEYSTROKES + 1):
        started = time.perf_counter()
        if version:
            change = types.TextDocumentContentChangeWholeDocument(f"{text}\n{'a' * version}")
            document = types.VersionedTextDocumentIdentifier(version=version, uri=uri)
            client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        else:
            item = types.TextDocumentItem(uri, "markdown", version, text)
            client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        await published.get()
        seconds.append(time.perf_counter() - started)
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    return seconds


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    vault = Path(sys.argv[1]).resolve()
    notes = sorted(vault.rglob("*.md"))
    opening, *typing = asyncio.run(time_keystrokes(vault / sys.argv[2] if sys.argv[2:] else notes[len(notes) // 2]))
    runs = [run_offline([VAULT_AUDIT, "check", "."], vault, passing=(0, 1)) for _ in range(FULL_RUNS)]
    full = statistics.median(run.seconds for run in runs)
    print("| Work | Time | Of a full audit |\n|---|---|---|")
    for name, seconds in {
        "Full audit": full,
        "First note opened": opening,
        "Keystroke": statistics.median(typing),
    }.items():
        print(f"| {name} | {seconds:.3f} s | {seconds / full:.2f} |")


if __name__ == "__main__":
    main()
