"""Add the lines of a host's templates to rules/data/stock.yaml: python benchmarks/stock_digests.py FILE...

Only checksums are kept, so no host's text is copied. Those of earlier releases stay, as their workspaces do.
"""

import sys
import textwrap
from pathlib import Path

from vault_audit.workspace.stock import line_digests, stock_digests

DATA = Path(__file__).resolve().parents[1] / "rules/data/stock.yaml"


def main(files: list[str]) -> None:
    digests = set(stock_digests())
    for file in files:
        digests.update(line_digests(Path(file).read_text(encoding="utf-8")))
    head = DATA.read_text(encoding="utf-8").partition("lines: >")[0]
    lines = textwrap.fill(" ".join(sorted(digests)), 120, initial_indent="  ", subsequent_indent="  ")
    DATA.write_text(f"{head}lines: >\n{lines}\n", encoding="utf-8")
    print(f"{len(digests) - len(stock_digests())} lines added; {len(digests)} in all")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
