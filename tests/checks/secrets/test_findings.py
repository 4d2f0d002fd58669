"""How secrets become findings: one for each value, in names too, and still accepted by an old baseline."""

import json

import pytest

from support import EXPIRED, FIXTURES, OBSIDIAN, skill, token

KEY, PASSWORD = token(), "Hoshi!zora41"
# `secrets-baseline.json` is what `vault-audit baseline` of the first release wrote for these files.
ACCEPTED = OBSIDIAN | {
    "keys.md": f"{KEY}\nThen {token(1)}\nAgain {KEY}\nand {KEY}\n",
    "logins.md": f"password: {PASSWORD}\nwifi password: Plum7! kettle moss\nPW: {PASSWORD}\npassword: marmaladecat\n",
    "logins.csv": f"site,password\nMail,{PASSWORD}\nBank,{PASSWORD}\n",
    "marmaladecat/old.md": f"{EXPIRED}{KEY}\n",
}


def test_one_value_in_one_file_is_one_finding(vault):
    first, other = vault.write({"a.md": f"{KEY}\n{token(1)}\n{KEY}\n{KEY}"}).findings("secrets")
    assert (first["line"], [place["line"] for place in first["related"]]) == (1, [3, 4])
    assert (other["line"], other["related"]) == (2, [])
    vault.run("fix", "--apply", "--unsafe")
    assert vault.read("a.md") == "\n".join(["[REDACTED]"] * 4)


def test_the_first_releases_baseline_still_accepts_its_secrets(vault):
    baseline = (FIXTURES / "formats/1/secrets-baseline.json").read_text(encoding="utf-8")
    assert len(vault.write(ACCEPTED).findings()) == 6
    assert vault.write({".vault-audit-baseline.json": baseline}).findings() == []
    assert vault.append("keys.md", KEY).places() == ["keys.md:1"]


@pytest.mark.parametrize("name", ["{}.md", "keys/{}", "a {} b.png", "{}/a.md"])
def test_a_token_in_a_name(repo, name):
    repo.commit({"a.md": "Hi"})
    repo.stage({name.format(KEY): b"\0" if name.endswith("png") else "Hi"})
    for words in ([], ["--staged"]):
        assert repo.finding("secrets", *words)["path"] == name.format("ghp_[REDACTED]")
        result = repo.run("check", "--verbose", *words)
        assert result.code == 1
        assert KEY[4:12] not in result.out + result.err


@pytest.mark.parametrize(
    "name",
    [
        "wifi password is {}.md",
        "wifi password {}.md",
        "NASのパスワードは{}.txt",
        "password={}/a.md",
        "my-password-is-{}",
    ],
)
def test_a_labelled_password_in_a_name(repo, name):
    repo.commit({"a.md": "Hi"})
    repo.stage({name.format("Tanuki4471"): "Hi"})
    assert repo.finding("secrets")["path"] == name.format("[REDACTED]")
    code, out, err = repo.run("check", "--staged")
    assert (code, "Tanuki" in out + err) == (1, False)


def test_a_title_about_passwords_is_no_secret(vault):
    titles = ["password audit2026", "wifi password 20260401", "The password is dead", "パスワードは2026年に変更"]
    titles += ["password-reset-flow2", "Password Manager2", f"page?token={KEY[4:]}"]
    assert vault.write({f"{title}.md": "Hi" for title in titles}).findings("secrets") == []


def test_a_folders_name_is_one_finding(vault):
    assert "in the name of" in vault.write({f"{KEY}/a.md": "Hi", f"{KEY}/b.md": "Ho"}).finding()["message"]


def test_a_path_is_not_masked_for_a_password_that_is_a_word(vault):
    vault.write({"sunflower/a.md": "password: sunflower"})
    assert vault.finding()["path"] == "sunflower/a.md"


def test_a_plugins_key_gets_advice_that_its_owner_can_follow(repo):
    repo.stage(OBSIDIAN | {".obsidian/plugins/chat/data.json": json.dumps({"key": KEY})})
    advice = repo.finding()["help"]
    assert advice.startswith("Revoke it at https://github.com/")
    assert "`/.obsidian/plugins/chat/data.json`" in advice
    assert "secret storage" in advice


@pytest.mark.parametrize(
    ("line", "count"),
    [
        (f'const password = "{PASSWORD}";', 1),
        (f"// the password is {PASSWORD}", 1),
        ("const form = { password: entered2ndTime };", 0),
        ('const labels = { user: "Usuario", password: "Contrasena" };', 0),
        ("a=1;" * 300 + 'b={password:"x1y2z3w4"}', 0),
        ("a=1;" * 300 + f'b="{KEY}"', 1),
    ],
    ids=["string", "comment", "variable", "wording", "minified", "minified token"],
)
def test_in_a_program_a_password_is_a_string_or_a_comment(vault, line, count):
    assert len(vault.write({"app.js": line, "a.md": "Hi"}).findings("secrets")) == count


PLACES = {
    "notes/a.md": ["error", "error", "error", "error"],
    "tools/run.py": ["error", "error", "error"],
    "runs/a.jsonl": ["error", "error", "error"],
    "hermes/skills/plot/config.yaml": ["error", "error", "error"],
    "hermes/skills/plot/references/manual.md": ["error", "warning"],
    "Clippings/a.md": ["error", "warning", "warning"],
    "50_Templates/a.md": ["error", "warning", "warning", "warning"],
    "tools/test_run.py": ["error"],
}


@pytest.mark.parametrize("path", PLACES)
def test_other_peoples_text_needs_a_more_convincing_value(repo, path):
    values = [KEY, PASSWORD, "plotter2024", "marmaladecat"]
    home = {
        "hermes/SOUL.md": "Be brief.",
        "hermes/config.yaml": "{}",
        "hermes/skills/.bundled_manifest": f"plot:{'5e' * 16}",
        "hermes/skills/plot/SKILL.md": skill("plot"),
    }
    repo.commit(OBSIDIAN | home | {path: "".join(f'password: "{value}"\n' for value in values)})
    assert [finding["severity"] for finding in repo.findings("secrets")] == PLACES[path]
    assert len(repo.report(command="history")["findings"]) == len(PLACES[path])
    assert not any(value[4:] in repo.run("redact", stdin=repo.read(path)).out for value in values)


IN_THREE_FILES = {f"{name}.md": f"password: {PASSWORD}\n" for name in "abc"}


def test_one_value_in_many_files_is_one_finding(vault):
    finding = vault.write(IN_THREE_FILES).finding()
    assert [place["path"] for place in (finding, *finding["related"])] == ["a.md", "b.md", "c.md"]
    vault.run("fix", "--apply", "--unsafe")
    assert [vault.read(name) for name in IN_THREE_FILES] == ["password: [REDACTED]\n"] * 3


def test_accepting_a_value_does_not_accept_its_next_file(vault):
    vault.write(IN_THREE_FILES).run("baseline")
    assert vault.findings() == []
    assert vault.write({"d.md": f"password: {PASSWORD}\n"}).places() == ["d.md:1"]


def test_allowing_a_value_in_one_file_leaves_the_others(vault):
    vault.write(IN_THREE_FILES | {"a.md": f"password: {PASSWORD} %% vault-audit: allow secret-password %%\n"})
    assert vault.places() == ["b.md:1"]


def test_an_error_leads_the_finding_for_a_value_in_two_files(vault):
    config = "overrides:\n  - paths: [a.md]\n    rules: {secret-password: warning}\n"
    found = vault.write(IN_THREE_FILES | {".vault-audit.yaml": config}).findings()
    assert [(one["path"], one["severity"], one["related"][0]["path"]) for one in found] == [("b.md", "error", "c.md")]


def test_a_committed_value_stops_the_commit_of_its_next_file(repo):
    repo.commit(IN_THREE_FILES)
    assert repo.stage({"d.md": f"password: {PASSWORD}\n"}).places("", "--staged") == ["d.md:1"]
