"""What a push would send, as git or pre-commit tells a pre-push hook."""

from collections.abc import Mapping
from typing import NamedTuple

from vault_audit.errors import AuditError

_FIELDS_OF_A_REF = 4


class Push(NamedTuple):
    """The commits being pushed: those that the tips reach, less those that the remote has."""

    tips: list[str]
    remote_tips: list[str]
    # A remote's name, a URL, or "" if it is not known.
    remote: str


def read_push(refs: str, remote: str) -> Push:
    """From the lines that git gives the hook: local ref, local object, remote ref, remote object."""
    updates = [line.rsplit(" ", 3) for line in refs.split("\n") if line.strip()]
    if any(len(update) != _FIELDS_OF_A_REF for update in updates):
        raise AuditError("pre-push-input")
    # An id of zeros stands for a ref that is being deleted, or that the remote lacks.
    tips = [update[1] for update in updates if update[1].strip("0")]
    return Push(list(dict.fromkeys(tips)), [update[3] for update in updates if update[3].strip("0")], remote)


def push_from_pre_commit(environment: Mapping[str, str]) -> Push | None:
    """pre-commit keeps git's lines to itself. It names no range for a branch of which the remote has nothing."""
    tip = environment.get("PRE_COMMIT_TO_REF") or environment.get("PRE_COMMIT_LOCAL_BRANCH")
    if not tip and not environment.get("PRE_COMMIT"):
        return None
    start = environment.get("PRE_COMMIT_FROM_REF")
    return Push([tip or "HEAD"], [start] if start else [], environment.get("PRE_COMMIT_REMOTE_NAME", ""))
