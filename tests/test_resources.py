"""The shipped YAML reads the same with and without libyaml, which not every build of PyYAML has."""

import pytest
import yaml

from support import PROJECT
from vault_audit import resources

RULES = PROJECT / "rules"
DATA = sorted(path.relative_to(RULES / "data").with_suffix("").as_posix() for path in RULES.glob("data/**/*.yaml"))

pytestmark = pytest.mark.skipif(not yaml.__with_libyaml__, reason="needs libyaml to compare with")


@pytest.mark.parametrize("name", DATA)
def test_a_data_file(name, monkeypatch):
    with_libyaml = resources.load_data.__wrapped__(name)
    monkeypatch.delattr(yaml, "CBaseLoader")
    assert resources.load_data.__wrapped__(name) == with_libyaml


@pytest.mark.parametrize("page", sorted(RULES.glob("*.md")), ids=lambda page: page.stem)
def test_a_rule_page(page):
    front_matter = page.read_text(encoding="utf-8").partition("\n---\n")[0]
    assert yaml.load(front_matter, yaml.SafeLoader) == yaml.load(front_matter, yaml.CSafeLoader)
