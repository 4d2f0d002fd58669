"""Secrets in what git carries: the files of a commit, the commits of a push, and the whole history."""
