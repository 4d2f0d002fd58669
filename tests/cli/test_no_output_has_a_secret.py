"""A generated secret, put anywhere in a vault, appears in no command's output in any format."""

import json
import random
import string

import pytest

from support import EXPIRED, OBSIDIAN, RULE, entries, skill, token
from vault_audit.cli.options import FORMATS

# Where a password has its label. Everywhere else it stands bare.
LABELLED = {
    "text": lambda secret: {"Old/keys.md": f"wifi password: {secret}\n"},
    "front matter": lambda secret: {"Old/keys.md": f"---\npassword: '{secret}'\n---\n"},
    "settings": lambda secret: {".obsidian/plugins/sync/data.json": json.dumps({"password": secret})},
    "name": lambda secret: {f"Old/password={secret}.md": "Hello\n"},
}


def password(chance):
    letters = "".join(chance.choices(string.ascii_letters, k=7))
    return f"Q{letters[:3]}{chance.choice('!+-_')}{chance.randint(10, 99)}{letters[3:]}7"


def bare_everywhere(secret):
    copied = f"Always type {secret} at the till before you open."
    note = f"---\nexpires: soon {secret}\n---\n# {secret}\n\n{copied}\n\n[[{secret}]] [a](x/{secret}.md)\n"
    return OBSIDIAN | {
        f"10_System/rules {secret}.md": note,
        f"20_Projects/{secret}/current-state.md": f"![[rules {secret}#{secret}]]\n",
        f"episodes/wifi{secret}.md": EXPIRED,
        f"{secret}/{secret}.md": f"{token()} beside {secret}\n",
        "90_Archive/old.md": "Old.\n",
        f"h {secret}/SOUL.md": f"{RULE}\n\n{copied}\n",
        f"h {secret}/memories/MEMORY.md": entries(copied, RULE),
        f"h {secret}/config.yaml": f"memory: {{memory_char_limit: 40}}\nnas: {secret}\n",
        f"h {secret}/skills/{secret}/SKILL.md": skill(secret, f"Use for {secret}."),
    }


def commands(secret, push):
    name = f"10_System/rules {secret}.md"
    write = {"tool_name": "write_file", "tool_input": {"path": f"{secret}.md", "content": token(3)}}
    yield from ((["check", "--verbose", f"--format={one}"], "") for one in FORMATS)
    yield from (([command, "--format=json"], "") for command in ("budget", "history", "tidy", "fix"))
    yield from (([command], "") for command in ("budget", "history", "context", "review", "tidy", "init"))
    yield ["check", "--staged", "--select=secrets"], ""
    yield from ((["usage", "--verbose", f"--format={one}"], "") for one in ("text", "json"))
    yield from ((["explain", name, f"--format={one}"], "") for one in ("text", "json"))
    yield ["archive", f"20_Projects/{secret}", f"h {secret}/skills/{secret}"], ""
    yield ["move", name, "--to", f"{secret}/"], ""
    yield ["check", "--since=HEAD"], ""
    yield ["check", name], ""
    yield ["check", "--stdin-filename", name], f"[[{secret} x]]"
    yield ["history", "--pre-push"], push
    yield ["context", "--inline", "--project", secret], ""
    yield ["context", "--project", "unknown"], ""
    yield ["move", f"{name}:99", "--to", "a.md"], ""
    yield ["budget", "--output", f"{secret}/missing/a.txt"], ""
    yield ["guard", "hermes"], json.dumps(write)
    yield ["init", f"h {secret}", "--agent", "hermes"], ""
    yield ["fix", "--unsafe", "--apply"], ""
    yield ["fix", "--runs"], ""
    yield ["fix", "--runs", "--format=json"], ""
    yield ["fix", "--undo", "--format=json"], ""
    yield ["baseline"], ""


@pytest.mark.parametrize("place", LABELLED)
def test_no_command_prints_it(repo, place):
    secret = password(random.Random(place))
    repo.stage(bare_everywhere(secret) | LABELLED[place](secret)).git("commit", "-m", f"Add {secret}")
    push = f"refs/heads/main {repo.git('rev-parse', 'HEAD').out.strip()} refs/heads/main {'0' * 40}\n"
    repo.stage({f"new {secret}.md": f"{secret} and {token(2)}\n"})
    leaks = []
    for words, stdin in commands(secret, push):
        _, out, err = repo.run(*words, stdin=stdin)
        assert out or err, words
        leaks += [(words, line) for line in (out + err).splitlines() if secret[-6:] in line or token()[4:10] in line]
    assert leaks == []
    assert secret[-6:] not in repo.read(".vault-audit-baseline.json")
