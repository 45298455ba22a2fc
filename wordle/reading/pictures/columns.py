"""Where a board's five columns may be.

A line of pixels that passes above or below the letters crosses five equal flat runs, evenly spaced.
Every such line votes for its columns.
"""

from collections import Counter
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from typing import TypeVar

from wordle.reading.pictures.pixels import Picture, Run, flat_runs, middle
from wordle.rules import LENGTH

T = TypeVar("T")

TOLERANCES = (6, 14, 30)  # for a dimmed or blurred board, a plain one, and a rough JPEG
_LINES_SCANNED = 400
_COLUMNS_TRIED = 10
_LONGEST_CHAIN = LENGTH + 3  # the space on either side can be as wide as a tile; keys are more


@dataclass(frozen=True)
class Columns:
    centre: float
    pitch: float
    width: float

    def x(self, place: float) -> float:
        return self.centre + (place - LENGTH // 2) * self.pitch


def likely_columns(picture: Picture) -> Generator[None, None, list[Columns]]:
    votes: list[Columns] = []
    for found in lines_of_runs(picture, lambda runs: list(_fives(runs))):
        votes += found
        yield None
    return _most_voted(votes)


def lines_of_runs(picture: Picture, find: Callable[[list[Run]], list[T]]) -> Iterator[list[T]]:
    """For each tolerance, what is found on all the lines that are scanned."""
    step = 1 + picture.height // _LINES_SCANNED
    for tolerance in TOLERANCES:
        last_line, found, every = b"", [], []
        for y in range(0, picture.height, step):
            if (line := picture.line(y)) != last_line:
                last_line, found = line, find(flat_runs(line, tolerance))
            every += found
        yield every


def _fives(runs: list[Run]) -> Iterator[Columns]:
    """Five runs in step. The outer two may be cut short by a tight crop."""
    for chain in chains(runs):
        if len(chain) > _LONGEST_CHAIN:
            continue
        for at in range(2, len(chain) - 2):
            first, second, (start, end), fourth, fifth = chain[at - 2 : at + 3]
            pitch = (sum(fourth) - sum(second)) / 4
            centre = (sum(second) + sum(fourth) + start + end) / 6
            slack = 2 + (end - start) * 0.06
            starts = (second[0] + pitch, fourth[0] - pitch, fifth[0] - 2 * pitch)
            ends = (first[1] + 2 * pitch, second[1] + pitch, fourth[1] - pitch)
            if all(
                abs(a - start) <= slack >= abs(b - end) for a, b in zip(starts, ends, strict=True)
            ):
                yield Columns(centre, pitch, end - start)


def chains(runs: list[Run]) -> list[list[Run]]:
    """Runs of about one length with narrow gaps between, in which shorter runs may lie."""
    found: list[list[Run]] = []
    for start, end in runs:
        for back in range(1, min(len(found), 5) + 1):
            before, after = found[-back][-1]
            shorter, longer = sorted((end - start, after - before))
            if shorter >= 0.6 * longer and start - after <= 0.45 * longer + 2:
                found.append([*found.pop(-back), (start, end)])
                break
        else:
            found.append([(start, end)])
    return found


def _most_voted(votes: list[Columns]) -> list[Columns]:
    groups: list[list[Columns]] = []
    for vote, count in Counter(votes).most_common(200):
        for group in groups:
            near, first = 0.75 + vote.pitch * 0.02, group[0]
            if (
                abs(vote.centre - first.centre) <= 3 * near
                and abs(vote.pitch - first.pitch) <= near
            ):
                group += [vote] * count
                break
        else:
            groups.append([vote] * count)
    groups.sort(key=lambda group: -len(group) * group[0].pitch)
    return [
        Columns(
            middle(vote.centre for vote in group),
            middle(vote.pitch for vote in group),
            middle(vote.width for vote in group),
        )
        for group in groups[:_COLUMNS_TRIED]
    ]
