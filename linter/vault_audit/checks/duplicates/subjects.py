"""What a sentence is about, as far as its place tells. The same words can be said of different things."""

import re

from vault_audit.checks.duplicates.corpus import Copy
from vault_audit.language.labels import split_labels
from vault_audit.language.markup import LIST_MARKER, without_emphasis
from vault_audit.language.mood import has_rule_word, lacks_a_subject, opens_with_pronoun, surely_tells_the_past
from vault_audit.notes.dates import has_date, opens_with_date, without_dates
from vault_audit.patterns import named_pattern
from vault_audit.sources import paths

# How far from a sentence its label, its parent item or a file's name is sought.
_REACH = 1500
# A heading, a line that leads into a list, or the end of a memory entry.
_NEW_SECTION = r"\n(?:[#§]|\S.{0,60}[:：][*_]*(?=\n))"
# Two fields with this share of their words in common, label included, say the same.
_ONE_VALUE = 0.8
# What a line is about, in bold before an arrow or a dash.
_BOLD_LEAD = r"\*\*([^*\n]{1,40})\*\* ?[→—–-]"


def label_of(text: str) -> str:
    """The label with which a line opens, as in "Port: 80", in lower case."""
    lead = re.match(_BOLD_LEAD, text)
    return (lead[1] if lead else split_labels(without_emphasis(text[:_REACH])).label).casefold().strip()


def is_field(copy: Copy) -> bool:
    """Whether it is a value in a form or table, whose subject is whatever the form or row is about."""
    return copy.passage.block.kind == "cell" or bool(label_of(copy.text))


def is_log_entry(copy: Copy) -> bool:
    """Whether it is in a daily note, or in a dated line of a start-up note. It stays when the rule moves on."""
    return copy.reading.role == "vault" and (has_date(paths.stem(copy.at.path)) or opens_with_date(copy.passage.text))


def is_record(copy: Copy) -> bool:
    """Whether it says what held on one day, and so contradicts nothing."""
    # A field under a dated heading, as in a section on the current state, still claims to hold.
    is_dated = opens_with_date(copy.passage.text) or (has_date(copy.passage.heading) and not is_field(copy))
    return is_log_entry(copy) or ((is_dated or surely_tells_the_past(copy.text)) and not has_rule_word(copy.text))


def are_under_other_days(one: Copy, other: Copy) -> bool:
    """Whether each stands under a heading that opens with another date. The days of a log tell of the same things."""
    ours, theirs = (copy.passage.heading.lstrip("# ") for copy in (one, other))
    return ours != theirs and opens_with_date(ours) and opens_with_date(theirs) and not (one.is_rule or other.is_rule)


def have_other_labels(one: Copy, other: Copy) -> bool:
    """Whether their lines open with labels that name different things. A date names nothing."""
    ours, theirs = (without_dates(label_of(copy.passage.text)).strip() for copy in (one, other))
    return bool(ours and theirs) and ours not in theirs and theirs not in ours


def are_parts_of_forms(one: Copy, other: Copy) -> bool:
    """Whether two fields describe two things: under other headings of one file, or in two start-up notes."""
    if one.at.note is other.at.note:
        return context_of(one) != context_of(other)
    roles = {one.reading.role, other.reading.role}
    return roles in ({"vault"}, {"soul", "user"}) or (
        one.passage.block.kind == "cell" and have_other_subjects(one, other)
    )


def are_in_one_list(one: Copy, other: Copy) -> bool:
    """Whether both are in one section or entry, whose writer saw them side by side."""
    if one.at.note is not other.at.note:
        return False
    start, end = sorted((one.at.start, other.at.start))
    is_near = end - start < _REACH or one.passage.block.kind == "cell"
    return is_near and not re.compile(_NEW_SECTION).search(one.at.note.text, start, end)


def are_in_like_forms(one: Copy, other: Copy) -> bool:
    """Whether they are in two filled-in forms: under other subjects, beside a second field that differs."""
    from vault_audit.language.compare.words import overlap_of, words_of

    ours, theirs = _fields_around(one), _fields_around(other)
    labels = ours.keys() & theirs.keys() - {label_of(one.passage.text), label_of(other.passage.text), ""}
    shares = (overlap_of(words_of(ours[label]), words_of(theirs[label])).of_shorter for label in labels)
    return any(share < _ONE_VALUE for share in shares) and have_other_subjects(one, other)


def _fields_around(copy: Copy) -> dict[str, str]:
    """The lines of its section, by label."""
    text, start = copy.at.note.text, copy.at.start
    above = re.split(_NEW_SECTION, text[max(start - _REACH, 0) : start])[-1]
    below = re.split(_NEW_SECTION, text[start : start + _REACH])[0]
    lines = (re.sub(rf"^\s*{LIST_MARKER}", "", line) for line in (above + below).split("\n"))
    return {label_of(line): line for line in lines}


def speaks_of_its_file(copy: Copy) -> bool:
    return named_pattern("wording.patterns.this-file").search(copy.text) is not None


def leans_on_its_passage(copy: Copy) -> bool:
    """Whether its subject is in the sentence before, as in "It is waiting for approval"."""
    return not copy.opens_passage and (
        opens_with_pronoun(copy.text) or (lacks_a_subject(copy.text) and not copy.is_rule)
    )


def points_to(copy: Copy, other: Copy) -> bool:
    """Whether its passage or heading names the file or skill that the other is in, and the other's does not."""
    return _names(copy, other) and not _names(other, other)


def _names(copy: Copy, other: Copy) -> bool:
    passage, path = copy.passage, paths.composed(other.at.path)
    start = max(copy.at.start - passage.span.start - _REACH, 0)
    text = f"{passage.heading[:_REACH]} {passage.text[start : start + 2 * _REACH]}"
    if other.reading.role == "skill":
        name = re.escape(paths.name(paths.parent(path)))
        return re.search(rf"[`/\[]{name}(?![\w-])|(?<![\w-]){name}[`*]* ?(?:skill|スキル)", text) is not None
    return paths.name(path) in text or f"[[{paths.stem(path)}" in text


def context_of(copy: Copy) -> list[str]:
    """The texts that may name its subject: the note's name, the heading, the row or parent item, the entry's start."""
    passage = copy.passage
    line = copy.at.note.line_at(passage.block.start)
    context = [passage.heading, split_labels(without_emphasis(passage.text[:_REACH])).trail]
    if passage.block.kind == "cell":
        context.append(line.note.text[line.start : min(passage.block.start, line.start + _REACH)])
    elif passage.block.level > 1:
        indent = len(line.text) - len(line.text.lstrip())
        above = line.note.text[max(line.start - _REACH, 0) : line.start]
        context += [
            item for margin, item in re.findall(rf"(?m)^([ \t]*){LIST_MARKER}(.*)", above) if len(margin) < indent
        ][-1:]
    if copy.reading.role == "vault" and copy.reading.is_inferred:
        context.append(paths.stem(copy.at.path))
    if not copy.opens_passage:
        context.append(label_of(passage.text) or passage.text[: min(copy.at.start - passage.span.start, _REACH)])
    return [text for text in context if text]


def subject_words(copy: Copy) -> frozenset[str]:
    """The words of its context, without those that narrow nothing, such as "Rules"."""
    from vault_audit.language.compare.scope import subject_keys

    return frozenset().union(*map(subject_keys, context_of(copy)))


def are_in_other_scopes(one: Copy, other: Copy) -> bool:
    """Whether their contexts name alternatives, such as staging and production."""
    from vault_audit.language.compare.scope import name_alternatives

    return name_alternatives(context_of(one), context_of(other))


def have_other_subjects(one: Copy, other: Copy) -> bool:
    """Whether both have a context that names a subject, and not the same one."""
    ours, theirs = subject_words(one), subject_words(other)
    return bool(ours and theirs) and ours != theirs
