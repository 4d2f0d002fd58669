import json
import os
import shlex
import sys

import pytest

from review_support import CONFLICT, HOME, REVIEW, reviewed
from vault_audit.hosts import HOSTS

ANSWERS = f"print({json.dumps({'findings': [CONFLICT]})!r})"


def command(code):
    return shlex.join([sys.executable, "-c", code])


def test_any_program_gets_the_packet_on_stdin(vault):
    packet = vault.write(HOME).run("review").out
    result = vault.run("review", "--command", command(f"open('../got', 'wb').write(open(0, 'rb').read()); {ANSWERS}"))
    assert vault.read("../got") == packet
    assert "making 1 call, with about 1,400 tokens of masked memory text in all, to: " in result.err
    assert len(reviewed(vault)) == 1
    assert "Nothing has changed" in vault.run("review", "--command", command("exit(1)")).out


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--command", "no-such-program-here"], "no such program"),
        (["--command", "'"], "no closing quotation"),
        (["--command", ""], "names no program"),
        (["--command", command("exit('refused, pass' + 'word: Vq7!mz' + 'Kp2wXe')")], "status 1: refused"),
        (["--command", command("print('Sorry.')")], "no whole JSON object"),
        (["--command", command("import time; time.sleep(600)"), "--timeout", "1"], "was stopped"),
        (["--command", "cat", "--record", "-"], "exclude one another"),
        (["--packet", "2"], "has 1 in all"),
    ],
)
def test_a_failure_is_one_clear_error_and_stores_nothing(vault, words, complaint):
    result = vault.write(HOME).run("review", *words)
    assert result.code == 2
    assert complaint in result.err
    assert "mzKp2" not in result.err
    assert not (vault / REVIEW).exists()


def test_a_failure_keeps_the_answers_before_it(vault):
    vault.write({"CLAUDE.md": "\n\n".join(f"Shelf{number} is{number} full{number}." for number in range(3000))})
    assert vault.run("review", "--command", command("open('../once', 'x'); print('{\"findings\": []}')")).code == 2
    assert "packet 2 of " in vault.run("review").err


@pytest.mark.skipif(os.name == "nt", reason="needs a script that can be run by name")
@pytest.mark.parametrize("host", [host for host in HOSTS if host.one_shot], ids=lambda host: host.name)
def test_a_host_runs_away_from_the_vault_and_is_given_no_mention_to_follow(vault, monkeypatch, host):
    """`benchmarks/review_end_to_end.py` runs the real ones."""
    vault.write(HOME).append("SOUL.md", "See @/etc/hostname too.\n")
    got, program = vault / "../got", vault / "../bin" / host.one_shot.words[0]
    keeps = f"json.dump([os.getcwd(), sys.stdin.read() + sys.argv[-1]], open({str(got)!r}, 'w'))"
    lists = """if sys.argv[1] == "mcp": exit(print('[{"name": "mail.box"}]'))"""
    vault.write({program: f"#!{sys.executable}\nimport json, os, sys\n{lists}\n{keeps}\n{ANSWERS}\n"})
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(program.parent))
    result = vault.run("review", "--with", host.name)
    folder, prompt = json.loads(got.read_text())
    assert not folder.startswith(str(vault.root))
    assert "See ＠/etc/hostname" in prompt
    assert ("read-only" in result.err) == (host.name == "codex")
    assert prompt.endswith('mcp_servers={"mail.box"={enabled=false}}') == (host.name == "codex")
    assert len(reviewed(vault)) == 1


@pytest.mark.skipif(os.name == "nt", reason="needs a script that can be run by name")
def test_nothing_is_sent_to_a_host_whose_mcp_servers_are_unknown(vault, monkeypatch):
    vault.write(HOME | {"../bin/codex": f"#!{sys.executable}\n{ANSWERS}\n"})
    (vault / "../bin/codex").chmod(0o755)
    monkeypatch.setenv("PATH", str(vault / "../bin"))
    result = vault.run("review", "--with", "codex")
    assert (result.code, "did not list its MCP servers" in result.err) == (2, True)
