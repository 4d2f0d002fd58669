"""What was read and what was found, in sentences."""

from dataclasses import replace

from vault_audit.engine.report import Report
from vault_audit.messages.message import Language, Message, Value
from vault_audit.messages.renderer import localize
from vault_audit.reports.groups import by_rule

_NAMED = 4


def what_was_read(report: Report, language: Language) -> list[str]:
    summary = report.summary
    if report.mode == "staged" and not (summary.files or summary.vaults or summary.agents):
        return [localize(language, "nothing-staged")]
    places: list[Value] = [Message("a-vault", path=vault) for vault in summary.vaults]
    places += [Message("an-agent", title=agent.title, path=agent.root) for agent in summary.agents]
    if len(places) > _NAMED + 1:
        places[_NAMED:] = [Message("more-places", count=len(places) - _NAMED)]
    lines = [localize(language, f"read-{report.mode}", count=summary.files, places=places)]
    others = {origin: count for origin, count in summary.files_by_origin.items() if origin != "owner"}
    if others:
        kinds: list[Value] = [Message(f"origin.{origin}", count=count) for origin, count in others.items()]
        lines.append(localize(language, "origin.others", count=sum(others.values()), kinds=kinds))
    if summary.skipped:
        reasons: list[Value] = [
            Message(f"skipped-{why}", count=count) for why, count in summary.skipped_by_reason.items()
        ]
        lines.append(localize(language, "skipped", reasons=reasons))
    if report.mode != "history" and not summary.has_memory:
        lines.append(localize(language, "no-memory"))
    return lines


def what_was_found(report: Report, language: Language) -> str:
    summary = report.summary
    counts = {"errors": summary.errors, "warnings": summary.warnings, "infos": summary.infos}
    found: list[Value] = [Message(key, count=count) for key, count in counts.items() if count]
    scope = "-new" if report.mode in ("staged", "since") else ""
    sentence = localize(language, "found", counts=found) if found else localize(language, f"all-clear{scope}")
    if report.failures:
        sentence = localize(language, "incomplete", counts=found or [Message("errors", count=0)])
    if summary.suppressed:
        sentence = localize(language, "with-suppressed", sentence=sentence, count=summary.suppressed)
    if summary.dismissed:
        sentence = localize(language, "review.with-dismissed", sentence=sentence, count=summary.dismissed)
    if summary.accepted_secrets:
        sentence = localize(language, "git.with-accepted-secrets", sentence=sentence, count=summary.accepted_secrets)
    return sentence


def next_step(report: Report, language: Language) -> str:
    """The one thing to do next. For a change, it is about the findings that the change brings, if it has any."""
    report = replace(report, findings=tuple(one for one in report.findings if one.blocking) or report.findings)
    first = by_rule(report)[0]
    key = "secrets" if first.findings[0].family == "secrets" else "mend" if report.mode == "all" else "rule"
    return localize(language, "overview.next", step=Message(f"overview.next-{key}", rule=first.name))
