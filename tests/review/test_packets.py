import re
from itertools import combinations

import pytest

from review_support import CONFLICT, HOME, REVIEW, edit, record


def numbered(packet):
    return re.findall(r"(?m)^(\+?)\d+\| (.*)", packet)


def packet_id(packet):
    return re.search(r'"packet": "(.+?)"', packet)[1]


def test_a_packet_has_the_loaded_text_and_what_comes_near_it(vault):
    before = vault.write(HOME).state()
    result = vault.run("review")
    assert "=== SOUL.md (" in result.out
    assert "\n4| Never publish a thing" in result.out
    assert "\n7| ## Last step\n9| Post the finished article" in result.out
    assert "ImageMagick" not in result.out
    assert "packet 1 of 1" in result.err
    assert vault.run("review", "--output", "../packet.txt").out == ""
    assert vault.read("../packet.txt") == result.out
    assert vault.state() == before


def test_a_japanese_rule_brings_the_english_passage(vault):
    vault.write(HOME).append("memories/USER.md", "§\n請求書は顧客に毎週送る。\n")
    vault.append("skills/blog/SKILL.md", "\nSend each customer one invoice a month.\n")
    assert "one invoice a month" in vault.run("review").out


def test_a_secret_is_masked_even_where_it_stands_bare(vault):
    vault.write(HOME | {"notes/router.md": "password: Vq7!mzKp2wXe\n"})
    vault.append("memories/MEMORY.md", "§\nType Vq7!mzKp2wXe at the gate.\n")
    packet = vault.run("review", "memories/MEMORY.md").out
    assert "at the gate" in packet
    assert "mzKp2" not in packet


def test_text_that_is_not_the_owners_is_left_out_aloud(vault):
    vault.write(HOME | {"skills/.bundled_manifest": "blog:1\n", ".vault-audit.yaml": "exclude: [memories/USER.md]\n"})
    result = vault.run("review")
    assert "finished article to" not in result.out
    assert "Hana" not in result.out
    assert "left out: 1 file of installed" in result.err


def test_with_no_loaded_text_there_is_no_review(vault):
    result = vault.write({"a.md": "A note.\n"}).run("review")
    assert (result.code, result.out) == (2, "")
    assert "no always-loaded text" in result.err


@pytest.mark.parametrize("line", ["Fact {} is about the shop and its ovens.", "事実{}は店の窯についての話です。" * 30])
def test_a_large_home_is_cut_so_that_every_two_lines_meet(vault, line):
    count = 9000 // len(line.encode()) + 1
    lines = [line.replace("{}", str(number)) for number in range(count)]
    vault.write({"CLAUDE.md": "\n\n".join(lines)})
    total = int(re.search(r"packet 1 of (\d+)", vault.run("review", "--max-bytes", 12000).err)[1])
    packets = [vault.run("review", "--max-bytes", 12000, "--packet", n + 1).out for n in range(total)]
    assert total > 1
    assert all(len(packet.encode()) <= 12000 for packet in packets)
    assert all(any(a in packet and b in packet for packet in packets) for a, b in combinations(lines[::3], 2))
    for left, packet in enumerate(reversed(packets), 1):
        result = record(vault, packet=packet_id(packet))
        assert ("is complete" if left == total else f"{total - left} packet") in result.out
    assert "Nothing has changed" in vault.run("review").out


def test_each_agent_has_its_own_packet(vault):
    vault.write({"a/CLAUDE.md": "Bake rye on Mondays.\n", "b/AGENTS.md": "Sweep the yard.\n"})
    first = vault.run("review").out
    record(vault)
    second = vault.run("review").out
    assert sorted(numbered(first) + numbered(second)) == [("", "Bake rye on Mondays."), ("", "Sweep the yard.")]
    assert len(numbered(first)) == 1


def test_a_later_review_marks_what_changed_and_drops_the_passages_that_it_has_seen(vault):
    record(vault.write(HOME))
    assert "Nothing has changed" in vault.run("review").out
    edit(vault, "memories/MEMORY.md", "The bakery", "Flour comes on Fridays.\n§\nThe bakery")
    packet = vault.run("review").out
    assert [text for mark, text in numbered(packet) if mark and text != "§"] == ["Flour comes on Fridays."]
    assert "Never publish a thing" in packet
    assert "=== skills/" not in packet


def test_a_later_review_of_a_long_text_sends_a_part_and_says_so(vault):
    lines = [f"Shelf {number} holds tins of a kind that nobody asks for." for number in range(700)]
    record(vault.write({"CLAUDE.md": "\n\n".join([*lines, "The delivery van is blue."])}))
    result = vault.append("CLAUDE.md", "\n\nOur delivery van has been painted.\n").run("review")
    assert "van is blue" in result.out
    assert len(numbered(result.out)) < len(lines)
    assert "unchanged lines" in result.err


def test_what_remains_of_a_lapsed_verdict_is_asked_about_again(vault):
    record(vault.write(HOME), CONFLICT)
    edit(vault, "memories/MEMORY.md", "Once an article is finished, post it live at once.\n§\n", "")
    assert "\n+4| Never publish" in vault.run("review").out
    record(vault)
    assert "conflicting-rule" not in vault.read(REVIEW)


def test_text_that_changed_after_its_packet_is_not_taken_as_read(vault):
    packet = vault.write(HOME).run("review").out
    vault.append("SOUL.md", "Hum while you work.\n")
    result = record(vault, CONFLICT, packet=packet_id(packet))
    assert "Recorded 1 finding" in result.out
    assert "will be sent again" in result.err
    assert "Hum while" in vault.run("review").out
