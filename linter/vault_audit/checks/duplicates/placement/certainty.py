"""Tell the passages that are plainly misplaced from those that only have a sign of it."""

from collections.abc import Iterable

from vault_audit.checks.duplicates.placement.kinds import BULLET, plain_text
from vault_audit.checks.duplicates.placement.patterns import has_pattern
from vault_audit.checks.duplicates.placement.procedures import COMMAND, INLINE_NUMBER, split_label
from vault_audit.checks.duplicates.placement.records import names_a_day
from vault_audit.language.mood import count_past_clauses
from vault_audit.notes.dates import opens_with_date

_FEWEST_STEPS = 3
# Fewer steps in a persona are a habit, kept there on purpose.
_FEWEST_STEPS_IN_A_PERSONA = 4
# In bytes, which are fair to Japanese. A shorter line with a date may be a field or an appointment.
_SHORTEST_RECORD = 80
# So many clauses in the past tense tell a story.
_STORY = 3
_LONGEST_READ = 4000


def is_plainly_misplaced(entry: str, heading: str, kind: str, in_persona: bool) -> bool:
    """Whether a passage that was found to be of this kind leaves little room for another reading."""
    text, heading = plain_text(entry[:_LONGEST_READ]), plain_text(heading[:_LONGEST_READ])
    if kind == "procedure":
        return _is_set_out_as_steps(text, heading, in_persona)
    if kind not in ("log", "temporary"):
        return True
    if kind == "log" and _is_mostly_undated_list(text) and not names_a_day(heading):
        return False
    text = BULLET.sub("", text)
    # One line of a day's history is no state of work; the section is what should move.
    if kind == "temporary" and names_a_day(heading) and "\n" not in text and _is_only_past(text):
        return False
    # A persona tells where it came from, and a lesson what taught it. A line that opens with its day is a diary's.
    if (in_persona or has_pattern("standing_title", heading)) and not opens_with_date(text):
        return False
    return kind == "temporary" or _is_record(text, heading)


def _is_only_past(text: str) -> bool:
    return count_past_clauses(text) > 0 and not has_pattern("unfinished", text)


def is_lesson(text: str, headings: Iterable[str]) -> bool:
    """Whether it stands, however deep, under a heading such as "Lessons", or has a part that is labelled so."""
    has_moral = has_pattern("moral", plain_text(text[:_LONGEST_READ]))
    return has_moral or any(has_pattern("lesson_title", heading) for heading in headings)


def _is_set_out_as_steps(text: str, heading: str, in_persona: bool) -> bool:
    """Verbs or arrows in one sentence may as well be a motto, a wish or a summary."""
    steps = max(len(BULLET.findall(text)), len(INLINE_NUMBER.findall(text)))
    if COMMAND.search(text) or steps >= (_FEWEST_STEPS_IN_A_PERSONA if in_persona else _FEWEST_STEPS):
        return True
    return has_pattern("procedure_title", split_label(text)[0] or heading)


def _is_mostly_undated_list(text: str) -> bool:
    """One dated fact among others does not make a diary of them."""
    lead_in, *items = BULLET.split(text)
    return not lead_in and 0 < 2 * sum(map(names_a_day, items)) < len(items)


def _is_record(text: str, heading: str) -> bool:
    past = count_past_clauses(text)
    if not (names_a_day(text) or names_a_day(heading)):
        return past >= _STORY
    return past > 0 or has_pattern("outcome", text) or len(text.encode()) >= _SHORTEST_RECORD
