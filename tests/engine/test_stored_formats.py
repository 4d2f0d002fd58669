"""What users stored with a release opens whole. Never regenerate these fixtures; add a folder for a new format."""

import os
from pathlib import Path

import pytest

from support import FIXTURES, Sandbox
from vault_audit.fixes.runs import root_key
from vault_audit.writing import state_folder

FORMATS = sorted((FIXTURES / "formats").iterdir())
BASELINES = [folder for folder in FORMATS if (folder / "accepted").exists()]
BASELINE = ".vault-audit-baseline.json"


def files(sandbox):
    return {name: content for name, (_, content) in sandbox.state().items() if content and name != BASELINE}


@pytest.mark.parametrize("stored", BASELINES, ids=lambda folder: folder.name)
def test_configuration_and_baseline(vault, stored):
    report = vault.copy_fixture(stored / "accepted").report()
    assert report["findings"] == []
    assert report["summary"]["suppressed"] == vault.read(BASELINE).count('"fingerprint"')


@pytest.mark.parametrize(
    ("version", "name", "original"),
    [("1", "undo-{}.json", "accepted"), ("2", "undo-{}-1798218000000000000.json", "before")],
)
def test_undo_journal(vault, version, name, original):
    stored = FIXTURES / "formats" / version
    root = vault.copy_fixture(stored / "fixed").root.as_posix()
    path = Path(state_folder(), name.format(root_key(root)))
    vault.write({path: (stored / "journal.json").read_text(encoding="utf-8").replace("ROOT", root)})
    os.utime(path)
    assert vault.run("fix", "--undo").code == 0
    assert files(vault) == files(Sandbox(stored / original))
