"""Finding the template for a message's key."""

from collections.abc import Iterable, Mapping
from functools import cache
from string import Formatter

from vault_audit.errors import RuleDefinitionError, nearest
from vault_audit.messages.message import Message, Value
from vault_audit.resources import load_data

# By key, then by language.
Templates = Mapping[str, Mapping[str, str]]


def find_template(key: str, tables: Iterable[Templates] = ()) -> Mapping[str, str]:
    """From the first table that has the key, or else from `rules/data/messages/`.

    There, `tidy.step` is `step` in `tidy.yaml`, and a key with no dot is in `general.yaml`.
    """
    for table in tables:
        if key in table:
            return table[key]
    area, _, name = key.rpartition(".")
    template: Mapping[str, str] = load_data(f"messages/{area or 'general'}")[name]
    return template


def require_template(message: Message, page: str, *tables: Templates) -> None:
    """Raise unless the message, and each one inside it, can be worded."""
    try:
        template = find_template(message.key, tables)
    except (KeyError, FileNotFoundError):
        closest = nearest(message.key, [key for table in tables for key in table])
        raise RuleDefinitionError(f"{page} has no message {message.key!r}; did you mean {closest!r}?") from None
    for text in template.values():
        if missing := _fields(text) - message.values.keys():
            raise RuleDefinitionError(f"{message.key!r} in {page} needs a value for {min(missing)!r}")
    pending: list[Value] = list(message.values.values())
    for value in pending:
        if isinstance(value, Message):
            require_template(value, page, *tables)
        elif isinstance(value, list):
            pending += value


@cache
def _fields(template: str) -> frozenset[str]:
    return frozenset(name for _, name, _, _ in Formatter().parse(template) if name)
