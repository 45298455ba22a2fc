"""What a journal says of its player: averages, openers, and the costliest habit."""

from __future__ import annotations

from wordle.game import journal
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypedDict

    from wordle.game.journal import JournalEntry

    class Period(TypedDict):
        """Averages over the games from one day to another."""

        first: str
        last: str
        games: int
        skill: float
        luck_score: float
        guesses: float
        adviser: float | None

    class Opener(TypedDict):
        word: str
        games: int
        cost: float  # guesses a game

    class Habit(TypedDict):
        name: str
        games: int
        cost: float  # guesses a game, over all games
        text: str

    class Versus(TypedDict):
        """The player and the adviser, on the puzzles whose answer is known."""

        games: int
        player: float
        adviser: float
        ahead: int
        level: int
        behind: int
        text: str

    class Summary(TypedDict):
        overall: Period | None
        trend: list[Period]
        versus: Versus | None
        openers: list[Opener]  # the most played first
        habit: Habit | None


_MOST_PERIODS = 30
_VISIBLE = 0.005  # guesses: anything less is shown as 0.00
_HABITS = {
    "opener": ("Your opener", "A stronger first word is the easiest gain."),
    "ruled_out": ("Playing words that the clues rule out", "Check a word against each row."),
    "unlikely": ("Trying unlikely answers", "Plurals, rare words and past answers seldom come."),
    "gamble": ("Going for the win too soon", "While many words fit, test new letters first."),
    "split": ("Choosing words that tell too little", "Prefer the letters that most words share."),
}


def summary(entries: Sequence[JournalEntry]) -> Summary:
    """Of entries that are in order."""
    size = max(1, -(-len(entries) // _MOST_PERIODS))
    ends = range((len(entries) - 1) % size + 1, len(entries) + 1, size)  # the newest is whole
    return {
        "overall": _period(entries) if entries else None,
        "trend": [_period(entries[max(0, end - size) : end]) for end in ends],
        "versus": _versus(entries),
        "openers": _openers(entries),
        "habit": _costliest_habit(entries),
    }


def _period(entries: Sequence[JournalEntry]) -> Period:
    advised = [entry["adviser"] for entry in entries if entry["adviser"]]
    return {
        "first": entries[0]["day"],
        "last": entries[-1]["day"],
        "games": len(entries),
        "skill": _mean([entry["skill"] for entry in entries]),
        "luck_score": _mean([entry["luck_score"] for entry in entries]),
        "guesses": _mean([journal.guesses(entry) for entry in entries]),
        "adviser": _mean(advised) if advised else None,
    }


def _versus(entries: Sequence[JournalEntry]) -> Versus | None:
    pairs = [
        (journal.guesses(entry), entry["adviser"] or 0) for entry in entries if entry["adviser"]
    ]
    if not pairs:
        return None
    player, adviser = _mean([own for own, _ in pairs]), _mean([other for _, other in pairs])
    ahead, behind = (
        sum(own < other for own, other in pairs),
        sum(own > other for own, other in pairs),
    )
    level = len(pairs) - ahead - behind
    return {
        "games": len(pairs),
        "player": player,
        "adviser": adviser,
        "ahead": ahead,
        "level": level,
        "behind": behind,
        "text": f"You average {player:.2f} guesses, and the solver {adviser:.2f} on the same "
        + f"puzzles. You were ahead in {ahead:,}, level in {level:,} and behind in {behind:,}.",
    }


def _openers(entries: Sequence[JournalEntry]) -> list[Opener]:
    costs: dict[str, list[float]] = {}
    for entry in entries:
        costs.setdefault(entry["rows"].partition(":")[0], []).append(
            entry["costs"].get("opener", 0)
        )
    words = sorted(costs, key=lambda word: (-len(costs[word]), word))
    return [{"word": word, "games": len(costs[word]), "cost": _mean(costs[word])} for word in words]


def _costliest_habit(entries: Sequence[JournalEntry]) -> Habit | None:
    costs: dict[str, list[float]] = {name: [] for name in _HABITS}
    for entry in entries:
        for name, cost in entry["costs"].items():
            costs.get(name, []).append(cost)
    name = max(costs, key=lambda name: (sum(costs[name]), name))
    cost, games = sum(costs[name]) / max(len(entries), 1), len(costs[name])
    if cost < _VISIBLE:
        return None
    habit, advice = _HABITS[name]
    text = f"{habit} costs you {cost:.2f} guesses a game on average."
    text += f" It happened in {counted(games, 'game')}."
    return {"name": name, "games": games, "cost": cost, "text": text + " " + advice}


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)
