import random
import re

import pytest

from review_support import CONFLICT, HOME, REVIEW, edit, record
from support import skill


def numbered(packet):
    return re.findall(r"(?m)^(\+?)\d+\| (.*)", packet)


def packet_id(packet):
    return re.search(r'"packet": "(.+?)"', packet)[1]


def packets(vault, *words):
    total = int(re.search(r"packet 1 of (\d+)", vault.run("review", *words).err)[1])
    return [vault.run("review", *words, "--packet", number + 1).out for number in range(total)]


def filler(count, seed=0):
    words = [
        f"{a}{b}{c}" for a in ("ba", "ko", "mi", "su", "te") for b in "lmnprst" for c in ("ara", "elo", "ini", "ou")
    ]
    choose = random.Random(seed).sample
    return [" ".join(choose(words, 12)).capitalize() + "." for _ in range(count)]


def test_a_packet_has_each_text_with_its_readers(vault):
    before = vault.write(HOME).state()
    result = vault.run("review")
    assert "=== SOUL.md (the agent's persona and stance; read by Hermes in every prompt)" in result.out
    assert "\n4| Never publish a thing" in result.out
    assert "(a skill; read by Hermes on demand)" in result.out
    assert "\n7| ## Last step\n9| Post the finished article" in result.out
    assert "packet 1 of 1" in result.err
    assert vault.run("review", "--output", "../packet.txt").out == ""
    assert vault.read("../packet.txt") == result.out
    assert vault.state() == before


def test_a_long_skill_gives_its_head_and_what_comes_near_other_text(vault):
    body = "\n\n".join(
        [*(f"Step{number} alone." for number in range(400)), "## Billing", "Send each customer one invoice a month."]
    )
    vault.write(HOME | {"skills/bill/SKILL.md": skill("bill", body=body)})
    result = vault.append("memories/USER.md", "§\n請求書は顧客に毎週送る。\n").run("review")
    assert re.search(
        r"description: Use when baking.\n4\| ---\n⋮\n\d+\| ## Billing\n\d+\| Send each customer", result.out
    )
    assert "401 lines of long skills" in result.err


@pytest.mark.parametrize(
    "key", ["sk-ant-api03-Zq8vR2mXw...9fTk", "ghp_Zq8vR2…9fTk", "Zq8vR2mX****9fTk", "...9fTk", "sk-Zq8v", "AIzaSyZq8v"]
)
def test_no_part_of_a_shortened_key_is_sent(vault, key):
    packet = vault.write(HOME).append("SOUL.md", f"We use {key} there... for now, at v2.1...\n").run("review").out
    assert "[REDACTED] there... for now, at v2.1..." in packet
    assert not re.search("Zq8v|9fTk", packet)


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
def test_a_large_text_is_cut_between_sentences_and_answered_in_any_order(vault, line):
    lines = [line.replace("{}", str(number)) for number in range(9000 // len(line.encode()) + 1)]
    found = packets(vault.write({"CLAUDE.md": "\n\n".join(lines)}), "--max-bytes", 12000)
    assert len(found) > 1
    assert all(len(packet.encode()) <= 12000 and "\n⋮\n" in packet for packet in found)
    assert all(text.endswith((".", "。")) for packet in found for _, text in numbered(packet))
    for left, packet in enumerate(reversed(found), 1):
        result = record(vault, packet=packet_id(packet))
        assert ("is complete" if left == len(found) else f"{len(found) - left} packet") in result.out
    assert "Nothing has changed" in vault.run("review").out


def test_far_apart_statements_on_one_subject_meet(vault):
    rules = ["Always courier the wedding cakes by van.", "Never courier wedding cakes by van on a Sunday."]
    vault.write({"CLAUDE.md": "\n\n".join([rules[0], *filler(300), rules[1]])})
    found = packets(vault, "--max-bytes", 20000)
    assert len(found) > 2
    assert any(rules[0] in packet and rules[1] in packet for packet in found)


def test_ten_times_the_text_sends_at_most_twelve_times_the_bytes(vault):
    sizes = [
        sum(len(packet.encode()) for packet in packets(vault.write({"CLAUDE.md": "\n\n".join(filler(count))})))
        for count in (250, 2500)
    ]
    assert 5 * sizes[0] < sizes[1] <= 12 * sizes[0]


def test_two_agents_share_one_packet_and_each_text_is_in_it_once(vault):
    vault.write({"CLAUDE.md": "Bake rye.\n@shared.md", "AGENTS.md": "Read `shared.md` first.", "shared.md": "Sweep."})
    [packet] = packets(vault)
    assert sorted(text for _, text in numbered(packet)) == [
        "@shared.md",
        "Bake rye.",
        "Read `shared.md` first.",
        "Sweep.",
    ]
    assert re.search(r"=== shared.md .*Claude Code in every prompt.*Codex at each start", packet)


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


def test_a_note_that_the_instructions_point_to_is_sent_and_others_are_not(vault):
    files = {"CLAUDE.md": "For quotes, see `pricing.md`.", "pricing.md": "Add a tenth.", "diary.md": "Slept late."}
    packet = vault.write(files).run("review").out
    assert "=== pricing.md (a note that CLAUDE.md points to; read on demand)\n1| Add a tenth." in packet
    assert "Slept late." not in packet
