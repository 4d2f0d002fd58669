"""The command line. Each command is a module with a `run`, imported only when it is called."""

import gc
import sys
from argparse import Namespace
from collections.abc import Sequence

from vault_audit.errors import AuditError, describe_bug

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    # Audits make many objects and almost no cycles; the default threshold spends a tenth of a run collecting.
    gc.set_threshold(500_000)
    # Hosts take exit 2 from a hook as "block", so nothing that goes wrong in the guard may cause it.
    failed = 0 if words[:1] == ["guard"] else 2
    arguments = None
    try:
        from vault_audit.cli.arguments import parse

        arguments = parse(words)
        code: int = arguments.run(arguments)
    except SystemExit:  # --help and --version
        return 0
    except KeyboardInterrupt:
        return _complain("interrupted", _INTERRUPTED)
    except AuditError as error:
        return _complain(str(error), failed, arguments)
    except OSError as error:
        return _complain(f"{error.filename or 'system'}: {error.strerror}", failed, arguments)
    except Exception as error:
        return _complain(f"internal error ({describe_bug(error)}); please report it, with --traceback", failed)
    # The process is about to end, so there is no need to look for garbage on the way out.
    if argv is None:
        gc.freeze()
    return code


def _complain(message: str, code: int, arguments: Namespace | None = None) -> int:
    from vault_audit.cli.console import notify_error

    notify_error(message, arguments)
    return code
