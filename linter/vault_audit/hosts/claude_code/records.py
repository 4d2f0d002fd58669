"""Claude Code's records: a JSONL file for each session, and `skillUsage` in `.claude.json`."""

import json
import os
from functools import partial
from typing import Any

from vault_audit.hosts.records.jsonl import read_json, read_sessions, session_files
from vault_audit.hosts.records.model import TO_THE_END, Conversation, HostRecords, timestamp
from vault_audit.hosts.records.shell import shell_reads
from vault_audit.sources import paths

# Other lines come before a session's first message.
_OPENING_LINES = 200


def read_records(home: str, records: HostRecords) -> None:
    read_sessions(session_files(f"{home}/projects", records), records, partial(_Transcript, records))
    inside = f"{home}/.claude.json"
    read_json(inside if os.path.exists(inside) else f"{paths.parent(home)}/.claude.json", records, _take_skill_counts)


class _Transcript:
    """Pairs each call that may open a note or a skill with its result."""

    def __init__(self, records: HostRecords) -> None:
        self._records = records
        self._conversation: tuple[str, Conversation] | None = None
        self._lines = 0
        self._pending: dict[bytes, dict[str, Any]] = {}
        self.is_recognized = False

    def wants(self, line: bytes) -> bool:
        if self._conversation is None:
            self._lines += 1
            return self._lines <= _OPENING_LINES
        if self._pending and any(call in line for call in self._pending):
            return True
        return b'"tool_use"' in line and (b".md" in line or b'"Skill"' in line)

    def take(self, record: dict[str, Any]) -> None:
        kind = record.get("type")
        self.is_recognized |= kind in ("user", "assistant", "summary", "queue-operation", "file-history-snapshot")
        if kind not in ("user", "assistant"):
            return
        time, records = timestamp(record["timestamp"]), self._records
        self._conversation = self._conversation or (str(record["sessionId"]), Conversation(time, str(record["cwd"])))
        if records.covers(time):
            records.conversations.setdefault(*self._conversation)
        content = record["message"]["content"]
        for part in content if isinstance(content, list) else ():
            if part["type"] == "tool_use" and part["name"] in ("Read", "Skill", "Bash"):
                self._pending[json.dumps(part["id"]).encode()] = part
            elif part["type"] == "tool_result":
                call = self._pending.pop(json.dumps(part["tool_use_id"]).encode(), None)
                if call and not part.get("is_error"):
                    self._take_result(self._conversation[0], time, call, record)

    def _take_result(self, session: str, time: float, call: dict[str, Any], record: dict[str, Any]) -> None:
        arguments, result = call["input"], record.get("toolUseResult")
        if call["name"] == "Skill":
            self._records.add_skill_call(time, arguments["skill"])
        elif call["name"] == "Bash":
            for path, first, last in shell_reads(arguments["command"]):
                self._records.add_read(
                    session, time, os.path.join(record["cwd"], os.path.expanduser(path)), first, last
                )
        else:
            file = (result.get("file") if isinstance(result, dict) else None) or {}
            first = int(file.get("startLine") or arguments.get("offset") or 1)
            count = file.get("numLines") or arguments.get("limit")
            self._records.add_read(
                session, time, arguments["file_path"], first, first + count - 1 if count else TO_THE_END
            )


def _take_skill_counts(settings: dict[str, Any], records: HostRecords) -> None:
    """Record each skill's last use, by slash command too. The file can hold credentials, so no other key is read."""
    for name, counts in settings.get("skillUsage", {}).items():
        records.skill_last_used[name] = counts["lastUsedAt"] / 1000
