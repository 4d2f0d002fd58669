from collections.abc import Iterator

from vault_audit.checks.model import Context, Group, Problem
from vault_audit.checks.shared.next_steps import shrink_step
from vault_audit.checks.shared.sizes import heaviest
from vault_audit.hosts.measure import largest_sections
from vault_audit.messages.message import Message


def check(context: Context) -> Iterator[Problem]:
    for agent in context.workspace.agents:
        for cut in agent.cuts:
            note = cut.at.note
            message = Message(cut.why.key, line=str(note.position(cut.at.start)[0]), **cut.why.values)
            related = heaviest(largest_sections(note), "large-section")
            yield Problem(
                cut.at,
                message,
                related=related,
                identity=agent.host,
                weight=cut.size,
                cost=cut.lost.size if cut.lost else 0,
                uncertain=not cut.certain,
                group=Group(("cut", agent.host, cut.at)),
                next_step=shrink_step(context.workspace, note),
            )
