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

    return yaml.load(read_resource(f"data/{name}.yaml"), yaml_loader("BaseLoader"))


def yaml_loader(name: str = "SafeLoader") -> Any:
    """One of PyYAML's loaders: the quick one in C, which not every build has."""
    import yaml

    return getattr(yaml, f"C{name}", None) or getattr(yaml, name)
