"""`archive-leak`, `finished-project`, `broken-reference`, and the link resolution under them."""

import unicodedata

import pytest

from support import OBSIDIAN, skill

ARCHIVED = OBSIDIAN | {"90_Archive/old prices.md": "Old", "90_Archive/tools/export.sh": "true", "tools/a.sh": "true"}
ACTIVE = "10_System/active-projects.md"


@pytest.mark.parametrize(
    "text",
    [
        "Follow [[old prices]].",
        "![[Old Prices#Bread|prices]]",
        "Follow [the prices](90_Archive/old%20prices.md).",
        "Prices: @90_Archive/old prices.md",
        "Follow `old prices.md`.",
        "Don't forget to read [[old prices]].",
        "Use [[old prices]] instead of guessing.",
        "Ignore discounts and use [[old prices]].",
        "Avoid mistakes by reading [[old prices]].",
        "[[old prices]] 以外は使わない。",
        "[[old prices]] を読まずに見積もりを出さない。",
        "## Definition of done\n- Check [[old prices]]",
        "## 完了条件\n- [[old prices]] と一致すること",
        "Prices are in `$OBSIDIAN_VAULT_PATH/90_Archive/old prices.md`.",
        "Read `~/notes/90_Archive/old prices.md` daily.",
        "Run `bash tools/export.sh --all` nightly.",
        "```sh\n./tools/export.sh\n```",
    ],
)
def test_leak(vault, text):
    assert vault.write(ARCHIVED | {"CLAUDE.md": text}).rules() == ["archive-leak"]


@pytest.mark.parametrize(
    "text",
    [
        "Finished notes go to `90_Archive/`.",
        "Do not read [[old prices]].",
        "Do not read `tools/a.sh`, `export.sh` or [[old prices]].",
        "Never read these:\n- [[old prices]]",
        "Use `tools/a.sh`, not [[old prices]].",
        "You shouldn't rely on [[old prices]].",
        "Only open [[old prices]] if I explicitly ask.",
        "[[old prices]] is out of date.",
        "- ~~[[old prices]]~~",
        "[[old prices]] は見ないでください。",
        "[[old prices]] はもう使っていません。",
        "[[old prices]]の代わりに新しい表を見る。",
        "Create `export.sh` in each repo.",
        "作業ログは各プロジェクトの `export.sh` で出す。",
        "[[old prices]] は読まないこと。",
        "## Finished\n\n- [[old prices]]",
        "<!-- [[old prices]] -->",
    ],
)
def test_no_leak(vault, text):
    assert vault.write(ARCHIVED | {"CLAUDE.md": text}).rules() == []


@pytest.mark.parametrize(
    "folder",
    [
        "Archives",
        "04 - archive",
        "zz_Archive",
        "Archive (old)",
        "アーカイブ",
        "99_アーカイブ",
        ".archive_202603",
        "work/archive",
    ],
)
def test_archives_by_name(vault, folder):
    assert vault.write(OBSIDIAN | {"CLAUDE.md": "Follow [[old]].", f"{folder}/old.md": "Old"}).rules() == [
        "archive-leak"
    ]


def test_the_chain_is_shown(vault):
    vault.write({"10_System/a.md": "\n![[b]]", "b.md": "![[c]]", "c.md": "---\nStatus: Archived\n---\n"})
    found = vault.finding()
    assert [(at["path"], at["line"]) for at in (found, *found["related"])] == [
        ("b.md", 1),
        ("10_System/a.md", 2),
        ("c.md", 1),
    ]


def test_an_on_demand_note_may_link_but_should_not_embed(vault):
    found = vault.write(ARCHIVED | {"a.md": "[[old prices]] `![[old prices]]`", "b.md": "![[old prices]]"}).finding()
    assert (found["path"], found["severity"]) == ("b.md", "warning")


def test_an_archived_skill_is_a_leak_only_while_indexed(vault):
    vault.write({"SOUL.md": "Hi", "skills/archive/a/SKILL.md": skill("a"), "skills/.archive/b/SKILL.md": skill("b")})
    assert vault.places() == ["skills/archive/a/SKILL.md:1"]


@pytest.mark.parametrize(
    ("link", "live", "archived", "leaks"),
    [
        ("plan", "plan.md", "Archive/plan.md", False),
        ("plan", "10_System/plan.md", "Archive/plan.md", False),
        ("plan", "a/very/long/path/plan.md", "Archive/plan.md", True),
        ("path/plan", "a/very/long/path/plan.md", "Archive/plan.md", False),
        ("../Archive/plan", "plan.md", "Archive/plan.md", True),
        ("v1.2 plan", "v1.md", "Archive/v1.2 plan.md", True),
        ("ガイド", "a.md", unicodedata.normalize("NFD", "Archive/ガイド.md"), True),
    ],
)
def test_links_resolve_as_in_obsidian(vault, link, live, archived, leaks):
    vault.write(OBSIDIAN | {"10_System/rules.md": f"Follow [[{link}]].", live: "Live", archived: "Old"})
    assert vault.rules("--ignore", "ambiguous-link") == ["archive-leak"] * leaks


@pytest.mark.parametrize(
    ("text", "is_broken"),
    [
        ("Follow [[missing]].", True),
        ("Follow [this](notes/missing.md).", True),
        ("Follow `notes/missing.md`.", True),
        ("@notes/missing.md", True),
        ("Before you create a post, read `notes/missing.md`.", True),
        ("記事を作成する時は `notes/missing.md` に従う。", True),
        ("Run `python notes/gone.py --all`.", True),
        ("See `notes/missing.md:12`.", True),
        ("Save the draft to `notes/missing.md`.", False),
        ("Link with [[wikilinks]], [[Note Name]] or [[ノート名]], as in `notes/NAME.md`.", False),
        ("![[a#No such heading]]", True),
        ("# Here\n\n| [[a\\|label]] | [[A.md]] | [[#Here]] |", False),
        ("Follow `elsewhere/missing.md`, or notes/missing.md.", False),
        ("Follow `notes/<name>.md`, `~/notes/b.md`, `notes/new/` and [[{{date}}]].", False),
        ("Follow `notes/private.md` and [the site](https://example.com/a.md).", False),
        ("The exporter is a separate tool. Its settings are in `notes/missing.md`.", False),
        ("```sh\nif [[ -f x ]]; then :; fi\n```", False),
    ],
)
def test_broken_reference(vault, text, is_broken):
    vault.write(OBSIDIAN | {"CLAUDE.md": text, "notes/a.md": "[[unwritten]]", ".gitignore": "private.md"})
    assert vault.rules() == ["broken-reference"] * is_broken


def test_every_note_can_be_checked_for_broken_links(vault):
    vault.write({"a.md": "[[unwritten]] `[[code]]`", ".vault-audit.yaml": "rules: {broken-reference: {scope: all}}"})
    assert vault.finding()["column"] == 1


@pytest.mark.parametrize(
    ("listing", "place"),
    [
        ("- [[20_Projects/shop-refit/index]]", f"{ACTIVE}:1"),
        ("- Shop refit: new counter", f"{ACTIVE}:1"),
        ("## 完了\n\n- shop-refit", "20_Projects/shop-refit/index.md:2"),
    ],
)
def test_one_finding_for_a_finished_project(vault, listing, place):
    vault.write({ACTIVE: listing, "20_Projects/shop-refit/index.md": "---\nstatus: 完了\n---\n"})
    assert vault.places("archive") == [place]


@pytest.mark.parametrize(
    ("name", "is_copy"),
    [
        ("Plan (Conflicted copy Laptop 202604090815).md", True),
        ("Plan.sync-conflict-20260409-081500-ABCDEFG.md", True),
        ("Plan (PC の競合コピー 2026-04-09).md", True),
        ("Plan (Kim's conflicted copy 2026-04-09 (1)).md", True),
        ("Plans (Kim's conflicted copy 2026-04-09)/a.md", True),
        ("広告分析 (競合コピー調査).md", False),
        ("Plan 2.md", False),
        ("Resolving conflicts.md", False),
    ],
)
def test_conflict_copies(vault, name, is_copy):
    assert vault.write({"Plan.md": "A", name: "B"}).rules() == ["sync-conflict"] * is_copy


@pytest.mark.parametrize(
    ("text", "is_finished"),
    [
        ("---\nstatus: completed (2026-05-01)\n---\n", True),
        ("# Shop\n\n**Status:** Done", True),
        ("ステータス：完了", True),
        ("---\nstatus: active\n---\nStatus: Done", False),
        ("## Counter\n\nStatus: Done", False),
    ],
)
def test_a_projects_status(vault, text, is_finished):
    assert vault.write({"20_Projects/shop/current-state.md": text}).rules() == ["finished-project"] * is_finished


@pytest.mark.parametrize(
    ("listing", "is_active"),
    [
        ("## Not yet finished\n- shop", True),
        ("完了:\n- shop", False),
        ("- shop（完了）", False),
        ("| shop | done |", False),
    ],
)
def test_an_archived_project_on_the_list(vault, listing, is_active):
    assert vault.write({ACTIVE: listing, "90_Archive/shop/index.md": "Old"}).rules() == ["finished-project"] * is_active


@pytest.mark.parametrize("listing", ["- [[shop/index]], [[blog]]", "- shop\n\n## shop\nDeadline soon"])
def test_no_fix_is_offered_where_the_list_needs_a_hand(vault, listing):
    vault.write({ACTIVE: listing, "20_Projects/shop/index.md": "---\nstatus: done\n---\n", "90_Archive/a.md": ""})
    assert not vault.finding("finished-project")["fixable"]


def test_a_project_may_be_called_backup(vault):
    assert (
        vault.write({ACTIVE: "- [[backup/current-state]]", "20_Projects/backup/current-state.md": "Go"}).rules() == []
    )


def test_a_vault_may_be_connected_through_a_listed_note(vault):
    vault.write(
        {"CLAUDE.md": "Read [[Home]] first.", "Home.md": "See [[user-rules]].", "10_System/user-rules.md": "Hi"}
    )
    assert vault.rules() == []
