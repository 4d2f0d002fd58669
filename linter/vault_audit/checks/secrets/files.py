"""The kinds of file that decide how much a value must show before it is taken for a secret."""

import re
from collections.abc import Sequence

from vault_audit.hosts.private import is_dependency
from vault_audit.notes.note import Note
from vault_audit.patterns import word_list
from vault_audit.sources import paths
from vault_audit.workspace.folder_origins import Origin
from vault_audit.workspace.origins import is_test_program
from vault_audit.workspace.workspace import is_plugin_code

# Written by someone else, or to be copied by someone else, and so full of samples.
PUBLISHED: tuple[Origin, ...] = ("installed", "stock", "template", "checkout", "clipping")
# Of those, what a tool puts in place whole.
INSTALLED: tuple[Origin, ...] = ("installed", "stock", "checkout")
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
_BASELINE_ENDING = "/.vault-audit-baseline.json"


def is_settings(note: Note) -> bool:
    """Whether it configures a program, going by its type and by its own and its folder's name."""
    if note.is_markdown or is_program(note):
        return False
    folder, name = paths.name(paths.parent(note.path)), paths.name(note.path)
    words = re.findall(r"^\.|[A-Za-z]+", folder) + re.findall(r"^\.|[A-Za-z]+", name)
    is_named_so = name == "data.json" or any(re.fullmatch(_SETTINGS_WORD, word) for word in words)
    return (is_named_so and re.search(_RECORD_NAME, name) is None) or not is_saved_data(note)


def is_saved_data(note: Note) -> bool:
    """Whether it is in a format that programs write: JSON, CSV, XML, HTML, a log or a long text dump."""
    is_dump = note.path.lower().endswith(".txt") and len(note.text) > _LONGEST_MEMO
    is_data = is_dump or re.search(_DATA_NAME, note.path) is not None or note.text.startswith(("{", "[{"))
    return is_data and not note.is_markdown


def is_record(note: Note) -> bool:
    """Whether it is saved data other than settings or a table."""
    return is_saved_data(note) and not (is_settings(note) or is_table(note))


def is_table(note: Note) -> bool:
    return note.path.lower().endswith((".csv", ".tsv"))


def is_web_page(note: Note) -> bool:
    return note.path.lower().endswith((".html", ".htm"))


def is_saved_page(note: Note) -> bool:
    """Whether it is a page saved from a site: it loads remote scripts, and has lines that a bundler wrote."""
    return (
        is_web_page(note)
        and re.search(_REMOTE_SCRIPT, note.text) is not None
        and max(map(len, note.text.split("\n"))) > _BUNDLED_LINE
    )


def is_built(note: Note) -> bool:
    """Whether it is in a build folder, where a web framework makes new keys of its own each time."""
    return not word_list("origins.built").isdisjoint(note.path.split("/")[:-1])


def is_bundled(path: str, roots: Sequence[str]) -> bool:
    """Whether it is a dependency's or a plugin's code, or our own baseline, which is full of digests."""
    below = paths.relative(path, root) if (root := paths.nearest(path, roots)) else path
    return any(map(is_dependency, below.split("/"))) or is_plugin_code(path) or path.endswith(_BASELINE_ENDING)


def is_lock_file(note: Note) -> bool:
    """Whether it is a package manager's list of what it installed."""
    return re.fullmatch(_LOCK_NAME, paths.name(note.path)) is not None


def is_manual(note: Note, origin: Origin) -> bool:
    """Whether it is someone else's documentation. A template note is the owner's, and is copied into new notes."""
    if note.is_markdown:
        return origin in PUBLISHED and origin != "template"
    return origin in PUBLISHED and re.search(_SAMPLE_NAME, paths.name(note.path)) is not None


def is_book(note: Note) -> bool:
    """Whether it is a long text taken from a PDF, which has a form feed after each page."""
    return note.text.count("\f") >= _PAGES_OF_A_BOOK


def is_sample_settings(note: Note) -> bool:
    is_sample = re.search(r"(?i)\.(?:example|sample|template|dist)(?:\.\w+)?$", note.path) is not None
    return is_sample or is_test_settings(note.path)


def is_test_settings(path: str) -> bool:
    """Whether it is a file such as `.env.test`, which frameworks have committed with made-up values."""
    return re.fullmatch(r"(?i)\.env\.(?:test(?:s|ing)?|ci|e2e|spec|mock)", paths.name(path)) is not None


def is_program(note: Note) -> bool:
    return not note.is_markdown and note.path.rpartition(".")[2] in word_list("origins.code")


def is_test(note: Note, origin: Origin) -> bool:
    return origin == "test" or (origin in PUBLISHED and is_test_program(paths.name(note.path)))
