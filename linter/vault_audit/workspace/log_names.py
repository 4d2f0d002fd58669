"""What the name of a note says about its being a log."""

import re

from vault_audit.sources import paths
from vault_audit.workspace.names import plain_words

# The last word of a log's name, and what stands before it in the name of one that records any work.
_LOG_ENDING = r"(?:log|history|journal|archived?|ログ|記録|履歴|日志)\Z"
_GENERAL_LOGS = frozenset({"", "work", "project", "dev", "session", "activity", "progress", "作業", "活動", "工作"})


def is_log_name(path: str) -> bool:
    """Whether the name's last word says that the note is a log. "Blog" and "catalog" do not."""
    last = "".join(plain_words(paths.stem(path))[-1:])
    ending = re.search(_LOG_ENDING, last)
    return ending is not None and (not last.isascii() or last[: ending.start()] in _GENERAL_LOGS)


def log_subject(path: str) -> list[str]:
    """The words of a log's name that say what it is a log of."""
    *words, last = plain_words(paths.stem(path))
    return [*words, *filter(None, [re.sub(_LOG_ENDING, "", last)])]


def is_general_log(path: str) -> bool:
    """Whether a log records any work, and not one subject."""
    return "".join(log_subject(path)) in _GENERAL_LOGS
