"""A group's table: its players in order, each pair of them, and its hardest puzzles."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations
from typing import TYPE_CHECKING, TypedDict

from wordle import times_days
from wordle.engine.analysis.standings import FEWEST_SHARED, edges, pair_of
from wordle.engine.analysis.standings import Pair as Pair
from wordle.errors import InputError
from wordle.game import days
from wordle.game.group import LOST, OURS, add_result, results_in
from wordle.jobs import Job
from wordle.text import counted

if TYPE_CHECKING:
    from wordle.game.group import Group, Results

_HARDEST, _SPANS, _SHARED_LINES = 5, 10, 10


class Player(TypedDict):
    name: str
    also: list[str]  # the names that were joined to it
    rank: int | None  # None with too few shared puzzles
    edge: float | None  # the guesses saved against the average player, on the same puzzle
    played: int
    won: int
    mean: float
    distribution: list[int]  # the games won in one to six, and then those lost
    streak: int
    longest_streak: int
    skill: float | None  # the mean of the shared reviews, as is the luck
    luck: float | None
    trend: list[float | None]  # the mean in each of the table's `spans`


class Puzzle(TypedDict):
    title: str
    day: str
    played: int
    lost: int
    mean: float


class Table(TypedDict):
    puzzles: int
    verdict: str
    players: list[Player]
    pairs: list[Pair]
    hardest: list[Puzzle]
    spans: list[list[str]]  # the first and the last day of each
    share: str


def table(*, group: Group, last: int | None = None) -> Job[Table]:
    """`last` keeps only that many of the latest puzzles. Streaks are counted over all of them."""
    whole: dict[str, Results] = defaultdict(dict)
    for name in sorted(group["results"], key=lambda name: (name in group["joined"], name)):
        for puzzle, result in results_in(group["results"][name]).items():
            add_result(whole[group["joined"].get(name, name)], puzzle, result)
        yield None
    if not whole:
        raise InputError("The group has no results yet.")
    day = {puzzle: _day_number(puzzle) for puzzle in set().union(*whole.values())}
    puzzles = sorted(day, key=lambda puzzle: (day[puzzle], puzzle))[-(last or 0) :]
    scores = {name: {p: int(own[p][0]) for p in puzzles if p in own} for name, own in whole.items()}
    scores = {name: own for name, own in scores.items() if own}
    field = {p: [own[p] for own in scores.values() if p in own] for p in puzzles}
    edge = yield from edges(scores)
    shared = {name: sum(len(field[p]) > 1 for p in own) for name, own in scores.items()}
    needed = max(1, min(FEWEST_SHARED, max(shared.values()) // 2))
    standing = {name: round(edge[name], 4) for name in scores if shared[name] >= needed}
    names = sorted(scores, key=lambda name: (name not in standing, -standing.get(name, 0), name))
    count = min(_SPANS, len(puzzles))
    cuts = [len(puzzles) * index // count for index in range(count + 1)]
    spans = [puzzles[cuts[index] : cuts[index + 1]] for index in range(count)]
    recent = sorted(set(day.values()))[-2:][0]  # the latest puzzle may be still to play
    players, pairs = [], []
    for name in names:
        guesses = list(scores[name].values())
        rated = [whole[name][p].split(":") for p in scores[name] if ":" in whole[name][p]]
        streak, longest = _streaks(whole[name], day, recent)
        ahead = sum(other > standing.get(name, 0) for other in standing.values())
        players.append(
            Player(
                name=name,
                also=sorted(other for other, under in group["joined"].items() if under == name),
                rank=ahead + 1 if name in standing else None,
                edge=standing.get(name),
                played=len(guesses),
                won=len(guesses) - guesses.count(LOST),
                mean=sum(guesses) / len(guesses),
                distribution=[guesses.count(number) for number in range(1, LOST + 1)],
                streak=streak,
                longest_streak=longest,
                skill=_mean(int(result[1]) for result in rated),
                luck=_mean(int(result[2]) for result in rated),
                trend=[_mean(scores[name][p] for p in s if p in scores[name]) for s in spans],
            )
        )
        yield None
    for one, other in combinations(names, 2):
        pairs.append(pair_of(scores, one, other))
        yield None
    verdict = _verdict(players, pairs)
    return Table(
        puzzles=len(puzzles),
        verdict=verdict,
        players=players,
        pairs=pairs,
        hardest=_hardest(field),
        spans=[[times_days.day_of(day[span[end]]) for end in (0, -1)] for span in spans],
        share=_share(players, len(puzzles), verdict),
    )


def _day_number(puzzle: str) -> int:
    """The number of the Times' puzzle on this puzzle's day."""
    if puzzle.startswith(OURS):
        return int(puzzle[1:]) - days.puzzle_number(times_days.FIRST_DAY)
    return int(puzzle)


def _mean(values: Iterable[int]) -> float | None:
    known = list(values)
    return sum(known) / len(known) if known else None


def _streaks(results: Results, day: dict[str, int], recent: int) -> tuple[int, int]:
    """The current and the longest run of days with a win."""
    runs: dict[int, int] = {}
    for number in sorted(
        day[puzzle] for puzzle, result in results.items() if int(result[0]) < LOST
    ):
        runs[number] = runs.get(number - 1, 0) + 1
    latest = max(day[puzzle] for puzzle in results)
    return runs.get(latest, 0) if latest >= recent else 0, max(runs.values(), default=0)


def _hardest(field: dict[str, list[int]]) -> list[Puzzle]:
    """One player's bad day makes no hard puzzle, so others must have played it if any did."""
    fewest = min(2, max(map(len, field.values())))
    puzzles = [
        Puzzle(
            title=f"Wordpath {key[1:]}" if key.startswith(OURS) else f"Wordle {int(key):,}",
            day=times_days.day_of(_day_number(key)),
            played=len(guesses),
            lost=guesses.count(LOST),
            mean=sum(guesses) / len(guesses),
        )
        for key, guesses in field.items()
        if len(guesses) >= fewest
    ]
    return sorted(puzzles, key=lambda puzzle: (-puzzle["mean"], -puzzle["played"]))[:_HARDEST]


def _verdict(players: list[Player], pairs: list[Pair]) -> str:
    if len(players) < 2 or players[1]["rank"] is None:
        return "Too few puzzles are shared for a ranking."
    first, second, pair = players[0]["name"], players[1]["name"], pairs[0]
    if pair["clear"] and pair["names"][0] == first:
        return f"{first} leads {second} by {pair['margin']:.2f} guesses a puzzle."
    return f"The lead is too close to call between {first} and {second}."


def _share(players: list[Player], puzzles: int, verdict: str) -> str:
    """No line of it looks like a share, so it adds nothing when the chat is read again."""
    lines = [
        f"{player['rank'] or '–'}. {player['name']} · {player['mean']:.2f}"
        f" in {counted(player['played'], 'game')}"
        for player in players[:_SHARED_LINES]
    ]
    title = f"Our Wordle table, {counted(puzzles, 'puzzle')}"
    return "\n".join([title, *lines, verdict, "Ranked on shared puzzles by Wordpath"])
