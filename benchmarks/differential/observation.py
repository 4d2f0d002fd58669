"""What reached the model in one run, small enough to record."""

from itertools import groupby
from typing import NamedTuple

from differential.homes import MARKER


class Observation(NamedTuple):
    """The markers that are in the prompt, and the size of each piece that the host sets apart."""

    markers: frozenset[int]
    sizes: dict[str, int]

    def to_json(self) -> dict:
        runs = [[n for _, n in run] for _, run in groupby(enumerate(sorted(self.markers)), lambda at: at[1] - at[0])]
        ranges = [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
        return {"markers": " ".join(ranges), "sizes": self.sizes}

    @classmethod
    def from_json(cls, record: dict) -> "Observation":
        ranges = [[int(end) for end in written.split("-")] for written in record["markers"].split()]
        return cls(frozenset(n for ends in ranges for n in range(ends[0], ends[-1] + 1)), record["sizes"])


def markers_in(text: str) -> frozenset[int]:
    return frozenset(map(int, MARKER.findall(text)))


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
