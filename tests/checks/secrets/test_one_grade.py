"""Every way in gives a secret the same severity, and a new real one stops the commit, the push and the write."""

import json

import pytest

from support import OBSIDIAN, skill
from vault_audit import audit

STRONG = "Hoshi!zora41"
MANUAL = "hermes/skills/plot/references/manual.md"
START = OBSIDIAN | {
    "AGENTS.md": "Bake.\n",
    "hermes/SOUL.md": "Be brief.",
    "hermes/config.yaml": "{}",
    "hermes/skills/.bundled_manifest": f"plot:{'5e' * 16}",
    "hermes/skills/plot/SKILL.md": skill("plot"),
}
# The file, its text, the severity, and whether the change is stopped.
CASES = {
    "prose": ("a.md", f"The wifi password is {STRONG}.", "error", True),
    "a word": ("a.md", "The wifi password is Marmalade.", "warning", True),
    "login in code": ("db.md", "```sh\nmysql -u shop -pTanuki123 shopdb\n```", "warning", True),
    "login that the agent runs": ("AGENTS.md", "```\ncurl -u mio:marmaladecat https://a.test\n```", "warning", True),
    "template": ("50_Templates/日報.md", "パスワード: tanuki4471", "warning", True),
    "clipping": ("Clippings/bank.md", f"My password: {STRONG}", "warning", True),
    "added to a manual": ("hermes/skills/plot/SKILL.md", skill("plot", body=f"Password: {STRONG}"), "warning", True),
    "a tutorial's code": ("Clippings/tutorial.md", f"```\npassword={STRONG}\n```", "info", False),
    "a sample in code": ("db.md", "```\nDB_PASSWORD=HotateSecure41\n```", "info", False),
}


def severities(report):
    return [finding["severity"] for finding in report["findings"]]


def push(repo, start, *words):
    refs = f"refs/heads/main {repo.git('rev-parse', 'HEAD').out.strip()} refs/heads/main {start}\n"
    return repo.run("history", "--pre-push", *words, stdin=refs)


@pytest.mark.parametrize(("path", "text", "severity", "is_stopped"), CASES.values(), ids=CASES)
def test_each_way_in(repo, monkeypatch, path, text, severity, is_stopped):
    start = repo.commit(START)
    write = {"tool_name": "Write", "tool_input": {"file_path": str(repo / path), "content": text}, "cwd": "."}
    assert bool(repo.run("guard", "claude-code", stdin=json.dumps(write)).out) == is_stopped

    repo.stage({path: text})
    assert severities(repo.report("--select=secrets")) == [severity]
    assert [finding.severity for finding in audit(repo.root, select=["secrets"]).findings] == [severity]
    for words in (["--staged"], ["--since", start], ["--pre-commit"]):
        result = repo.run("check", "--select=secrets", "--format=json", *words)
        assert (result.code, severities(result.json)) == (is_stopped, [severity]), words

    repo.commit()
    assert severities(repo.report(command="history")) == [severity]
    result = push(repo, start, "--format=json")
    assert (result.code, severities(result.json)) == (is_stopped, [severity])
    monkeypatch.setenv("PRE_COMMIT_FROM_REF", start)
    monkeypatch.setenv("PRE_COMMIT_TO_REF", "HEAD")
    assert repo.run("check", "--select=secrets", "--pre-commit").code == is_stopped


def test_a_manual_that_is_installed_whole_passes(repo):
    start = repo.commit(START)
    result = repo.stage({MANUAL: f"Password: {STRONG}"}).run("check", "--staged", "--select=secrets", "--format=json")
    assert (result.code, severities(result.json)) == (0, ["warning"])
    repo.commit()
    assert push(repo, start).code == 0


def test_a_warning_stops_only_the_change_that_brings_it_and_says_so(repo):
    repo.commit(START)
    code, _, err = repo.stage({"a.md": "The wifi password is Marmalade.\n"}).run("check", "--staged")
    assert (code, "even as a warning" in err) == (1, True)
    assert repo.run("check", "--staged", "--fail-on=never").code == 0
    start = repo.commit()
    repo.append("a.md", "More.\n").git("mv", "a.md", "b.md")
    assert repo.stage().run("check", "--staged", "--select=secrets").code == 0
    repo.commit()
    assert push(repo, start).code == 0


@pytest.mark.parametrize(
    "files",
    [
        {"a.md": "The wifi password is Marmalade. %% vault-audit: allow secrets %%"},
        {"a.md": "The wifi password is Marmalade.", ".vault-audit.yaml": "rules: {secret-password: info}"},
    ],
    ids=["allow comment", "configured as info"],
)
def test_the_owner_can_let_it_through(repo, files):
    start = repo.commit(START)
    assert repo.stage(files).run("check", "--staged", "--select=secrets").code == 0
    repo.commit()
    assert push(repo, start).code == 0
