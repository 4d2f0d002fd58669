"""The git hook and the GitHub workflow."""

import json
import os
import re
import shlex
import sys
from collections.abc import Sequence
from importlib import metadata

from vault_audit.commands.init.files import NewFile, fill
from vault_audit.errors import AuditError
from vault_audit.messages.message import Language
from vault_audit.messages.renderer import localize
from vault_audit.sources import paths
from vault_audit.sources.git import Repository, find_top


def repository_of(root: str) -> Repository:
    top = find_top(root)
    if top is None:
        raise AuditError(f"{root}: not in a git repository, which --hook and --ci need; run `git init` first")
    return Repository(top)


def _command(*words: str) -> str:
    """By absolute path, for apps whose PATH has no Python. `-P` keeps the vault's own files from being imported."""
    return shlex.join([sys.executable.replace(os.sep, "/"), "-P", "-m", "vault_audit", *words])


def hook_command(repository: Repository, root: str, select: Sequence[str]) -> str:
    return _command("check", "--staged", "--select", ",".join(select) or "secrets", "--", repository.inside(root))


def hook(repository: Repository, root: str, select: Sequence[str], language: Language) -> NewFile:
    folder, common = (
        paths.absolute(os.path.join(repository.top, os.fsdecode(repository.run("rev-parse", *question)).strip()))
        for question in (("--git-path", "hooks"), ("--git-common-dir",))
    )
    if not paths.nearest(folder, [repository.top, common]):
        command = hook_command(repository, root, select)
        raise AuditError(
            f"{folder}: core.hooksPath is shared with other repositories; add this to the hook there: {command}"
        )
    text = fill(
        "pre-commit.sh",
        command=hook_command(repository, root, select),
        probe=_command("--version"),
        blocked=shlex.quote(localize(language, "hook-blocked" if select else "hook-blocked-secret")),
        broken=shlex.quote(localize(language, "hook-broken")),
    )
    return NewFile(f"{folder}/pre-commit", text, executable=True)


def workflow(repository: Repository, root: str, source: str | None) -> NewFile:
    text = fill(
        "workflow.yml",
        vault=json.dumps(repository.inside(root), ensure_ascii=False),
        source=source and json.dumps(source),
    )
    return NewFile(f"{repository.top}/.github/workflows/vault-audit.yml", text)


def install_source(given: str | None) -> str | None:
    """Where CI can get this program: the URL given, or the one that it was installed from."""
    if given is None:
        try:
            origin = json.loads(metadata.distribution("vault-audit").read_text("direct_url.json") or "{}")
        except metadata.PackageNotFoundError:
            return None
        if "vcs_info" not in origin or not origin["url"].startswith("https://"):
            return None
        given = f"{origin['url']}@{origin['vcs_info']['commit_id']}"
    # The workflow is committed, so a token in the URL must not go into it.
    url = re.sub(r"(?<=https://)[^/@]*@", "", given)
    return f"git+{url}" if url.startswith(("https://", "ssh://")) else url
