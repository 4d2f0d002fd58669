"""Which sentences restate or contradict each other. `matching.find_matches` is the entry point."""
