"""The files that ship beside the code: rule pages and their data."""

import os
from functools import cache
from typing import Any

_PACKAGE = os.path.dirname(os.path.abspath(__file__))
# A wheel carries the catalog; a checkout has rules/.
_SHIPPED = os.path.join(_PACKAGE, "catalog")
_CATALOG = _SHIPPED if os.path.isdir(_SHIPPED) else os.path.join(_PACKAGE, os.pardir, os.pardir, "rules")


def read_resource(name: str) -> str:
    """The text of `rules/<name>`."""
    with open(os.path.join(_CATALOG, name), encoding="utf-8") as file:
        return file.read()


def list_resources(folder: str = "") -> list[str]:
    """The names in `rules/`, or in a folder of it."""
    return os.listdir(os.path.join(_CATALOG, folder))


@cache
def load_data(name: str) -> Any:
    """`rules/data/<name>.yaml`, with every scalar a string, so that `no` and `on` stay words."""
    import yaml

    return _plain(yaml.compose(read_resource(f"data/{name}.yaml"), getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


def _plain(node: Any) -> Any:
    """Several times quicker than PyYAML's own constructor, which every start-up would pay for."""
    if node.id == "mapping":
        return {key.value: _plain(value) for key, value in node.value}
    return node.value if node.id == "scalar" else [_plain(item) for item in node.value]
