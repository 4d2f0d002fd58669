"""YAML from users, parsed within limits."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from vault_audit import limits
from vault_audit.resources import yaml_loader

if TYPE_CHECKING:
    import yaml


class YamlError(Exception):
    """Invalid YAML. `cause` never quotes the text; `limit` is a key of `unreadable-file` if it is past one."""

    def __init__(self, cause: str, line: int = 0, limit: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.limit = limit


@lru_cache(maxsize=64)  # notes that were made from one template often have the same front matter
def compose(text: str) -> yaml.Node | None:
    """The document as nodes, which keep positions, repeated keys and scalars as written."""
    node: yaml.Node | None = _parse(text, construct=False)
    return node


def load(text: str) -> Any:
    """The document as a host written in Python sees it."""
    return _parse(text, construct=True)


def _parse(text: str, *, construct: bool) -> Any:
    import yaml

    loader = yaml_loader()
    try:
        if "*" in text or sum(map(text.count, "[{-:?")) > limits.YAML_DEPTH:
            _enforce_limits(text, loader)
        return yaml.load(text, loader) if construct else yaml.compose(text, loader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        # Newer builds of the parser have a limit of their own, and look far enough ahead to meet it first.
        if "nesting depth" in (error.problem or ""):
            raise _too_deep(mark.line if mark else 0) from None
        # An unclosed quote or bracket is noticed at the end, and mended where it opens.
        if error.context_mark and ("quoted" in (error.context or "") or "flow" in (error.context or "")):
            mark = error.context_mark
        # Some problems go on to quote the offending text.
        cause = (error.problem or "invalid syntax").split(" for the tag")[0].split("alias '")[0].strip()
        raise YamlError(cause, min(mark.line, text.rstrip().count("\n")) if mark else 0) from None
    except yaml.YAMLError:
        raise YamlError("control characters are not allowed") from None
    except (ValueError, TypeError, AttributeError, KeyError, IndexError, OverflowError):
        raise YamlError("a value does not fit its type") from None


def _too_deep(line: int) -> YamlError:
    return YamlError("nested too deeply", line, "yaml-depth")


def _enforce_limits(text: str, loader: Any) -> None:
    """Go through the events first: the C composer recurses, and deep nesting kills the process."""
    import yaml

    total = 0
    opened: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    for event in yaml.parse(text, loader):
        line = event.start_mark.line if event.start_mark else 0
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, total))
            total += 1
            if len(opened) > limits.YAML_DEPTH:
                raise _too_deep(line)
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = total - start
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1 + len(event.value)
            total += sizes[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            total += sizes.get(event.anchor, 1)
            if total > limits.YAML_EXPANDED_SIZE or any(anchor == event.anchor for anchor, _ in opened):
                raise YamlError("aliases expand too far", line, "yaml-aliases")
