"""Questions on a terminal. The prompt library is imported only when one is asked.

Questions go to stderr. Ctrl-C and the end of the input both raise `KeyboardInterrupt`.
"""

import sys
from collections.abc import Mapping
from typing import Any, TypeVar

from vault_audit.reports.terminal import one_line

Answer = TypeVar("Answer")


def can_ask() -> bool:
    """Whether a person is there to answer."""
    return sys.stdin.isatty() and sys.stderr.isatty()


def confirm(question: str, *, default: bool = True) -> bool:
    # With `auto_enter`, the Enter that follows a `y` would answer the next question.
    return bool(_ask("confirm", question, default=default, auto_enter=False))


def choose(question: str, choices: Mapping[str, Answer]) -> Answer:
    """The answer whose label is picked, with the arrow keys or its number."""
    labels = {one_line(label): answer for label, answer in choices.items()}
    return labels[_ask("select", question, choices=list(labels), use_shortcuts=len(labels) < 10, instruction=" ")]


def ask_text(question: str, default: str = "") -> str:
    """The text that the owner types. A text of several lines is ended with Alt-Enter, and one line with Enter."""
    return str(_ask("text", question, default=default, multiline="\n" in default))


def _ask(kind: str, question: str, **options: Any) -> Any:
    import questionary
    from prompt_toolkit.output import create_output

    output: Any = create_output(sys.stderr)
    # A terminal that does not report its cursor's position would get a pause and a warning.
    output.enable_cpr = False
    try:
        return getattr(questionary, kind)(one_line(question), output=output, **options).unsafe_ask()
    except EOFError:
        raise KeyboardInterrupt from None
