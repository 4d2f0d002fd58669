"""The composite action and the project's own workflow."""

import os
import subprocess
import sys

import pytest
import yaml

from support import EXPIRED, PROJECT, posix_only, run_step, token

ACTION = yaml.safe_load((PROJECT / "action.yml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("schema", "name"), [("github-actions", "action.yml"), ("github-workflows", ".github/workflows/ci.yml")]
)
def test_it_fits_githubs_schema(schema, name):
    command = [sys.executable, "-m", "check_jsonschema", "--builtin-schema", schema, PROJECT / name]
    assert subprocess.run(command).returncode == 0


def audit(repo, **inputs):
    step = ACTION["runs"]["steps"][-1]
    given = {name: details["default"] for name, details in ACTION["inputs"].items()} | inputs
    values = {f"${{{{ inputs.{name} }}}}": value for name, value in given.items()}
    return run_step(repo, step["run"], {name: values[template] for name, template in step["env"].items()})


@posix_only
def test_it_annotates_and_writes_the_summary_with_the_budget(repo):
    done, summary = audit(repo.write({"CLAUDE.md": token()}))
    assert (done.returncode, done.stdout.split(",")[0]) == (1, "::error file=CLAUDE.md")
    assert "`secret-token`" in summary
    assert "## What every prompt pays for" in summary


@posix_only
def test_inputs_are_data(repo):
    folder = "-my $(touch ran) notes"
    repo.commit({f"{folder}/old.md": token()})
    repo.write({f"{folder}/new.md": EXPIRED})
    done, summary = audit(repo, path=folder, since="HEAD", lang="ja", **{"fail-on": "warning"})
    assert (done.returncode, done.stdout.count("\n"), os.path.exists("ran")) == (1, 1, False)
    assert "警告 1 件" in summary
