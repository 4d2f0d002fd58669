"""`usage` on 1 GB of each host's records, beside the time that reading them takes; and on hostile records.

Usage: python benchmarks/usage_speed.py [HOST...]

The records are those in `fixtures/usage/`, repeated. Each copy also has a hundred tool results of 10 kB.
"""

import json
import re
import sqlite3
import sys
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

import usage_end_to_end as saved
from offline import VAULT_AUDIT, Run, run_offline
from speed import compare

GIGABYTE = 1_000_000_000
OUTPUT = "One line that some command printed. " * 280
HOSTILE_LINES = {
    "one line of 300 MB": lambda: b'{"type":"tool_use","path":".md","x":"' + b"y" * 300_000_000 + b'"}\n',
    "deep JSON": lambda: b'{"tool_use":".md function_call","x":' + b"[" * 1_000_000 + b"}\n",
    "ten million empty records": lambda: b"{}\n" * 10_000_000,
}


def lay_out(host: str, root: Path) -> tuple[Path, str]:
    """The host's record file, and the day on which it was made."""
    for name, text in saved.workspace(host).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    text = (saved.FIXTURES / f"{host}.json").read_text().replace(saved.ROOT, root.as_posix())
    name, content = next(item for item in json.loads(text).items() if item[0].endswith((".db", ".jsonl")))
    (path := root / name).parent.mkdir(parents=True, exist_ok=True)
    if name.endswith(".db"):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(";".join(content))
    else:
        path.write_text("".join(json.dumps(line, separators=(",", ":")) + "\n" for line in content))
    return path, re.findall(r"(\d{4}-\d\d-\d\d)T", text)[0]


def grow_database(path: Path) -> None:
    columns = "session_id, role, content, tool_call_id, tool_calls, timestamp"
    with closing(sqlite3.connect(path)) as database, database:
        rows = database.execute(f"SELECT {columns} FROM messages").fetchall()
        for number in range(GIGABYTE // (100 * len(OUTPUT))):
            session, time = f"s{number}", rows[0][-1]
            database.execute("INSERT INTO sessions (id, source, started_at) VALUES (?, 'cli', ?)", [session, time])
            more = [(session, *row[1:]) for row in rows] + [(session, "tool", OUTPUT, "other", None, time)] * 100
            database.executemany(f"INSERT INTO messages ({columns}) VALUES (?, ?, ?, ?, ?, ?)", more)


def grow_sessions(path: Path) -> None:
    session = path.read_text() + (json.dumps({"type": "progress", "output": OUTPUT}) + "\n") * 100
    for number in range(GIGABYTE // len(session)):
        path.with_stem(f"{path.stem}-{number}").write_text(session)


def usage(host: str, root: Path, day: str) -> Run:
    words = [
        "prlimit",
        f"--as={1 << 30}",
        VAULT_AUDIT,
        "usage",
        "--home",
        str(root / saved.HOMES[host]),
        "--today",
        day,
    ]
    return run_offline(["timeout", "60", *words], root / "project", variables={"HOME": str(root / "home")})


def main() -> None:
    for host in sys.argv[1:] or saved.HOSTS:
        with tempfile.TemporaryDirectory() as scratch:
            path, day = lay_out(host, root := Path(scratch))
            clean = path.read_bytes()
            for name in HOSTILE_LINES if path.suffix == ".jsonl" else ():
                # In a process of its own, since a child's peak memory starts from its parent's.
                run_offline([sys.executable, __file__, "--append", name, str(path)], root)
                run = usage(host, root, day)
                print(f"{host}, {name}: {run.seconds:.1f} s, {run.peak_mib:.0f} MiB")
                path.write_bytes(clean)
            (grow_database if path.suffix == ".db" else grow_sessions)(path)
            read = partial(run_offline, ["sh", "-c", f"cat *{path.suffix} >/dev/null"], path.parent)
            compare(f"1 GB of {host}'s records", {"cat": read, "usage": partial(usage, host, root, day)}, rounds=3)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--append"]:
        with open(sys.argv[3], "ab") as file:
            file.write(HOSTILE_LINES[sys.argv[2]]())
    else:
        main()
