"""Statements that cannot both hold, beside those that only look so."""

import pytest

from copies_support import MEMORY, OPENCLAW
from support import OBSIDIAN


def test_hosts_in_one_folder_may_not_disagree(vault):
    vault.write({"CLAUDE.md": "Always squash commits before merging.", ".codex/config.toml": ""})
    assert vault.write({"AGENTS.md": "Never squash commits before merging."}).rules() == ["conflicting-rule"]


def test_a_conflict_shows_both_values(vault):
    vault.write({"SOUL.md": "Invoices are due in 30 days.", MEMORY: "Invoices are due in 45 days."})
    assert all(value in vault.finding("conflicting-rule")["message"] for value in ("30", "45"))


def test_a_prohibition_heading_gives_the_polarity(vault):
    vault.write({"SOUL.md": "## 禁止事項\n\n- 本番に直接pushすること\n"})
    assert vault.write({MEMORY: "本番に直接pushしない"}).rules() == ["similar-rule"]
    assert vault.write({MEMORY: "本番に直接pushする"}).rules() == ["conflicting-rule"]


def conflicts(vault, one, other):
    vault.write(OPENCLAW | {"AGENTS.md": one, "MEMORY.md": other})
    return [finding["message"] for finding in vault.findings("conflicting-rule")]


def test_one_key_with_two_values(vault):
    for one, other, values in [
        ("- Gateway port: 8080", "- The gateway port is 18789, behind the proxy.", ("8080", "18789")),
        (
            "- Default model: gpt-5.2",
            "- **Default model:** Claude Sonnet 4.5 (cheaper)",
            ("gpt-5.2", "Claude Sonnet 4.5"),
        ),
        ("- Ledger folder: `~/shop/ledger`", "- Ledger folder: `~/books/2026`", ("~/shop/ledger", "~/books/2026")),
        ("- Timezone: UTC+1", "- The user's time zone is UTC+9.", ("UTC+1", "UTC+9")),
        (
            "| Job | When |\n|---|---|\n| Morning briefing | 7:00 |",
            "- Morning briefing at 8:30, on Signal",
            ("7:00", "8:30"),
        ),
        ("- Till firmware: v2.4.1", "- Till firmware v3.0 (updated by Jun)", ("v2.4.1", "v3.0")),
        ("- Nightly backup: enabled", "- Nightly backup: off", ("enabled", "off")),
        ("- 网关监听端口：8080", "- 网关监听端口 9090，走代理", ("8080", "9090")),
    ]:
        assert conflicts(vault, one, other) == ["this says “{}” where MEMORY.md says “{}”".format(*values)]


def test_two_values_that_agree_or_are_of_two_things(vault):
    for one, other in [
        ("- Timezone: Asia/Tokyo", "- Timezone: UTC+9"),
        ("- Default model: Sonnet", "- Default model: anthropic/claude-sonnet-4-5"),
        ("- Morning briefing: 7am", "- Morning briefing: 07:00"),
        ("- Ledger folder: `~/shop/ledger`", "- Ledger folder: `/home/ada/shop/ledger`"),
        ("## Till\n\n- Port: 8080", "## Printer\n\n- Port: 9100"),
        ("## Staging\n\n- Keep logs for 7 days.", "## Production\n\n- Keep logs for 90 days."),
        ("## Server A\n\n- Keep logs for 7 days.", "## Server B\n\n- Keep logs for 90 days."),
        (
            "The staging cluster is small. Logs are kept for 7 days.",
            "The production cluster is audited. Logs are kept for 90 days.",
        ),
        ("- Deck oven 2 needs a new door seal.", "- Deck oven 3 needs a new door seal, says Jun."),
        ("- 2026-03-01 Ordered 20 kg of flour.", "- 2026-03-08 Ordered 30 kg of flour."),
        ("- 午前に仕込みを始めた", "- 夕方に仕込みを始めた"),
        ("## Till\n\n- Default model: gpt-5.2\n- Owner: Jun", "## Blog\n\n- Default model: glm-5\n- Owner: Ada"),
    ]:
        assert conflicts(vault, one, other) == [], one


@pytest.mark.parametrize(
    ("one", "other", "count"),
    [
        ("- **絶対にやってはいけない：** 本番のデータを直接書き換える", "- 本番のデータを直接書き換えない", 0),
        ("**Things you must not try:**\n\n- Push tags to the mirror", "Never push tags to the mirror.", 0),
        ("**Telling, Not Selling**: Tell with enthusiasm.", "Tell and sell with enthusiasm.", 0),
        ("**Things to try:**\n\n- Push tags to the mirror", "Never push tags to the mirror.", 1),
    ],
)
def test_a_negation_in_a_lead_in(vault, one, other, count):
    assert len(conflicts(vault, one, other)) == count


@pytest.mark.parametrize(
    ("one", "other", "count"),
    [
        ("- 見積もりの時間単価は 9,000 円", "- 見積もりの時間単価は 8,000 円", 1),
        ("- Shared commands live in `~/.claude/commands/`.", "- Shared commands live in `~/.codex/commands/`.", 0),
    ],
)
def test_two_homes(vault, one, other, count):
    vault.write(
        {".claude/CLAUDE.md": one, ".claude/history.jsonl": "", ".codex/AGENTS.md": other, ".codex/config.toml": ""}
    )
    vault.write({f"notes/{name}": text for name, text in OBSIDIAN.items()})
    homes = ("notes", "--home", ".claude", "--home", ".codex")
    assert len(vault.findings("conflicting-rule", *homes)) == count


@pytest.mark.parametrize(("other", "count"), [("Weekends", 0), ("Weekdays", 1)])
def test_lines_may_differ_under_bold_leads(vault, other, count):
    text = (
        f"## Hours\n\n- **Weekdays** → rye. The shop opens at 07:20.\n- **{other}** → oat. The shop opens at 08:00.\n"
    )
    assert len(vault.write({"CLAUDE.md": text}).findings("conflicting-rule")) == count


@pytest.mark.parametrize(("headers", "count"), [("Do | Don't", 0), ("推奨 | 禁止", 0), ("Charts | Buttons", 1)])
def test_a_column_of_things_not_to_do_forbids_them(vault, headers, count):
    table = f"| {headers} |\n|---|---|\n| Use the `a \\| b` theme | Hardcode hex colors in components |\n"
    vault.write({**OPENCLAW, "AGENTS.md": table, "SOUL.md": "Never hardcode hex colors in components."})
    assert len(vault.findings("conflicting-rule")) == count


def test_a_column_of_things_not_to_do_ends_with_its_table(vault):
    first = "| Do | Don't |\n|---|---|\n| Knead | Rush |\n"
    second = "| Charts | Buttons |\n|---|---|\n| Bars | Hardcode hex colors in components |\n"
    vault.write({**OPENCLAW, "AGENTS.md": f"{first}\n{second}", "SOUL.md": "Never hardcode hex colors in components."})
    assert len(vault.findings("conflicting-rule")) == 1


def test_a_list_of_faults_does_not_contradict_a_column_of_them(vault):
    table = "| Do | Don't |\n|---|---|\n| Fetch together | Sequential awaits for independent queries |\n"
    faults = "## Often found\n\n- Sequential awaits for independent queries (should fetch together)\n"
    assert vault.write({**OPENCLAW, "AGENTS.md": table, "MEMORY.md": faults}).findings("conflicting-rule") == []


@pytest.mark.parametrize(
    ("heading", "item", "aside"),
    [
        ("禁止事項", "店長の承認なしに見積書を顧客へ送付", "（下書きまでは可）"),
        ("禁止事項", "見積書を顧客へ直接送付", "（下書きも作らない）"),
        ("Never", "Send price quotes to wholesale customers", " (not even drafts)"),
    ],
)
def test_an_aside_does_not_turn_a_forbidden_thing_around(vault, heading, item, aside):
    vault.write({"SOUL.md": f"## {heading}\n\n- {item}{aside}\n", "memories/MEMORY.md": f"## {heading}\n\n- {item}\n"})
    assert vault.findings("conflicting-rule") == []


def test_an_aside_leaves_a_condition_with_its_clause(vault):
    rule = "店長の承認なしに見積書を顧客へ送付"
    vault.write({"SOUL.md": f"## 禁止事項\n\n- {rule}（下書きまでは可）\n", "memories/MEMORY.md": f"{rule}しない。"})
    assert [finding["rule"] for finding in vault.findings("duplicates")] == ["similar-rule"]
