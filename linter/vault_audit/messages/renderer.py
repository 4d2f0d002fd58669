"""Turning messages into text: in the reader's language, and with no secret in it."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from vault_audit.errors import Count, Phrase
from vault_audit.messages.message import FileLines, FilePath, Language, Message, ShellCommand, TextDigest, Value
from vault_audit.messages.templates import Templates, find_template
from vault_audit.notes.mask import SecretMask
from vault_audit.notes.note import Span
from vault_audit.shells import owners_shell, quoted, redirected
from vault_audit.sources import paths


def localize(language: Language, key: str, /, **values: Value) -> str:
    """One of the program's own messages, where no note is quoted."""
    return MessageRenderer(language, SecretMask()).render(Message(key, **values))


class ReportSetting(NamedTuple):
    """Where a report is read, if that is not the terminal in which its command was given."""

    # For a note that several machines write: paths start from this folder, or else from `~`.
    folder: str | None = None
    # For a page that is opened anywhere: commands get whole paths, and these options with their values.
    options: Sequence[Sequence[str | FilePath]] | None = None


_AT_THE_PROMPT = ReportSetting()


class MessageRenderer:
    """Words messages in one language. Each value goes through the mask."""

    def __init__(self, language: Language, mask: SecretMask, setting: ReportSetting = _AT_THE_PROMPT) -> None:
        self.language = language
        self.mask = mask
        self._setting, self._folder = setting, setting.folder or paths.absolute(".")

    def path(self, path: str) -> str:
        """A path as it is shown: from the current folder, if it is inside."""
        shown = paths.display(path, self._folder)
        return self.mask.path(paths.with_tilde(shown) if self._setting.folder else shown)

    def render(self, message: Message, *tables: Templates) -> str:
        values = {name: self._value(value, tables) for name, value in message.values.items()}
        return find_template(message.key, tables)[self.language].format_map(values)

    def command(self, command: ShellCommand) -> str:
        """Quoted so that no name in it can run or expand."""
        shell, words = owners_shell(), list(command.words)
        missing = [option for option in self._setting.options or () if option[-1] not in words]
        words += [word for option in missing for word in option] if command.program == "vault-audit" else []
        line = " ".join(quoted(word, shell) for word in (command.program, *map(self._word, words)))
        return redirected(line, self._word(command.output), shell) if command.output else line

    def _word(self, word: str | FilePath | FileLines | TextDigest) -> str:
        if isinstance(word, TextDigest):
            from vault_audit.notes.passage_digest import passage_digest

            return passage_digest(word.span, self.mask)
        if isinstance(word, FileLines):
            first, last = (word.span.note.position(offset)[0] for offset in (word.span.start, word.span.end))
            return f"{self._word(FilePath(word.span.path))}:{first}" + f"-{last}" * (last > first or word.is_range)
        if isinstance(word, FilePath):
            path = self.path(word.path) if self._setting.options is None else self.mask.path(word.path)
            # The program itself would take these for an option and for the user's home folder.
            return f"./{path}" if path.startswith(("-", "~")) and paths.within(word.path, self._folder) else path
        return self.mask.redact(word)

    def _value(self, value: Value, tables: tuple[Templates, ...]) -> str | int:
        if isinstance(value, Message):
            return self.render(value, *tables)
        if isinstance(value, Phrase):
            return self.mask.redact(value.text(self.language))
        if isinstance(value, Span):
            return self.mask.quote(value)
        if isinstance(value, FilePath):
            return self.path(value.path)
        if isinstance(value, ShellCommand):
            return self.command(value)
        if isinstance(value, list):
            return ("、" if self.language == "ja" else ", ").join(str(self._value(item, tables)) for item in value)
        if isinstance(value, Mapping):
            return value[self.language]
        if isinstance(value, date):
            return value.isoformat()
        return Count(value) if isinstance(value, int) else self.mask.redact(value)
