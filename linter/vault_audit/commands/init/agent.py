"""Installing the skill and the guard in an agent's home, and removing them."""

import os
import re
import shlex
from collections.abc import Collection, Iterator, Sequence

from vault_audit import writing
from vault_audit.commands.init.files import SetupLine, fill, read_if_present, save
from vault_audit.commands.init.guard_setting import guard_command, installed_guards, why_guard_fails
from vault_audit.commands.init.homes import AgentHome
from vault_audit.commands.init.hooks import agents_command
from vault_audit.commands.init.settings_file import SettingsFile
from vault_audit.engine.fingerprints import fingerprint
from vault_audit.errors import AuditError
from vault_audit.filters.review.lines import SKILL_NAME
from vault_audit.fixes.plan import FileChange
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Note
from vault_audit.sources import paths

# The skill's last line has the digest of the rest, which tells an older copy from one that the owner has edited.
_STAMP = "Installed by vault-audit ({}).\n"
_UNSTAMPED = re.compile(r"(.*\n)[^\n]+\n*", re.DOTALL)
_VAULT_LINE = re.compile(r"^The owner's vault: `(.+)`$", re.MULTILINE)


class AgentSetup:
    """The changes to one home. Only `apply` writes, so settings that cannot be edited stop the skill too."""

    def __init__(self, home: AgentHome) -> None:
        self.home = home
        self.skill_change: FileChange | None = None
        self._lines: list[SetupLine] = []
        self._new_command: str | None = None
        self._skill_path = f"{home.folder_in_use}/skills/{SKILL_NAME}/SKILL.md"
        self._skill_bytes = read_if_present(self._skill_path)
        self._skill_text = Note(self._skill_path, self._skill_bytes or b"").text
        self._setting = setting = home.host.hook.setting if home.host.hook else None
        self._settings = SettingsFile(f"{home.folder_in_use}/{setting.file}") if setting else None
        self._guards = installed_guards(self._settings, home.host.name, setting) if self._settings and setting else []

    @property
    def vaults(self) -> list[str]:
        """The vaults that the installed guard and skill name."""
        in_skill = (word for line in _VAULT_LINE.findall(self._skill_text) for word in shlex.split(line))
        return list(dict.fromkeys([*(vault for guard in self._guards for vault in guard.vaults), *in_skill]))

    @property
    def changes(self) -> list[FileChange]:
        return [change for change in (self.skill_change, self._settings and self._settings.change()) if change]

    def plan_install(self, vaults: Sequence[str], without: Collection[str] = ()) -> None:
        """Add what is missing and update what is old. Vaults that were named before stay, if they still exist."""
        named = [vault for vault in dict.fromkeys([*self.vaults, *vaults]) if vault not in without]
        named = [vault for vault in named if os.path.isdir(os.path.expanduser(vault))]
        quoted = list(map(shlex.quote, named))
        text = fill(
            "SKILL.md",
            name=SKILL_NAME,
            program=agents_command(),
            home=shlex.quote(self.home.folder_in_use),
            vaults=quoted,
        )
        self._plan_skill(_stamped(text))
        self._plan_guard(named)

    def plan_removal(self) -> None:
        if self._skill_bytes is not None:
            self._plan_skill(None)
        if self._settings and self._guards:
            # From the last, so that the indexes of the others hold.
            for guard in reversed(self._guards):
                self._settings.remove(guard.entry)
            self._say("init.guard-removed", self._settings.path)

    def apply(self) -> Iterator[SetupLine]:
        for change in self.changes:
            if change.after is not None:
                save(change.path, change.after, change.before)
            elif os.path.islink(change.path):
                save(change.path, b"{}\n" if change.path.endswith(".json") else b"", change.before)
            else:
                os.unlink(change.path)
        if self.skill_change and self.skill_change.after is None:
            skill_folder = paths.parent(self._skill_path)
            writing.remove_empty([skill_folder, paths.parent(skill_folder)])
        yield from self._lines
        if self._new_command and self._setting and (why := why_guard_fails(self._new_command, self._setting)):
            raise AuditError("guard-does-not-run", title=self.home.host.title, cause=why)

    def _plan_skill(self, text: str | None) -> None:
        path, old = self._skill_path, self._skill_text
        body = _UNSTAMPED.fullmatch(old)
        if old == text:
            self._say("kept", path)
        elif self._skill_bytes is not None and not (body and old == _stamped(body[1])):
            self._say("agent.edited-skill" if text else "init.edited", path, is_notice=True)
        elif text is None:
            self.skill_change = FileChange(path, self._skill_bytes, None, None)
            self._say("init.removed", path)
        else:
            self.skill_change = FileChange(path, self._skill_bytes, path, text.encode("utf-8", "surrogateescape"))
            self._say("agent.updated" if old else "created", path)

    def _plan_guard(self, vaults: list[str]) -> None:
        host, setting, settings = self.home.host, self._setting, self._settings
        if not (setting and settings):
            self._lines.append(SetupLine(Message("agent.no-hook", title=host.title), is_notice=True))
            return
        command = guard_command(host.name, setting, vaults)
        if not self._guards:
            settings.append(setting.keys, setting.entry(command))
        for guard in (guard for guard in self._guards if guard.is_replaceable):
            command = guard_command(host.name, setting, vaults, guard.other_options)
            if shlex.split(command) != guard.words:
                settings.replace(guard.place, command)
        if settings.change():
            self._new_command = command
            # Only the command is shown. A diff would show the settings around it, which may hold keys.
            self._lines.append(SetupLine(Message("agent.guard-set", path=FilePath(settings.path), command=command)))
        else:
            self._say("kept", settings.path)
        self._lines.append(SetupLine(setting.next_step, is_notice=True))

    def _say(self, key: str, path: str, *, is_notice: bool = False) -> None:
        self._lines.append(SetupLine(Message(key, path=FilePath(path)), is_notice))


def _stamped(text: str) -> str:
    return text + _STAMP.format(fingerprint(text)[:8])
