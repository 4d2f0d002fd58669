"""The patterns for each family of labels in `secret-labels.yaml`."""

from functools import cache

from vault_audit.resources import load_data
from vault_audit.secrets.re2_search import compiled


def label_pattern(family: str, *, word_start: str = r"\b|_") -> str:
    pattern = "|".join(load_data("secret-labels")["labels"][family])
    return pattern.replace(">", r"(?:\b|_)").replace("<", f"(?:{word_start})")


def is_promising(family: str, utf8: bytes) -> bool:
    """Whether a file holds one of the family's labels, along with something that could be its value."""
    return compiled(_screen(family)).search(utf8) is not None


@cache
def _screen(family: str) -> str:
    # JSON escapes have not been undone yet, so a word may start after `\n`.
    label = label_pattern(family, word_start=r"\b|_|\\[nt]")
    data = load_data("secret-labels")
    screen: str = data["screens"].get(family, "LABEL")
    return screen.replace("GENERATED", f"(?:{data['generated']})").replace("LABEL", f"(?:{label})")
