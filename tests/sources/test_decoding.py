import json
import random
import subprocess
import sys

import pytest

from support import OBSIDIAN, token
from vault_audit.notes.note import Note

PASSWORD = "Suzume#4471"
LINE = f"パスワード：{PASSWORD}\r\n"
PROSE = ["朝の仕込みは五時から。", "メモ", "小麦粉を二袋注文する", "Ask the miller.", "窯の温度は“二百度”"]
LOG = b"A line of the work log, with ordinary words in it.\n" * 100
UNCLEAN = {
    "cut off": LINE.encode() + b"\xe3\x81",
    "cut off on its line": f"パスワード：{PASSWORD} です".encode()[:-1],
    "stray byte": b"caf\xe9 \n" + LINE.encode(),
    "after Shift_JIS": "メモ\n".encode("cp932") + LINE.encode(),
    "before UTF-8": LINE.encode("cp932") + "小麦粉を注文する。\n".encode(),
    "after UTF-16": "メモ\r\n".encode("utf-16") + f"password: {PASSWORD}\n".encode(),
    "appended UTF-16": LOG + f"password: {PASSWORD}\r\n".encode("utf-16-le"),
    "appended Japanese UTF-16": LOG + LINE.encode("utf-16-le"),
    "UTF-16 with no BOM": LINE.encode("utf-16-be"),
    "UTF-16 cut off": LINE.encode("utf-16")[:-1],
}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932", "euc-jp", "utf-16", "utf-32"])
def test_a_clean_file_gives_the_findings_of_utf8_and_no_notice(vault, encoding):
    text = f"# 台帳\r\n\r\n{LINE}[[仕入れ先]]\r\n鍵は {token()} です\r\n"
    expected = vault.write(OBSIDIAN | {"台帳.md": text}).report()
    assert {"secret-password", "secret-token"} <= {finding["rule"] for finding in expected["findings"]}
    report = vault.write({"台帳.md": text.encode(encoding)}).report()
    assert (report["findings"], report["notices"]) == (expected["findings"], expected["notices"])


@pytest.mark.parametrize("suffix", ["md", "txt"])
def test_a_password_in_an_unclean_file_stops_check_the_commit_and_the_push(repo, suffix):
    files = {f"{name}.{suffix}": content for name, content in UNCLEAN.items()}
    repo.stage(OBSIDIAN | files)
    results = [repo.run("check", "--format=json"), repo.run("check", "--staged", "--select=secrets", "--format=json")]
    push = f"refs/heads/main {repo.commit()} refs/heads/main {'0' * 40}\n"
    results.append(repo.run("history", "--pre-push", "--format=json", stdin=push))
    for result in results:
        errors = [finding for finding in result.json["findings"] if finding["severity"] == "error"]
        assert {place["path"] for finding in errors for place in (finding, *finding["related"])} == set(files)
    for result in (*results, repo.run("check"), repo.run("history")):
        assert PASSWORD[1:] not in result.out + result.err


def test_a_password_in_utf8_is_found_among_any_other_text():
    chance = random.Random(0)
    for _ in range(200):
        before, after = ("".join(f"{line}\r\n" for line in chance.sample(PROSE, chance.randint(0, 3))) for _ in "ab")
        other = chance.choice(["cp932", "euc-jp", "utf-8"])
        note = Note("/a.md", before.encode(other) + LINE.encode() + after.encode(other) + chance.choice([b"", b"\xe3"]))
        (secret,) = note.secrets
        assert PASSWORD[1:] in note.text[secret.start : secret.end]
        assert note.position(secret.start)[0] == before.count("\n") + 1


def test_a_stray_nul_is_no_fault(vault):
    assert vault.write(OBSIDIAN | {"split.js": LOG + b'names.split("\0")\n'}).rules() == []


def test_redact_masks_an_unclean_file_or_refuses_it(vault):
    for name in ("cut off", "stray byte", "after Shift_JIS", "after UTF-16", "appended UTF-16", "UTF-16 with no BOM"):
        code, out, err = vault.run("redact", stdin=UNCLEAN[name])
        assert PASSWORD[1:] not in out.replace("\0", ""), name
        assert "[REDACTED]" in out or (code, "save it as UTF-8" in err) == (2, True), name


def test_the_guard_reads_a_payload_in_the_windows_code_page_and_text_with_nuls(vault):
    vault.write(OBSIDIAN)
    for content, encoding in ((LINE, "cp932"), ("\0".join(f"key {token()}"), "utf-8")):
        payload = {"tool_name": "write_file", "tool_input": {"path": str(vault / "a.md"), "content": content}}
        result = vault.run("guard", "hermes", stdin=json.dumps(payload, ensure_ascii=False).encode(encoding))
        assert "block" in result.out


def test_an_installed_detector_changes_nothing(vault):
    vault.write({"chardet.py": "def detect(raw):\n    return {'encoding': 'cp1251'}\n"})
    script = (
        "from vault_audit.sources.decoding import decode; print(decode('я не'.encode('cp1251') + b' \\x81').is_clean)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=vault.root, text=True) == "False\n"
