"""The best openers of a list: screen every guess, then search ever fewer ever harder."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from wordle.engine.analysis import built_trees
from wordle.engine.analysis.built_rankings import BUILT_TOP
from wordle.engine.analysis.opener_cost import Outcome, Ranking, cost_from
from wordle.engine.analysis.openers import contest
from wordle.engine.analysis.openers.contest import Standings
from wordle.engine.analysis.openers.screening import measures
from wordle.engine.search.effort import ADVICE, PROOF, Effort
from wordle.engine.search.problem import Problem, Strategy
from wordle.engine.search.solver import best_strategy
from wordle.engine.words.familiarity import without_avoided
from wordle.engine.words.setting import Setting
from wordle.engine.words.traits import Traits
from wordle.engine.words.vocabulary import Vocabulary
from wordle.jobs import DraftingJob, Job, Progress, RunAll, in_turn, relayed
from wordle.rules import MAX_ROWS

_SHORTLIST_PER_PLACE, _SHORTEST_SHORTLIST = 7, 30
_REFUTED_PER_PLACE = {False: 20, True: 32}  # by hard mode, whose traps the screen cannot see
_FEWEST_REFUTED = 300
_SPARE_FINALISTS = 12
_NARROW, _WIDE = Effort((6,)), Effort((40,))
_BucketKey: TypeAlias = tuple[tuple[str, ...], Traits]


def rank(
    setting: Setting, top: int = BUILT_TOP, prove: bool = False, run_all: RunAll = in_turn
) -> Job[Ranking]:
    """The best of the most promising openers."""
    problem, guesses = Problem.at(setting).with_every_word(), _openers(setting)
    measure = dict(zip(guesses, (yield from measures(problem, guesses)), strict=True))
    guesses = sorted(guesses, key=measure.__getitem__)
    # With few rows the sure wins decide, and a narrow search does not find them.
    if prove or setting.max_rows < MAX_ROWS:
        shortlist = guesses[: max(_REFUTED_PER_PLACE[setting.hard] * top, _FEWEST_REFUTED)]
        job = _proven_best(setting, shortlist, top, Standings(), run_all)
        return (yield from relayed(job, lambda step: step if isinstance(step, Progress) else None))
    shortlist = guesses[: max(_SHORTLIST_PER_PLACE * top, _SHORTEST_SHORTLIST)]
    # Most of a search's time goes to weighing every valid guess, so the heats allow only answers.
    answers = Vocabulary(setting.word_list.answers, setting.vocabulary.alphabet)
    heats = _Outcomes(replace(problem, vocabulary=answers), run_all)
    openers = yield from heats.ordered(shortlist, _NARROW, "Trying")
    final = _Outcomes(problem, run_all, partial(built_trees.strategy_from, setting))
    effort = ADVICE if setting.hard else _WIDE  # hard mode's sure wins may lie at any width
    openers = yield from final.ordered(openers[: top + _SPARE_FINALISTS], effort, "Searching")
    costs = [cost_from(word, final.outcomes[word], problem) for word in openers[:top]]
    return Ranking(openers=costs, screened=len(guesses), searched=len(shortlist), complete=False)


def rank_all(
    setting: Setting, top: int, standings: Standings, run_all: RunAll = in_turn
) -> DraftingJob[Standings, Ranking]:
    """The best openers of all, proven. It goes on from the standings, and yields them."""
    return _proven_best(setting, _openers(setting), top, standings, run_all)


def _openers(setting: Setting) -> Sequence[str]:
    return without_avoided(setting.vocabulary.words) or setting.vocabulary.words


def _proven_best(
    setting: Setting, openers: Sequence[str], top: int, standings: Standings, run_all: RunAll
) -> DraftingJob[Standings, Ranking]:
    problem, valid = Problem.at(setting).with_every_word(), len(_openers(setting))
    best = yield from contest.best_of(problem, openers, top, standings, run_all)
    # The contest keeps no strategies, and the figures need them.
    final = _Outcomes(problem, run_all)
    best = yield from final.ordered(best, PROOF, "Proving")
    costs = [cost_from(word, final.outcomes[word], problem) for word in best]
    searched = len(openers)
    return Ranking(openers=costs, screened=valid, searched=searched, complete=searched == valid)


class _Outcomes:
    """Openers' outcomes so far. Anagrams share their largest buckets, which are searched once."""

    def __init__(
        self,
        problem: Problem,
        run_all: RunAll,
        built: Callable[[str], Strategy | None] = lambda _: None,
    ) -> None:
        self._problem, self._run_all, self._built = problem, run_all, built
        self._of_bucket: dict[_BucketKey, Outcome] = {}
        self.outcomes: dict[str, Outcome] = {}

    def ordered(self, openers: Sequence[str], effort: Effort, verb: str) -> Job[list[str]]:
        """Search the openers, and sort them. Equals go by the alphabet."""
        yield from self._improve(openers, effort, f"{verb} the best {len(openers)}")
        return sorted(openers, key=lambda w: (self.outcomes[w][:2], w))

    def _improve(self, openers: Sequence[str], effort: Effort, stage: str) -> Job[None]:
        known, keys_of = self._of_bucket, {}
        open_buckets: dict[_BucketKey, Problem] = {}
        for opener in openers:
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
            outcome = Outcome.joined([self._problem.total_weight], parts)
            if built := self._built(opener):  # its proof leaves out the avoided words
                outcome = min(outcome, Outcome.of(replace(built, proven=False)))
            self.outcomes[opener] = outcome


def _outcome(effort: Effort, bucket: Problem) -> Job[Outcome]:
    return Outcome.of((yield from best_strategy(bucket, effort)))
