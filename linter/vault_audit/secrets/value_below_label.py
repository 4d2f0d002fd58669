"""Values on the lines below their label: under a heading, in a list, or in answer to a question."""

from collections.abc import Iterator

from vault_audit.secrets.candidates import NEAR_REACH, REACH, Candidate, line_end
from vault_audit.secrets.labels import SecretLabel, Wording
from vault_audit.secrets.model import TextRange
from vault_audit.secrets.spelling import Spelling, spelling
from vault_audit.secrets.value_beside_label import accepted_at, spaced_password_at
from vault_audit.secrets.vocabulary import phrase

_MOST_FILLER_LINES = 4
_MOST_OTHER_ENTRIES = 3
_LONGEST_QUESTION = 60


def on_lines_below(label: SecretLabel) -> Iterator[TextRange]:
    rest = label.after
    is_title = phrase("announces").match(rest) is not None
    is_question = len(rest) <= _LONGEST_QUESTION and phrase("asks").search(rest) is not None
    names_an_id = label.family == "key" and phrase("identifier").search(rest) is not None
    is_python_statement = label.word == "pass" and not rest.strip()
    if not (is_title or is_question) or names_an_id or is_python_statement:
        return
    wording = Wording.STATED if is_title and label.family == "pin" else Wording.BESIDE
    if is_title and rest.rstrip("* ").endswith(":") and "phrase" in label.word:
        wording = Wording.STATED
    passed = 0
    for start in _lines_with_content(label.text, label.end + len(rest)):
        entry = phrase("named-line-start").match(label.text, start, line_end(label.text, start))
        if entry and not _heads_entry(label, rest, entry[0]):
            entry = None
        if value := _sole_value(label, start, wording) or (entry and _named_value(label, entry["name"], entry.end())):
            yield value.span
            continue
        passed += 1
        if not entry or not is_title or passed > _MOST_OTHER_ENTRIES:
            return


def _heads_entry(label: SecretLabel, rest: str, entry: str) -> bool:
    """Whether a `name: value` line comes under the label, and is not merely the next field after an empty one."""
    if "?" in rest or not rest.isascii():
        return True
    is_heading = label.before.startswith("#") or label.word.endswith("s") or "一覧" in rest
    return ":" not in label.before and (is_heading or entry.lstrip("> ").startswith(("- ", "* ", "・")))


def _lines_with_content(text: str, position: int) -> Iterator[int]:
    """Where each following line starts, passing over a few blank lines and fences."""
    fillers = 0
    while fillers <= _MOST_FILLER_LINES and (position := text.find("\n", position, position + REACH) + 1):
        if phrase("filler-line").match(text, position):
            fillers += 1
        else:
            fillers = 0
            yield position


def _sole_value(label: SecretLabel, start: int, wording: Wording) -> Candidate | None:
    lead = phrase("line-start").match(label.text, start)
    value = accepted_at(label, lead.end() if lead else start, wording)
    if value and _ends_entry(label.text, value):
        return value
    # Only a password's own first word can show that the line is not a sentence.
    return value and spaced_password_at(label, value.start)


def _named_value(label: SecretLabel, name: str, position: int) -> Candidate | None:
    if phrase("not-list-name").search(name) or phrase("identifier").search(name):
        return None
    if lead := phrase("answer").match(label.text, position):
        position = lead.end()
    value = accepted_at(label, position, Wording.BESIDE)
    if value and " " in value.text and spelling(value.text) == Spelling.WORD and "phrase" not in label.word:
        return None  # after a name, plain words are what that person said or is to do
    return value if value and _ends_entry(label.text, value) else None


def _ends_entry(text: str, value: Candidate) -> bool:
    return len(value.text) >= NEAR_REACH or phrase("alone").match(text, value.after) is not None
