"""Recognise content that belongs in another tier."""

import re
import unicodedata
from typing import Literal

from vault_audit.language.markup import LIST_MARKER, LONGEST_STATEMENT, URL, without_emphasis
from vault_audit.language.placement.patterns import has_pattern, named_pattern
from vault_audit.language.placement.procedures import is_procedure

Misplaced = Literal["procedure", "log", "temporary", "urls", "spec", "repository"]

# The start of an entry tells its kind.
_LONGEST_ENTRY = 4000
_BULLET = re.compile(rf"^ *{LIST_MARKER}", re.MULTILINE)


def misplaced_kind(entry: str, heading: str = "") -> Misplaced | None:
    """What an entry, paragraph or list of SOUL.md, MEMORY.md or USER.md is, if it belongs somewhere else."""
    text, heading = _plain(entry[:_LONGEST_ENTRY]), _plain(heading[:200])
    if _is_url_list(text):
        return "urls"
    text = re.sub(URL, "URL", text)
    if is_procedure(text, heading):
        return "procedure"
    text = _BULLET.sub("", text)
    if has_pattern("spec", text.replace("`", "").replace("\n", " ")):
        return "spec"
    if (has_pattern("repository", text.partition("\n")[0]) or has_pattern("repository", heading)) and _has_directives(
        text
    ):
        return "repository"
    lines = text.splitlines()
    if has_pattern("log_title", text) or 2 * sum(map(_is_record, lines)) >= max(len(lines), 1):
        return "log"
    passing = [line for line in lines if has_pattern("unfinished", line) or has_pattern("result", line)]
    if passing and (passing[0] == lines[0] or 2 * len(passing) >= len(lines)) and not has_pattern("conditional", text):
        return "temporary"
    return None


def personal_kind(sentence: str) -> Literal["preference", "persona"] | None:
    """Whether a sentence in a skill describes the user or the agent in general, and not the skill's task."""
    if len(sentence) > LONGEST_STATEMENT:
        return None
    text = _BULLET.sub("", _plain(sentence))
    # A list item in lower case completes a lead-in such as "Use this skill when:".
    if text[:1].islower() or has_pattern("task_bound", text):
        return None
    if has_pattern("preference", text) and has_pattern("general", text):
        return "preference"
    return "persona" if has_pattern("persona", text) else None


def _plain(text: str) -> str:
    # Normalising would turn ① into a bare digit.
    text = re.sub("[①-⑨]", lambda mark: f"({unicodedata.digit(mark[0])}) ", text)
    text = unicodedata.normalize("NFKC", text).replace("’", "'").replace("\r", "")
    return without_emphasis(text).strip()


def _is_url_list(text: str) -> bool:
    rest, count = re.subn(URL, "", text)
    return count >= (2 if has_pattern("url_title", rest) else 3) and len(rest) <= 60 * count


def _has_directives(text: str) -> bool:
    """One instruction about a repository is a short rule, which memory may hold."""
    return len(named_pattern("directive").findall(text)) >= 2


def _is_record(line: str) -> bool:
    """Whether a line tells what happened on one occasion."""
    line = re.sub(r"`[^`]*`", "code", line)
    # A closing "(confirmed 2026-03-01)" dates a fact; it does not make it an event.
    opening = re.split(r"\. |。", re.sub(r"(?<=.)\([^()]*\)(?!:)", "", line), maxsplit=1)[0]
    if not (has_pattern("date", opening) or has_pattern("recently", opening)):
        return False
    if has_pattern("lasting", line.rstrip("。")) or has_pattern("conditional", line.rstrip("。")):
        return False
    return has_pattern("event", re.sub(r"\b(?:is|are|be) \w+ed\b", "", line))
