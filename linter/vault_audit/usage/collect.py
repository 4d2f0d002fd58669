"""Reading each home's records, and keeping of them only what is about the workspace's files."""

import os
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from importlib import import_module

from vault_audit.grouping import group_by
from vault_audit.hosts import HOSTS
from vault_audit.hosts.declaration import Host
from vault_audit.hosts.measure import size_in
from vault_audit.hosts.model import Agent, Skill
from vault_audit.hosts.records.model import HostRecords
from vault_audit.messages.message import FilePath, Message
from vault_audit.sources import paths
from vault_audit.workspace.map.model import Reader
from vault_audit.workspace.usage import HomeUsage, NoteRead, SkillUse, Usage
from vault_audit.workspace.workspace import Workspace

_HOSTS = {host.name: host for host in HOSTS}


def collect_usage(workspace: Workspace, days: int) -> tuple[Usage, list[Message]]:
    """The use in the last so many days, and what could not be read."""
    homes, notices = [], []
    readers = (reader for reader in workspace.map.readers if reader.agents)
    for (name, folder), own in group_by(readers, lambda reader: (reader.agents[0].host, _home_of(reader))).items():
        home, host = HomeUsage(name, _HOSTS[name].title, folder, own), _HOSTS[name]
        records = HostRecords((workspace.now - timedelta(days)).timestamp(), workspace.now.timestamp())
        if host.records:
            import_module(host.records).read_records(folder, records)
            _Matcher(workspace, home, records).match()
        home.unknown = None if home.days else _why_unknown(host, folder, records)
        homes.append(home)
        notices += records.notices
    return Usage(homes, list(_skill_uses(workspace, homes))), notices


def _home_of(reader: Reader) -> str:
    """Its home in the run; for a project whose home is not, the host's usual one."""
    home = _HOSTS[reader.agents[0].host].home
    own = (agent.root for agent in reader.agents if agent.is_global or agent.is_profile)
    return next(own, home.path if home else reader.root)


def _why_unknown(host: Host, folder: str, records: HostRecords) -> Message:
    key = "not-read" if not host.records else "no-records" if records.is_complete else "records-unreadable"
    return Message(f"usage.{key}", path=FilePath(folder))


class _Matcher:
    """Fills a home's usage from its records."""

    def __init__(self, workspace: Workspace, home: HomeUsage, records: HostRecords) -> None:
        self._workspace, self._home, self._records = workspace, home, records
        self._skills = {
            one.note.path: one for reader in home.readers for agent in reader.agents for one in agent.skills
        }
        self._skill_folders = {paths.parent(path): path for path in self._skills if paths.name(path) == "SKILL.md"}

    def match(self) -> None:
        home, records = self._home, self._records
        home.is_complete = records.is_complete
        folders = {one.folder: _absolute(one.folder) for one in records.conversations.values()}
        days = {name: self._day(max(one.started, records.since)) for name, one in records.conversations.items()}
        for reader in home.readers:
            inside = (
                name for name, one in records.conversations.items() if paths.within(folders[one.folder], reader.root)
            )
            home.conversations[reader] = days if reader.root == home.root else {name: days[name] for name in inside}
        # A home's own skills are listed in every folder.
        if any(agent.root == home.root for reader in home.readers for agent in reader.agents):
            home.elsewhere = days
        self._match_reads()
        for path, skill in self._skills.items():
            self._match_skill(path, skill)
        home.refusals = {
            self._workspace.snapshot.real(path): self._days(times) for path, times in records.refusals.items()
        }

    def _match_reads(self) -> None:
        files = {written: self._file(written) for _, written in self._records.reads}
        merged = group_by(
            (item for item in self._records.reads.items() if files[item[0][1]]),
            lambda item: (item[0][0], files[item[0][1]]),
        )
        for (conversation, path), reads in merged.items():
            opened = reads[0][1]
            for _, other in reads[1:]:
                opened.times += other.times
                opened.lines |= other.lines
            folder = paths.nearest(path, self._skill_folders)
            if folder or path in self._skills:
                skill = self._skill_folders[folder] if folder else path
                self._home.skills.setdefault(skill, []).extend(self._days(opened.times))
            elif paths.is_markdown(path):
                is_whole = opened.reaches() >= self._workspace.notes.note(path).text.rstrip().count("\n") + 1
                self._home.notes.setdefault(path, {})[conversation] = NoteRead(self._days(opened.times), is_whole)

    def _match_skill(self, path: str, skill: Skill) -> None:
        records, names = self._records, dict.fromkeys([skill.name, paths.name(paths.parent(path))])
        days = self._home.skills.setdefault(path, [])
        days += self._days([time for name in names for time in records.skill_calls.get(name, ())])
        last = max((records.skill_last_used.get(name, 0) for name in names), default=0)
        # A use after the period's end shows as well that the skill is alive.
        if last >= records.since and (day := self._day(min(last, records.until))) > max(days, default=date.min):
            days.append(day)
        if created := records.skill_created.get(skill.name):
            self._home.skill_created[path] = self._day(min(max(created, 0), records.until))

    def _file(self, written: str) -> str:
        """The workspace's file, or "". A relative path is known by its ending, if only one file has that."""
        workspace = self._workspace
        if os.path.isabs(os.path.expanduser(written)):
            path = workspace.snapshot.real(workspace.snapshot.as_spelled(_absolute(written)))
            return path if path in workspace.snapshot.files else ""
        found = workspace.resolver.ending_with(
            "/".join(step for step in written.replace("\\", "/").split("/") if step.strip("."))
        )
        return found[0] if len(found) == 1 else ""

    def _days(self, times: list[float]) -> list[date]:
        return list(map(self._day, times))

    def _day(self, time: float) -> date:
        return datetime.fromtimestamp(time, self._workspace.now.tzinfo).date()


def _absolute(written: str) -> str:
    try:
        return paths.absolute(written)
    except ValueError:  # no file can have such a name
        return ""


def _skill_uses(workspace: Workspace, homes: list[HomeUsage]) -> Iterator[SkillUse]:
    listed = [
        (home, reader, agent, skill)
        for home in homes
        for reader in home.readers
        for agent in reader.agents
        for skill in agent.skills
        if skill.listed
    ]
    by_path = group_by(listed, lambda found: found[3].note.path)
    changed, today = workspace.versions.last_changed(by_path), workspace.now.date()
    sizes = {agent: _line_sizes(agent) for agent in workspace.agents}
    for path, own in sorted(by_path.items()):
        skill, its_homes = own[0][3], list(dict.fromkeys(home for home, *_ in own))
        days = sorted(day for home in its_homes for day in home.skills.get(path, ()))
        shown = all(
            home.shows_absence(reader, today, anywhere=agent.root == home.root) for home, reader, agent, _ in own
        )
        born = min([changed.get(path, today), *(home.skill_created.get(path, today) for home in its_homes)])
        is_new = shown and born > max(min(home.days) for home in its_homes)
        cost = max(sizes[agent].get(skill.name, 0) for _, _, agent, _ in own)
        state = "used" if days else "new" if is_new else "unused" if shown else "unknown"
        conversations = sum(len(home.days) for home in its_homes)
        yield SkillUse(skill, days, cost or size_in("bytes", skill.name + skill.description), state, conversations)


def _line_sizes(agent: Agent) -> dict[str, int]:
    return {item.label: item.size for block in agent.blocks for item in block.items if isinstance(item.label, str)}
