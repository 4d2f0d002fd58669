"""The one object that runs checks. Every command makes a session, and asks it to audit states of the files."""

from collections.abc import Collection, Container, Sequence
from copy import copy
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from typing import Literal

from vault_audit import limits
from vault_audit.config.policy import Policy, choose_rules
from vault_audit.discovery import git_states
from vault_audit.discovery.scope import Scope
from vault_audit.engine.audit import Audit
from vault_audit.engine.fingerprints import Fingerprinter
from vault_audit.engine.record import RunRecord
from vault_audit.engine.runner import Progress, Runner
from vault_audit.errors import AuditError
from vault_audit.messages.message import FilePath, Language, Message
from vault_audit.messages.renderer import MessageRenderer
from vault_audit.notes.mask import SecretMask
from vault_audit.workspace.workspace import Workspace

# From this many unchanged files, searching them takes longer than auditing a change.
SLOW_TO_SEARCH = 1000

# What a run over some of the files does about secrets in the others, before it quotes a note.
# `if-quick` leaves them unsearched where that is slow and only secrets are reported, and quotes less instead.
SearchRest = Literal["always", "if-quick", "never"]


@dataclass(frozen=True)
class Options:
    """What the command line, or a caller, asks of a session."""

    select: Sequence[str] = ()
    ignore: Sequence[str] = ()
    today: date | None = None
    use_gitignore: bool = True
    language: Language = "en"
    progress: Progress | None = None


class Session:
    """A command's rules, clock and secret mask, which stay the same for each state of the files that it audits."""

    def __init__(self, scope: Scope, options: Options) -> None:
        self.scope, self.options = scope, options
        self.rules = choose_rules(scope.config, options.select, options.ignore)
        # The end of a given day, so that a run can be repeated.
        self.now = datetime.combine(options.today, time.max, UTC) if options.today else datetime.now().astimezone()
        self.mask = SecretMask()
        self.renderer = MessageRenderer(options.language, self.mask)

    def narrowed(self, names: Container[str]) -> "Session":
        """A session with the same clock and mask that runs only these rules or families, if any of them is on."""
        narrow = copy(self)
        narrow.rules = [rule for rule in self.rules if rule.name in names or rule.family in names] or self.rules
        return narrow

    def working_tree(self) -> Workspace:
        """The files on disk. `Workspace.overlay` lays unsaved text over them."""
        return git_states.working_tree(self.scope, self.now, use_gitignore=self.options.use_gitignore)

    def run(
        self,
        workspace: Workspace,
        files: Collection[str] | None = None,
        *,
        search_rest: SearchRest = "always",
        families: Container[str] | None = None,
    ) -> Audit:
        """Audit one state. File checks see `files`, by default all in scope; workspace checks see everything.

        With `families`, only their problems are sought.
        """
        if not self.rules:
            raise AuditError("no rule is left to run; see --select, --ignore and `rules:` in the configuration")
        files = self.scope.among(workspace.snapshot.files) if files is None else files
        policy = Policy(self.scope.config, self.rules, workspace)
        rules = [rule for rule in self.rules if families is None or rule.family in families]
        runner = Runner(workspace, policy, rules, self.now.date(), files)
        record = runner.run(self.options.progress)
        quoted = {place.note for _, problem in record.problems for place in problem.places}
        for note in (*record.with_secrets, *quoted):
            self.mask.learn(note)

        quoting = self._quoting(record, policy)
        is_slow = len(workspace.snapshot.files) - len(files) >= SLOW_TO_SEARCH
        withholds = search_rest == "if-quick" and is_slow and quoting == {"secrets"}
        # A file's name can repeat a password too, but that is too rare to slow a large vault for.
        may_repeat = quoting or (record.problems and not is_slow)
        if may_repeat and not (record.saw_every_file or withholds or search_rest == "never"):
            self.learn_secrets(workspace, but=set(files))
        fingerprinter = Fingerprinter(workspace, self.mask)
        empty = Audit(self.scope, workspace, policy, fingerprinter, record, may_quote_context=not withholds)
        return empty.with_problems(record.problems)

    def learn_secrets(self, workspace: Workspace, but: Container[str] = ()) -> None:
        """Search the files that a run has not. A password may be labelled in one, and stand bare in another."""
        for path in workspace.snapshot.files:
            if path not in but and not workspace.why_skipped(path):
                self.mask.learn(workspace.notes.read_uncached(path))

    def require_full_search(self) -> None:
        """For commands that need the notes' text, which is all masked once a search for secrets has stopped short."""
        for path in self.mask.half_searched:
            reason = Message("secrets.search-stopped", path=FilePath(path), limit=limits.SECRETS)
            raise AuditError(self.renderer.render(reason))

    def _quoting(self, record: RunRecord, policy: Policy) -> set[str]:
        """What may quote a note: the families of the problems that do, and the filters that add findings later."""
        quoting = {rule.family for rule, problem in record.problems if any(place.size for place in problem.places)}
        if self.scope.has_review and any(rule.family != "secrets" for rule in self.rules):
            quoting.add("review")
        if record.with_allows and (rule := policy.rule_with("check_allows")):
            quoting.add(rule.family)
        return quoting
