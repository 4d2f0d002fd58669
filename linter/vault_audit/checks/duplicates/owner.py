"""Which file should keep a rule that several have."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from vault_audit.checks.duplicates.corpus import Audience, Copy
from vault_audit.checks.duplicates.groups import CopyGroup
from vault_audit.checks.duplicates.limits import files_near_limit, files_over_limit
from vault_audit.checks.model import Context
from vault_audit.notes.cues import has_cue
from vault_audit.notes.dates import valid_days
from vault_audit.notes.note import Span

_LONG = 300
# A wording says less than another when it is under this share of its size.
_SAYS_LESS = 0.75
# For each kind of statement, its rightful homes. Failing those, the order for a plain fact or rule decides.
_HOMES = {
    "fact": ("vault", "memory", "soul", "repository", "import", "user", "rule-note", "skill"),
    "procedure": ("skill",),
    "user": ("user",),
    "stance": ("soul",),
    "repository": ("repository", "rule-note"),
    "long": ("vault", "rule-note"),
}


class Ownership(NamedTuple):
    """The file that should keep a block, why, and the copy to keep of each of its statements."""

    owner: Copy
    # A message's key.
    reason: str
    kept: dict[CopyGroup, Copy]
    # It is the home for this kind of statement, and not only the first of equals.
    is_rightful: bool
    # Some agent has no other copy.
    is_needed: bool


class _Drawbacks(NamedTuple):
    """What speaks against keeping a copy, gravest first."""

    is_cut: bool
    is_not_needed: bool
    is_over_limit: bool
    # A shared copy serves every project; a project's own would leave the others without.
    is_one_projects: bool
    is_nearly_full: bool
    is_on_demand: bool
    says_less: bool
    place_in_order: int


class OwnerChooser:
    """Chooses the copies to keep, from what each agent reads and how full its files are."""

    def __init__(self, context: Context, audiences: list[Audience]) -> None:
        self._context = context
        self._audiences = audiences

    @cached_property
    def _over_limit(self) -> set[str]:
        return files_over_limit(self._context)

    @cached_property
    def _near_limit(self) -> set[str]:
        return files_near_limit(self._context)

    def choose(self, block: list[CopyGroup]) -> Ownership:
        copies = [copy for group in block for copy in group.copies]
        kind = _kind(max(block, key=lambda group: group.copies[0].at.size).copies)
        order = (*_HOMES[kind], *_HOMES["fact"])
        needed = {copy.at.path for group in block for copy in self._needed(group)}
        sizes = _sizes_by_file(block)
        drawbacks = {
            copy.at: _Drawbacks(
                self.is_cut(copy.at),
                bool(needed) and copy.at.path not in needed,
                copy.at.path in self._over_limit,
                copy.source.project is not None,
                copy.at.path in self._near_limit,
                not copy.always_read and kind != "procedure",
                sizes[copy.at.path] < _SAYS_LESS * max(sizes.values()),
                order.index(copy.source.role),
            )
            for copy in copies
        }
        kept = {group: _best(group, drawbacks) for group in block}
        owner = min(kept.values(), key=lambda copy: drawbacks[copy.at])
        rightful = min(copies, key=lambda copy: drawbacks[copy.at].place_in_order)
        reason = _reason(kind, owner, drawbacks[owner.at], drawbacks[rightful.at])
        if owner.source.role == "vault" and not self.is_surely_read(owner, copies):
            reason = "copies.unread"
        elif owner.at.path in needed:
            reason = "owns-needed"
        return Ownership(owner, reason, kept, _is_rightful(kind, owner, copies), bool(needed))

    def is_cut(self, at: Span) -> bool:
        """Whether a host may leave this text out of the prompt."""
        agents = self._context.workspace.agents
        is_dropped = any(drop.at.note is at.note for agent in agents for drop in agent.drops)
        return is_dropped or any(
            cut.at.note is at.note and cut.at.start < at.end for agent in agents for cut in agent.cuts
        )

    def is_surely_read(self, owner: Copy, copies: list[Copy]) -> bool:
        """Whether each agent that loads one of the copies is told to read the owner's note."""
        loaded = {copy.at.path for copy in copies if copy.source.role != "vault"}
        audiences = (audience for audience in self._audiences if not loaded.isdisjoint(audience.paths))
        return all(audience.is_told_to_read(owner.at.path) for audience in audiences)

    def _needed(self, group: CopyGroup) -> list[Copy]:
        """The vault's copy, if some agent has no other."""
        wording = group.copies[0].statement.wording
        readers = (audience.by_wording.get(wording, ()) for audience in self._audiences if group.is_verbatim)
        only_copies = {same[0].at for same in readers if len(same) == 1}
        return [copy for copy in group.copies if copy.source.role == "vault" and copy.at in only_copies]


def _sizes_by_file(block: list[CopyGroup]) -> Counter[str]:
    """How much each file says. A translation is never the fuller wording."""
    sizes: Counter[str] = Counter()
    for group in block:
        is_comparable = not group.is_verbatim and len({copy.statement.text.isascii() for copy in group.copies}) == 1
        by_size = sorted(group.copies, key=lambda copy: copy.at.size)
        sizes.update({copy.at.path: (copy if is_comparable else by_size[0]).at.size for copy in by_size})
    return sizes


def _best(group: CopyGroup, drawbacks: dict[Span, _Drawbacks]) -> Copy:
    """Within one file, the longer wording; of equal ones, the first."""
    return min(
        group.copies, key=lambda copy: (drawbacks[copy.at], copy.at.path, 0 if group.is_verbatim else -copy.at.size)
    )


def _reason(kind: str, owner: Copy, own: _Drawbacks, rightful: _Drawbacks) -> str:
    if (rightful.is_cut, rightful.is_over_limit) > (own.is_cut, own.is_over_limit):
        return "copies.room"
    if rightful.is_nearly_full and not (own.is_nearly_full or own.is_over_limit):
        return "copies.nearly-full"
    if rightful.says_less and not own.says_less:
        return "copies.fuller"
    if owner.source.role in (_HOMES[kind] if kind != "fact" else ("memory",)):
        return f"owns-{kind}"
    return "owns-shared" if owner.source.role == "vault" else "owns-first"


def _is_rightful(kind: str, owner: Copy, copies: list[Copy]) -> bool:
    is_home = owner.source.role == "vault" or (kind != "fact" and owner.source.role in _HOMES[kind])
    return is_home or not any(copy.always_read for copy in copies if copy.at.path != owner.at.path)


def _kind(copies: list[Copy]) -> str:
    text = copies[0].statement.text
    if any(copy.source.role == "skill" and copy.statement.passage.block.numbered for copy in copies):
        return "procedure"
    if len(text) > _LONG or valid_days(text):
        return "long"
    return next((kind for kind in ("user", "stance", "repository") if has_cue(f"about-{kind}", text)), "fact")
