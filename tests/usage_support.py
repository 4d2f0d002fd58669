"""Records as Hermes writes them, from one line for each conversation."""

import json
import os
import sqlite3
from contextlib import closing
from datetime import datetime

SCHEMA = """
    CREATE TABLE sessions (id TEXT PRIMARY KEY, source, started_at);
    CREATE TABLE messages (id INTEGER PRIMARY KEY, session_id, role, content, tool_call_id, tool_calls, timestamp);
"""
_CALLS = {
    "read_file": lambda path: ({"path": path}, {"truncated": False}),
    "terminal": lambda command: ({"command": command}, {"exit_code": 0}),
    "skill_view": lambda name: ({"name": name}, {"success": True}),
    "memory": lambda end: ({"target": "memory"}, {"success": False, "usage": "9/9"} if end == "refused" else {}),
}


def write_records(home, lines):
    """Each line is a day, and perhaps a tool with its argument. The home's files are made older than any of them."""
    for path in home.rglob("*.md"):
        os.utime(path, (1e9, 1e9))
    (home / "state.db").unlink(missing_ok=True)
    with closing(sqlite3.connect(home / "state.db")) as database, database:
        database.executescript("PRAGMA journal_mode = WAL;" + SCHEMA)
        for number, line in enumerate(lines):
            add_conversation(database, f"s{number}", line)


def add_conversation(database, session, line):
    day, *call = line.split(maxsplit=2)
    time = datetime.fromisoformat(f"{day}T12:00Z").timestamp()
    database.execute("INSERT INTO sessions VALUES (?, 'cli', ?)", [session, time])
    if call:
        arguments, result = _CALLS[call[0]](call[1])
        calls = [{"id": "c", "function": {"name": call[0], "arguments": json.dumps(arguments)}}]
        rows = [
            (session, "assistant", "", None, json.dumps(calls), time),
            (session, "tool", json.dumps(result), "c", None, time),
        ]
        database.executemany("INSERT INTO messages VALUES (NULL, ?, ?, ?, ?, ?, ?)", rows)
