"""What to run: the rules, the configuration, and their settings at each path."""
