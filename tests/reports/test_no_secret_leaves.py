"""Whatever is planted wherever, no command and no format shows it."""

import base64
import html
import json
import random
import re
from urllib.parse import quote, quote_plus, unquote

import pytest

from cases import case_files, load
from support import EXPIRED, OBSIDIAN, RULE, entries, skill, token
from vault_audit.cli.options import FORMATS
from vault_audit.secrets import find_secrets

COMMANDS = [
    *(["check", "--verbose", f"--format={name}"] for name in FORMATS),
    *(["history", f"--format={name}"] for name in ("text", "json", "html")),
    *(["budget", "--verbose", f"--format={name}"] for name in ("text", "json", "markdown")),
    ["check", "--lang=ja"],
    ["check", "--staged"],
    ["context", "--inline"],
    ["context"],
    ["fix", "--unsafe"],
    ["baseline"],
]
CUSTOM = "custom: [{name: any, pattern: '.{3}$', message: m}]\n"
SMALL = "oversized-file: {limit: 1}, always-read-over-budget: {limit: 1}, skills-index-over-budget: {limit: 1}"
MODES = {
    "on": (f"{CUSTOM}rules: {{{SMALL}}}", ""),
    "off": (f"{CUSTOM}rules: {{secrets: off, {SMALL}}}", ""),
    "suppressed": (f"{CUSTOM}rules: {{{SMALL}}}", "vault-audit-allow: [secrets]\n"),
}
CASES = [
    case
    for path in case_files()
    for case in load(path, seed="planted")
    if case.spans and case.file.endswith(".md") and [found[:2] for found in find_secrets(case.text)] == case.spans
]
PIECE = 6


def plant(text, allow):
    """In each kind of place that some finding, measurement or diff quotes."""
    note = f"---\n{allow}expires: never-{token(9)}\n---\n{text}\n{RULE}\n"
    return OBSIDIAN | {
        "hermes/SOUL.md": f"{note}\n# One\n\n# {token(9)}\n",
        "hermes/memories/MEMORY.md": entries(text, RULE, f"Today I must check in with\n{text}", text),
        "hermes/config.yaml": "memory: {memory_char_limit: 1}",
        "hermes/skills/a/SKILL.md": skill(token(9), f"{'x' * 40} {token(9)}", text),
        "10_System/a.md": f"{note}[[{token(9)}]] ![[b]]",
        "b.md": f"---\nbroken: [{token(9)}\n---\n{text}",
        f"00_Inbox/2020-01-01 {token(9)}.md": note,
    }


def pieces(value, elsewhere):
    every = {value[start : start + PIECE] for start in range(len(value) - PIECE + 1)}
    # Plain words and figures can be in any output.
    return {piece for piece in every if piece not in elsewhere and not re.fullmatch(r"[A-Z]?[a-z\W]*|[\d\W]*", piece)}


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", range(4))
def test_no_command_prints_a_planted_secret(repo, seed, mode):
    chosen = random.Random(f"{seed}{mode}").sample(CASES, 5)
    config, allow = MODES[mode]
    text = "\n\n".join(case.text for case in chosen)
    found = find_secrets(text)
    elsewhere = "".join(
        text[a:b] for a, b in zip([0, *(s.end for s in found)], [*(s.start for s in found), None], strict=True)
    )
    values = [token(9)[4:], *(text[secret.start + len(secret.prefix) : secret.end] for secret in found)]
    wanted_gone = set().union(*(pieces(value, elsewhere) for value in values))
    repo.commit(plant(text, allow) | {".vault-audit.yaml": config})
    repo.append("10_System/a.md", f"\n\n{text}").stage()
    for words in COMMANDS:
        code, out, err = repo.run(*words)
        assert code != 2 or (mode, words[0]) == ("off", "history"), err
        assert [piece for piece in wanted_gone if piece in out + err] == [], words
    assert [piece for piece in wanted_gone if piece in repo.read(".vault-audit-baseline.json")] == []


SPELLINGS = [
    str,
    str.lower,
    str.upper,
    html.escape,
    quote_plus,
    lambda value: quote(value, safe=""),
    lambda value: quote(quote(value, safe="")),
    lambda value: "".join(f"%{ord(character):02x}" for character in value),
    lambda value: json.dumps(value)[1:-1],
    lambda value: re.sub(r"([^\w ])", r"\\\1", value),
    lambda value: "".join(chr(ord(character) + 0xFEE0) if character != " " else " " for character in value),
    lambda value: base64.b64encode(value.encode()).decode(),
    lambda value: f"x{value}y",
    lambda value: value[: max(len(value) * 2 // 3, 16)] + "…",
]
# How each secret is given away, and the secret.
DISCLOSURES = [
    ("password: {}", "Qv7!zk&Wx9#jr"),
    ("wifi password: {}", "Qv7!zk wx9jrb zq4kkp"),
    ("パスワードは「{}」です", "Qv7!zk wx9jrb"),
    ("postgres://ann:{}@db.example.com/shop", "Qv7%21zk%23Wx9jr"),
    ('site,note,password\nMail,"a\nb",Yew#9130\n\nBank,,"{}"', "Qv7,zk Wx9jr"),
    ("| site | password |\n|---|---|\n| Mail | {} |", "Qv7!zk wx9jrb"),
    ("api_key = {}", "q8Zr2LmX7vTn+KpW9sYb/HdF6jCe"),
    ("{}", token(5)),
]


@pytest.mark.parametrize(("disclosure", "secret"), DISCLOSURES, ids=range(len(DISCLOSURES)))
def test_no_command_prints_any_spelling_in_any_position(repo, disclosure, secret):
    spelt = [spell(unquote(secret)) for spell in SPELLINGS]
    config, _ = MODES["on"]
    files = plant("\n\n".join(f"Always type {one} at the till, see [it]({one}.md)." for one in spelt), "")
    for number, one in enumerate(random.Random(disclosure).sample(spelt, 4)):
        quoted = json.dumps(f"soon {one}", ensure_ascii=False)
        files[f"10_System/{number}.md"] = f"---\nexpires: {quoted}\n---\n# {one}\n[[{one}]] `a/{one}.md` <!-- {one} -->"
        files[f"hermes/skills/s{number}/SKILL.md"] = skill(f"s{number}", quoted, one)
    in_name = quote(unquote(secret), safe="")
    repo.commit(files | {".vault-audit.yaml": config, "z.md": disclosure.format(secret), f"{in_name}.md": EXPIRED})
    repo.append("10_System/a.md", f"\n\n{' '.join(spelt)}").stage()
    prefixes = " ".join(spell("ghp_") for spell in SPELLINGS)
    wanted_gone = set().union(*(pieces(one, prefixes) for one in spelt))
    for words in COMMANDS:
        code, out, err = repo.run(*words)
        assert code != 2, err
        assert sorted(piece for piece in wanted_gone if piece in out + err) == [], words


@pytest.mark.parametrize(
    "config",
    ["{key}: 1", "rules: {{stale-note: {key}}}", "exclude: [*{key}]", "homes: [{key}]", "always_read: [{key}]"],
)
def test_errors_and_notices_are_masked_too(vault, config):
    _, out, err = vault.write({".vault-audit.yaml": config.format(key=token()), "a.md": "Hi"}).run("check")
    assert err
    assert token()[4:12] not in out + err


@pytest.mark.parametrize(
    "words",
    [["check"], ["check", "10_System"], ["check", "--staged"], ["context", "--inline"], ["budget", "--verbose"]],
)
def test_a_password_is_masked_where_it_is_repeated_without_its_label(repo, words):
    repo.commit(OBSIDIAN | {"a.md": "Password: Kuro!mame83"})
    text = "Type Kuro!mame83 and see [[missing]]."
    assert "Type [REDACTED] and see" in repo.stage({"10_System/a.md": text, "memories/USER.md": text}).run(*words).out


@pytest.mark.parametrize("words", [[], ["memories"], ["--staged"]])
def test_so_is_one_that_only_the_reports_budget_quotes(repo, words):
    repo.commit(OBSIDIAN | {"a.md": "Password: Kuro!mame83"})
    repo.stage({"memories/USER.md": entries("Types Kuro!mame83 at the till.", "Bakes rye.")})
    out = repo.run("check", "--format=html", "--select=size", *words).out
    assert "Types [REDACTED] at the till." in out
    assert "mame83" not in out


@pytest.mark.parametrize("password", ["Kuro!mame83", "correcthorsebattery", "plum*river=stone"])
@pytest.mark.parametrize("words", [["check", "--staged"], ["check", "--since", "HEAD"], ["check", "b.md"]])
def test_so_is_one_beside_a_new_secret(repo, password, words):
    repo.commit({"a.md": f"Password: `{password}`"})
    assert "Type [REDACTED], then ghp_" in repo.stage({"b.md": f"Type {password}, then {token()}"}).run(*words).out


def test_nor_does_such_a_repeat_go_into_a_fingerprint(vault):
    def fingerprint(password):
        vault.write(dict.fromkeys(["SOUL.md", "memories/USER.md"], f"Always type {password} at the till."))
        return vault.write({"a.md": f"Password: {password}"}).finding("duplicates")["fingerprint"]

    assert fingerprint("Kuro!mame83") == fingerprint("Tsubaki-7731x")


def test_a_homes_settings_are_never_quoted(vault):
    vault.write({"SOUL.md": "Hi", "config.yaml": "providers:\n  - {name: home, via: zebra-Lantern-88"})
    out = vault.run("check").out
    assert "dropped-by-host" in out
    assert "Lantern" not in out
