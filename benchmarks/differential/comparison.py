"""What vault-audit says that a host loads, and how that differs from what the host was seen to load."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from differential.observation import Observation, markers_in
from vault_audit.discovery.scope import find_scope
from vault_audit.engine.session import Options, Session
from vault_audit.hosts.model import Agent, OmittedText, PromptBlock


class Prediction(NamedTuple):
    """The prompt as vault-audit has it, and the cuts that it would report."""

    prompt: Observation
    cuts: list[OmittedText]


def load_agents(host: str, folder: Path, homes: Sequence[Path], variables: Mapping[str, str]) -> list[Agent]:
    """The host's agents, as `vault-audit budget FOLDER --home HOME` finds them."""
    with mock.patch.dict(os.environ, variables):
        workspace = Session(find_scope([folder], homes), Options()).working_tree()
    return [agent for agent in workspace.agents if agent.host == host]


def markers_of(blocks: Sequence[PromptBlock]) -> frozenset[int]:
    return markers_in("\n".join(block.text for block in blocks))


def differences(ours: Prediction, real: Observation) -> Iterator[str]:
    if missed := real.markers - ours.prompt.markers:
        yield f"only the host has the lines marked {sorted(missed)}"
    if invented := ours.prompt.markers - real.markers:
        yield f"only vault-audit has the lines marked {sorted(invented)}"
    for name in sorted(real.sizes.keys() | ours.prompt.sizes.keys()):
        if real.sizes.get(name) != ours.prompt.sizes.get(name):
            yield f"{name} measures {real.sizes.get(name)} in the host and {ours.prompt.sizes.get(name)} in vault-audit"
    for at in (cut.at for cut in ours.cuts):
        number = at.note.position(at.start)[0]
        before = markers_in(at.note.line(number - 1).text) if number > 1 else frozenset()
        if markers_in(at.text) & real.markers or before - real.markers:
            yield f"{Path(at.path).name}:{number} is not the first line that the host lost"
