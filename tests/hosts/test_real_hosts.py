"""The models against what the real hosts were recorded to load. `python -m differential HOST --record` records anew."""

import pytest

from differential.comparison import differences
from differential.records import HOSTS, lay_out, load_record
from differential.sandbox import Sandbox
from support import PROJECT, linux_only

RECORDS = {name: load_record(name) for name in HOSTS}


@linux_only
@pytest.mark.parametrize(("name", "seed"), [(name, seed) for name, (_, homes) in RECORDS.items() for seed in homes])
def test_the_model_loads_what_the_host_loaded(tmp_path, name, seed):
    box = Sandbox(tmp_path / "box")
    lay_out(HOSTS[name], seed, box)
    assert list(differences(HOSTS[name].predict(box), RECORDS[name][1][seed])) == []


@pytest.mark.parametrize("name", RECORDS)
def test_the_record_is_of_the_release_that_the_docs_name(name):
    version, homes = RECORDS[name]
    assert (version, len(homes)) == (HOSTS[name].PROGRAM.version, HOSTS[name].HOMES)
    assert version in (PROJECT / "docs/hosts.md").read_text(encoding="utf-8")
