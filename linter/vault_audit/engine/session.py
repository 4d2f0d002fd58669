"""The one object that runs checks. Every command makes a session, and asks it to audit states of the files."""

from collections.abc import Collection, Container, Sequence
from copy import copy
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from itertools import chain
from typing import TYPE_CHECKING

from vault_audit import limits
from vault_audit.checks import USAGE
from vault_audit.checks.model import Change
from vault_audit.config.policy import Policy, choose_rules
from vault_audit.discovery import git_states
from vault_audit.discovery.scope import Scope
from vault_audit.engine.audit import Audit
from vault_audit.engine.fingerprints import Fingerprinter
from vault_audit.engine.runner import Progress, Runner
from vault_audit.engine.unsearched import UnsearchedFiles
from vault_audit.errors import AuditError
from vault_audit.messages.message import FilePath, Language, Message, ShellCommand
from vault_audit.messages.renderer import MessageRenderer, ReportSetting
from vault_audit.notes.mask import SecretMask
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

if TYPE_CHECKING:
    from vault_audit.workspace.usage import Usage


@dataclass(frozen=True, kw_only=True)
class Options:
    """What the command line, or a caller, asks of a session."""

    select: Sequence[str] = ()
    ignore: Sequence[str] = ()
    # As the command line names them, for the commands that are printed.
    homes: Sequence[str] = ()
    config: str | None = None
    today: date | None = None
    use_gitignore: bool = True
    language: Language = "en"
    # The format of the report, on which the spelling of its paths and commands depends.
    format: str = "text"
    progress: Progress | None = None
    # Whether the mask may walk the roots to learn their secrets, beyond the files that the command lists.
    may_walk: bool = True


class Session:
    """A command's rules, clock and secret mask, which stay the same for each state of the files that it audits."""

    def __init__(self, scope: Scope, options: Options) -> None:
        self.scope, self.options = scope, options
        self.rules = choose_rules(scope.config, options.select, options.ignore)
        # The end of a given day, so that a run can be repeated.
        self.now = datetime.combine(options.today, time.max, UTC) if options.today else datetime.now().astimezone()
        self.unsearched = UnsearchedFiles(self.working_tree if options.may_walk else None)
        self.mask = SecretMask(self.unsearched.take)
        settings = {"html": ReportSetting(options=self._given_options), "obsidian": ReportSetting(folder=scope.root)}
        self.renderer = MessageRenderer(options.language, self.mask, settings.get(options.format, ReportSetting()))

    def narrowed(self, names: Container[str]) -> "Session":
        """A session with the same clock and mask that runs only these rules or families, if any of them is on."""
        narrow = copy(self)
        narrow.rules = [rule for rule in self.rules if rule.name in names or rule.family in names] or self.rules
        return narrow

    def command(self, name: str, *words: str) -> ShellCommand:
        """A command line that reads the same files as this session, in the same way."""
        return ShellCommand(name, FilePath(self.scope.root), *chain(*self._given_options), *words)

    @property
    def _given_options(self) -> list[list[str | FilePath]]:
        options = self.options
        given: list[list[str | FilePath]] = [["--home", FilePath(paths.absolute(home))] for home in options.homes]
        given += [["--config", FilePath(paths.absolute(options.config))]] if options.config else []
        given += [] if options.use_gitignore else [["--no-gitignore"]]
        given += [["--today", options.today.isoformat()]] if options.today else []
        return given

    def working_tree(self) -> Workspace:
        """The files on disk. `Workspace.overlay` lays unsaved text over them."""
        workspace = git_states.working_tree(self.scope, self.now, use_gitignore=self.options.use_gitignore)
        self.unsearched.add(workspace)
        return workspace

    def run(
        self,
        workspace: Workspace,
        files: Collection[str] | None = None,
        *,
        families: Container[str] | None = None,
        change: Change | None = None,
        usage: "Usage | None" = None,
    ) -> Audit:
        """Audit one state. File checks see `files`, by default all in scope; workspace checks see everything.

        With `families`, only their problems are sought. `change` is what led to this state, if that is under audit.
        """
        if not self.rules:
            raise AuditError("no-rule-left")
        if usage is None and any(rule.family == USAGE for rule in self.rules):
            raise AuditError("usage-rules")
        files = self.scope.among(workspace.snapshot.files) if files is None else files
        policy = Policy(self.scope.config, self.rules, workspace)
        rules = [rule for rule in self.rules if families is None or rule.family in families]
        runner = Runner(workspace, policy, rules, self.now.date(), files)
        record = runner.run(self.options.progress, change, usage)
        quoted = {place.note for _, problem in record.problems for place in problem.places}
        for note in (*record.with_secrets, *quoted):
            self.mask.learn(note)
        self.unsearched.add(workspace, files)
        empty = Audit(self.scope, workspace, policy, Fingerprinter(workspace, self.mask), record)
        return empty.with_problems(record.problems)

    def require_full_search(self) -> None:
        """Raise if a file has too many secrets to find them all. No note's text can be shown then."""
        self.mask.complete()
        for path in self.mask.half_searched:
            reason = Message("secrets.search-stopped", path=FilePath(path), limit=limits.SECRETS)
            raise AuditError("worded", text=self.renderer.render(reason))
