import pytest

from support import entries

FACTS = [
    "Oven two runs ten degrees hot.",
    "The mill delivers on Tuesdays.",
    "Rye needs a longer proof in winter.",
    "Invoices go out as PDF files.",
    "The accountant prefers calls before noon.",
    "Spare keys hang behind the freezer.",
]
JAPANESE = [
    "二号窯は表示より十度高い。",
    "製粉所の配達は火曜日。",
    "冬のライ麦は発酵を長めにする。",
    "請求書は郵送する。",
    "予備の鍵は冷凍庫の裏。",
]
CLAW = {"AGENTS.md": "Work here.", "SOUL.md": "Be kind.", "IDENTITY.md": "Name: Wren"}
NEW = "- The van is away.\n"


def bullets(facts):
    return "".join(f"- {fact}\n" for fact in facts)


def severities(repo, name, before, after, more=None):
    repo.commit(CLAW | {name: before})
    repo.stage({name: after} | (more or {}))
    return [finding["severity"] for finding in repo.findings("lost-memory", "--staged")]


@pytest.mark.parametrize("name", ["MEMORY.md", "USER.md", "memory/2026-12-24.md"])
@pytest.mark.parametrize("facts", [FACTS, JAPANESE, [f"Customer {n} likes loaf {n + 100}." for n in range(40)]])
def test_an_overwritten_memory_stops_the_commit(repo, name, facts):
    assert severities(repo, name, bullets(facts), bullets(facts[:1])) == ["error"]
    assert repo.run("check", "--staged").code == 1
    assert repo.rules("--select", "lost-memory", "--since", "HEAD") == ["lost-memory"]
    assert repo.findings("lost-memory") == []


@pytest.mark.parametrize(("count", "kept", "expected"), [(6, 2, ["error"]), (6, 3, []), (4, 0, ["error"]), (3, 0, [])])
def test_the_loss_must_be_most_of_the_file_and_more_than_a_few_lines(repo, count, kept, expected):
    assert severities(repo, "MEMORY.md", bullets(FACTS[:count]), bullets(FACTS[:kept])) == expected


def test_moved_or_consolidated_facts_are_no_loss(repo):
    assert severities(repo, "MEMORY.md", bullets(FACTS), NEW, {"notes/shop.md": " ".join(FACTS)}) == []
    short = "Oven two: ten hot. Mill delivery Tuesday. Rye: longer proof. Invoices: PDF file. Keys: behind freezer."
    assert severities(repo, "USER.md", entries(*FACTS), short, {"notes/shop.md": ""}) == []


def test_a_file_that_is_renewed_at_its_old_length_and_a_persona_are_warnings(repo):
    assert severities(repo, "MEMORY.md", bullets(FACTS), bullets(f"Van {n} parks at bay {n}." for n in range(9))) == [
        "warning"
    ]
    assert severities(repo, "SOUL.md", bullets(JAPANESE), NEW) == ["warning"]


def test_deleting_the_memory_is_a_loss_and_deleting_a_daily_note_is_not(repo):
    repo.commit(CLAW | {"MEMORY.md": bullets(FACTS), "memory/2026-01-05.md": bullets(JAPANESE)})
    repo.git("rm", "MEMORY.md", "memory/2026-01-05.md")
    assert repo.places("lost-memory", "--staged") == ["MEMORY.md:1"]


def test_a_hand_over_may_be_rewritten(repo):
    repo.write({"CLAUDE.md": "Read `handover.md` at the start of every session."})
    assert severities(repo, "handover.md", bullets(FACTS), NEW) == []
