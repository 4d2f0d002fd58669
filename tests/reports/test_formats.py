import json
from html.parser import HTMLParser

import jsonschema
import pytest
from markdown_it import MarkdownIt

from support import EXPIRED, FIXTURES, RULE, posix_only, token

SARIF_SCHEMA = json.loads((FIXTURES / "schemas" / "sarif-schema-2.1.0.json").read_text(encoding="utf-8"))


def sarif(vault, *words, command="check"):
    log = vault.run(command, "--format", "sarif", *words).json
    jsonschema.validate(log, SARIF_SCHEMA, format_checker=jsonschema.FormatChecker())
    return log["runs"][0]


def test_sarif_of_every_rule_fits_the_official_schema(demo):
    run = sarif(demo)
    rules = run["tool"]["driver"]["rules"]
    assert sorted(rules[result["ruleIndex"]]["id"] for result in run["results"]) == demo.rules()
    assert all(rule[part]["text"] for rule in rules for part in ("shortDescription", "fullDescription", "help"))


def test_sarif_of_no_finding_and_of_history(repo):
    repo.commit({"a.md": token()})
    assert sarif(repo.write({"a.md": "Gone"}))["results"] == []
    assert len(sarif(repo, command="history")["results"]) == 1


def test_ci_paths_start_at_the_repository(repo, monkeypatch):
    repo.write({"notes/.obsidian/app.json": "{}", "notes/鍵 1,2%.md": token()})
    monkeypatch.chdir("notes")
    location = sarif(repo)["results"][0]["locations"][0]["physicalLocation"]
    assert location["artifactLocation"]["uri"] == "notes/%E9%8D%B5%201%2C2%25.md"
    assert repo.run("check", "--format=gitlab").json[0]["location"]["path"] == "notes/鍵 1,2%.md"
    assert repo.run("check", "--format=github").out.startswith(
        "::error file=notes/鍵 1%2C2%25.md,line=1,endLine=1,col=1,endColumn=41,title=vault-audit (secret-token)::"
    )


def test_github_annotations_come_worst_first_one_a_line(demo):
    levels = [line.split()[0] for line in demo.run("check", "--format=github").out.splitlines()]
    assert levels == sorted(levels, key=["::error", "::warning", "::notice"].index)
    assert len(levels) == len(demo.rules())


def test_gitlab_has_its_fields_and_distinct_fingerprints(vault):
    issues = vault.write({"a.md": f"{EXPIRED}{token()}\n{token(1)}"}).run("check", "--format=gitlab").json
    assert [(one["check_name"], one["severity"], one["location"]["lines"]["begin"]) for one in issues] == [
        ("expired-note", "minor", 2),
        ("secret-token", "critical", 5),
        ("secret-token", "critical", 6),
    ]
    assert len({issue["fingerprint"] for issue in issues}) == 3


def test_output_goes_to_a_file_in_utf8(vault):
    code, out, _ = vault.write({"日誌.md": token()}).run("check", "--output", "../out.txt", encoding="ascii")
    assert (code, out) == (1, "")
    assert vault.read("../out.txt").startswith("日誌.md:1:1")


class Rendered(HTMLParser):
    def __init__(self, markdown):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown))

    def handle_starttag(self, tag, _):
        self.tags.add(tag)

    def handle_data(self, text):
        self.text += text


@posix_only
@pytest.mark.parametrize("command", ["check", "budget"])
def test_users_text_stays_text_in_markdown(vault, command):
    name = "<img src=x> [a](b) ![c](d) ~~e~~ | `f` &amp; \\.md"
    vault.write({f"10_System/{name}": RULE, "CLAUDE.md": RULE})
    page = Rendered(vault.run(command, "--format", "markdown").out)
    assert name in page.text
    assert page.tags <= {"h2", "h3", "p", "strong", "em", "code", "br", "table", "thead", "tbody", "tr", "th", "td"}
