"""One user's week, from `init` to CI."""

import shutil
from datetime import date, timedelta

import yaml

from support import RULE, Sandbox, entries, posix_only, run_step, token

CAPTURES = "episodes/ultra_short/today.md"
PROJECT = "20_Projects/通販"


@posix_only
def test_a_week(repo, home):
    # The hook and the workflow go by the real clock.
    today = ["--today", str(date.today())]

    # Monday: adopt it, with a home outside the repository that has an old problem.
    home.write({"SOUL.md": f"Start with 10_System.\n\n{RULE}", "memories/MEMORY.md": entries("Oven two is hot.", RULE)})
    assert repo.run("init", "--scaffold", "--hook", "--ci", *today).code == 0
    repo.write(
        {f"{PROJECT}/index.md": "---\nstatus: active\n---\n", f"{PROJECT}/current-state.md": "送料の表を作成中。"}
    )
    repo.append("10_System/active-projects.md", f"\n- [[{PROJECT}/index|通販]]\n")
    assert repo.rules(*today) == ["duplicate-rule"]
    assert repo.run("baseline", *today).code == 0
    repo.commit({CAPTURES: f"---\nexpires_at: {date.today() + timedelta(3)}\n---\n"}, day=date.today())

    # Tuesday: the agent writes a capture, key and all, while an auto-commit is under way.
    capture = f'- 2026-12-22T09:00:00+09:00 | session=a | cwd=/ | prompt="Use {token()}"\n'
    hook = repo.read(".git/hooks/pre-commit")
    repo.write({".git/hooks/pre-commit": hook.replace("report=", f"printf %s '{capture}' >> {CAPTURES}\nreport=")})
    repo.commit({"30_Daily/tuesday.md": "Baked rye."})
    repo.write({".git/hooks/pre-commit": hook})
    assert repo.read(CAPTURES).endswith(capture)
    blocked = repo.stage().git("commit", "-m", "Backup", check=False)
    assert blocked.err.startswith("vault-audit blocked this commit: it has a secret.")
    assert repo.run("fix", "--unsafe", "--apply", "--select", "secrets").code == 0
    repo.commit()
    assert repo.run("history").code == 0

    # Thursday: the project is moved to the archive, and left on the list.
    repo.git("mv", PROJECT, "90_Archive")
    assert repo.rules("--staged", *today) == ["archive-leak"]
    repo.commit({"30_Daily/offer.md": f"---\nexpires_at: {date.today() - timedelta(2)}\n---\n"})

    # Friday: CI, on a clone, with no home.
    shutil.rmtree(home.root)
    clone = Sandbox(repo.root.parent / "clone")
    repo.git("clone", repo.root, clone.root)
    job = yaml.safe_load(clone.read(".github/workflows/vault-audit.yml"))["jobs"]["audit"]
    summarise, audit, weekly = (step["run"] for step in job["steps"][-3:])
    done, summary = run_step(clone, summarise, job["env"])
    assert (done.returncode, "`archive-leak`" in summary, "unused-suppression" in summary) == (0, True, False)
    assert "is not on this machine" in done.stderr
    assert run_step(clone, audit, job["env"])[0].returncode == 1
    listing = "10_System/active-projects.md"
    clone.write({listing: clone.read(listing).replace(f"- [[{PROJECT}/index|通販]]\n", "")})
    assert [run_step(clone, step, job["env"])[0].returncode for step in (audit, weekly)] == [0, 1]
