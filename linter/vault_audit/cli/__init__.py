"""The command line. Each command is a module with a `run`, imported only when it is called."""

import gc
import sys
from argparse import Namespace
from collections.abc import Sequence

from vault_audit.cli.arguments import language_of, parse
from vault_audit.errors import INTERRUPTED, AuditError, Phrase, describe_bug


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    # Audits make many objects and almost no cycles; the default threshold spends a tenth of a run collecting.
    gc.set_threshold(500_000)
    # Hosts take exit 2 from a hook as "block", so nothing that goes wrong in the guard may cause it.
    failed = 0 if words[:1] == ["guard"] else 2
    arguments = None
    try:
        arguments = parse(words)
        code: int = arguments.run(arguments)
    except SystemExit:  # --help and --version
        return 0
    except KeyboardInterrupt:
        return _complain(Phrase("interrupted"), INTERRUPTED, words)
    except AuditError as error:
        return _complain(error, failed, words, arguments)
    except OSError as error:
        return _complain(Phrase("system", path=error.filename or "system", cause=error), failed, words, arguments)
    except Exception as error:
        return _complain(Phrase("internal", place=describe_bug(error)), failed, words)
    # The process is about to end, so there is no need to look for garbage on the way out.
    if argv is None:
        gc.freeze()
    return code


def _complain(error: Phrase, code: int, words: Sequence[str], arguments: Namespace | None = None) -> int:
    from vault_audit.cli.console import notify_error

    notify_error(error.text(arguments.lang if arguments else language_of(words)), arguments)
    return code
