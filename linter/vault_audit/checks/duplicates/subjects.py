"""The same words said of different things: a field of two vans, a line in the notes of two days."""

import re
from typing import NamedTuple

from vault_audit.checks.duplicates.corpus import Copy
from vault_audit.language.labels import split_labels
from vault_audit.language.markup import without_emphasis
from vault_audit.language.mood import is_instruction
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths
from vault_audit.workspace.names import folder_kind, note_kind
from vault_audit.workspace.workspace import Workspace

_FIELD = r"(?m)^[\s>*_+-]*([^\s:：|#`*][^:：|\n`*]{0,30})[*_]*[:：]+[*_]*[ \t]*[^\s/]"
_HEADING = r"(?m)^#{2,6} +(.+)"
_THIS_FILE = (
    r"(?i)\bthis (?:file|note|document|page)\b"
    r"|^[\W_]*(?:(?:last )?(?:updated|modified|reviewed)|最[終后後]更新|更新日)\w?[*_]*[:：]"
    r"|(?:この|(?<![一-龠])[本当此])(?:ファイル|ノート|文書|ドキュメント|メモ(?!リ)|ページ|文件)"
)
_LOG_NAME = r"(?i)(?<![a-z])(?:(?:change)?log|journal|history)(?![a-z])|ログ|履歴|日誌"
_DAY = r"[\W_]*20\d\d[-/年]\d\d?[-/月]\d"
# What a line is about, in bold before an arrow or a dash.
_BOLD_LEAD = r"\*\*([^*\n]{1,40})\*\* ?[→—–]"
_ITEM = r"(?m)^([ \t]*)(?:[-*+]|\d+[.)]) .*"
# Two notes with so many fields or headings in common were made from one form.
_PARTS_OF_A_FORM = 2
_LABEL_REACH = 250
_PARENT_REACH = 2000


class NoteForm(NamedTuple):
    """The labels of a note's fields, and its subheadings."""

    fields: frozenset[str]
    headings: frozenset[str]


def are_about_other_things(workspace: Workspace, first: Copy, second: Copy) -> bool:
    if _is_log_entry(first) or _is_log_entry(second):
        return True
    if first.at.path == second.at.path:
        return _are_in_other_records(first, second)
    if all(re.search(_THIS_FILE, copy.statement.text) for copy in (first, second)):
        return True
    if _are_of_two_agents(workspace, first.at.path, second.at.path):
        return True
    if {first.source.role, second.source.role} == {"soul", "user"}:
        # The agent has a name, and so has the user.
        return _is_field(first) and _is_field(second) and _is_own(first)
    if not (_may_describe_a_thing(first) and _may_describe_a_thing(second)):
        return False
    if _are_numbered_alike(first.at.path, second.at.path):
        return True
    are_siblings = paths.parent(first.at.path) == paths.parent(second.at.path)
    are_fields = _is_field(first) and _is_field(second)
    if are_fields and are_siblings:
        return True
    is_description = are_fields or not is_instruction(first.statement.text)
    return is_description and _forms_are_alike(workspace, first, second)


def _is_log_entry(copy: Copy) -> bool:
    """A log's line says what held on its day, and stays when the rule moves on."""
    is_in_log = copy.source.role == "vault" and re.search(_LOG_NAME, paths.stem(copy.at.path)) is not None
    return is_in_log and re.match(_DAY, copy.statement.passage.text) is not None


def _are_of_two_agents(workspace: Workspace, path: str, other: str) -> bool:
    """Each agent of a team has a soul and a user file of its own."""
    files = [workspace.host_files.get(one) for one in (path, other)]
    are_personal = all(file and file.role in ("soul", "user") for file in files)
    return are_personal and not any(path in agent.files and other in agent.files for agent in workspace.agents)


def _is_own(copy: Copy) -> bool:
    return re.search("name|pronoun|role|名前|役割", _label(copy.statement.text)) is not None


def _may_describe_a_thing(copy: Copy) -> bool:
    """A note that is read for what it describes. System notes and rule notes hold rules, whatever their form."""
    path = copy.at.path
    holds_rules = note_kind(path) == "rules" or folder_kind(paths.parent(path)) in ("system", "rules")
    return copy.source.role in ("vault", "import") and not holds_rules


def _are_numbered_alike(path: str, other: str) -> bool:
    """As the days of a journal are, or the chapters of a memoir."""
    return re.sub(r"\d+", "", paths.name(path)) == re.sub(r"\d+", "", paths.name(other)) and (
        paths.name(path) != paths.name(other)
    )


def _forms_are_alike(workspace: Workspace, first: Copy, second: Copy) -> bool:
    ours, theirs = (workspace.notes.derived(copy.at.note, _form_of) for copy in (first, second))
    if _title_of(first.at.note) == _title_of(second.at.note):
        return False
    return len(ours.fields & theirs.fields) + len(ours.headings & theirs.headings) >= _PARTS_OF_A_FORM


def _form_of(note: Note) -> NoteForm:
    body = note.text[note.front.body_start :].casefold()
    return NoteForm(frozenset(re.findall(_FIELD, body)), frozenset(re.findall(_HEADING, body)))


def _title_of(note: Note) -> str:
    title = re.search(r"(?m)^# +(.+)", note.text)
    return title[1] if title else note.path


def _are_in_other_records(first: Copy, second: Copy) -> bool:
    """Within one file: under labels that name different things, or as one field under two headings."""
    parents = _parent_item(first), _parent_item(second)
    if parents[0] == _line(second) or parents[1] == _line(first):
        return True  # a remark under an item uses its words
    if is_instruction(first.statement.text) and is_instruction(second.statement.text):
        return False
    if parents[0] and parents[1] and _is_field(first) and parents[0].text != parents[1].text:
        return True
    ours, theirs = first.statement.passage, second.statement.passage
    if _is_field(first) and _label(first.statement.text) == _label(second.statement.text):
        return first.is_whole_passage and bool(ours.heading and theirs.heading) and ours.heading != theirs.heading
    labels = _subject(ours.text), _subject(theirs.text)
    # A date says when, and names no other thing.
    return _differ(*labels) and not any(re.search(r"20\d\d", label) for label in labels)


def _line(copy: Copy) -> Span:
    return copy.at.note.line_at(copy.statement.passage.block.start)


def _parent_item(copy: Copy) -> Span | None:
    """The line of the list item that it is nested under."""
    block, line = copy.statement.passage.block, _line(copy)
    if block.kind != "item" or block.level == 1:
        return None
    indent = len(line.text) - len(line.text.lstrip())
    above = re.compile(_ITEM).finditer(line.note.text, max(line.start - _PARENT_REACH, 0), line.start)
    outer = [item for item in above if len(item[1]) < indent]
    return line.note.span(*outer[-1].span()) if outer else None


def _differ(label: str, other: str) -> bool:
    ours, theirs = label.casefold().strip(), other.casefold().strip()
    return bool(ours and theirs) and ours not in theirs and theirs not in ours


def _label(text: str) -> str:
    return split_labels(without_emphasis(text[:_LABEL_REACH])).label.casefold()


def _subject(text: str) -> str:
    lead = re.match(_BOLD_LEAD, text)
    return lead[1] if lead else _label(text)


def _is_field(copy: Copy) -> bool:
    is_cell = copy.statement.passage.block.kind == "cell"
    return is_cell or bool(_label(copy.statement.text))
