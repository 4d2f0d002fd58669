"""Every format in tokens.yaml, with values generated from its pattern."""

import json
import random
import re
from base64 import urlsafe_b64encode
from re import _parser  # type: ignore[attr-defined]
from typing import Any

import pytest

from vault_audit.resources import load_data
from vault_audit.secrets import find_secrets
from vault_audit.secrets.token_formats import TokenFormat, token_format

FORMATS = [token_format(index) for index in range(len(load_data("tokens")["formats"]))]
SHAPES = [(shape, prefix) for shape in FORMATS for prefix in shape.prefixes or [""]]
every_shape = pytest.mark.parametrize(
    ("shape", "prefix"), SHAPES, ids=[f"{shape.names['en']} {prefix}" for shape, prefix in SHAPES]
)


def spell(nodes: Any, rng: random.Random) -> str:
    """The shortest kind of string that a parsed pattern matches, with random characters."""
    text = ""
    for operation, argument in nodes:
        match operation.name:
            case "LITERAL":
                text += chr(argument)
            case "RANGE":
                text += "".join(map(chr, range(argument[0], argument[1] + 1)))
            case "IN":
                text += rng.choice(spell(argument, rng))
            case "MAX_REPEAT":
                text += "".join(spell(argument[2], rng) for _ in range(argument[0]))
            case "SUBPATTERN":
                text += spell(argument[3], rng)
            case "BRANCH":
                text += spell(rng.choice(argument[1]), rng)
            case other:
                raise NotImplementedError(other)
    return text


def generate(shape: TokenFormat, prefix: str) -> str:
    return prefix + spell(_parser.parse(shape.body), random.Random(shape.names["en"] + prefix))


def test_there_are_enough_formats_with_safe_revoke_pages() -> None:
    assert len(FORMATS) >= 110
    assert all(re.fullmatch(r"(https://\S+)?", shape.revoke_url) for shape in FORMATS)


@every_shape
@pytest.mark.parametrize("frame", ["{}", "see {} now", "これは{}です", "（{}）、", "`{}`", '{{"a":"b\\n{}\\nc"}}'])
def test_found(shape: TokenFormat, prefix: str, frame: str) -> None:
    value = generate(shape, prefix)
    text = frame.format(value)
    (secret,) = find_secrets(text)
    assert text[secret.start : secret.end] == value
    assert secret[2:6] == ("token", shape.names, prefix, shape.revoke_url)


@every_shape
def test_near_misses_are_silent(shape: TokenFormat, prefix: str) -> None:
    value = generate(shape, prefix)
    body = value[len(prefix) :]
    assert find_secrets(prefix + body[: min(len(body) // 2, 12)]) == []
    assert find_secrets(prefix + "x" * len(body)) == []
    assert find_secrets(prefix + "X" * len(body)) == []


def test_a_prefix_inside_a_word_or_base64_data_is_not_a_token() -> None:
    (shape,) = [shape for shape in FORMATS if "AIza" in shape.prefixes]
    value, noise = generate(shape, "AIza"), generate(shape, "").replace("-", "").replace("_", "")
    assert find_secrets(f"q{value}") == []
    assert find_secrets(f"data:image/png;base64,{noise * 2}+{value}/{noise}") == []


@pytest.mark.parametrize(("role", "count"), [("anon", 0), ("service_role", 1)])
def test_a_jwt_meant_for_browsers_is_silent(role: str, count: int) -> None:
    parts = [json.dumps(part, separators=(",", ":")).encode() for part in ({"alg": "HS256"}, {"role": role, "iat": 1})]
    token = b".".join(urlsafe_b64encode(part).rstrip(b"=") for part in [*parts, random.Random(1).randbytes(32)])
    assert len(find_secrets(f"SUPABASE_KEY={token.decode()}")) == count


def test_names_read_well_in_both_languages() -> None:
    (shape,) = [shape for shape in FORMATS if "ghp_" in shape.prefixes]
    assert shape.names == {"en": "GitHub personal access token", "ja": "GitHub の個人用アクセストークン"}
