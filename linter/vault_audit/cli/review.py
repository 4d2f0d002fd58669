"""`vault-audit review`."""

import sys
from argparse import Namespace

from vault_audit.cli.common import open_session
from vault_audit.cli.console import emit, notify, tell
from vault_audit.cli.options import READING, at_least, shared
from vault_audit.engine.session import Session
from vault_audit.errors import AuditError
from vault_audit.hosts import HOSTS
from vault_audit.hosts.measure import estimate_tokens
from vault_audit.messages.message import Message, Value
from vault_audit.review.answer import Answer, read_answer
from vault_audit.review.packets import SMALLEST_PACKET, Packet
from vault_audit.review.plan import ReviewPlan, plan_review
from vault_audit.review.program import ModelProgram, ask, host_program, own_program
from vault_audit.review.record import RecordedAnswer, describe, record_answer
from vault_audit.sources.decoding import decode

_ONE_SHOTS = {host.name: host.one_shot for host in HOSTS if host.one_shot}


OPTIONS = {
    **shared("path"),
    "--record": {"metavar": "FILE"},
    "--with": {"dest": "host", "choices": tuple(_ONE_SHOTS)},
    "--command": {"dest": "program", "metavar": "CMD"},
    "--packet": {"type": at_least(1), "metavar": "N"},
    "--max-bytes": {"type": at_least(SMALLEST_PACKET), "default": 80_000, "metavar": "N"},
    "--timeout": {"type": at_least(1), "default": 600, "metavar": "SECONDS"},
    **shared("--output", *READING, "--lang"),
}


def run(arguments: Namespace) -> int:
    if sum(way is not None for way in (arguments.record, arguments.host, arguments.program)) > 1:
        raise AuditError("review-modes")
    program = host_program(_ONE_SHOTS[arguments.host]) if arguments.host else None
    program = program if arguments.program is None else own_program(arguments.program)
    # The rest is for the characters that grow on their way to a host.
    arguments.max_bytes = min(arguments.max_bytes, program.largest_packet * 9 // 10 if program else sys.maxsize)
    with open_session(arguments) as session:
        render = session.renderer.render
        if arguments.record is not None:
            name = "stdin" if arguments.record == "-" else arguments.record
            recorded = _record(session, read_answer(_read(arguments.record), name), name, arguments, arguments.packet)
        else:
            plan = plan_review(session, arguments.max_bytes)
            notify(*map(render, plan.notices))
            if not (packet := plan.packet(arguments.packet)):
                tell([render(Message("review.nothing-new"))])
                return 0
            if not program:
                notify(render(Message("review.packet", **_about(packet, plan))))
                emit(packet.text, arguments.output, encoding="utf-8")
                return 0
            recorded = _ask_all(session, plan, [packet] if arguments.packet else plan.pending, program, arguments)
    left = recorded.packets_left
    tell([render(Message("review.packets-left", count=left) if left else Message("review.complete"))])
    return 0


def _read(name: str) -> str:
    if name == "-":
        return decode(sys.stdin.buffer.read()).text
    try:
        with open(name, "rb") as file:
            return decode(file.read()).text
    except OSError as error:
        raise AuditError("answer-unreadable", name=name, cause=error) from None


def _about(packet: Packet, plan: ReviewPlan) -> dict[str, Value]:
    return {
        "number": plan.packets.index(packet) + 1,
        "total": len(plan.packets),
        "size": packet.size,
        "files": packet.files,
    }


def _ask_all(
    session: Session, plan: ReviewPlan, packets: list[Packet], program: ModelProgram, arguments: Namespace
) -> RecordedAnswer:
    """Each answer is stored as it comes, so that a failure loses only its own packet."""
    from tqdm import tqdm

    render = session.renderer.render
    tokens = round(sum(estimate_tokens(packet.text) for packet in packets), -2)
    notify(render(Message("review.sending", count=len(packets), tokens=tokens, program=program.command_line)))
    if program.one_shot.caveat:
        notify(render(program.one_shot.caveat))
    for packet in packets:
        notify(render(Message("review.packet", **_about(packet, plan))))
        waiting = render(Message("review.waiting", program=program.name))
        with tqdm(desc=waiting, bar_format="{desc} {elapsed}", leave=False, disable=None) as bar:
            text = ask(program, packet.text, arguments.timeout, session.mask, bar.refresh)
        name = render(Message("review.answer-of", program=program.name))
        recorded = _record(session, read_answer(text, name)._replace(packet=packet.id), name, arguments)
    return recorded


def _record(
    session: Session, answer: Answer, name: str, arguments: Namespace, number: int | None = None
) -> RecordedAnswer:
    recorded, render = record_answer(session, answer, arguments.max_bytes, number), session.renderer.render
    notify(*map(render, [*recorded.rejections, *recorded.notices]))
    if recorded.is_unusable:
        raise AuditError("answer-rejected", name=name)
    tell([render(describe(recorded, session.scope.review_path))])
    return recorded
