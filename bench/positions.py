"""The seeded positions on which advice is measured."""

import random
from dataclasses import dataclass

from wordle.engine.analysis import built_trees
from wordle.engine.analysis.book import POPULAR_OPENERS
from wordle.engine.search.problem import Problem
from wordle.engine.words import lists
from wordle.engine.words.setting import Setting
from wordle.rules import WON, Position, rows_of, score

HUMAN_OPENERS = ("adieu", "audio", "stare", "raise", "crane", "arise", "house", "train", "irate")
SEED = 2026
SEEDED_POSITIONS = 200
_POSITIONS_OFF_THE_BOOK = 360  # with fewer, the 95th percentile is one position's luck


@dataclass(frozen=True)
class Case:
    list_name: str
    rows: Position
    hard: bool

    @property
    def setting(self) -> Setting:
        return Setting(lists.named(self.list_name), self.hard)

    @property
    def problem(self) -> Problem:
        return Problem.at(self.setting, self.rows)

    @property
    def link(self) -> str:
        rows = ",".join(map(":".join, self.rows))
        return f"#solve?rows={rows}&list={self.list_name}&hard={self.hard:d}"


def seeded(seed: int = SEED) -> list[Case]:
    """A human opener against a random answer. In one case of three, a word that fits follows."""
    rng = random.Random(seed)
    cases: list[Case] = []
    while len(cases) < SEEDED_POSITIONS:
        word_list = lists.named(("today", "today", "likely")[len(cases) // 2 % 3])
        answers = word_list.answers
        answer = rng.choices(answers, [word_list.weights[word] for word in answers])[0]
        opener = rng.choice(HUMAN_OPENERS)
        rows: Position = ((opener, score(opener, answer)),)
        if rng.random() < 1 / 3:
            second = rng.choice(word_list.candidates(rows))
            rows += ((second, score(second, answer)),)
        if all(pattern != WON for _, pattern in rows):
            cases.append(Case(word_list.name, rows, hard=len(cases) % 2 == 1))
    return cases


def largest_buckets() -> list[Case]:
    """Each opener's largest first-row bucket on `today`, in both modes."""
    start = Problem.at(Setting(lists.named("today")))
    cases = []
    for opener in HUMAN_OPENERS:
        buckets = start.after(opener)
        pattern = max(buckets, key=lambda pattern: len(buckets[pattern].weights))
        cases += [Case("today", ((opener, pattern),), hard) for hard in (False, True)]
    return cases


def off_the_book() -> list[Case]:
    """One random answer against another, on a list that is the same in every release."""
    rng, answers = random.Random(SEED), lists.named("likely").answers
    openers = [word for word in answers if word not in POPULAR_OPENERS]
    cases: list[Case] = []
    while len(cases) < _POSITIONS_OFF_THE_BOOK:
        opener, answer = rng.choice(openers), rng.choice(answers)
        if opener != answer:
            rows = ((opener, score(opener, answer)),)
            cases.append(Case("likely", rows, hard=len(cases) // 2 % 2 == 1))
    return cases


def on_the_tree() -> list[Case]:
    """The first two turns of 20 games on `today`, by a player who takes the advice."""
    tree = built_trees.load(
        built_trees.BuiltTree("today", built_trees.OPENERS["today", False], hard=False)
    )
    long_games = [path for path in tree.paths.values() if len(path) > 2]
    return [
        Case("today", rows_of(path[:turns], path[-1]), hard=False)
        for path in random.Random(SEED).sample(long_games, 20)
        for turns in (1, 2)
    ]
