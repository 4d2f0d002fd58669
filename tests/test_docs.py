import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from generated_docs import PAGES, refreshed
from support import PROJECT, token


def fenced(name, language):
    return re.findall(rf"(?ms)^ *```{language}\n(.*?)^ *```", (PROJECT / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_generated_parts_are_current_and_links_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    assert text == refreshed(page), "run: python tests/generated_docs.py"
    for target, _, anchor in (link.partition("#") for link in re.findall(r"\]\(([^:)]+)\)", text)):
        target = target or page.name
        assert (page.parent / target).exists()
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in (page.parent / target).read_text("utf-8").lower()


def test_the_readme_lists_every_page_and_ci_runs_its_test_command():
    readme = (PROJECT / "README.md").read_text(encoding="utf-8")
    assert all(f"(docs/{page.name})" in readme for page in PROJECT.glob("docs/*.md"))
    assert fenced("README.md", "sh")[-1].strip() in (PROJECT / ".ci/run").read_text(encoding="utf-8")


def test_the_sample_configuration_works(vault):
    vault.write({".vault-audit.yaml": fenced("docs/configuration.md", "yaml")[0], "10_System/a.md": "TODO"})
    assert vault.rules() == ["no-todo"]


def test_the_python_sample_runs(vault, monkeypatch, capsys):
    monkeypatch.chdir(PROJECT)
    exec(fenced("docs/formats.md", "python")[0], {})
    assert capsys.readouterr().out.endswith("The router's password is [REDACTED]\n")


def test_the_guard_settings_name_hosts_that_it_knows(vault):
    page = "docs/agent-hooks.md"
    hooks = [yaml.safe_load(fenced(page, "yaml")[0])["hooks"]["pre_tool_call"][0]]
    hooks += [event[0]["hooks"][0] for text in fenced(page, "json") for event in json.loads(text)["hooks"].values()]
    payload = json.dumps({"tool_name": "Write", "tool_input": {"file_path": "CLAUDE.md", "content": token()}})
    assert ["secret" in vault.run(*hook["command"].split()[1:3], stdin=payload).out for hook in hooks] == [True] * 2


@pytest.mark.parametrize("host", ["hermes", "claude-code", "codex", "gemini-cli"])
def test_the_guard_table_has_what_init_writes(vault, host):
    page = (PROJECT / "docs/agent-hooks.md").read_text(encoding="utf-8")
    name, event, matcher = re.search(rf"\| `{host}` \| `(.+?)` \| `(.+?)` \| `(.+?)` \|", page).groups()
    vault.run("init", "--agent", host)
    settings = yaml.safe_load((Path.home() / name).read_text(encoding="utf-8"))
    assert settings["hooks"][event][0]["matcher"] == matcher.replace("\\", "")


def test_the_setting_for_all_links_works(vault):
    notes = {"a.md": "---\nn: 1\n---\n[[b]] [[Gone]]", "b.md": "---\nn: [x]\n---\ntext"}
    vault.write({".vault-audit.yaml": fenced("docs/configuration.md", "yaml")[1], **notes})
    assert vault.rules() == ["broken-reference", "orphan-note", "property-type-clash"]


def test_the_json_page_names_every_field_of_a_report(demo):
    report, page = demo.report(), (PROJECT / "docs/formats.md").read_text(encoding="utf-8")
    assert [name for name in (*report, *report["summary"], *report["findings"][0]) if f"`{name}`" not in page] == []


def test_the_script_that_explains_a_copy(vault):
    words = fenced("CONTRIBUTING.md", "sh")[-1].split()[1:]
    out = subprocess.run(
        [sys.executable, *words], cwd=PROJECT, capture_output=True, encoding="utf-8", check=True
    ).stdout
    assert "verbatim: " in out
    assert "SOUL.md:12 (soul, every-prompt): Confirm the recipient" in out
