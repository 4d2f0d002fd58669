"""What must stay loaded, however long its file is."""

import re
from collections.abc import Iterator
from functools import lru_cache

from vault_audit.language.english.verbs import action_verbs
from vault_audit.language.markup import CLAUSE_BREAK
from vault_audit.language.sentences import is_prohibition, split_sentences
from vault_audit.notes.chunks import LIST_ITEM
from vault_audit.notes.cues import has_cue
from vault_audit.notes.inline import blank
from vault_audit.notes.note import Note, Span
from vault_audit.notes.reading_lists import find_requests
from vault_audit.notes.reading_words import names_first_step, names_session_start, shape_of
from vault_audit.workspace.pointers import has_pointer
from vault_audit.workspace.workspace import Workspace

# A colon ends a label here even inside its bold marks.
_CLAUSE_BREAK = re.compile(rf"{CLAUSE_BREAK}|[:|(（]| \d{{1,2}}[.)] ")
_QUOTED = re.compile(r'`[^`\n]*`|"[^"\n]*"|“[^”\n]*”|「[^」\n]*」')
_WRAPPED = re.compile(r"\n[ \t>]*(?=[a-z])")
_OPENING_MARKS = re.compile(
    rf"^[\s>]*(?:{LIST_ITEM.pattern})?\s*(?:\[[ xX]\]|\[!(?!important|danger|caution)\w+\])?", re.I
)
_BOLD_LABEL = re.compile(r"^\s*\*\*[^*]{1,40}(?::\*\*|\*\*:)(?= *\w)")
_DETAIL = r"`[^`\n]+`|\w[/\\]\w[\w.-]*[/\\.]\w|https?://|\s--[a-z]|\w=\S|[a-z]_[a-z]|\w\.(?:py|sh|json|ya?ml|toml)\b"
_OPEN_TASK = re.compile(r"^\s*[-*+] \[ \]", re.MULTILINE)
_BLOCK_MARK = re.compile(r"\b(?:(start|begin)|end)\b", re.IGNORECASE)


def _sentences(span: Span) -> Iterator[str]:
    """Its sentences, without program code, and without words that are only quoted."""
    code = [
        (max(fence.start - span.start, 0), fence.end - span.start)
        for fence in span.note.outline.fences
        if not fence.holds_prose and span.start < fence.end and fence.start < span.end
    ]
    for line in _WRAPPED.sub(" ", _QUOTED.sub("it", blank(span.text, code))).split("\n"):
        text = _OPENING_MARKS.sub("", line)
        yield from (text[start:end] for start, end in split_sentences(text))


def _has_clause(cue: str, span: Span) -> bool:
    return any(has_cue(cue, clause) for sentence in _sentences(span) for clause in _CLAUSE_BREAK.split(sentence))


def forbids(span: Span) -> bool:
    """Whether it holds a prohibition or a safety rule, or stands under a heading that makes it one."""
    return _has_clause("tidy.forbids", span) or any(map(is_prohibition, span.note.outline.headings_over(span.start)))


def binds(span: Span) -> bool:
    """Whether it holds a rule that the agent must know before it could know to look for it."""
    return forbids(span) or _has_clause("tidy.obliges", span)


def mentions_a_rule(span: Span) -> bool:
    """Whether a word that forbids or obliges stands anywhere in it. An entry's terse style hides rules from `binds`."""
    return any(has_cue("tidy.rule-word", sentence) for sentence in _sentences(span))


def count_details(span: Span) -> int:
    """How many pieces of code, paths, addresses, options and settings it has: what only work on one thing calls for."""
    return len(re.findall(_DETAIL, span.text))


def has_open_task(span: Span) -> bool:
    return _OPEN_TASK.search(span.text) is not None


def advice_share(span: Span) -> float:
    """How much of it tells the agent what to do, as against how things are."""
    return sum(map(len, filter(_is_advice, _sentences(span)))) / max(span.size, 1)


def opens_with_standing_order(span: Span) -> bool:
    first = next(_sentences(span), "")
    return has_cue("tidy.standing-order", first) and _is_advice(first)


def _is_advice(sentence: str) -> bool:
    sentence = _BOLD_LABEL.sub("", sentence)
    has_occasion = has_cue("tidy.standing-order", sentence)
    clauses = _CLAUSE_BREAK.split(sentence) if has_occasion else [sentence]
    return has_cue("tidy.advises", sentence) or any(map(_opens_with_a_verb, clauses))


def _opens_with_a_verb(sentence: str) -> bool:
    first = re.match(r"[\s*_>]*([A-Za-z]+) ", sentence)
    return first is not None and first[1].lower() in action_verbs()


def is_safety_heading(title: str) -> bool:
    return is_prohibition(title) or any(has_cue(cue, title) for cue in ("tidy.safety-heading", "tidy.forbids"))


def is_loaded_heading(title: str) -> bool:
    shape = shape_of(title)
    is_about_start = names_session_start(shape) or names_first_step(shape)
    return is_safety_heading(title) or has_cue("tidy.loaded-heading", title) or is_about_start


def is_needed_in_place(title: str) -> bool:
    """Whether a section is wanted in most tasks, or is one step among others."""
    return has_cue("tidy.everyday-heading", title) or has_cue("tidy.sequence-heading", title)


def orders_reading(workspace: Workspace, span: Span) -> bool:
    """Whether it names a note to read at every start."""
    return any(
        span.holds(listed.reference.start)
        for listed in workspace.notes.derived(span.note, find_requests)
        if listed.is_sure
    )


def is_wiring(workspace: Workspace, span: Span) -> bool:
    """Whether it imports or points to other text, or is kept up by a program."""
    imports = (at.start for agent in workspace.agents for at, _ in agent.imports if at.path == span.path)
    marked = _marked(span.note)
    is_marked = any(start < span.end and span.start < end for start, end in marked)
    return is_marked or has_pointer(span.text) or any(map(span.holds, imports))


@lru_cache(maxsize=8)
def _marked(note: Note) -> list[tuple[int, int]]:
    """Comments, and the blocks between a start comment and an end comment."""
    found, opened = [], None
    for start, end in note.outline.comments:
        mark = _BLOCK_MARK.search(note.text[start:end].replace("_", " "))
        found.append((opened if opened is not None and mark and not mark[1] else start, end))
        if mark:
            opened = start if mark[1] else None
    return found
