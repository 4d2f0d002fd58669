"""The names of hosts and their files. Text written for two hosts rightly differs in those."""

import re
from functools import cache

from vault_audit.hosts import HOSTS
from vault_audit.hosts.homes import PROJECT_FILES


@cache
def _names() -> list[str]:
    """The hosts' names in lower case, longest first. `.agents/` is the folder of skills that several share."""
    names = {name for host in HOSTS for name in (host.title, host.name.partition("-")[0])}
    files = {files.instruction_file for files in PROJECT_FILES}
    return sorted({name.lower() for name in (*names, *files, ".agents")}, key=lambda name: (-len(name), name))


@cache
def _pattern() -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])\.?(?:{'|'.join(map(re.escape, _names()))})(?![a-z])", re.IGNORECASE)


def names_a_host(text: str) -> bool:
    return _may_name_one(text) and _pattern().search(text) is not None


def without_host_names(text: str) -> str:
    return _pattern().sub("", text) if _may_name_one(text) else text


def _may_name_one(text: str) -> bool:
    return any(map(text.lower().__contains__, _names()))
