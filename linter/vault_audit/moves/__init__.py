"""Moving passages between notes, in memory: their links and footnotes, the destination, and the pointer."""
