from collections.abc import Iterator

from vault_audit.checks.model import Context, Problem, Related
from vault_audit.grouping import group_by
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.workspace.expected_files import is_excused
from vault_audit.workspace.mentions import Mention, find_mentions
from vault_audit.workspace.workspace import Workspace

_MOST_NAMED = 5


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    bare = [mention for mention in context.shared(find_mentions) if _is_bare(mention)]
    unclear = [mention for mention in bare if len(_matches(workspace, mention)) > 1 and not is_excused(mention)]
    for matches, (first, *others) in group_by(unclear, lambda mention: _matches(workspace, mention)).items():
        name = first.at.note.span(first.reference.target_start, first.reference.target_end)
        example = paths.relative(matches[0], workspace.vault_of(first.at.path)).removesuffix(".md")
        related = [Related(Note(path).top(), Message("match")) for path in matches[:_MOST_NAMED]]
        related += [Related(other.at, Message("again")) for other in others]
        message = Message("several", name=name, count=len(matches), example=example)
        yield Problem(first.at, message, related=related, identity=name, weight=len(matches))


def _is_bare(mention: Mention) -> bool:
    reference = mention.reference
    is_name = reference.kind == "wikilink" and bool(reference.target) and "/" not in reference.target
    return is_name and mention.part.reason != "template" and not reference.is_placeholder


def _matches(workspace: Workspace, mention: Mention) -> tuple[str, ...]:
    """The notes that the link could mean. One beside it, or at the vault's root, is plainly the one."""
    source, vault = mention.at.path, workspace.vault_of(mention.at.path)
    named = workspace.resolver.ending_with(mention.reference.target.removesuffix(".md") + ".md")
    if len(named) < 2 or any(paths.parent(path) in (paths.parent(source), vault) for path in named):
        return ()
    visible = [path for path in named if paths.within(path, vault) and "/." not in path[len(vault) :]]
    own = [path for path in visible if workspace.origin(path) == "owner" and not workspace.why_skipped(path)]
    return tuple(dict.fromkeys(map(workspace.snapshot.real, own)))
