"""Ignore patterns, against `git check-ignore`."""

import os
import random
import subprocess

import pytest

from support import Sandbox, posix_only, token
from vault_audit.discovery.scope import find_scope
from vault_audit.engine.session import Options, Session
from vault_audit.sources.globs import Globs

pytestmark = posix_only

FOLDERS = ["", "a/", "b/", "a/b/", "a/b/a/", "1n/", "鍵/", "a b/", "b/ab/"]
NAMES = ["k.md", "1n.md", "ab.md", "鍵.md", "[a].md", "!x", "#x", "x ", "-", "]", "B.md", "x\\y", "*"]
SEGMENTS = [
    *("a", "b", "ab", "k.md", "*", "*", "**", "**", "***", "*.md", "?", "???", "?.md", "???.md", "a*", "*b*", "*a**"),
    *("[ab]", "[!a]", "[^a-k]*", "[[:digit:]]n*", "[[:upper:][:punct:]]*", "[[:nothing:]]", "[]]", "[a-]", "[k-a]*"),
    *("[", "[a", "[a].md", "\\[a\\].md", "[\\]]", "a[/]b", "a[!x]b", "a[+-9]b", "鍵*", "[鍵]", "a b", "\\!x", "\\#x"),
    *("#x", "x ", "x\\ ", "x\\", "x\\\\y", "\\*"),
]


def pattern(chance, negated=0.3):
    body = "/".join(chance.choices(SEGMENTS, k=chance.choice([1, 1, 1, 2, 2, 3])))
    return "!" * (chance.random() < negated) + "/" * (chance.random() < 0.2) + body + "/" * (chance.random() < 0.25)


def ignored_by_git(folder, names):
    git = ["git", f"--git-dir={folder.root.parent}/oracle/.git", "--work-tree=.", "-c", "core.ignoreCase=false"]
    given = "\0".join(f"./{name}" for name in names).encode()
    done = subprocess.run([*git, "check-ignore", "-z", "--stdin"], cwd=folder.root, input=given, capture_output=True)
    assert done.returncode in (0, 1), done.stderr
    return {name.removeprefix("./") for name in os.fsdecode(done.stdout).split("\0")[:-1]}


@pytest.fixture
def names(vault):
    Sandbox(vault.root.parent).git("init", "oracle")
    files = [folder + name for folder in FOLDERS for name in NAMES]
    vault.write(dict.fromkeys(files, "Hi"))
    return files


@pytest.mark.parametrize("seed", range(3))
def test_outside_a_repository_the_same_files_are_ignored(vault, names, seed):
    chance, session, sizes = random.Random(seed), Session(find_scope(["."]), Options()), set()
    for _ in range(50):
        ending = chance.choice(["\n", "\r\n"])
        rules = {
            name: "".join(pattern(chance) + ending for _ in range(chance.randint(1, 6)))
            for name in (".gitignore", "a/.gitignore")
        }
        expected = {f"{vault.root}/{name}" for name in ignored_by_git(vault.write(rules), names)}
        workspace, files = session.working_tree(), {f"{vault.root}/{name}" for name in names}
        assert workspace.snapshot.ignored & files == expected, rules
        assert workspace.versions.ignored_among(files) == expected, rules
        sizes.add(len(expected))
    assert len(sizes) > 10


def test_the_configurations_patterns_select_the_same_files(vault, names):
    chance, plain = random.Random(0), [name for name in names if name.isascii()]
    for _ in range(80):
        patterns = [pattern(chance, negated=0) for _ in range(chance.randint(1, 3))]
        expected = ignored_by_git(vault.write({".gitignore": "\n".join(patterns) + "\n"}), plain)
        assert set(filter(Globs(patterns).match, plain)) == expected, patterns


def test_a_file_that_git_takes_back_is_audited(vault):
    vault.write({".gitignore": "[[:digit:]]n.md\nc/**\n!c/x/\n!c/x/k.md\ng/**/\n"})
    vault.write({name: token(seed) for seed, name in enumerate(["1n.md", "c/x/k.md", "c/o.md", "g/o.md", "g/h/o.md"])})
    assert vault.places("secrets") == ["c/x/k.md:1", "g/o.md:1"]


def test_the_configuration_counts_characters_and_can_take_a_file_back():
    globs = Globs(["clips/", "!clips/mine.md", "?.md", "old/**"])
    assert list(map(globs.match, ["clips/a.txt", "clips/mine.md", "鍵.md", "old/"])) == [True, False, True, True]
