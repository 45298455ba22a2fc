"""The best fixed second words for an opener: bound them all at once, then search the lowest."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wordle.engine.analysis.opener_cost import Outcome, Ranking, cost_from
from wordle.engine.search.bounds import Bounds
from wordle.engine.search.effort import ADVICE, PROOF, Effort
from wordle.engine.search.problem import Problem
from wordle.engine.search.solver import best_strategy
from wordle.engine.words.bits import Tally, add_up, lowest
from wordle.engine.words.familiarity import avoided
from wordle.engine.words.setting import Setting
from wordle.jobs import Job, Progress, RunAll, as_part, in_turn

_SURE_GAP = 0.8  # of the smallest gap seen between a total and its bound
_SPARE_AT_RISK = 50  # further words to try, since a bound says little of losses
_STAGE = "Trying second words"


def best_partners(
    setting: Setting,
    opener: str,
    top: int,
    prove: bool = False,
    exhaustive: bool = False,
    run_all: RunAll = in_turn,
) -> Job[Ranking]:
    """Searches in heats, lowest bounds first, until the bounds rule out all the rest.

    Every total lies about equally far above its bound. Unless it is to be `exhaustive`, it takes
    that for granted, with a margin, and so stops far sooner.
    """
    start = Problem.at(setting).with_every_word()
    pairs = _Pairs(start, opener, PROOF if prove or exhaustive else ADVICE, run_all)
    bounds = yield from pairs.bounds()
    words, least = list(bounds), list(bounds.values())
    outcomes: dict[str, Outcome] = {}
    best, done = words[:1], 0.0
    hopeful = unrefuted = len(words)
    while heat := words[len(outcomes) : hopeful][: max(top, len(outcomes) // 2)]:
        yield Progress(done, _STAGE, best[0])
        share = (1 - done) * max(len(heat) / (hopeful - len(outcomes)), 0 if outcomes else 0.2)
        outcomes |= yield from as_part(pairs.outcomes(heat), done, share, _STAGE)
        done += share
        best = sorted(outcomes, key=lambda word: (outcomes[word][:2], word))[:top]
        last = outcomes[best[-1]]
        unrefuted = len(words) if last.lost else bisect_right(least, last.total)
        gap = min(outcome.total - bounds[word] for word, outcome in outcomes.items())
        likely = bisect_right(least, last.total - _SURE_GAP * gap)
        hopeful = unrefuted if exhaustive else likely + _SPARE_AT_RISK * bool(last.lost)
        hopeful = min(hopeful, len(words))
    return Ranking(
        openers=[cost_from(word, outcomes[word], start) for word in best],
        screened=len(bounds),
        searched=len(outcomes),
        complete=len(outcomes) >= unrefuted and not any(one.unproven for one in outcomes.values()),
    )


class _Pairs:
    """The pairs that begin with one opener. They share most buckets, which are searched once."""

    def __init__(self, start: Problem, opener: str, effort: Effort, run_all: RunAll) -> None:
        self._start, self._opener, self._effort, self._run_all = start, opener, effort, run_all
        self._buckets = list(start.after(opener).values())
        self._unsolved = [start.total_weight, sum(b.total_weight for b in self._buckets)]
        self._of_bucket: dict[tuple[str, ...], Outcome] = {}

    def bounds(self) -> Job[dict[str, int]]:
        """The least total that each second word could reach, lowest first."""
        start, table = self._start, self._start.table
        bounds = Bounds(start.vocabulary, table, start.weights_by_id())
        ideal, done = start.total_weight, 0
        excess: Tally = []
        for bucket in self._buckets:
            ideal += 2 * bucket.total_weight - max(bucket.weights.values())
            words = tuple(bucket.weights_by_id())
            if len(words) == 1:  # any other word wastes a row
                more = {bucket.total_weight: [table.everything ^ table.mask_of(words)]}
            else:
                _, tally = yield from bounds.of_all(words, table.everything)
                more = {1 << bit: [plane] for bit, plane in enumerate(tally)}
            excess = add_up(more, excess)
            done += len(bucket.weights)
            yield Progress(done / len(start.weights), "Screening every second word")
        found: dict[str, int] = {}
        left = table.everything
        while left:
            least, level = lowest(excess, left)
            found |= dict.fromkeys(table.words_in(level), ideal + least)
            left ^= level
        unfit = {self._opener, *avoided()}
        return {word: bound for word, bound in found.items() if word not in unfit}

    def outcomes(self, seconds: Sequence[str]) -> Job[dict[str, Outcome]]:
        parts = {}
        for second in seconds:
            parts[second] = list(self._parts(second))
            yield None
        known = self._of_bucket
        new = sorted({words for left in parts.values() for words in left} - known.keys())
        sizes = [len(words) ** 2 for words in new]
        found = yield from self._run_all(self._outcome, new, sizes, "")
        known.update(zip(new, found, strict=True))
        return {
            second: Outcome.joined(self._unsolved, [known[words] for words in left])
            for second, left in parts.items()
        }

    def _parts(self, second: str) -> Iterator[tuple[str, ...]]:
        """The words that the pair leaves together. `Problem.after` gives the same, but slowly."""
        vocabulary = self._start.vocabulary
        traits, id_of = vocabulary.traits.by_id, vocabulary.id_of
        tested = traits[id_of[second]]
        for bucket in self._buckets:
            by_shared = defaultdict(list)
            for word in bucket.weights:
                if word != second:
                    by_shared[traits[id_of[word]] & tested].append(word)
            yield from map(tuple, by_shared.values())

    def _outcome(self, words: tuple[str, ...]) -> Job[Outcome]:
        start = self._start
        weights = {word: start.weights[word] for word in words}
        bucket = replace(start, weights=weights, rows_left=start.rows_left - 2)
        return Outcome.of((yield from best_strategy(bucket, self._effort)))
