"""The GitHub workflow, and where it installs this program from."""

import json
import re
from importlib import metadata

from vault_audit.commands.init.files import NewFile, fill
from vault_audit.sources.git import Repository

WORKFLOW = ".github/workflows/vault-audit.yml"


def workflow_file(repository: Repository, root: str, source: str | None) -> NewFile:
    text = fill(
        "workflow.yml",
        vault=json.dumps(repository.inside(root), ensure_ascii=False),
        source=source and json.dumps(source),
    )
    return NewFile(f"{repository.top}/{WORKFLOW}", text)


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
