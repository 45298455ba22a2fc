"""The Times' past answers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from wordle import times_days

N = TypeVar("N", int, float)

FIRST_DAY = date.fromisoformat(times_days.FIRST_DAY)


class ByClass(NamedTuple, Generic[N]):
    """A number for each class of answer."""

    original: N  # an unused original answer
    likely: N  # unused, and on the likely list only
    used: N
    unlisted: N  # a familiar word that is on no list


class Odds(NamedTuple):
    """What odds.py worked out when the history was last updated."""

    stale_days: int  # that were then missing from it
    shares: ByClass[float]  # of recent answers
    weights: ByClass[int]  # of one familiar word


@dataclass(frozen=True)
class History:
    """Days are ISO dates. None is missing up to `through`."""

    undated: frozenset[str]
    through: str
    undated_through: str = ""  # the last day that the undated words stand for
    dated: tuple[tuple[str, str], ...] = ()  # each day with its answer, in order
    odds: Odds | None = None
    withheld: frozenset[str] = frozenset()  # dated days that inform the advice, but are not played

    @cached_property
    def words(self) -> frozenset[str]:
        return self.undated.union(word for _, word in self.dated)

    def extended(self, words: Iterable[str], through: str = "") -> "History":
        """With some answers of unknown days, which complete it up to `through`."""
        end = max(self.undated_through, through)
        return replace(self, undated=self.undated.union(words), undated_through=end)._completed(end)

    def with_days(self, answers: Mapping[str, str]) -> "History":
        """With each day's answer, in place of any that it had."""
        dated = tuple(sorted({**dict(self.dated), **answers}.items()))
        return replace(self, dated=dated)._completed()

    def withholding(self) -> "History":
        """The history for a site that offers none of its puzzles to play."""
        return replace(self, withheld=frozenset(day for day, _ in self.dated))

    def overlaid(self, own: "History") -> "History":
        """With a user's own history on top. The odds are the later ones, if it has any.

        A day whose answer the user has supplied is no longer withheld.
        """
        supplied = {day for day, _ in set(own.dated).intersection(self.dated)}
        both = replace(self, withheld=self.withheld - supplied)
        both = both.extended(own.undated, own.undated_through)
        both = both.with_days({**dict(own.dated), **dict(self.dated)})._completed(own.through)
        return replace(both, odds=own.odds) if own.odds and own.through >= self.through else both

    def before(self, day: str) -> "History":
        """What is known to have been used before that day."""
        knows_undated = day > self.undated_through
        return replace(
            self,
            undated=self.undated if knows_undated else frozenset(),
            through=min(self.through, day_after(day, -1)),
            dated=tuple(entry for entry in self.dated if entry[0] < day),
        )

    def _completed(self, through: str = "") -> "History":
        through, days = max(self.through, through), dict(self.dated)
        while day_after(through) in days:
            through = day_after(through)
        return replace(self, through=through)


def day_after(day: str, days: int = 1) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()
