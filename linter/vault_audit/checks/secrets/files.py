"""The kinds of file that decide how much a value must show before it is taken for a secret."""

import re

from vault_audit.notes.note import Note
from vault_audit.patterns import word_list
from vault_audit.sources import paths
from vault_audit.workspace.folder_origins import Origin
from vault_audit.workspace.origins import is_test_program

# Written by someone else, or to be copied by someone else, and so full of samples.
PUBLISHED: tuple[Origin, ...] = ("installed", "stock", "template", "checkout", "clipping")
_SAMPLE_NAME = r"(?i)example|sample|template|\.(?:txt|rst|mdx|html?)$"
_SETTINGS_WORD = r"(?i)\.|conf(?:ig\w*)?|(?:setting|cred|credential|secret|token|key|account)s?|o?auth|env|mcp"
# Settings are kept in JSON and XML too, but never in these.
_RECORD_NAME = r"(?i)\.(?:jsonl|ndjson|html?|har|log(?:\.[\d-]+)?|ipynb)$"
_DATA_NAME = rf"{_RECORD_NAME}|\.(?:json[5c]?|[ct]sv|xml)$"
_LOCK_NAME = r".+\.lock(?:file)?|.*[.-]lock\.(?:json|ya?ml|hcl)|npm-shrinkwrap\.json|go\.sum|Package\.resolved"
# A letter from a bank or a router's leaflet is shorter, and may have the owner's own password.
_PAGES_OF_A_BOOK = 20
_REMOTE_SCRIPT = r"""<script[^<>]{0,300} src=["']?(?:https?:)?//"""
# A longer plain text file is a program's output.
_LONGEST_MEMO = 20_000
_BUNDLED_LINE = 5000


def is_settings(note: Note) -> bool:
    if note.is_markdown or is_program(note):
        return False
    folder, name = paths.name(paths.parent(note.path)), paths.name(note.path)
    words = re.findall(r"^\.|[A-Za-z]+", folder) + re.findall(r"^\.|[A-Za-z]+", name)
    is_named_so = name == "data.json" or any(re.fullmatch(_SETTINGS_WORD, word) for word in words)
    return (is_named_so and re.search(_RECORD_NAME, name) is None) or not is_saved_data(note)


def is_saved_data(note: Note) -> bool:
    is_dump = note.path.lower().endswith(".txt") and len(note.text) > _LONGEST_MEMO
    is_data = is_dump or re.search(_DATA_NAME, note.path) is not None or note.text.startswith(("{", "[{"))
    return is_data and not note.is_markdown


def is_record(note: Note) -> bool:
    """Data that a program saved, other than its settings or a table."""
    return is_saved_data(note) and not (is_settings(note) or is_table(note))


def is_table(note: Note) -> bool:
    return note.path.lower().endswith((".csv", ".tsv"))


def is_web_page(note: Note) -> bool:
    return note.path.lower().endswith((".html", ".htm"))


def is_saved_page(note: Note) -> bool:
    """A page that a site served loads scripts from other hosts, and a bundler wrote some of its lines."""
    return (
        is_web_page(note)
        and re.search(_REMOTE_SCRIPT, note.text) is not None
        and max(map(len, note.text.split("\n"))) > _BUNDLED_LINE
    )


def is_built(note: Note) -> bool:
    """A web framework makes new keys of its own on each build."""
    return not word_list("origins.built").isdisjoint(note.path.split("/")[:-1])


def is_lock_file(note: Note) -> bool:
    """A package manager's list of what it installed."""
    return re.fullmatch(_LOCK_NAME, paths.name(note.path)) is not None


def is_manual(note: Note, origin: Origin) -> bool:
    return origin in PUBLISHED and (note.is_markdown or re.search(_SAMPLE_NAME, paths.name(note.path)) is not None)


def is_book(note: Note) -> bool:
    """Text taken from a PDF has a form feed after each page."""
    return note.text.count("\f") >= _PAGES_OF_A_BOOK


def is_sample_settings(note: Note) -> bool:
    is_sample = re.search(r"(?i)\.(?:example|sample|template|dist)(?:\.\w+)?$", note.path) is not None
    return is_sample or is_test_settings(note.path)


def is_test_settings(path: str) -> bool:
    """Frameworks have these committed, with made-up values. Real ones go in `.env.test.local`."""
    return re.fullmatch(r"(?i)\.env\.(?:test(?:s|ing)?|ci|e2e|spec|mock)", paths.name(path)) is not None


def is_program(note: Note) -> bool:
    return not note.is_markdown and note.path.rpartition(".")[2] in word_list("origins.code")


def is_test(note: Note, origin: Origin) -> bool:
    return origin == "test" or (origin in PUBLISHED and is_test_program(paths.name(note.path)))
