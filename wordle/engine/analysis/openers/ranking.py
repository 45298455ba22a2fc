"""The best openers of a list: screen every guess, then search ever fewer ever harder."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TypeAlias, TypedDict

from wordle.engine.analysis import built_trees
from wordle.engine.analysis.openers.cost import OpenerCost, Outcome, cost_from
from wordle.engine.analysis.openers.screening import measures
from wordle.engine.search.problem import Problem, Strategy
from wordle.engine.search.solver import ADVICE, PROOF, Effort, best_strategy
from wordle.engine.words import built_files, lists
from wordle.engine.words.familiarity import without_slurs
from wordle.engine.words.setting import Setting
from wordle.engine.words.traits import Traits
from wordle.engine.words.vocabulary import Vocabulary
from wordle.jobs import Job, Progress, RunAll, in_turn
from wordle.list_names import LIKELY, ORIGINAL, TODAY

BUILT_RANKINGS = (TODAY, LIKELY, ORIGINAL)
BUILT_TOP = 25

_SHORTLIST_PER_PLACE = 7
_SHORTEST_SHORTLIST = 30
_SPARE_FINALISTS = 12
_NARROW, _WIDE = Effort((6,)), Effort((40,))
_BucketKey: TypeAlias = tuple[tuple[str, ...], Traits]


class Ranking(TypedDict):
    openers: list[OpenerCost]
    screened: int
    searched: int


def rank(
    setting: Setting, top: int = BUILT_TOP, prove: bool = False, run_all: RunAll = in_turn
) -> Job[Ranking]:
    problem, vocabulary = Problem.at(setting), setting.vocabulary
    guesses = without_slurs(vocabulary.words) or vocabulary.words
    measure = dict(zip(guesses, (yield from measures(problem, guesses)), strict=True))
    searched = min(len(guesses), max(_SHORTLIST_PER_PLACE * top, _SHORTEST_SHORTLIST))
    shortlist = sorted(guesses, key=measure.__getitem__)[:searched]

    # Most of a search's time goes to weighing every valid guess, so the heats allow only answers.
    answers = Vocabulary(setting.word_list.answers, vocabulary.alphabet)
    heats = _Contest(replace(problem, vocabulary=answers), run_all, built=lambda _: None)
    openers = yield from heats.ordered(shortlist, _NARROW, "Trying")
    final = _Contest(problem, run_all, partial(built_trees.strategy_from, setting))
    effort = ADVICE if setting.hard else _WIDE  # hard mode's sure wins may lie at any width
    openers = yield from final.ordered(openers[: top + _SPARE_FINALISTS], effort, "Searching")
    if prove:
        openers = yield from final.ordered(openers[:top], PROOF, "Proving")
    costs = [cost_from(word, final.outcomes[word], problem) for word in openers[:top]]
    return Ranking(openers=costs, screened=len(guesses), searched=searched)


class _Contest:
    """Openers' outcomes so far. Anagrams share their largest buckets, which are searched once."""

    def __init__(
        self, problem: Problem, run_all: RunAll, built: Callable[[str], Strategy | None]
    ) -> None:
        self._problem, self._run_all, self._built = problem, run_all, built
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
        sizes = [len(words) for words, _ in open_buckets]
        search = partial(_outcome, effort)
        found = yield from self._run_all(search, list(open_buckets.values()), sizes, stage)
        for key, outcome in zip(open_buckets, found, strict=True):
            known[key] = min(outcome, known.get(key, outcome))
        for opener, keys in keys_of.items():
            parts = [known[key] for key in keys]
            self.outcomes[opener] = Outcome.joined([self._problem.total_weight], parts)


def _outcome(effort: Effort, bucket: Problem) -> Job[Outcome]:
    return Outcome.of((yield from best_strategy(bucket, effort)))


def built_file(name: str) -> Path:
    return built_files.BUILT / f"ranking-{name}.xz"


def built_ranking(setting: Setting) -> Ranking | None:
    """The ranking that was built ahead for exactly this setting, if any."""
    is_built = setting.list_name in BUILT_RANKINGS and not (setting.hard or setting.common)
    return _load(setting.list_name) if is_built and lists.is_shipped(setting) else None


def built_cost(setting: Setting, opener: str) -> OpenerCost | None:
    ranking = built_ranking(setting)
    costs = ranking["openers"] if ranking else []
    return next((cost for cost in costs if cost["word"] == opener), None)


@cache
def _load(name: str) -> Ranking:
    payload = built_files.read(built_file(name), "ranking", lists.named(name).fingerprint)
    ranking: Ranking = json.loads(payload)
    return ranking
