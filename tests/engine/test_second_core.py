"""A run that is shared with a forked process."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from support import entries, skill, token
from vault_audit.engine import runner
from vault_audit.engine.second_core import has_second_core, run_on_two_cores

pytestmark = [
    pytest.mark.skipif(not has_second_core(), reason="needs Linux and two cores"),
    pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning"),
]


def test_two_processes_report_what_one_does(demo, monkeypatch):
    demo.write({f"vault/Notes/{number}.md": f"key: {token(number)}\n![[gone]]\n" for number in range(40)})
    reports = []
    for fewest in (10_000, 1):
        monkeypatch.setattr(runner, "FEWEST_FILES_TO_FORK", fewest)
        reports.append((demo.report(), demo.run("fix", "--unsafe")))
    assert reports[0] == reports[1]


def test_undecodable_files_are_one_finding_whichever_process_reads_them(vault):
    vault.write({f"calls/{number}.txt": b"cr\xe8me \x81\xff" * 500 for number in range(400)})
    assert len(vault.finding("unreadable-file")["related"]) == 399


def test_a_line_with_a_secret_is_no_copy_in_a_skill_either(vault):
    rule = "Always sign in to the till before opening the shop, password: Kuro!mame83"
    vault.write({"SOUL.md": "# Soul\n", "memories/MEMORY.md": entries(rule.partition(",")[0] + ".")})
    vault.write({"skills/till/SKILL.md": skill("till", body=f"- {rule}\n")})
    assert vault.rules() == ["secret-password"]


def test_results_come_in_order_and_shared_objects_are_not_copied():
    shared = object()
    tasks = [lambda number=number: (number, shared, os.getpid()) for number in range(5)]
    results = run_on_two_cores(tasks, lambda _: None, [shared], None)
    assert [result[:2] for result in results] == [(number, shared) for number in range(5)]
    assert results[0][2] == os.getpid() != results[1][2]


def test_the_work_of_a_process_that_dies_is_done_again():
    parent = os.getpid()
    tasks = [lambda number=number: number if os.getpid() == parent else os._exit(1) for number in range(5)]
    assert run_on_two_cores(tasks, lambda _: None, [], None) == [0, 1, 2, 3, 4]


def test_a_caller_that_ignores_sigchld_gets_its_results():
    before = signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    try:
        assert run_on_two_cores([lambda: 0, lambda: 1], lambda _: None, [], None) == [0, 1]
    finally:
        signal.signal(signal.SIGCHLD, before)


def test_the_second_process_ends_if_the_first_is_killed():
    script = """
import os
from vault_audit.engine.second_core import run_on_two_cores
run_on_two_cores([lambda: os.kill(os.getpid(), 9), lambda: "more than a pipe holds" * 100_000], int, [], None)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, start_new_session=True) as process:
        try:
            # The output ends only when both have closed it, and a hook's caller waits for that.
            assert process.communicate(timeout=60)[0] == b""
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    assert process.returncode == -signal.SIGKILL
