"""The digests by which a stored review knows the lines that a model has read."""

from collections import Counter

from vault_audit.engine.audit import Audit
from vault_audit.engine.fingerprints import fingerprint
from vault_audit.filters.review.stored import read_review
from vault_audit.notes.mask import SecretMask
from vault_audit.notes.note import Note

# The skill that `init --agent` installs.
SKILL_NAME = "vault-audit-memory"
_DIGEST_LENGTH = 6
# A smaller memory is read at a glance, so its owner is not asked to have it reviewed a first time.
_CHARS_WORTH_A_REVIEW = 2000


def short_digest(*parts: object) -> str:
    return fingerprint(*parts)[:_DIGEST_LENGTH]


def line_digests(note: Note, mask: SecretMask) -> dict[int, str]:
    """The digest of each line that has text, by number. A second copy of a line has another digest."""
    digests, repeats = {}, Counter[str]()
    for number, line in enumerate(mask.of(note).slice().split("\n"), 1):
        if text := line.rstrip():
            repeats[text] += 1
            digests[number] = short_digest(short_digest(text), repeats[text])
    return digests


def needs_review(audit: Audit) -> bool:
    """Whether the owner's always-read text has lines that no review has seen."""
    workspace, fingerprinter = audit.workspace, audit.fingerprinter
    texts = [one.span for one in workspace.map.always_read if not one.is_daily_log and is_reviewable(audit, one.path)]
    if not audit.scope.has_review:
        return sum(span.size for span in texts) >= _CHARS_WORTH_A_REVIEW
    seen = read_review(audit.scope).seen
    for note, start, end in texts:
        known = seen.get(fingerprinter.portable(note.path), frozenset())
        new = (note.line(number) for number, one in line_digests(note, fingerprinter.mask).items() if one not in known)
        if any(start <= line.start < end and workspace.origins.at(line) != "stock" for line in new):
            return True
    return False


def is_reviewable(audit: Audit, path: str) -> bool:
    return why_left_out(audit, path) is None


def why_left_out(audit: Audit, path: str) -> str | None:
    """The reason for which a file that an agent reads is kept back from a model, if there is one."""
    workspace = audit.workspace
    if workspace.why_skipped(path) or workspace.is_archived(path):
        return "excluded"
    if workspace.notes.note(path).read_error:
        return "unreadable"
    return None if workspace.origin(path) == "owner" and not path.endswith(f"/{SKILL_NAME}/SKILL.md") else "foreign"
