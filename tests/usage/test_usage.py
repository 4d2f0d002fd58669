"""`usage` on the real hosts' saved records, and on damaged ones. `benchmarks/usage_end_to_end.py` runs the hosts."""

import json
import os
import re
import shlex
import sqlite3
from contextlib import closing

import pytest

import usage_end_to_end as real
from support import Sandbox, skill, token
from usage_support import add_conversation, write_records

WEEK = [f"2026-12-0{day}" for day in range(1, 6)]
HERMES = {"SOUL.md": "Be brief.", "skills/bake/SKILL.md": skill("bake"), "notes/a.md": "One.\nTwo.\nThree.\n"}


@pytest.fixture
def recorded(vault, monkeypatch):
    """Lays out a host's saved records. Returns its sandbox, and what runs `usage` on them."""

    def lay_out(host):
        box = Sandbox(vault.root).write(real.workspace(host))
        text = (real.FIXTURES / f"{host}.json").read_text().replace(real.ROOT, vault.root.as_posix())
        for name, content in json.loads(text).items():
            if name.endswith(".db"):
                with closing(sqlite3.connect(box / name)) as database:
                    database.executescript(";".join(content))
            else:
                lines = content if isinstance(content, list) else [content]
                box.write({name: "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)})
        for variable in ("HOME", "USERPROFILE"):
            monkeypatch.setenv(variable, str(box / "home"))
        monkeypatch.chdir(box / "project")
        day = re.search(r"(\d{4}-\d\d-\d\d)T", text)[1]
        return box, lambda: vault.run("usage", "--home", box / real.HOMES[host], "--today", day, "--format=json")

    return lay_out


@pytest.mark.parametrize("host", real.HOSTS)
def test_it_reports_exactly_what_the_script_did_and_writes_nothing(recorded, host):
    box, usage = recorded(host)
    before, result = box.state(), usage()
    assert (real.reported(result.json), result.err) == (real.expected(host), "")
    assert box.state() == before


@pytest.mark.parametrize("host", ["claude-code", "codex"])
@pytest.mark.parametrize(
    ("damage", "said"),
    [(b'{"type": "us', "1 line that is cut"), (b'{"x": "' + b"y" * (9 << 20) + b'"}\n', "1 line of over 4 MiB")],
    ids=["cut", "enormous"],
)
def test_a_bad_line_is_named_and_the_others_are_read(recorded, host, damage, said):
    box, usage = recorded(host)
    [path] = box.root.rglob("*.jsonl")
    first, rest = path.read_bytes().split(b"\n", 1)
    path.write_bytes(first + b"\n" + (damage + rest if damage.endswith(b"\n") else rest + damage))
    result = usage()
    assert real.reported(result.json) == real.expected(host)
    assert f"{path.name}: skipped {said}" in result.err


@pytest.mark.parametrize("host", ["claude-code", "codex"])
def test_another_format_is_unknown(recorded, host):
    box, usage = recorded(host)
    next(box.root.rglob("*.jsonl")).write_text('{"v": 9}\n')
    result = usage()
    assert "not in a format that this version knows" in result.err
    assert {one["state"] for one in result.json["skills"]} == {"unknown"}


def states(vault, *words):
    return {one["name"]: one["state"] for one in vault.report(*words, command="usage")["skills"]}


@pytest.mark.parametrize(
    ("days", "state"),
    [(WEEK, "unused"), (WEEK[:4], "unknown"), (["2026-12-19"] * 5, "unknown"), (["2026-12-18"] * 5, "unused")],
)
def test_absence_counts_from_five_conversations_over_a_week(vault, days, state):
    write_records(vault.write(HERMES).root, days)
    assert states(vault) == {"bake": state}


def test_a_new_skill_and_a_use_before_the_period(vault):
    write_records(vault.write(HERMES).root, ["2026-10-01 skill_view bake", *WEEK])
    vault.write({"skills/mend/SKILL.md": skill("mend")})
    assert states(vault) == {"bake": "used", "mend": "new"}
    assert states(vault, "--days", 30) == {"bake": "unused", "mend": "new"}


@pytest.mark.parametrize(
    ("counts", "state"), [('{"bake": {"last_used_at": "2026-12-02T00:00:00+00:00"}}', "used"), ("{", "unknown")]
)
def test_the_hosts_own_count_of_skills(vault, counts, state):
    write_records(vault.write(HERMES | {"skills/.usage.json": counts}).root, WEEK)
    assert states(vault) == {"bake": state}


def test_a_skill_that_an_unread_host_lists_too_is_never_unused(vault):
    write_records(vault.write(HERMES | {"GEMINI.md": "Hi.", ".gemini/skills/mend/SKILL.md": skill("mend")}).root, WEEK)
    assert states(vault) == {"bake": "unused", "mend": "unknown"}
    assert "Gemini CLI: unknown, because vault-audit cannot read" in vault.run("usage").out


def test_the_answer_comes_first_and_its_command_works(vault):
    write_records(vault.write(HERMES).root, [*WEEK, *["2026-12-06 read_file notes/a.md"] * 2])
    out = vault.run("usage").out
    assert out.startswith(
        "Hermes (.): 7 conversations, from 2026-12-01 to 2026-12-06\n1 skill was never opened, and cost"
    )
    assert "notes/a.md  ████████████  2  last on 2026-12-06" in out
    vault.run(*shlex.split(re.search("retire it: vault-audit (.*)", out)[1]), "--apply")
    assert states(vault) == {}


@pytest.mark.parametrize(
    ("command", "uses", "is_whole"),
    [
        ("cat notes/a.md", 1, True),
        ("cd notes && head -2 a.md", 1, False),
        ("sed -n '1,2p' notes/a.md; sed -n '3,9p' notes/a.md", 2, True),
        ("cat notes/a.md | tail -1", 1, False),
        ("cat > notes/a.md", 0, True),
        ("sed -i s/a/b/ notes/a.md", 0, True),
        ("ls notes/a.md", 0, True),
    ],
)
def test_reads_by_the_shell(vault, command, uses, is_whole):
    write_records(
        vault.write(HERMES | {"SOUL.md": "Read `notes/a.md` first."}).root, [f"2026-12-01 terminal {command}"]
    )
    usage = vault.report(command="usage")
    assert (sum(note["uses"] for note in usage["notes"]), not usage["findings"]) == (uses, is_whole)


def test_a_live_database_is_read_with_its_log_beside_an_open_writer(vault):
    write_records(vault.write(HERMES).root, WEEK)
    with closing(sqlite3.connect(vault / "state.db")) as host:
        add_conversation(host, "live", "2026-12-24 skill_view bake")
        host.commit()
        add_conversation(host, "open", "2026-12-24")
        names = sorted(os.listdir(vault.root))
        assert states(vault) == {"bake": "used"}
        assert sorted(os.listdir(vault.root)) == names
        host.commit()


def lock(path):
    database = sqlite3.connect(path)
    database.executescript("PRAGMA journal_mode = DELETE; BEGIN EXCLUSIVE; DELETE FROM sessions;")
    return database


def rename_column(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("ALTER TABLE messages RENAME tool_calls TO calls")


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lock, "is locked"),
        (rename_column, "not in a format"),
        (lambda path: path.write_bytes(b"not a database" * 99), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "is damaged"),
        (lambda path: path.with_name("state.db-wal").write_bytes(b"x" * 99), "still in its log"),
    ],
    ids=["locked", "newer", "corrupt", "cut", "half-written"],
)
def test_a_bad_database_is_named_and_proves_no_absence(vault, damage, said):
    write_records(vault.write(HERMES).root, WEEK)
    held = damage(vault / "state.db")
    code, out, err = vault.run("usage")
    assert (code, "unused-skill" in out, said in err, err.startswith("vault-audit: state.db: ")) == (
        0,
        False,
        True,
        True,
    )
    if isinstance(held, sqlite3.Connection):
        held.close()


def test_nothing_of_the_records_is_shown_but_masked_names(vault):
    vault.write(HERMES | {f"archive/{token(1)}.md": "Old."})
    calls = [f"read_file archive/{token(1)}.md", f"read_file {token(2)}.md", f"skill_view {token(3)}"]
    write_records(vault.root, [f"2026-12-01 {call}" for call in calls])
    for words in ([], ["--format=json"]):
        out = "".join(vault.run("usage", *words)[1:])
        assert "archive-read" in out
        assert not any(token(seed)[4:12] in out for seed in (1, 2, 3))


def test_no_other_command_runs_its_rules(vault):
    write_records(vault.write(HERMES).root, WEEK)
    assert vault.rules() == []
    assert "only `vault-audit usage` runs them" in vault.run("check", "--select", "unused-skill").err
