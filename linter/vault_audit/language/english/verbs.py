"""English verbs: those that name a step of work, and the forms of the past tense."""

from vault_audit.patterns import word_list


def action_verbs() -> frozenset[str]:
    return word_class("actions")


def word_class(name: str) -> frozenset[str]:
    """A list of `placement.yaml`."""
    return word_list(f"placement.{name}")


def is_past_form(word: str) -> bool:
    is_regular = word.endswith("ed") and not word.endswith("eed") and len(word) > len("red") and "-" not in word[3:]
    return (is_regular and word not in word_class("states")) or word in word_class("irregular_past")


def is_action_stem(stem: str) -> bool:
    """Whether what is left before "-ing" or "-ed" is a verb of work, as in "writ-ing" and "debugg-ing"."""
    return not action_verbs().isdisjoint((stem, stem + "e", stem[:-1], stem.removeprefix("re")))
