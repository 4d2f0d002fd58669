import pytest

from support import entries, skill

RULES = "# Rules\n\n- Quote prices with tax.\n\n"


def messages(vault, text, name="CLAUDE.md"):
    return [finding["message"] for finding in vault.write({name: text}).findings("damaged-text")]


@pytest.mark.parametrize("prefix", ["{:>6}|", "{}|", "{:05}| ", "{:>6}→", "{:>6}\t", "L{}: "])
def test_line_numbers_are_found_and_the_unsafe_fix_removes_them(vault, prefix):
    lines = ["# Rules", "", "- Quote prices with tax.", "- Ask before ordering."]
    numbered = "".join(prefix.format(number) + line + "\n" for number, line in enumerate(lines, 7))
    assert messages(vault, numbered) == ["a read tool's line numbers were saved into 4 lines of this file"]
    vault.run("fix", "--unsafe", "--apply")
    assert vault.read("CLAUDE.md") == "\n".join(lines) + "\n"


@pytest.mark.parametrize(
    "text",
    [
        "Gear | Teeth\n---|---\n1|32\n2|28\n3|24\n",
        "```\n1| a\n2| b\n3| c\n```\n",
        "1|two lines\n2|are too few\n",
        "10|ten\n20|twenty\n30|thirty\n",
        "L1: cache\n\nL2: cache\n\nL3: cache\n",
    ],
)
def test_tables_listings_and_other_numbers_are_no_line_numbers(vault, text):
    assert messages(vault, RULES + text) == []


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("[Showing lines 1-40 of 212. Use offset=41 to continue]", "notice"),
        ("... [120 lines truncated] ...", "notice"),
        ("- Ask before you order more than...[truncated]", "notice"),
        ("[84 more lines in file. Use offset=51 to continue.]", "notice"),
        ("…1,204 tokens truncated…", "notice"),
        ("[The remainder of this file stays the same...]", "stands in"),
        ("<!-- existing content unchanged -->", "stands in"),
        ("- ... (rest of the rules as before) ...", "stands in"),
        ("*(Previous entries preserved)*", "stands in"),
        ("（以下、変更なし）", "stands in"),
        ("（其余内容保持不变）", "stands in"),
        ("## Tone\\n\\n- Be brief.\\n- Be kind.\\n- Ask first.", "written out"),
        ("- 請求書は\ufffd\ufffd\ufffdに送る。", "lost"),
    ],
)
def test_what_a_tool_leaves_behind(vault, line, said):
    assert [said in message for message in messages(vault, f"{RULES}{line}\n")] == [True]
    assert messages(vault, f"{RULES}```\n{line}\n```\n\nNever write `{line}`.\n") == []


@pytest.mark.parametrize(
    "line",
    [
        "- When you edit a file, leave the rest of it unchanged.",
        "(The rest of the team works on Fridays.)",
        "[[Truncated cones]]",
        "- Long results are cut (truncated at 50 lines)",
        "Separate the fields with \\n, as in a\\nb\\nc.",
        "繊維の糸を縫う前に、繰り返し確かめる。",
        "Não há razão: É “ótimo”, à côté du café.",
        "一文字だけ\ufffd欠けた。",
    ],
)
def test_prose_about_the_same_things_is_no_damage(vault, line):
    assert messages(vault, f"{RULES}{line}\n") == []


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("お客さまへの返信は、かならず下書きを見せてから送ってください。", "cp932"),
        ("お客さまへの返信は、かならず下書きを見せる。", "cp1252"),
        ("Don’t guess a price — ask.", "cp1252"),
        ("Le café ferme à midi.", "cp1252"),
        ("发送之前，一定要确认收件人的地址，不要猜。", "gbk"),
    ],
)
def test_utf8_that_was_misread_and_saved_again(vault, text, encoding):
    garbled = text.encode().decode(encoding, "ignore")
    assert ["wrong encoding" in message for message in messages(vault, f"{RULES}- {garbled}\n")] == [True]
    assert messages(vault, f"{RULES}- {text}\n") == []


def test_an_open_fence_is_reported_if_it_takes_in_a_heading(vault):
    assert len(messages(vault, f"{RULES}```sh\nmake\n\n## Safety\n\n- Ask first.\n")) == 1
    assert messages(vault, f"{RULES}```sh\nmake\n") == []
    assert messages(vault, f"{RULES}```md\n## Sample\n```\n") == []


def test_only_text_that_an_agent_reads_is_checked(vault):
    cut = "[Output truncated]\n"
    vault.write({"SOUL.md": "Be brief.", "memories/MEMORY.md": entries("Oven two runs hot.", cut), "notes/a.md": cut})
    vault.write({"skills/bake/SKILL.md": skill("bake", body=cut)})
    assert sorted(vault.places("damaged-text")) == ["memories/MEMORY.md:3", "skills/bake/SKILL.md:5"]
