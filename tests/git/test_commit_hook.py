"""The hook that `init` writes lets nothing through, and blocks nothing wrongly."""

import json
import os
import random
import shutil
from hashlib import sha256

import pytest

from support import EXPIRED, OBSIDIAN, RULE, Sandbox, posix_only, token
from vault_audit import limits
from vault_audit.engine.fingerprints import fingerprint

CONFIG, BASELINE = ".vault-audit.yaml", ".vault-audit-baseline.json"
HOME = {"h/SOUL.md": "Be brief.", "h/memories/MEMORY.md": "Oven two runs hot."}
PASSWORD = "Wifi password: Kuro!mame83"
NOISE = random.Random(0).randbytes(4000)


def blocked(repo, *words):
    return [(one["rule"], one["path"]) for one in repo.findings("secrets", "--staged", *words)]


def try_commit(repo, files=None):
    return repo.stage(files).git("commit", "-m", "Backup", check=False)


@pytest.mark.parametrize("mode", [["--staged"], ["--since", "HEAD"]])
def test_a_file_is_scanned_wherever_it_lies(repo, mode):
    names = [
        *("h/logs/agent.log", "h/checkpoints/a.md", "h/cache/a.md", "h/sessions/a.jsonl", "refs/venv/setup.md"),
        *("node_modules/a/index.js", ".obsidian/plugins/a/main.js", ".obsidian/themes/a/theme.css", "text.png"),
        *("keys.db", f"old{BASELINE}", ".claude/projects/a/b.jsonl", "ignored/a.md"),
    ]
    repo.commit(OBSIDIAN | HOME | {".gitignore": "ignored/"})
    repo.stage({name: f"token {token(seed)} private words" for seed, name in enumerate(names)})
    repo.git("add", "-f", "ignored")
    report = repo.report("--select=secret-token", *mode)
    assert sorted(one["path"] for one in report["findings"]) == sorted(names)


def test_a_private_file_is_not_quoted_and_the_way_out_is_named(repo):
    repo.commit(HOME)
    code, out, err = repo.stage({"h/logs/agent.log": f"{PASSWORD} private words"}).run("check", "--staged")
    assert (code, "private words" in out, "list it under `exclude:`" in err) == (1, False, True)
    assert blocked(repo.stage({CONFIG: "exclude: [h/logs/]"})) == []


def test_attachments_and_bundled_code_do_not_block(repo, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 5000)
    files = {"a.png": NOISE, ".DS_Store": NOISE, "big.pdf": b"%PDF \xe2\xe3\n" * 900, "small.pdf": b"%PDF \xe2\xe3\n"}
    repo.stage(OBSIDIAN | files | {".obsidian/plugins/a/main.js": 'const demo = {password: "Kuro!mame83"};'})
    assert blocked(repo) == []


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("chat.md", b"A line of a chat.\n" * 400, "over"),
        ("h/logs/agent.log", b"A line of a log.\n" * 400, "over"),
        ("a.txt", "Some words.\n".encode("utf-16-le"), "binary"),
        ("a.md", "Some words.\n".encode("utf-16-be"), "binary"),
        ("a.csv", b"caf\xe9 \x81 \xff\n", "not UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.parametrize("select", ["secrets", ""])
def test_what_cannot_be_read_blocks_each_time_it_changes(repo, monkeypatch, name, content, reason, select):
    monkeypatch.setattr(limits, "FILE_BYTES", 5000)
    repo.commit(HOME | {name: content})
    finding = repo.stage({name: content * 2}).finding(select, "--staged")
    assert (finding["rule"], finding["path"], reason in finding["message"]) == ("unreadable-file", name, True)
    assert blocked(repo, "--ignore=unreadable-file") == []
    repo.commit()
    assert blocked(repo.stage({"other.md": "Hello"})) == []


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le"])
def test_a_key_in_wide_text_with_no_suffix(repo, encoding):
    assert blocked(repo.stage({"keys": f"鍵、{token()}\n".encode(encoding)})) == [("secret-token", "keys")]


@posix_only
def test_the_hook_says_first_that_a_file_was_not_read(repo):
    repo.write({"a.md": "Hello"}).run("init", "--hook")
    assert "could not read a file" in try_commit(repo, {"a.txt": "Hello".encode("utf-16-le")}).err.splitlines()[0]


@pytest.mark.parametrize("is_tracked", [True, False])
@pytest.mark.parametrize("text", ["exclude: [a.md]", "rules: {secrets: off}", "not: [valid"])
def test_the_configuration_comes_from_the_index(repo, is_tracked, text):
    repo.commit({CONFIG: ""} if is_tracked else {})
    code, _, err = repo.stage({"a.md": token()}).write({CONFIG: text}).run("check", "--staged")
    assert (code, "only what is staged applies" in err) == (1, True)


def test_a_staged_configuration_applies_though_it_is_gone_from_the_disk(repo):
    repo.stage({"a.md": token(), CONFIG: "exclude: [a.md]"})
    (repo / CONFIG).unlink()
    assert blocked(repo) == []


def test_one_that_git_ignores_is_read_from_the_disk(repo):
    assert blocked(repo.stage({"a.md": token(), CONFIG: "exclude: [a.md]", ".gitignore": CONFIG})) == []


@posix_only
def test_a_named_or_linked_configuration_comes_from_the_index_too(repo):
    os.symlink("settings.yaml", repo / CONFIG)
    repo.stage({"a.md": token(), "settings.yaml": ""}).write({"settings.yaml": "exclude: [a.md]"})
    assert blocked(repo) == blocked(repo, "--config", "settings.yaml") == [("secret-token", "a.md")]


def test_so_does_the_baseline(repo):
    repo.stage({"a.md": token()}).run("baseline")
    assert blocked(repo) == [("secret-token", "a.md")]
    assert blocked(repo.stage()) == []


@pytest.mark.parametrize("secret", [PASSWORD, token(), f"{PASSWORD}\n{PASSWORD}"])
def test_an_accepted_secret_stays_accepted_in_the_archive(repo, secret):
    repo.write(OBSIDIAN | {"notes/w.md": f"{EXPIRED}{secret}\n", "90_Archive/old.md": "Old"})
    repo.run("baseline", "--select=secrets")
    repo.commit()
    (repo / "notes/w.md").rename(repo / "90_Archive/w.md")
    assert blocked(repo.stage()) == []
    repo.commit()
    assert blocked(repo.append("90_Archive/w.md", "More\n").stage()) == []
    assert repo.rules() == []
    assert blocked(repo.stage({"copy/w.md": secret})) == [
        ("secret-" + ("token" if "_" in secret else "password"), "copy/w.md")
    ]


def test_a_renamed_note_keeps_its_accepted_password_and_no_other(repo):
    repo.write({"a.md": f"{RULE}\n" * 5 + f"{PASSWORD}\n"}).run("baseline")
    repo.commit()
    repo.git("mv", "a.md", "b.md")
    assert blocked(repo) == []
    assert repo.append("b.md", "Till password: Tsubaki-7731x").stage().places("secrets", "--staged") == ["b.md:7"]


def test_the_released_baseline_had_an_entry_for_each_repeat(repo):

    identity = sha256(token().encode()).hexdigest()[:32]
    keys = [fingerprint("secret-token", "a.md", identity, number) for number in (1, 2)]
    entries = [{"path": "a.md", "rule": "secret-token", "fingerprint": key} for key in keys]
    repo.write({"b.md": f"{token()}\n{token()}\n", BASELINE: json.dumps({"version": 1, "accepted": entries})})
    assert repo.rules() == []
    assert "secret-token" in repo.append("b.md", token()).rules()


@pytest.mark.parametrize("name", ["text", "markdown", "html"])
def test_a_passing_run_says_that_accepted_secrets_remain(vault, name):
    vault.write({"a.md": PASSWORD, "b.md": EXPIRED}).run("baseline")
    code, out, _ = vault.run("check", f"--format={name}")
    assert (code, "1 accepted secret is still in the notes" in out) == (0, True)
    assert vault.report()["summary"]["accepted_secrets"] == 1
    assert "still in the notes" not in vault.write({"a.md": "Gone"}).run("check").out


@posix_only
def test_a_checkout_without_the_vaults_folder(repo):
    repo.commit({"v/.obsidian/app.json": "{}", "docs/a.md": "Hello"})
    repo.run("init", "v", "--hook")
    repo.commit()
    repo.git("sparse-checkout", "set", "docs")
    assert try_commit(repo, {"docs/a.md": "Changed"}).code == 0
    repo.git("sparse-checkout", "disable")
    repo.git("mv", "v", "renamed")
    assert try_commit(repo).code == 0
    assert "if the vault has moved" in try_commit(repo, {"renamed/a.md": token()}).err
    repo.git("checkout", "--orphan", "pages")
    repo.git("rm", "-rf", ".")
    assert try_commit(repo, {"index.html": "Hello"}).code == 0
    assert repo.run("check", "--staged", "typo").code == 2


def test_a_repository_inside_a_configured_folder_audits_its_own_index(repo):
    repo.commit({CONFIG: ""})
    repo.git("init", "inner")
    Sandbox(repo / "inner").stage({"a.md": token()})
    assert blocked(repo, "inner") == [("secret-token", "inner/a.md")]


@pytest.mark.parametrize("words", [["check", "--staged"], ["check", "--since=HEAD"], ["history"], ["init", "--hook"]])
def test_a_repository_that_git_refuses_is_named_with_gits_reason(repo, monkeypatch, words):
    repo.commit({"a.md": "Hello"})
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    code, _, err = repo.run(*words)
    assert (code, "dubious ownership" in err, "safe.directory" in err) == (2, True, True)


def test_a_bare_run_audits_the_vaults_below_before_the_one_that_a_home_names(vault, home):
    elsewhere = Sandbox(vault.root.parent / "elsewhere").write(OBSIDIAN | {"b.md": token(2)})
    home.write({"SOUL.md": "Hi", "memories/USER.md": "Bakes.", ".env": f"OBSIDIAN_VAULT_PATH={elsewhere.root}"})
    assert vault.write({"all/en/.obsidian/app.json": "{}", "all/en/a.md": token()}).places("secrets") == [
        "all/en/a.md:1"
    ]
    shutil.rmtree(vault / "all")
    assert vault.places("secrets") == [f"{elsewhere.root.as_posix()}/b.md:1"]


def test_a_finding_that_repeats_an_unchanged_files_password_is_masked_and_can_be_accepted(repo):
    repo.commit(OBSIDIAN | {"a.md": "Password: `sunflowers`", "SOUL.md": "Hi"})
    rule = "Always type sunflowers at the till before you open."
    code, out, err = repo.stage({"SOUL.md": rule, "memories/USER.md": rule}).run("check", "--staged")
    assert (code, "sunflowers" in out + err) == (1, False)
    assert "Always type [REDACTED] at the till" in out
    repo.run("baseline")
    code, out, _ = repo.stage().run("check", "--staged")
    assert code == 0, out


def test_the_closing_advice_is_about_what_blocks_the_commit(repo, home):
    home.write({"SOUL.md": "Hi", "memories/MEMORY.md": "\n§\n".join(f"Key {token(seed)}" for seed in range(12))})
    repo.commit(OBSIDIAN | {".vault-audit.yaml": "homes: [~/.hermes]", "90_Archive/old.md": "Old prices."})
    out = repo.stage({"10_System/rules.md": "Follow [[old]] for prices.\n"}).run("check", "--staged").out
    assert out.splitlines()[-1].startswith("Next: ")
    assert "secret" not in out.splitlines()[-1]
