"""Codex's records: a JSONL file for each session. It reads files with the shell, and notes which."""

import os
import re
from functools import partial
from itertools import chain
from typing import Any
from urllib.parse import unquote, urlsplit

from vault_audit.hosts.records.jsonl import read_sessions, session_files
from vault_audit.hosts.records.model import TO_THE_END, Conversation, HostRecords, timestamp
from vault_audit.hosts.records.shell import lines_read


def read_records(home: str, records: HostRecords) -> None:
    files = chain(session_files(f"{home}/sessions", records), session_files(f"{home}/archived_sessions", records))
    read_sessions(files, records, partial(_Rollout, records))


class _Rollout:
    """Takes the reads of commands that succeeded, and the skills that the user named."""

    def __init__(self, records: HostRecords) -> None:
        self._records = records
        self._conversation: tuple[str, Conversation] | None = None
        self._is_first = True
        # An older release records no item, and so no read.
        self._has_calls = self._has_items = False

    @property
    def is_recognized(self) -> bool:
        return self._conversation is not None and (self._has_items or not self._has_calls)

    def wants(self, line: bytes) -> bool:
        if self._is_first:
            self._is_first = False
            return True
        # A line's type stands at its start, and a command before its output.
        head = line[:300]
        if b'"item_completed"' in head:
            self._has_items = True
            return b'"CommandExecution"' in line and b'"read"' in line and (b".md" in line or b"skills" in line)
        self._has_calls = self._has_calls or b'_call"' in head
        return b'"user"' in head and b"<skill>" in line

    def take(self, record: dict[str, Any]) -> None:
        time, payload, records = timestamp(record["timestamp"]), record["payload"], self._records
        if record["type"] == "session_meta":
            self._conversation = str(payload.get("id", id(self))), Conversation(time, str(payload["cwd"]))
        if not (self._conversation and records.covers(time)):
            return
        records.conversations.setdefault(*self._conversation)
        session, item = self._conversation[0], payload.get("item", {})
        for read in item["parsed_cmd"] if item.get("type") == "CommandExecution" and not item.get("exit_code") else ():
            if read["type"] == "read":
                command = read.get("cmd", "")
                lines = lines_read(command.partition(" ")[0], command) or (1, TO_THE_END)
                folder = _folder(item.get("cwd") or self._conversation[1].folder)
                records.add_read(session, time, os.path.join(folder, os.path.expanduser(read["path"])), *lines)
        for part in payload["content"] if payload.get("role") == "user" else ():
            if named := re.match(r"<skill>.{0,300}?<path>([^<\n]{1,500})</path>", part.get("text", ""), re.DOTALL):
                records.add_read(session, time, named[1])


def _folder(uri: str) -> str:
    return re.sub(r"^/(?=[A-Za-z]:)", "", unquote(urlsplit(uri).path)) if uri.startswith("file:") else uri
