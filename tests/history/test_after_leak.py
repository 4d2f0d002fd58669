"""The steps that `history` prints, with its commands run for real."""

import os
import subprocess
import sys
from pathlib import Path

from support import posix_only, token


@posix_only
def test_the_printed_commands_purge_the_secret_here_and_on_the_remote(repo):
    remote = repo.root.parent / "remote.git"
    repo.git("init", "--bare", remote)
    repo.git("remote", "add", "origin", remote)
    repo.commit({"keep.md": "Kept.", "my keys.md": "One.\n"})
    repo.commit({"my keys.md": f"One.\n{token()}\n"})
    repo.git("push", "origin", "main")
    repo.commit({"my keys.md": "One.\nTwo.\n"})
    out = repo.run("history").out
    assert out.index("1. Revoke") < out.rindex("github.com/settings") < out.index("2. ") < out.index("pushed to origin")
    script = "\n".join(line for line in out.splitlines() if line.startswith("   git "))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["sh", "-ec", script], env=os.environ | {"PATH": path}, check=True, capture_output=True)
    for folder in (repo.root, remote):
        assert token() not in repo.git("-C", folder, "log", "-p", "--all").out
    assert token() not in repo.git("cat-file", "--batch-all-objects", "--batch-check").out + out
    assert (repo.read("my keys.md"), repo.read("keep.md"), repo.git("status", "--short").out) == (
        "One.\nTwo.\n",
        "Kept.",
        "",
    )


def test_it_names_the_files_and_services_that_still_hold_it(repo):
    repo.commit({".gitignore": ".trash\n", "a.md": token()})
    out = repo.write({".trash/a.md": token(), ".stfolder/x": ""}).run("history").out
    for words in ("on no remote", "First take it out", "still hold it: .trash/a.md, a.md", "synced by Syncthing"):
        assert words in out
    assert "git -C . push" not in out
