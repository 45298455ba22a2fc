"""The best openers of a list: screen every guess, then search ever fewer ever harder."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

from wordle.engine.analysis import built_trees
from wordle.engine.analysis.openers.screening import measures
from wordle.engine.search.problem import Problem, Strategy
from wordle.engine.search.solver import ADVICE, PROOF, Effort, best_strategy
from wordle.engine.words import built_files, lists
from wordle.engine.words.familiarity import avoided
from wordle.engine.words.lists import Vocabulary, WordList
from wordle.engine.words.traits import Traits
from wordle.jobs import Job, Progress, as_part

BUILT_RANKINGS = ("today", "likely", "original")
BUILT_TOP = 25

_SHORTLIST_PER_PLACE = 7
_SHORTEST_SHORTLIST = 30
_SPARE_FINALISTS = 12
_NARROW, _WIDE = Effort((6,)), Effort((40,))


class Outcome(NamedTuple):
    """What a strategy achieves. Of two outcomes, the lesser is the better."""

    lost: int  # the weight of the words that are not solved in time
    total: int
    unproven: bool
    worst: int

    @classmethod
    def of(cls, strategy: Strategy) -> "Outcome":
        return cls(strategy.lost_weight, strategy.total, not strategy.proven, strategy.worst)

    @classmethod
    def joined(cls, unsolved: Sequence[int], parts: Sequence["Outcome"]) -> "Outcome":
        """Some fixed guesses, each played for an unsolved weight, and then one of the parts."""
        return cls(
            sum(part.lost for part in parts),
            sum(part.total for part in parts) + sum(unsolved),
            any(part.unproven for part in parts),
            max((part.worst for part in parts), default=0) + sum(map(bool, unsolved)),
        )


@dataclass(frozen=True)
class Cost:
    word: str
    total: int
    expected: float
    worst: int
    win: float
    proven: bool  # that no play after this opener is better; the ranking itself is never proven

    @classmethod
    def of(cls, word: str, outcome: Outcome, problem: Problem) -> "Cost":
        (lost, total, unproven, worst), weight = outcome, problem.total_weight
        return cls(word, total, total / weight, worst, 1 - lost / weight, not unproven)


@dataclass(frozen=True)
class Ranking:
    openers: list[Cost]
    screened: int
    searched: int


# Solves some problems with an effort. `in_turn` does so here, and the builder on several cores.
Solve: TypeAlias = Callable[[Sequence[Problem], Effort], Job[list[Outcome]]]
_BucketKey: TypeAlias = tuple[tuple[str, ...], Traits]


def in_turn(problems: Sequence[Problem], effort: Effort) -> Job[list[Outcome]]:
    whole, done, outcomes = sum(len(problem.weights) for problem in problems), 0, []
    for problem in problems:
        job, size = best_strategy(problem, effort), len(problem.weights)
        outcomes.append(Outcome.of((yield from as_part(job, done / whole, size / whole, ""))))
        done += size
        yield Progress(done / whole, "")
    return outcomes


def rank(
    word_list: WordList,
    hard: bool = False,
    top: int = BUILT_TOP,
    prove: bool = False,
    solve: Solve = in_turn,
) -> Job[Ranking]:
    problem = Problem.at(word_list, (), hard)
    guesses = word_list.vocabulary.words
    guesses = [guess for guess in guesses if guess not in avoided()] or guesses
    measure = dict(zip(guesses, (yield from measures(problem, guesses)), strict=True))
    searched = min(len(guesses), max(_SHORTLIST_PER_PLACE * top, _SHORTEST_SHORTLIST))
    shortlist = sorted(guesses, key=measure.__getitem__)[:searched]

    # Most of a search's time goes to weighing every valid guess, so the heats allow only answers.
    among_answers = replace(problem, vocabulary=Vocabulary(word_list.answers))
    heats = _Contest(among_answers, solve, built=lambda _: None)
    openers = yield from heats.ordered(shortlist, _NARROW, "Trying")
    final = _Contest(problem, solve, lambda word: built_trees.built_strategy(word_list, word, hard))
    effort = ADVICE if hard else _WIDE  # in hard mode a sure win may lie at any width
    openers = yield from final.ordered(openers[: top + _SPARE_FINALISTS], effort, "Searching")
    if prove:
        openers = yield from final.ordered(openers[:top], PROOF, "Proving")
    costs = [Cost.of(word, final.outcomes[word], problem) for word in openers[:top]]
    return Ranking(costs, len(guesses), searched)


class _Contest:
    """Openers' outcomes so far. Anagrams share their largest buckets, which are searched once."""

    def __init__(
        self, problem: Problem, solve: Solve, built: Callable[[str], Strategy | None]
    ) -> None:
        self._problem, self._solve, self._built = problem, solve, built
        self._of_bucket: dict[_BucketKey, Outcome] = {}
        self.outcomes: dict[str, Outcome] = {}

    def ordered(self, openers: Sequence[str], effort: Effort, verb: str) -> Job[list[str]]:
        """Search the openers, and sort them. Of equals, the likelier answer comes first."""
        yield from self._improve(openers, effort, f"{verb} the best {len(openers)}")
        return sorted(openers, key=lambda w: (self.outcomes[w][:2], -self._problem.chance(w), w))

    def _improve(self, openers: Sequence[str], effort: Effort, stage: str) -> Job[None]:
        known, keys_of = self._of_bucket, {}
        open_buckets: dict[_BucketKey, Problem] = {}
        for opener in openers:
            if built := self._built(opener):
                self.outcomes[opener] = Outcome.of(built)
                continue
            buckets = {
                (tuple(bucket.weights), bucket.required): bucket
                for bucket in self._problem.after(opener).values()
            }
            keys_of[opener] = list(buckets)
            open_buckets |= {
                k: b for k, b in buckets.items() if k not in known or known[k].unproven
            }
            yield Progress(0, stage)
        found = yield from as_part(self._solve(list(open_buckets.values()), effort), 0, 1, stage)
        for key, outcome in zip(open_buckets, found, strict=True):
            known[key] = min(outcome, known.get(key, outcome))
        for opener, keys in keys_of.items():
            parts = [known[key] for key in keys]
            self.outcomes[opener] = Outcome.joined([self._problem.total_weight], parts)


def built_file(name: str) -> Path:
    return built_files.BUILT / f"ranking-{name}.xz"


def payload_of(ranking: Ranking) -> bytes:
    return json.dumps(asdict(ranking)).encode()


def built_ranking(word_list: WordList, hard: bool) -> Ranking | None:
    """The ranking that was built ahead for exactly this list. There is none for hard mode."""
    if hard or word_list.name not in BUILT_RANKINGS or not lists.is_shipped(word_list):
        return None
    return _load(word_list.name)


@cache
def _load(name: str) -> Ranking:
    fields = json.loads(
        built_files.read(built_file(name), "ranking", lists.named(name).fingerprint)
    )
    return Ranking(**{**fields, "openers": [Cost(**opener) for opener in fields["openers"]]})
