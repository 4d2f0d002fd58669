"""Making a session from the command line."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from vault_audit.cli.console import progress_bar
from vault_audit.discovery.git_scope import paths_for_git
from vault_audit.discovery.scope import Scope, find_scope
from vault_audit.engine.session import Options, Session


@contextmanager
def open_session(arguments: Namespace, scope: Scope | None = None, *, may_walk: bool = True) -> Iterator[Session]:
    """The session that the arguments describe. Inside the block, a long run shows its progress."""
    given = vars(arguments)
    reads_git = given.get("since") or arguments.command == "history"
    targets = paths_for_git(arguments.paths) if reads_git else arguments.paths
    scope = scope or find_scope(targets, given.get("home", ()), given.get("config"))
    with progress_bar() as progress:
        options = Options(
            select=given.get("select", ()),
            ignore=given.get("ignore", ()),
            homes=given.get("home", ()),
            config=given.get("config"),
            today=given.get("today"),
            use_gitignore=not given.get("no_gitignore"),
            language=arguments.lang,
            format=given.get("format", "text"),
            progress=progress,
            may_walk=may_walk,
        )
        session = Session(scope, options)
        # For an error that ends the command.
        arguments.mask = session.mask
        yield session
