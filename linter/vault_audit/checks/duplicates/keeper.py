"""Which copies to keep, so that every agent still reads the text wherever it reads it now."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from vault_audit.checks.duplicates.corpus import Copy, in_order
from vault_audit.checks.duplicates.limits import files_near_limit, files_over_limit
from vault_audit.checks.duplicates.pairs import Pair
from vault_audit.checks.model import Context
from vault_audit.notes.cues import has_cue
from vault_audit.notes.dates import valid_days
from vault_audit.notes.note import Span
from vault_audit.sources import paths
from vault_audit.workspace.map.model import Reader
from vault_audit.workspace.workspace import Workspace

_LONG = 300
_PERSONAL = ("soul", "memory", "user")
# A wording says less than another when it is under this share of its size.
_SAYS_LESS = 0.75
# For each kind of statement, its rightful homes. Failing those, the order for a plain fact or rule decides.
_HOMES = {
    "fact": ("vault", "memory", "soul", "repository", "import", "user"),
    "user": ("user",),
    "stance": ("soul",),
    "repository": ("repository",),
    "long": ("vault",),
}


class Choice(NamedTuple):
    """The copies of a block to keep and to remove."""

    # The kept copy that the finding names, and the key of the message that says why.
    keeper: Copy
    reason: str
    kept: list[Copy]
    # Each copy that can go, with the kept ones that its readers still get.
    spare: dict[Copy, list[Copy]]
    # The keeper's file is the home for this kind of statement, and not only the first of equals.
    is_rightful: bool


class _Drawbacks(NamedTuple):
    """What speaks against keeping the copies in a file, gravest first."""

    # How many of the block's files have a reader who would lose the text.
    uncovered: int
    is_over_limit: bool
    is_nearly_full: bool
    says_less: bool
    place_in_order: int


def choose_copies(context: Context, pairs: list[Pair]) -> Choice:
    """Go from the best copy to the worst, and keep each one that the copies kept so far cannot stand in for."""
    copies = in_order(side for pair in pairs for side in pair.sides)
    kind = _kind(max(copies, key=lambda copy: copy.at.size).text)
    drawbacks = _drawbacks(context, pairs, copies, kind)
    partners: dict[Span, set[Span]] = {}
    for one, other in (sides for pair in pairs for sides in pair.both_ways):
        partners.setdefault(one.at, set()).add(other.at)
    kept: dict[Span, Copy] = {}
    spare: dict[Copy, list[Copy]] = {}
    for copy in sorted(copies, key=_preference(drawbacks, pairs)):
        others = in_order(kept[at] for at in partners[copy.at] if at in kept)
        if others and is_covered(context.workspace, [other.at for other in others], copy.at):
            spare[copy] = others
        else:
            kept[copy.at] = copy
    keeper = next(iter(spare.values()))[0] if spare else next(iter(kept.values()))
    rightful = min(drawbacks.values(), key=lambda one: one.place_in_order)
    reason = _reason(kind, keeper, drawbacks[keeper.at.path], rightful)
    is_home = keeper.reading.role in (("vault",) if kind == "fact" else ("vault", *_HOMES[kind]))
    is_rightful = bool(spare) and (is_home or not any(copy.is_always for copy in spare))
    return Choice(keeper, reason, in_order(kept.values()), spare, is_rightful)


def is_covered(workspace: Workspace, kept: list[Span], place: Span) -> bool:
    """Whether each agent gets a kept copy whenever it gets this place, and would without it."""
    line = place.note.line_at(place.start)
    return all(
        reader.covers(
            [at for at in kept if not _asks_for(line, at, reader) and not _stays_behind(workspace, at, place, reader)],
            place,
        )
        for reader in workspace.map.readers_at(place)
    )


def _stays_behind(workspace: Workspace, kept: Span, place: Span, reader: Reader) -> bool:
    """Whether `place` is in a home's soul or memory, which go to every working folder, and `kept` does not."""
    personal = {one.path for one in reader.readings_at(place) if one.role in _PERSONAL}
    if not personal or reader.root not in workspace.folders.homes:
        return False
    files = workspace.host_files
    sources = (one.chain[0].path if one.chain else one.path for one in reader.readings_at(kept))
    return not any(one.is_global for one in reader.readings_at(kept)) and all(
        path in files and files[path].role == "repository" for path in sources
    )


def _asks_for(line: Span, kept: Span, reader: Reader) -> bool:
    """Whether a line may be what makes the agent read a note that its host does not load."""
    readings = [one for one in reader.readings_at(kept) if one.reason != "host" and one.note is not line.note]
    is_in_chain = any(ask.note is line.note and line.holds(ask.start) for one in readings for ask in one.chain)
    return is_in_chain or (bool(readings) and paths.name(kept.path) in line.text)


def _preference(drawbacks: dict[str, _Drawbacks], pairs: list[Pair]) -> Callable[[Copy], tuple[_Drawbacks, str, int]]:
    """The better file first. Within one, the first copy, or of a lone rewording the longer."""
    is_lone_rewording = len(pairs) == 1 and pairs[0].kind != "verbatim"
    return lambda copy: (drawbacks[copy.at.path], copy.at.path, -copy.at.size if is_lone_rewording else 0)


def _drawbacks(context: Context, pairs: list[Pair], copies: list[Copy], kind: str) -> dict[str, _Drawbacks]:
    order = (*_HOMES[kind], *_HOMES["fact"])
    firsts = {copy.at.path: copy for copy in reversed(copies)}
    # Each file is tried against a few others, since a rule may be in hundreds of skills.
    tried = sorted(firsts.values(), key=lambda copy: (not copy.is_always, copy.at.path))[: len(order)]
    missing: Counter[str] = Counter()
    for one, other in (sides for pair in pairs if pair.kind != "verbatim" for sides in pair.both_ways):
        missing[one.at.path] += (one.at.size < _SAYS_LESS * other.at.size) - (other.at.size < _SAYS_LESS * one.at.size)
    return {
        path: _Drawbacks(
            sum(not is_covered(context.workspace, [copy.at], other.at) for other in tried),
            path in context.once(files_over_limit),
            path in context.once(files_near_limit),
            missing[path] > 0,
            order.index(copy.reading.role) if copy.reading.role in order else len(order),
        )
        for path, copy in firsts.items()
    }


def _reason(kind: str, keeper: Copy, own: _Drawbacks, rightful: _Drawbacks) -> str:
    if rightful.uncovered > own.uncovered:
        return "copies.read-by-all"
    if rightful.is_over_limit > own.is_over_limit:
        return "copies.room"
    if rightful.is_nearly_full and not (own.is_nearly_full or own.is_over_limit):
        return "copies.nearly-full"
    if rightful.says_less and not own.says_less:
        return "copies.fuller"
    if keeper.reading.role in (_HOMES[kind] if kind != "fact" else ("memory",)):
        return f"copies.home-of-{kind}"
    return "copies.read-by-all" if keeper.reading.role == "vault" else "copies.first"


def _kind(text: str) -> str:
    if len(text) > _LONG or valid_days(text):
        return "long"
    return next((kind for kind in ("user", "stance", "repository") if has_cue(f"about-{kind}", text)), "fact")
