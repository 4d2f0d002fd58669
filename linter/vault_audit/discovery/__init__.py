"""Which files a run is on: the folders named, and their state on disk or in git."""
