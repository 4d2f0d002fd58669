"""What docs/architecture.md promises, beyond what import-linter holds."""

import ast
import re
from collections import Counter

from support import PROJECT, token
from vault_audit.checks import ENTRY_POINTS
from vault_audit.commands.check import check_all
from vault_audit.config.catalog import builtin_rules
from vault_audit.discovery.scope import find_scope
from vault_audit.engine.delta import new_since
from vault_audit.engine.session import Options, Session
from vault_audit.hosts import HOSTS

PACKAGE = PROJECT / "linter" / "vault_audit"
TREES = {path.relative_to(PACKAGE): ast.parse(path.read_text(encoding="utf-8")) for path in PACKAGE.rglob("*.py")}
CLASSES = [node for tree in TREES.values() for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]


def names_and_strings(tree):
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if node not in docstrings:
            yield from (value for _, value in ast.iter_fields(node) if isinstance(value, str))


def test_only_hosts_names_a_host():
    names = re.compile("|".join(rf"(?<![a-z]){host.name.split('-')[0]}" for host in HOSTS), re.IGNORECASE)
    outside = {path: tree for path, tree in TREES.items() if path.parts[0] != "hosts"}
    assert [str(path) for path, tree in outside.items() if any(map(names.search, names_and_strings(tree)))] == []


def test_each_module_with_an_entry_point_has_a_page():
    modules = [
        path.stem.replace("_", "-")
        for path, tree in TREES.items()
        if path.parts[0] == "checks" and any(getattr(node, "name", "") in ENTRY_POINTS for node in tree.body)
    ]
    assert sorted(modules) == sorted(builtin_rules()), "write rules/NAME.md for each rule"


def test_each_class_has_its_own_name_and_says_what_it_is():
    assert [name for name, count in Counter(node.name for node in CLASSES).items() if count > 1] == []
    assert [node.name for node in CLASSES if not ast.get_docstring(node)] == []


def test_an_overlay_is_audited_as_if_it_were_on_disk(vault):
    before = vault.write({"a.md": "Hello", "b.md": token(1), "c.md": token(2)}).state()
    session = Session(find_scope(["."]), Options())
    saved = session.working_tree()
    unsaved = saved.overlay({str(vault / "a.md"): token(3).encode(), str(vault / "b.md"): None})
    assert [finding.path for finding in check_all(session, unsaved)[0].findings] == ["a.md", "c.md"]
    added = new_since(session.run(saved), session.run(unsaved))
    assert [violation.problem.at.path for violation in added.violations] == [str(vault / "a.md")]
    assert vault.state() == before


def test_the_page_has_every_package_and_entry_point_and_no_file_that_is_gone():
    pages = (PROJECT / "docs" / "architecture.md", PROJECT / "CONTRIBUTING.md")
    named = {name for page in pages for name in re.findall(r"`([^`\n]+)`", page.read_text(encoding="utf-8"))}
    assert {path.parts[0] for path in TREES if len(path.parts) > 1} - named == set()
    assert set(ENTRY_POINTS) - {name.partition("(")[0] for name in named} == set()
    files = [name for name in named if re.fullmatch(r"[a-z_]+/[a-z_/]+\.py", name)]
    assert [name for name in files if not ((PACKAGE / name).exists() or (PROJECT / name).exists())] == []
