"""The one place that grades a secret, for audits, hooks, the guard and `history`."""

from collections.abc import Mapping
from typing import NamedTuple

from vault_audit.checks.model import Problem, Related
from vault_audit.checks.secrets import files
from vault_audit.checks.secrets.doubt import is_in_doubt, is_probably_harmless
from vault_audit.checks.secrets.reportable import reportable
from vault_audit.checks.secrets.samples import is_plain_login
from vault_audit.grouping import group_by
from vault_audit.messages.message import Message, Value
from vault_audit.notes.note import Note
from vault_audit.secrets import Confidence, Secret
from vault_audit.workspace.folder_origins import Origin
from vault_audit.workspace.workspace import Workspace

RULE_OF_KIND = {"token": "secret-token", "password": "secret-password"}
# A log may repeat one key on every line.
_MOST_RELATED = 20


class GradedSecret(NamedTuple):
    """One value that a file is reported for. It is as sure as its surest place."""

    value: str
    # The first place that is reported, and all the places of the value.
    secret: Secret
    places: list[Secret]
    # At most a warning.
    is_in_doubt: bool
    # Only `info`: a sample or an id, more likely than a credential.
    is_probably_harmless: bool

    @property
    def name(self) -> Value:
        """What a message calls it."""
        names = (self.places[-1] if self.places[-1].past_limit else self.places[0]).names
        return Message("secrets.possible", name=names) if self.is_probably_harmless else names

    def problem(self, note: Note, message: Message, help_text: Message) -> Problem:
        first, *later = [note.span(place.start, place.end) for place in self.places]
        return Problem(
            first,
            message,
            help_text,
            related=[Related(place, Message("again")) for place in later[:_MOST_RELATED]],
            identity=digest(self.places[0], self.value),
            weight=len(later),
            uncertain=self.is_in_doubt,
            minor=self.is_probably_harmless,
            secret="" if self.places[0].prefix else self.value,
        )


def graded_secrets(note: Note, workspace: Workspace) -> list[GradedSecret]:
    """The values to report in a file, or in an earlier version of one."""
    if not note.secrets:
        return []
    origin = workspace.origins.of(note.path, note)
    places, reported = _by_value(note, note.secrets), _by_value(note, _reported(note, workspace, origin))
    return [
        GradedSecret(
            value,
            secrets[0],
            places[kind, value],
            all(is_in_doubt(note, origin, secret) for secret in secrets),
            all(is_probably_harmless(note, origin, secret) for secret in secrets),
        )
        for (kind, value), secrets in reported.items()
    ]


def stops_change(rule: str, problem: Problem, severity: str, origin: Origin, earlier: Mapping[str, str]) -> bool:
    """Whether a finding stops a commit, a push or an agent's write: a new secret does so even as a warning.

    `earlier` has the text of the changed files before the change, by path. A manual that arrives whole brings its
    samples with it, but a value that is added to one afterwards is the owner's.
    """
    is_new_manual = origin in files.INSTALLED and problem.at.note.is_markdown and problem.at.path not in earlier
    is_real = severity == "error" or (severity == "warning" and not (problem.minor or is_new_manual))
    if rule not in RULE_OF_KIND.values() or not is_real:
        return False
    value = problem.secret or problem.at.text
    return not value or not any(value in text for text in earlier.values())


def digest(secret: Secret, value: str) -> str:
    """A value's identity. One that a person may have chosen gives 8 bits, too few to guess it by."""
    from hashlib import sha256  # slow to import, and most runs find no secret

    return sha256(value.encode("utf-8", "replace")).hexdigest()[: 32 if secret.prefix else 2]


def _reported(note: Note, workspace: Workspace, origin: Origin) -> list[Secret]:
    secrets = reportable(note, origin)
    if not note.is_markdown and (note.is_binary or files.is_bundled(note.path, workspace.roots)):
        return [secret for secret in secrets if secret.confidence == Confidence.CERTAIN]
    logins = [secret for secret in note.secrets if origin == "owner" and is_plain_login(note, secret)]
    if logins and _is_run_by_agent(note, workspace):
        # Even a password that repeats the user's name is no sample there.
        return sorted({secret.start: secret for secret in (*secrets, *logins)}.values(), key=lambda one: one.start)
    return secrets


def _is_run_by_agent(note: Note, workspace: Workspace) -> bool:
    is_manual = any(manual.path == note.path for agent in workspace.agents for manual in agent.manuals)
    return is_manual or workspace.tier(note.path) in ("host", "always-read")


def _by_value(note: Note, secrets: list[Secret]) -> dict[tuple[str, str], list[Secret]]:
    return group_by(secrets, lambda secret: (secret.kind, note.text[secret.start : secret.end]))
