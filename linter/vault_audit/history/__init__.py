"""Secrets in git history: the `history` command and the push hook."""
