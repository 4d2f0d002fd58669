"""Runs the program on a real pseudo-terminal."""

import os
import re
import select
import subprocess

from support import PROGRAM

# Only so that a question that never comes fails instead of hanging.
GIVE_UP_SECONDS, _MOST_QUESTIONS = 60, 50
# The prompt library switches bracketed paste on when it starts to read keys, and off when it has its answer.
_READY = "\x1b[?2004h"


def converse(words, answer):
    """The status and the screen. `answer` gets the text shown since the last answer, and returns the keys to type."""
    ours, theirs = os.openpty()
    shown, answered = b"", 0
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "200", "NO_COLOR": "1"}
    command = [*PROGRAM, *map(str, words)]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment) as process:
        os.close(theirs)
        try:
            while select.select([ours], [], [], GIVE_UP_SECONDS)[0] and (more := os.read(ours, 65536)):
                shown += more
                new = shown[answered:].decode(errors="replace")
                if _READY in new and "\x1b[?7h" in new.partition(_READY)[2]:
                    answered = len(shown)
                    assert shown.count(_READY.encode()) < _MOST_QUESTIONS, _plain(new)
                    os.write(ours, answer(_plain(new)).encode())
            process.kill()
        except OSError:  # Linux's way to say that the program has ended
            pass
        except BaseException:
            process.kill()
            raise
        finally:
            os.close(ours)
    return process.returncode, _plain(shown.decode(errors="replace"))


def run(words, answers):
    """Type each answer at the question that has its words."""
    pending = list(answers)

    def answer(screen):
        assert pending, screen
        assert pending[0][0] in screen, screen
        return pending.pop(0)[1]

    code, screen = converse(words, answer)
    assert pending == [], screen
    return code, screen


def _plain(screen):
    return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\r", "", screen)
