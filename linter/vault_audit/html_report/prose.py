"""A message as HTML: its code set as code, and each command whole, with a button that copies it."""

import re

from markupsafe import Markup

from vault_audit.engine.session import Session
from vault_audit.messages.message import Message
from vault_audit.reports.terminal import one_line

# Between backticks, or a command that ends the message, which is left bare for pasting.
_CODE = re.compile(r"`([^`]+)`|(?<=: )(vault-audit .+)")
# A command that a message gives without the folder and the options of this run.
_BARE = re.compile(
    r"vault-audit (baseline|budget|check|context|fix|review|tidy|usage)((?: --?[a-z][a-z,-]*| [a-z][a-z,-]*)*)"
)
_COMMAND = Markup('<span class="command"><code>{}</code><button type="button" hidden data-done="{}">{}</button></span>')


class ProseWriter:
    """Writes messages and commands for one session's page."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def prose(self, text: str) -> Markup:
        pieces = _CODE.split(one_line(text))
        return Markup().join(self._code(piece) if number % 3 else piece for number, piece in enumerate(pieces) if piece)

    def command(self, name: str, *words: str) -> Markup:
        return self._copyable(one_line(self._session.renderer.command(self._session.command(name, *words))))

    def _code(self, text: str) -> Markup:
        if bare := _BARE.fullmatch(text):
            return self.command(bare[1], *bare[2].split())
        is_whole = re.match(r"vault-audit [a-z]+ '?(?:/|[A-Za-z]:/)", text)
        return self._copyable(text) if is_whole else Markup("<code>{}</code>").format(text)

    def _copyable(self, line: str) -> Markup:
        copy, copied = (self._session.renderer.render(Message(f"overview.{key}")) for key in ("copy", "copied"))
        return _COMMAND.format(line, copied, copy)
