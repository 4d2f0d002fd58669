"""A rule's page in the reader's language. `rules/ja/` has the Japanese text; the examples serve both."""

import re
from collections.abc import Iterator

from vault_audit.config.catalog import Rule
from vault_audit.messages.message import Language
from vault_audit.messages.renderer import localize
from vault_audit.resources import list_resources, read_resource

_EXAMPLES = "\n## Examples\n"
_EXAMPLE_TITLE = re.compile(r"^### (Reported at .*|Not reported.*)$", re.MULTILINE)
_COMMITTED = "` as last committed\n"
_EXAMPLE_FILE = re.compile(r"^`[^`\n]+`(?: as last committed)?\n\n(`{3,})\w*\n.*?^\1$", re.MULTILINE | re.DOTALL)


def explanation(rule: Rule, language: Language) -> str:
    """What the rule finds, why that matters and how to fix it. In English, if it has not been translated."""
    page = _translation(rule, language)[0] if _is_translated(rule, language) else rule.page.body.partition(_EXAMPLES)[0]
    return page.partition("\n")[2].strip()


def examples(rule: Rule, language: Language) -> str:
    english = rule.page.body.partition(_EXAMPLES)[2]
    if not _is_translated(rule, language):
        return (_EXAMPLES + english).strip()
    _, heading, remarks = _translation(rule, language)
    return "\n\n".join([(heading + remarks).strip(), *_translated_examples(english, language)])


def _is_translated(rule: Rule, language: Language) -> bool:
    return language != "en" and f"{rule.name}.md" in list_resources(language)


def _translation(rule: Rule, language: Language) -> tuple[str, str, str]:
    """A translated page in three parts: its explanation, the examples' heading, and any remarks on the examples."""
    heading = f"\n## {localize(language, 'explain.examples')}\n"
    text, _, remarks = read_resource(f"{language}/{rule.name}.md").partition(heading)
    return text, heading, remarks


def _translated_examples(english: str, language: Language) -> Iterator[str]:
    """Each example's title and files, without the English remarks between them."""
    _, *pieces = _EXAMPLE_TITLE.split(english)
    for title, text in zip(pieces[::2], pieces[1::2], strict=True):
        places = re.findall("`.+?`", title) if title.startswith("Reported") else []
        yield f"### {localize(language, 'explain.reported' if places else 'explain.not-reported', places=places)}"
        committed = f"`{localize(language, 'explain.committed')}\n"
        yield from (file[0].replace(_COMMITTED, committed) for file in _EXAMPLE_FILE.finditer(text))
