"""A decision for a terminal, and as data. Nothing here holds a secret."""

from collections.abc import Sequence
from typing import Any

from vault_audit.engine.findings import make_finding
from vault_audit.engine.session import Session
from vault_audit.mending.choices import place_of
from vault_audit.mending.model import Decision, MendChoice, OpenStep
from vault_audit.messages.message import Message, Value
from vault_audit.notes.note import Span
from vault_audit.reports.terminal import Terminal, without_commands
from vault_audit.reports.text import render_finding
from vault_audit.tidy.text import render_tidy_step
from vault_audit.workspace.workspace import Workspace

_MOST_PLACES, _QUOTED_CHARS = 6, 200


def render_decision(decision: Decision, session: Session, workspace: Workspace, terminal: Terminal) -> str:
    """The finding or the step. A copy or a conflict is followed by who reads each side."""
    about, render = decision.about, session.renderer.render
    if isinstance(about, OpenStep):
        return render_tidy_step(about.shown, terminal)
    sides = decision.places[:_MOST_PLACES] if about.rule.family == "duplicates" and about.problem.related else []
    readers = (Message("mend.read-by", place=place_of(at), readers=_readers(workspace, at)) for at in sides)
    lines = "".join(f"  {terminal.clean(render(line))}\n" for line in readers)
    return render_finding(make_finding(about, session.renderer), terminal) + without_commands(lines)


def decision_data(
    decision: Decision, choices: Sequence[MendChoice], session: Session, workspace: Workspace
) -> dict[str, Any]:
    about, renderer = decision.about, session.renderer
    if isinstance(about, OpenStep):
        step = about.shown
        head = {"rule": None, "severity": None, "message": step.reason, "to": step.destination, "freed": step.freed}
    else:
        finding = make_finding(about, renderer)
        head = {"rule": finding.rule, "severity": finding.severity, "message": finding.message, "help": finding.help}
    places = [
        {
            "path": renderer.path(at.path),
            "line": at.note.position(at.start)[0],
            "quote": session.mask.quote(at, _QUOTED_CHARS),
            "read_by": [renderer.render(reader) for reader in _reader_names(workspace, at)],
        }
        for at in decision.places[:_MOST_PLACES]
    ]
    offered = [
        {
            "name": choice.name,
            "label": renderer.render(choice.label),
            "needs_text": choice.question is not None,
            "command": renderer.command(
                session.command("fix", "--finding", decision.id, "--choose", choice.name, "--apply")
            ),
        }
        for choice in choices
    ]
    return {"id": decision.id, **head, "places": places, "choices": offered}


def _readers(workspace: Workspace, at: Span) -> list[Value]:
    return [*_reader_names(workspace, at)] or [Message("mend.nobody")]


def _reader_names(workspace: Workspace, at: Span) -> list[Message]:
    readings = ((reader, reader.readings_at(at)[0]) for reader in workspace.map.readers_at(at))
    named = dict.fromkeys((reader.title, reading.when) for reader, reading in readings)
    return [Message(f"mend.{when}", title=title or Message("mend.any-agent")) for title, when in named]
