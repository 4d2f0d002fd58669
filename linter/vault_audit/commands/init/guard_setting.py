"""The guard's entry in a host's settings."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

from vault_audit.commands.init.hooks import agents_command
from vault_audit.commands.init.settings_file import Place, SettingsFile
from vault_audit.hosts.declaration import HookSetting
from vault_audit.sources.decoding import decode

_SECONDS_TO_RUN = 60


class InstalledGuard(NamedTuple):
    """A command in the settings that runs the guard."""

    # Where the command is, and what to remove with it: its whole entry, unless that has other commands.
    place: Place
    entry: Place
    words: list[str]

    @property
    def vaults(self) -> list[str]:
        return [value for option, value in pairwise(self.words) if option == "--vault"]

    @property
    def is_replaceable(self) -> bool:
        """Whether `init` wrote it, or its program is gone. One that the owner wrote, and that works, is theirs."""
        if self.words[1:4] == ["-P", "-m", "vault_audit"]:
            return True
        return shutil.which(os.path.expanduser(os.path.expandvars(self.words[0]))) is None

    @property
    def other_options(self) -> list[str]:
        """What the owner has added after the host's name."""
        return [word for pair in pairwise(self.words) if pair[0] == "--lang" for word in pair]


def guard_command(host: str, setting: HookSetting, vaults: Sequence[str], options: Sequence[str] = ()) -> str:
    command = agents_command("guard", host, *(word for vault in vaults for word in ("--vault", vault)), *options)
    # Hosts take some statuses for a refusal, such as a POSIX shell's 127 for a Python that is gone. None takes 1 so.
    return f"{command} || exit 1" if setting.uses_shell and os.name == "posix" else command


def why_guard_fails(command: str, setting: HookSetting) -> str | None:
    """Run the command as its host would, on a call that writes nothing. Returns its complaint, if it has one."""
    words: list[str] | str = command if setting.uses_shell else shlex.split(command)
    if (
        setting.uses_shell
        and sys.platform == "win32"
        and (powershell := shutil.which("pwsh") or shutil.which("powershell"))
    ):
        words = [powershell, "-NoProfile", "-NonInteractive", "-Command", command]
    payload = json.dumps({"tool_name": "記憶", "tool_input": {}}, ensure_ascii=False).encode()
    try:
        done = subprocess.run(
            words, shell=isinstance(words, str), input=payload, capture_output=True, timeout=_SECONDS_TO_RUN
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return type(error).__name__
    return " ".join(decode(done.stderr).text.split()) or (f"exit {done.returncode}" if done.returncode else None)


def installed_guards(settings: SettingsFile, host: str, setting: HookSetting) -> list[InstalledGuard]:
    guards = []
    for index, entry in enumerate(settings.list_at(setting.keys)):
        commands = list(_commands(entry, (*setting.keys, index)))
        for place, command in commands:
            if re.search(rf"vault.audit.* guard {re.escape(host)}\b", command):
                with suppress(ValueError):
                    whole: Place = (*setting.keys, index) if len(commands) == 1 else place[:-1]
                    guards.append(InstalledGuard(place, whole, shlex.split(command)))
    return guards


def _commands(value: Any, place: Place) -> Iterator[tuple[Place, str]]:
    if isinstance(value, dict) and isinstance(value.get("command"), str):
        yield (*place, "command"), value["command"]
    elif isinstance(value, dict | list):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _commands(item, (*place, step))
