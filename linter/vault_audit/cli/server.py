"""`vault-audit server`."""

import logging
from argparse import Namespace
from importlib.util import find_spec

from vault_audit.cli.options import CHOOSING, SWITCH, shared
from vault_audit.engine.session import Options
from vault_audit.errors import AuditError
from vault_audit.sources import paths

OPTIONS = {
    **shared(*CHOOSING, "--home", "--config", "--today", "--lang"),
    "--stdio": SWITCH,
}


def run(arguments: Namespace) -> int:
    if find_spec("pygls") is None:
        raise AuditError("no-lsp")
    from vault_audit.lsp.server import serve

    # pygls logs the messages that it cannot handle, and a document's text with them.
    logging.disable()
    options = Options(select=arguments.select, ignore=arguments.ignore, today=arguments.today, language=arguments.lang)
    serve(arguments.home, arguments.config and paths.absolute(arguments.config), options)
    return 0
