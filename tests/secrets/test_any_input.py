"""What holds for every text: ordered spans, whole values, and silence on stderr."""

import json
import random
import string
import subprocess
import sys
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vault_audit.secrets import find_secrets


def noise(length: int) -> str:
    return "".join(random.Random(length).choices(string.ascii_letters + string.digits, k=length))


def values(text: str) -> list[str]:
    return [text[secret.start : secret.end] for secret in find_secrets(text)]


FRAGMENTS = [
    *["password", "パスワード", "ＰＷ", "PIN", "pass", "api_key", "recovery codes", "2FA secret", "login", "SSID"],
    *["seed phrase", " is ", "は", "を", "mysql -p", "a://b:", "Authorization: Basic ", "ghp_", "eyJ", "|---|---|"],
    *[*" \t\n\r:=|,;/@\"'`\\_「」（）", "\r\n", "**", '{"a":"', "\\n", "\\u30d1", "\ud800", "🗝", "\0"],
    *["4817", "Kettle#" + "2291", noise(12), noise(36), noise(400)],
]


@settings(max_examples=1500, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=20).map("".join))
def test_spans_are_ordered_and_inside_the_text(text: str) -> None:
    found = find_secrets(text)
    assert all(0 <= secret.start < secret.end <= len(text) for secret in found)
    assert all(first.end <= second.start for first, second in pairwise(found))
    assert found == find_secrets(text, text.encode("utf-8", "surrogatepass"))


@pytest.mark.parametrize("length", [250, 299, 300, 301, 5000])
@pytest.mark.parametrize("frame", ["password: {}\n", 'token = "{}"', "API key\n{}\n", "| token |\n|---|\n| {} |\n"])
def test_a_long_value_is_covered_to_its_end(frame: str, length: int) -> None:
    assert values(frame.format(noise(length))) == [noise(length)]


def test_a_long_list_of_recovery_codes_is_one_secret() -> None:
    rng = random.Random(0)
    codes = "\n- ".join(f"{rng.randbytes(3).hex()}-{rng.randbytes(3).hex()}" for _ in range(200))
    assert values(f"Recovery codes:\n- {codes}\n\nKeep them safe.") == [codes]


def test_a_password_is_found_through_json_escapes() -> None:
    text = json.dumps({"memo": "検証機\nパスワード：Ｋｅｎｓｈｏ１２３です"})
    assert [json.loads(f'"{value}"') for value in values(text)] == ["Ｋｅｎｓｈｏ１２３"]


def test_an_escaped_quote_does_not_end_a_value() -> None:
    assert values(json.dumps({"password": 'Ab"' + noise(9)})) == ['Ab\\"' + noise(9)]


def test_overlapping_finds_are_joined_under_the_most_specific_name() -> None:
    value = "x1!ghp_" + noise(36)
    (secret,) = find_secrets(f"password: {value}")
    assert (secret.end - secret.start, secret.prefix) == (len(value), "")
    assert secret.names["en"] == "GitHub personal access token"


@pytest.mark.parametrize(
    "unit", ["password: ", "sk-", "eyJ", "a://b:", "mysql ", "a,password\n", '"\\n', "パスワードは"]
)
def test_a_secret_is_found_after_much_repetition(unit: str, capfd: pytest.CaptureFixture[str]) -> None:
    token = "ghp_" + noise(36)
    assert values(f"{unit * 5000}\n\n{token}") == [token]
    assert capfd.readouterr().err == ""


def test_a_secret_is_found_after_megabytes_of_noise(capfd: pytest.CaptureFixture[str]) -> None:
    token = "ghp_" + noise(36)
    assert values(f"{noise(2_000_000)} {token}") == [token]
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("text", ["A key idea.", "Pin the version.", "All tests pass first.", "ＡＩのパスを見る"])
def test_plain_text_does_not_load_the_label_readers(text: str) -> None:
    code = f"import sys, vault_audit.secrets as s; s.find_secrets({text!a}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "vault_audit.secrets.scan" in loaded
    assert "vault_audit.secrets.by_label" not in loaded
