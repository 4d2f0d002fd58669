"""A group of copies as one finding, with the file that should own the rule."""

from collections.abc import Iterable

from vault_audit.checks.model import Problem, Related
from vault_audit.checks.shared.copies.corpus import Copy
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.cues import has_cue
from vault_audit.notes.dates import valid_days

_LONG = 300
# For each kind of statement, its rightful homes. Failing those, the order for a plain fact or rule decides.
_HOMES = {
    "fact": ("vault", "memory", "soul", "repository", "import", "user", "rule-note", "skill"),
    "procedure": ("skill",),
    "user": ("user",),
    "stance": ("soul",),
    "repository": ("repository", "rule-note"),
    "long": ("vault", "rule-note"),
}


def in_order(copies: Iterable[Copy]) -> list[Copy]:
    return sorted({copy.at: copy for copy in copies}.values(), key=lambda copy: (copy.at.path, copy.at.start))


def choose_owner(copies: list[Copy]) -> tuple[Copy, str]:
    """The copy to keep, and the reason."""
    kind = _kind(copies)
    order = (*_HOMES[kind], *_HOMES["fact"])
    # A shared copy serves every project; a project's own would leave the others without.
    owner = min(copies, key=lambda copy: (copy.source.project is not None, order.index(copy.source.role)))
    is_rightful = owner.source.role in (_HOMES[kind] if kind != "fact" else ("memory",))
    return owner, kind if is_rightful else "shared" if owner.source.role == "vault" else "first"


def describe(copies: list[Copy], owner: Copy, reason: str, root: str) -> Problem:
    others = sorted((copy for copy in copies if copy is not owner), key=lambda copy: not copy.always_read)
    same_file = all(copy.at.path == owner.at.path for copy in others)
    values = {"count": len(copies), "freed": sum(copy.at.size for copy in others)}
    keep = FilePath(owner.at.path)
    return Problem(
        others[0].at,
        Message("repeated" if same_file else "copied", owner=keep, **values),
        Message("keep-one" if same_file else "keep-owner", owner=keep, reason=Message(f"owns-{reason}"), **values),
        [Related(owner.at, Message("owner-copy")), *(Related(copy.at, Message("other-copy")) for copy in others[1:])],
        identity=min(copy.statement.key for copy in copies),
        subject=root,
        weight=len(copies),
    )


def _kind(copies: list[Copy]) -> str:
    text = copies[0].statement.text
    if any(copy.source.role == "skill" and copy.statement.passage.block.numbered for copy in copies):
        return "procedure"
    if len(text) > _LONG or valid_days(text):
        return "long"
    return next((kind for kind in ("user", "stance", "repository") if has_cue(f"about-{kind}", text)), "fact")
