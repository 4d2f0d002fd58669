"""How much a mask covers, and what it must leave whole."""

import json
import random
import tomllib

import pytest
import yaml

from support import token
from vault_audit.secrets import find_secrets
from vault_audit.secrets.masking import Redactor, redact

PASSWORD = "Hoshi!zora41"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("wifi password: Plum7! kettle moss", "wifi password: [REDACTED]"),
        ("**Password:** Plum7! kettle and moss (new)", "**Password:** [REDACTED] (new)"),
        ("password: my dog Rex2019! barks", "password: [REDACTED]"),
        ("The password is Plum7! kettle moss and it works", "The password is [REDACTED] and it works"),
        ("パスワード：Plum7! kettle moss です", "パスワード：[REDACTED] です"),
        ("WIFI_PASSWORD=Plum7! kettle moss", "WIFI_PASSWORD=[REDACTED]"),
        ("| a | password |\n|--|--|\n| b | Plum7! kettle |", "| a | password |\n|--|--|\n| b | [REDACTED] |"),
        (f"password: {PASSWORD} for the till", "password: [REDACTED] for the till"),
        (f"password: {PASSWORD} user: ann", "password: [REDACTED] user: ann"),
        (f"open --password {PASSWORD} report", "open --password [REDACTED] report"),
    ],
)
def test_a_passwords_further_words(text, expected):
    assert redact(text) == expected


def test_one_code_of_a_list_is_masked_where_it_is_repeated():
    assert redact("Used 5522-1893 today.\n\nBackup codes:\n4821-9377\n5522-1893\n").startswith("Used [REDACTED] today")


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("skills/marmalade/marmalade.md", "skills/marmalade/marmalade.md"),
        ("daily/20250401.md", "daily/[REDACTED].md"),
        ("Sunshine2024Festival.md", "[REDACTED]Festival.md"),
        ("password/reset-2024a.md", "password/reset-2024a.md"),
        ("notes/password reset2024a.md", "notes/password reset2024a.md"),
        ("notes/Sunshine2024.md", "notes/[REDACTED].md"),
        ("notes/wifi password Yew#9130x.md", "notes/wifi password [REDACTED].md"),
        (f"{token()}/a.md", "ghp_[REDACTED]/a.md"),
    ],
)
def test_a_path_loses_its_secrets_and_keeps_ordinary_words(path, expected):
    text = "password: marmalade\npassword: 20250401\npassword: Sunshine2024\n"
    redactor = Redactor()
    redactor.learn(text, find_secrets(text))
    assert redactor.redact_path(path) == expected


def test_a_plain_word_is_masked_alone_and_kept_in_a_path():
    shown = redact("Type marmalade in `tools/marmalade/run.sh`.\n\npassword: marmalade")
    assert shown.startswith("Type [REDACTED] in `tools/marmalade/run.sh`")


def shape(data):
    if isinstance(data, dict):
        return [shape(value) for value in data.values()]
    return [shape(item) for item in data] if isinstance(data, list) else "scalar"


def document(seed):
    rng = random.Random(seed)
    password = rng.choice([PASSWORD, "It's#zora41", 'Ho"shi!41zora', "Ho\\shi!41zora"])
    texts = [
        *(password, f"{password} is the password", f"then password: {password} for it", f"日本語 {token()} 鍵"),
        *(token(), f"{token()} here", "Backup codes:\n  4821-9377\n  5522-1893\n", "plain", 7),
    ]
    return password, {
        "題": rng.choice(texts),
        "password": password,
        "db": {"user": "ann", "password": 48219377},
        "list": rng.choices(texts, k=3),
        "recovery_codes": ["7310-2284", "9046-1175"],
        token(1): rng.choice(texts),
    }


def as_json(data, rng):
    return json.dumps(data, indent=rng.choice([None, 1]), ensure_ascii=rng.random() < 0.5)


def as_yaml(data, rng):
    style = {"default_flow_style": rng.choice([False, None]), "default_style": rng.choice([None, None, "'", '"', "|"])}
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=200, **style).replace("!!int ", "")


FORMATS = {
    "a.json": (as_json, json.loads),
    "a.jsonl": (lambda data, rng: f"{json.dumps(data)}\n{{}}\n", lambda text: json.loads(text.splitlines()[0])),
    "a.yaml": (as_yaml, yaml.safe_load),
    "a.md": (lambda data, rng: f"---\n{as_yaml(data, rng)}---\nBody\n", lambda text: next(yaml.safe_load_all(text))),
}


@pytest.mark.parametrize("name", FORMATS)
def test_redact_leaves_data_valid(name):
    write, parse = FORMATS[name]
    for seed in range(60):
        password, data = document(seed)
        redacted = parse(redact(write(data, random.Random(seed))))
        assert list(redacted)[:5] == list(data)[:5]
        assert len(redacted["list"]) == 3
        assert not any(part in str(redacted) for part in (password[-6:], token()[4:12], "48219377")), seed


@pytest.mark.parametrize("name", FORMATS)
def test_fix_leaves_data_valid_and_in_shape(vault, name):
    write, parse = FORMATS[name]
    documents = {f"{seed}{name}": (seed, *document(seed)) for seed in range(25)}
    vault.write({path: write(data, random.Random(seed)) for path, (seed, _, data) in documents.items()})
    vault.run("fix", "--apply", "--unsafe")
    for path, (_, password, data) in documents.items():
        redacted = parse(vault.read(path))
        assert shape(redacted) == shape(data), path
        assert not any(part in str(redacted) for part in (password[-6:], token()[4:12], "48219377")), path
    assert vault.findings("secrets") == []


def test_fix_leaves_toml_valid_and_other_links_whole(vault):
    note = "wifi password: Sunshine2024\nSunshine2024 again; see [[Sunshine2024Festival]]\n"
    vault.write({"a.toml": "[db]\npassword = 48219377\n", "a.md": note}).run("fix", "--apply", "--unsafe")
    assert tomllib.loads(vault.read("a.toml")) == {"db": {"password": "[REDACTED]"}}
    assert vault.read("a.md") == "wifi password: [REDACTED]\n[REDACTED] again; see [[Sunshine2024Festival]]\n"
