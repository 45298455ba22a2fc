"""Why one guess is better than another, said from the words that are left."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from wordle.engine.analysis.rating.values import Value
from wordle.engine.search.problem import Problem
from wordle.engine.words.familiarity import avoided
from wordle.rules import ORDINALS, pattern_of
from wordle.text import counted, in_a_list, masked, percent, spelled

Kind = Literal["one word", "last row", "trap", "family", "win", "split", "finish"]

_SMALLEST_FAMILY = 3


class Reason(NamedTuple):
    kind: Kind
    sentence: str


class Family(NamedTuple):
    """Words that differ in one place only. They are rhymes if that is the first."""

    place: int
    words: list[str]

    @property
    def shape(self) -> str:
        """The letters that the words share, as in _atch."""
        return f"{self.words[0][: self.place]}_{self.words[0][self.place + 1 :]}"


def largest_family(words: Sequence[str]) -> Family | None:
    """The largest family, if it has at least three of the words, and at least half of them."""
    found: dict[tuple[int, str], list[str]] = {}
    for place in range(len(words[0])):
        for word in words:
            found.setdefault((place, word[:place] + word[place + 1 :]), []).append(word)
    (place, _), members = max(found.items(), key=lambda item: len(item[1]))
    is_large = len(members) >= max(_SMALLEST_FAMILY, len(words) / 2)
    return Family(place, members) if is_large else None


def reason_for(problem: Problem, better: Value, played: Value) -> Reason:
    """The plainest true reason. `better` must rank before `played`."""
    pair = _Pair(problem, better, played)
    return (
        pair.on_the_only_word()
        or pair.on_the_last_row()
        or pair.on_a_trap()
        or pair.on_a_family()
        or pair.on_winning_now()
        or pair.on_the_split()
        or pair.on_the_finish()
    )


class _Pair:
    """Two guesses in one position. Each method gives its reason only where that is true."""

    def __init__(self, problem: Problem, better: Value, played: Value) -> None:
        self.problem, self.better, self.played = problem, better, played
        self.words, self.capitals = list(problem.weights), problem.vocabulary.capitals
        self.good = self.capitals(masked(better.guess, avoided()))
        self.own = self.capitals(played.guess)
        self.good_groups = Counter(pattern_of(better.guess, word) for word in self.words)
        self.own_groups = Counter(pattern_of(played.guess, word) for word in self.words)

    def on_the_only_word(self) -> Reason | None:
        if len(self.words) > 1:
            return None
        text = f"{self.good} is the only listed word that fits, so {self.own} wastes a row."
        return Reason("one word", text)

    def on_the_last_row(self) -> Reason | None:
        if self.problem.rows_left != 1:
            return None
        return Reason("last row", f"On the last row, only winning counts. {self._chances()}.")

    def on_a_trap(self) -> Reason | None:
        if self.played.lost <= self.better.lost or not (self.problem.hard or self.better.lost):
            return None
        rows, text = self.problem.rows_left - 1, ""
        for bucket in self.problem.after(self.played.guess).values():
            family = largest_family(list(bucket.weights))
            if self.problem.hard and family and len(family.words) > rows:
                left = f"{spelled(rows)} row{'s' * (rows != 1)}"
                text = f"{self.own} can leave {self._described(family)}, with {left} to go. "
        return Reason("trap", text + self._risks())

    def on_a_family(self) -> Reason | None:
        if not (family := largest_family(self.words)):
            return None
        good, own = (_letters_tested(one.guess, family) for one in (self.better, self.played))
        if len(good) < 2 or len(good) <= len(own):
            return None
        among = "left" if len(family.words) == len(self.words) else f"among the {len(self.words)}"
        place = f"{ORDINALS[family.place]} letters" if family.place else "first letters"
        letters = in_a_list([self.capitals(letter) for letter in good])
        fewer = spelled(len(own)) if own else "none"
        return Reason(
            "family",
            f"With {self._described(family)} {among}, {self.good} tests {spelled(len(good))}"
            f" {place} at once: {letters}. {self.own} tests {fewer}.",
        )

    def on_winning_now(self) -> Reason | None:
        good, own = self.problem.chance(self.better.guess), self.problem.chance(self.played.guess)
        if good <= own or len(self.good_groups) > len(self.own_groups) + 1:
            return None
        if len(self.good_groups) < len(self.own_groups):
            rest = f"That is worth more here than the finer split that {self.own} makes."
        else:
            rest = f"{self.good} also has at least as many outcomes, so going for the win is free."
        return Reason("win", f"{self._chances()}. {rest}")

    def on_the_split(self) -> Reason | None:
        good, own = self.good_groups, self.own_groups
        gains = len(good) - len(own), max(own.values()) - max(good.values())
        if max(gains) <= 0:
            return None
        words = f"the {len(self.words):,} words"
        if len(good) == len(self.words):
            text = f"{self.good} tells all of {words} apart, but {self.own} can leave"
            text += f" {max(own.values()):,} of them."
        elif min(gains) >= 0:
            text = (
                f"{self.good} splits {words} into {len(good):,} groups, and leaves"
                f" {max(good.values()):,} at most. {self.own} makes {counted(len(own), 'group')},"
                f" and can leave {max(own.values()):,}."
            )
        elif gains[0] > 0:
            text = f"{self.good} splits {words} into {len(good):,} groups, and {self.own} into only"
            text += f" {len(own):,}."
        else:
            text = f"{self.good} leaves at most {max(good.values()):,} of {words}, but {self.own}"
            text += f" can leave {max(own.values()):,}."
        return Reason("split", text + self._idle_letters())

    def on_the_finish(self) -> Reason:
        if self.played.lost > self.better.lost:
            return Reason("trap", self._risks())
        return Reason(
            "finish",
            f"{self.good} leaves groups that are quicker to finish: the game takes"
            f" {self.better.mean:.2f} more guesses with it, and {self.played.mean:.2f} with"
            f" {self.own}.",
        )

    def _chances(self) -> str:
        good, own = (self.problem.chance(one.guess) for one in (self.better, self.played))
        other = f"{self.own} {_percent(own)}" if own else f"{self.own} is not among the words left"
        return f"{self.good} is the answer {_percent(good)} of the time, and {other}"

    def _risks(self) -> str:
        good = f"wins {_percent(self.better.win)}" if self.better.lost else "is sure to win"
        play = "best play" if self.played.proven else "the best play found"
        own = f"After {self.own}, {play} wins {_percent(self.played.win)} of the time"
        return f"{own}, but {self.good} {good}."

    def _idle_letters(self) -> str:
        """A sentence on the played letters that no word has, if the better guess has fewer."""
        present = set("".join(self.words))
        idle = [letter for letter in dict.fromkeys(self.played.guess) if letter not in present]
        if len(idle) <= len(set(self.better.guess) - present):
            return ""
        return f" No word left has its {in_a_list([self.capitals(one) for one in idle], 'or')}."

    def _described(self, family: Family) -> str:
        shape, place = self.capitals(family.shape), family.place
        kind = f"words that fit {shape}" if place else f"rhymes ({shape})"
        return f"{spelled(len(family.words))} {kind}"


def _letters_tested(guess: str, family: Family) -> list[str]:
    """The guess's letters whose colour singles out a word of the family."""
    patterns = {word[family.place]: pattern_of(guess, word) for word in family.words}
    shown = Counter(patterns.values())
    without = pattern_of(guess, family.shape)
    return [
        letter
        for letter in dict.fromkeys(guess)
        if letter in patterns and patterns[letter] != without and shown[patterns[letter]] == 1
    ]


def _percent(share: float) -> str:
    return percent(share, in_sentence=True)
