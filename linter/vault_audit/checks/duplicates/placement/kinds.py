"""Tells by its wording what kind of text a passage is, if it belongs in another tier."""

import re
import unicodedata
from typing import Literal

from vault_audit.checks.duplicates.placement.patterns import has_pattern, placement_pattern
from vault_audit.checks.duplicates.placement.procedures import is_procedure, split_label
from vault_audit.checks.duplicates.placement.records import passing_kind
from vault_audit.language.markup import LIST_MARKER, URL, without_emphasis
from vault_audit.language.mood import is_instruction

Misplaced = Literal["procedure", "log", "temporary", "urls", "spec", "repository"]

# The start of an entry tells its kind.
_LONGEST_ENTRY = 4000
# In bytes, which are fair to Japanese.
_SHORTEST_SPEC = 30
_FEWEST_PARTS = 3
_LONGEST_SUBJECT = 40
_TEXT_BESIDE_URL = 60
_PLACEHOLDER = r"\[[^\[\]\d]*\]|<[^<>]*>|\{+[^{}]*\}+"
BULLET = re.compile(rf"^ *(?:{LIST_MARKER}|> +)", re.MULTILINE)


def misplaced_kind(entry: str, heading: str = "") -> Misplaced | None:
    """What an entry, paragraph or list of SOUL.md, MEMORY.md or USER.md is, if it belongs somewhere else."""
    text, heading = plain_text(entry[:_LONGEST_ENTRY]), plain_text(heading[:200])
    if re.fullmatch(_PLACEHOLDER, text):
        return None
    if _is_url_list(text):
        return "urls"
    text = re.sub(URL, "URL", text)
    if is_procedure(text, heading):
        return "procedure"
    text = BULLET.sub("", text)
    if _is_specification(text.replace("`", "").replace("\n", " ")):
        return "spec"
    if _is_repository_rules(text, heading):
        return "repository"
    return _passing_kind(text.splitlines())


def plain_text(text: str) -> str:
    """The text in normal form, without emphasis."""
    # Normalising would turn ① into a bare digit.
    text = re.sub("[①-⑨]", lambda mark: f"({unicodedata.digit(mark[0])}) ", text)
    text = unicodedata.normalize("NFKC", text).replace("’", "'").replace("\r", "")
    return without_emphasis(text).strip()


def _is_url_list(text: str) -> bool:
    rest, count = re.subn(URL, "", text)
    return count >= (2 if has_pattern("url_title", rest) else 3) and len(rest) <= _TEXT_BESIDE_URL * count


def _is_specification(text: str) -> bool:
    """Whether it is a contract, or a titled or structured thing with a list of its parts."""
    label, body = split_label(text)
    if has_pattern("endpoint", text) or (has_pattern("spec_title", label) and len(body.encode()) >= _SHORTEST_SPEC):
        return True
    sentence = re.split(r"\. |。", text, maxsplit=1)[0]
    opening, *parts = re.split("[,、]", sentence)
    if len(parts) + 1 < _FEWEST_PARTS:
        return False
    subject = opening[:_LONGEST_SUBJECT]
    if has_pattern("interface", subject):
        return has_pattern("requirement", sentence)
    return has_pattern("structure", re.split("[:(]", subject)[0]) and not is_instruction(sentence)


def _is_repository_rules(text: str, heading: str) -> bool:
    """Whether it gives several instructions for one repository. One is a short rule, which memory may hold."""
    names_one = has_pattern("repository", text.partition("\n")[0]) or has_pattern("repository", heading)
    return names_one and len(placement_pattern("directive").findall(text)) > 1


def _passing_kind(lines: list[str]) -> Misplaced | None:
    """The kind of the first line, or of at least half of the lines."""
    kinds = [passing_kind(line) for line in lines]
    if not any(kinds) or not (kinds[0] or 2 * sum(map(bool, kinds)) >= len(kinds)):
        return None
    return next(filter(None, kinds))
