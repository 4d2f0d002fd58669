"""Problems with one group key are one finding."""

from support import token

BROKEN = "---\ntitle: a: b\n<<<<<<< HEAD\nx: 1\n=======\nx: 2\n>>>>>>> other\n---\nText.\n"


def test_the_leader_lists_the_other_members_and_has_their_fixes(vault):
    vault.write({"a.md": token(), "b.md": token(), "c.md": token()})
    finding = vault.finding()
    assert [place["path"] for place in (finding, *finding["related"])] == ["a.md", "b.md", "c.md"]
    assert vault.run("fix", "--unsafe", "--apply", "--finding", finding["fingerprint"]).code == 0
    assert vault.rules() == []


def test_a_listed_member_is_shown_once_its_leader_is_allowed_or_accepted(vault):
    vault.write({"a.md": f"{token()} <!-- vault-audit: allow secret-token -->", "b.md": token()})
    assert vault.places() == ["b.md:1"]
    vault.run("baseline")
    assert vault.write({"c.md": token()}).places() == ["c.md:1"]


def test_a_problem_that_another_rule_covers_is_shown_only_without_that_rule(vault):
    assert vault.write({"a.md": BROKEN}).rules() == ["sync-conflict"]
    assert vault.rules("--ignore", "sync-conflict") == ["invalid-frontmatter"]


def test_accepting_the_leader_accepts_what_it_covers(vault):
    vault.write({"a.md": BROKEN}).run("baseline", "--select", "sync-conflict")
    report = vault.report()
    assert (report["findings"], report["summary"]["suppressed"]) == ([], 1)


def test_the_most_severe_member_leads(vault):
    vault.write({"a.md": BROKEN, ".vault-audit.yaml": "rules: {sync-conflict: info, invalid-frontmatter: warning}"})
    assert vault.rules() == ["invalid-frontmatter"]


def test_a_secret_in_hundreds_of_files_is_one_finding(vault):
    vault.write({f"calls/{number}.md": token() for number in range(300)})
    assert len(vault.finding()["related"]) == 299
