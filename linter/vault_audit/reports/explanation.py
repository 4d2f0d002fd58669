"""What `explain PATH` prints."""

from collections.abc import Iterator
from dataclasses import asdict

from vault_audit.budget.explanation import Explanation, ReadingExplained
from vault_audit.grouping import group_by
from vault_audit.messages.renderer import localize
from vault_audit.reports.data import render_document
from vault_audit.reports.terminal import Terminal, without_commands


def render_explanations_json(explanations: list[Explanation]) -> str:
    return render_document({"files": list(map(asdict, explanations))})


def render_explanations(explanations: list[Explanation], terminal: Terminal) -> str:
    return without_commands("\n\n".join("\n".join(_file(one, terminal)) for one in explanations) + "\n")


def _file(explanation: Explanation, terminal: Terminal) -> Iterator[str]:
    language, clean = terminal.language, terminal.clean
    yield terminal.paint("bold", clean(localize(language, "map.file", path=explanation.path, tier=explanation.tier)))
    for (title, root), readings in group_by(explanation.readings, lambda one: (one.title, one.root)).items():
        yield ""
        yield "  " + clean(
            localize(language, "an-agent", title=title or localize(language, "map.any-agent"), path=root)
        )
        for reading in readings:
            yield "    " + terminal.paint(
                "warning" if reading.when == "never" else "bold", clean(_when(reading, terminal))
            )
            yield f"      {clean(reading.why)}"
            if reading.chain:
                yield "      " + clean(" > ".join(f"{place.path}:{place.line}" for place in reading.chain))
            if reading.help:
                yield "      " + terminal.paint("dim", clean(reading.help))


def _when(reading: ReadingExplained, terminal: Terminal) -> str:
    language = terminal.language
    words = localize(language, f"map.when-{reading.when}")
    if reading.project:
        words = localize(language, "map.in-project", when=words, project=reading.project)
    if reading.lines:
        words = localize(language, "map.part", when=words, first=str(reading.lines[0]), last=str(reading.lines[1]))
    return (
        localize(language, "map.with-cost", when=words, chars=reading.chars, tokens=reading.tokens)
        if reading.chars
        else words
    )
