"""The files that `init` writes: configuration, a starter vault, a git hook and a workflow."""
