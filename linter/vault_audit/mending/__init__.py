"""Going through the problems one at a time, with a choice of changes for each."""
