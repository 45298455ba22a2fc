"""Players compared on the puzzles that they share, so that skipping hard days does not pay."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import combinations
from math import sqrt
from typing import TypedDict

from wordle.jobs import Job

Scores = Mapping[str, int]  # a player's guesses, by puzzle

FEWEST_SHARED = 5
_NORMAL_QUANTILE = 1.812  # chance passes it, on one side or the other, 7 times in 100
_LEAST_VARIANCE = 0.5  # of a difference in guesses. A few like results do not show that it is less
_PRIOR_GAMES = 1  # of average play, which also tie together players who never meet
_MOST_ROUNDS, _SETTLED = 500, 1e-6


class Pair(TypedDict):
    names: list[str]  # the one who is ahead comes first
    shared: int
    margin: float  # the guesses that the first saves on a shared puzzle
    clear: bool  # whether the margin is more than chance
    wins: list[int]  # the puzzles on which each needed fewer guesses


def pair_of(players: Mapping[str, Scores], one: str, other: str) -> Pair:
    mine, theirs = players[one], players[other]
    gaps = [theirs[puzzle] - mine[puzzle] for puzzle in mine.keys() & theirs.keys()]
    if sum(gaps) < 0:
        one, other, gaps = other, one, [-gap for gap in gaps]
    return Pair(
        names=[one, other],
        shared=len(gaps),
        margin=sum(gaps) / max(len(gaps), 1),
        clear=_is_beyond_chance(gaps),
        wins=[sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps)],
    )


def _is_beyond_chance(gaps: list[int]) -> bool:
    """A paired t-test. Its quantile is the Cornish-Fisher expansion of the normal one."""
    count, z = len(gaps), _NORMAL_QUANTILE
    if count < FEWEST_SHARED:
        return False
    mean, freedom = sum(gaps) / count, count - 1
    variance = max(sum((gap - mean) ** 2 for gap in gaps) / freedom, _LEAST_VARIANCE)
    quantile = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    return mean > quantile * sqrt(variance / count)


def edges(players: Mapping[str, Scores]) -> Job[dict[str, float]]:
    """The guesses that each player saves against the group's average player, on the same puzzle.

    This is the least-squares fit of "guesses = the puzzle's difficulty - the player's edge".
    With the difficulties solved for, each pair of players is linked by the puzzles that they share.
    """
    turnout = Counter(puzzle for scores in players.values() for puzzle in scores)
    saved = dict.fromkeys(players, 0.0)
    links: dict[str, dict[str, float]] = defaultdict(dict)
    for one, other in combinations(players, 2):
        mine, theirs = players[one], players[other]
        shared = [puzzle for puzzle in mine if puzzle in theirs]
        gap = sum((theirs[puzzle] - mine[puzzle]) / turnout[puzzle] for puzzle in shared)
        saved[one], saved[other] = saved[one] + gap, saved[other] - gap
        links[one][other] = links[other][one] = sum(1 / turnout[puzzle] for puzzle in shared)
        yield None
    edge = dict.fromkeys(players, 0.0)
    for _ in range(_MOST_ROUNDS):
        before = dict(edge)
        for name in players:
            pull = saved[name] + sum(link * edge[other] for other, link in links[name].items())
            edge[name] = pull / (sum(links[name].values()) + _PRIOR_GAMES)
        centre = sum(edge.values()) / len(edge)
        edge = {name: value - centre for name, value in edge.items()}
        if all(abs(edge[name] - before[name]) < _SETTLED for name in players):
            break
        yield None
    return edge
