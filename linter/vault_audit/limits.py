"""Bounds on input, set well above real use. Past one, the file is reported as unreadable."""

FILE_BYTES = 32 * 1024 * 1024
FRONT_MATTER_BYTES = 256 * 1024
YAML_DEPTH = 64
YAML_EXPANDED_SIZE = 1_000_000
EMBED_DEPTH = 32
# For the notes whose structure is parsed, such as those that an agent always reads.
PARSED_CHARS = 4_000_000
PARSED_LINES = 250_000
# A line that has words is at least one.
PARSED_SENTENCES = 20_000
# The parser makes five tokens of a bullet, and three of a paragraph or a table cell.
PARSED_TOKENS = 300_000
REFERENCES = 20_000
# The search of a file stops at this many. The last is then reported for the rest, and no note is quoted.
SECRETS = 5000
