"""What exists, so that a model can tell a reference to something that is gone."""

from collections.abc import Iterable, Iterator

from vault_audit.engine.audit import Audit
from vault_audit.messages.renderer import MessageRenderer
from vault_audit.reports.terminal import one_line
from vault_audit.sources import paths
from vault_audit.workspace.mentions import Mention

_LIST_BYTES = 1200
INVENTORY_BYTES = 3 * (_LIST_BYTES + 100)


def inventory(audit: Audit, mentions: list[Mention], renderer: MessageRenderer) -> str:
    """The names at the top of each root, the skills, and the files that always-read text names and that are missing."""
    workspace, snapshot = audit.workspace, audit.workspace.snapshot
    tops = (
        renderer.path(path) + "/" * snapshot.is_folder(path)
        for root in workspace.roots
        for path in sorted(snapshot.children(root), key=lambda path: (not snapshot.is_folder(path), path))
        if not (workspace.why_skipped(path) or paths.name(path).startswith(".vault-audit"))
    )
    skills = sorted({renderer.mask.path(skill.name) for skill in workspace.skills.values() if skill.listed})
    lists = {
        "At the top": tops,
        "Skills": skills,
        "Named in the text, and not found (it may lie outside this folder)": dict.fromkeys(
            _missing(audit, mentions, renderer)
        ),
    }
    return "".join(f"{title}: {names}\n" for title, items in lists.items() if (names := _listed(items)))


def _missing(audit: Audit, mentions: list[Mention], renderer: MessageRenderer) -> Iterator[str]:
    workspace = audit.workspace
    reported = {place for one in audit.violations for place in one.problem.places}
    for mention in mentions:
        reference, at = mention.reference, mention.at
        if mention.part.reason == "skill" or reference.is_placeholder or at in reported or "." not in reference.target:
            continue
        is_here = workspace.resolver.resolve(at.path, reference) or workspace.resolver.ending_with(
            paths.name(reference.target)
        )
        if not (is_here or renderer.mask.hides_part_of(at)):
            yield renderer.mask.path(reference.target)


def _listed(names: Iterable[str]) -> str:
    shown, room = list[str](), _LIST_BYTES
    for name in map(one_line, names):
        if (room := room - len(name.encode()) - 2) < 0:
            return ", ".join([*shown, "and more"])
        shown.append(name)
    return ", ".join(shown)
