"""Install a real host, run it on generated homes, and compare what it loads with what vault-audit says.

Usage, from benchmarks/: python -m differential HOST FOLDER [--homes N] [--first SEED] [--record]

The host is installed into FOLDER, which must be outside any project. `--record` saves what it loaded in fixtures/hosts,
which the tests compare with. It needs Linux, npm, and the right to run `unshare -n`.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from differential.comparison import differences
from differential.programs import NODE, sandbox_for
from differential.records import HOSTS, lay_out, save_record


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m differential", description=__doc__.partition("\n")[0])
    parser.add_argument("host", choices=HOSTS)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--homes", type=int, help="how many homes to generate")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--record", action="store_true", help="save the host's results for the tests")
    arguments = parser.parse_args()
    host, programs = HOSTS[arguments.host], arguments.folder.resolve()
    for program in (NODE, host.PROGRAM):
        program.install(programs)
    seeds = range(arguments.first, arguments.first + (arguments.homes or host.HOMES))
    observed, agreeing = {}, 0
    for seed in seeds:
        with tempfile.TemporaryDirectory() as scratch:
            box = sandbox_for(programs, Path(scratch))
            lay_out(host, seed, box)
            # First, because hosts write to their homes.
            ours = host.predict(box)
            session = host.run(box, programs)
            if session.code:
                sys.exit(f"home {seed}: {arguments.host} exited with {session.code}: {session.errors[-500:]}")
            observed[seed] = host.observe(session, box)
        found = list(differences(ours, observed[seed]))
        agreeing += not found
        print(*(f"home {seed}: {line}" for line in found or ["agrees"]), sep="\n", flush=True)
    if arguments.record:
        save_record(arguments.host, observed)
    print(f"{agreeing} of {len(seeds)} homes agree with {host.PROGRAM.package} {host.PROGRAM.version}.")
    sys.exit(agreeing != len(seeds))


if __name__ == "__main__":
    main()
