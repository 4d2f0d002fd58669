"""Hermes's records: `state.db`, and `skills/.usage.json`."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from vault_audit.hosts.records.jsonl import SHAPE_ERRORS, read_json
from vault_audit.hosts.records.model import TO_THE_END, Conversation, HostRecords, timestamp
from vault_audit.hosts.records.shell import shell_reads

_COLUMNS = {
    "sessions": {"id", "source", "started_at"},
    "messages": {"id", "session_id", "role", "content", "tool_calls", "tool_call_id", "timestamp"},
}
# Each query is short, so that the host can checkpoint between two.
_ROWS_A_QUERY = 2000
_SECONDS_TO_WAIT = 1
_LONGEST_VALUE = 4 << 20
_LINES_A_READ = 500
_CALLS = """
    SELECT id, session_id, timestamp, tool_calls FROM messages
    WHERE id >= ? AND id < ? AND +role = 'assistant' AND +timestamp >= ? AND length(tool_calls) < ?
    AND (tool_calls LIKE '%.md%' OR instr(tool_calls, '"skill_view"') OR instr(tool_calls, '"memory"'))"""
_RESULT = """
    SELECT substr(content, 1, ?) FROM messages
    WHERE id > ? AND id <= ? AND +role = 'tool' AND +session_id = ? AND +tool_call_id = ? LIMIT 1"""
_FAULTS = {"SQLITE_BUSY": "locked", "SQLITE_LOCKED": "locked", "SQLITE_CORRUPT": "corrupt", "SQLITE_NOTADB": "corrupt"}


def read_records(home: str, records: HostRecords) -> None:
    read_json(f"{home}/skills/.usage.json", records, _take_skill_counts)
    path = f"{home}/state.db"
    if not os.path.isfile(path):
        return
    # Read-only mode would leave two files beside a closed database, and an immutable one misses what a live log holds.
    is_live, before = any(os.path.exists(path + ending) for ending in ("-wal", "-journal")), os.stat(path).st_mtime_ns
    if os.path.exists(f"{path}-wal") and not os.path.exists(f"{path}-shm"):
        records.fail("half-written", path)
        is_live = False
    try:
        uri = f"{Path(path).as_uri()}?{'mode=ro' if is_live else 'immutable=1'}"
        with closing(sqlite3.connect(uri, uri=True, timeout=_SECONDS_TO_WAIT)) as database:
            database.text_factory = lambda raw: raw.decode("utf-8", "replace")
            _Database(database, path, home, records).read()
    except sqlite3.Error as error:
        name = getattr(error, "sqlite_errorname", "")
        records.fail(_FAULTS.get("_".join(name.split("_")[:2]), "unreadable"), path, cause=name)
    if not is_live and os.stat(path).st_mtime_ns != before:
        records.fail("changed", path)


class _Database:
    """Reads the tool calls of an open `state.db`, a few rows at a time."""

    def __init__(self, database: sqlite3.Connection, path: str, home: str, records: HostRecords) -> None:
        self._ask, self._path, self._home, self._records = database.execute, path, home, records
        # Compaction writes a conversation's last messages again.
        self._seen: set[tuple[str, str]] = set()

    def read(self) -> None:
        records = self._records
        for table, needed in _COLUMNS.items():
            if not needed <= {row[1] for row in self._ask(f"PRAGMA table_info({table})")}:
                records.fail("unknown-format", self._path)
                return
        # `review --with hermes` names its source `tool`.
        rows = self._ask("SELECT id, started_at FROM sessions WHERE source IS NOT 'tool'").fetchall()
        sessions = {session: started for session, started in rows if isinstance(started, int | float)}
        records.conversations |= {one: Conversation(at, "") for one, at in sessions.items() if records.covers(at)}
        damaged = len(rows) - len(sessions)
        for number, session, time, calls in self._rows():
            try:
                if session in sessions and records.covers(time):
                    records.conversations.setdefault(session, Conversation(sessions[session], ""))
                    for call in json.loads(calls):
                        self._take(number, session, time, call)
            except SHAPE_ERRORS:
                damaged += 1
        if damaged:
            records.warn("damaged-rows", self._path, count=damaged)

    def _rows(self) -> Iterator[Any]:
        start = 0
        while (start := self._ask("SELECT min(id) FROM messages WHERE id >= ?", [start]).fetchone()[0]) is not None:
            if not isinstance(start, int):
                self._records.fail("unknown-format", self._path)
                return
            yield from self._ask(_CALLS, [start, start + _ROWS_A_QUERY, self._records.since, _LONGEST_VALUE]).fetchall()
            start += _ROWS_A_QUERY

    def _take(self, number: int, session: str, time: float, call: dict[str, Any]) -> None:
        records, tool = self._records, call["function"]["name"]
        if tool not in ("read_file", "terminal", "skill_view", "memory") or (session, call["id"]) in self._seen:
            return
        self._seen.add((session, call["id"]))
        arguments = json.loads(call["function"]["arguments"])
        reads = list(shell_reads(arguments["command"])) if tool == "terminal" else []
        result = self._result(number, session, call["id"]) if reads or tool != "terminal" else None
        if result is None:
            return
        if tool == "memory" and result.get("success") is False and "usage" in result:
            name = "USER.md" if arguments.get("target") == "user" else "MEMORY.md"
            records.refusals.setdefault(f"{self._home}/memories/{name}", []).append(time)
        if result.get("error") or result.get("exit_code"):
            return
        if tool == "skill_view":
            records.add_skill_call(time, result.get("name") or arguments["name"])
        elif tool == "read_file":
            first, count = int(arguments.get("offset") or 1), int(arguments.get("limit") or _LINES_A_READ)
            is_cut = result.get("truncated") or result.get("dedup")
            reads = [(arguments["path"], first, first + count - 1 if is_cut else TO_THE_END)]
        for read in reads:
            records.add_read(session, time, *read)

    def _result(self, number: int, session: str, call: str) -> dict[str, Any] | None:
        """A tool call's result. None if the call has had no answer. One that is no JSON is taken for a success."""
        row = self._ask(_RESULT, [_LONGEST_VALUE, number, number + _ROWS_A_QUERY, session, call]).fetchone()
        try:
            return dict(json.JSONDecoder().raw_decode(row[0])[0]) if row else None
        except SHAPE_ERRORS:
            return {}


def _take_skill_counts(by_skill: dict[str, Any], records: HostRecords) -> None:
    """Record when each skill was made and last used. Slash commands and scheduled jobs are counted only here."""
    for name, counts in by_skill.items():
        if times := [timestamp(counts[key]) for key in ("last_used_at", "last_viewed_at") if counts.get(key)]:
            records.skill_last_used[name] = max(times)
        if counts.get("created_at"):
            records.skill_created[name] = timestamp(counts["created_at"])
