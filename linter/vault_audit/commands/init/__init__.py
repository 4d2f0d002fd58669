"""`init`: setting up the configuration, a starter vault, git hooks, a workflow, and agents' guards and skills."""
