"""Files that are not memory: credential stores and other people's code, under any host."""

import re

_STORE = re.compile(
    r"\.env(?:\.(?!.*(?:example|sample|template|dist|default|schema))[\w.-]+)?|\.op\.env|\.?credentials\.json"
    r"|auth\.json|\.anthropic_oauth\.json|state\.db|[._]netrc|\.git-credentials|\.pgpass|id_(?:rsa|ecdsa|ed25519)",
    re.IGNORECASE,
)
DEPENDENCIES = frozenset(
    {"node_modules", "site-packages", "__pycache__", ".venv", "venv", ".tox", ".nox"}
    | {".mypy_cache", ".pytest_cache", ".ruff_cache"}
)


def is_store_name(name: str) -> bool:
    return bool(_STORE.fullmatch(name))


def is_dependency(name: str) -> bool:
    return name in DEPENDENCIES
