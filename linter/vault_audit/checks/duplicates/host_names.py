"""The names of hosts and their files. Text written for two hosts rightly differs in those."""

import re
from functools import cache

from vault_audit.hosts import HOSTS
from vault_audit.hosts.homes import PROJECT_FILES


@cache
def _names() -> re.Pattern[str]:
    names = {name for host in HOSTS for name in (host.title, host.name.partition("-")[0])}
    files = {files.instruction_file for files in PROJECT_FILES}
    # `.agents/` is the folder of skills that several hosts share.
    longest_first = sorted({*names, *files, ".agents"}, key=lambda name: (-len(name), name))
    return re.compile(rf"(?<![a-z])\.?(?:{'|'.join(map(re.escape, longest_first))})(?![a-z])", re.IGNORECASE)


def names_a_host(text: str) -> bool:
    return _names().search(text) is not None


def without_host_names(text: str) -> str:
    return _names().sub("", text)
