"""The bound of bounds.py for a hundred thousand sets at once.

There a mask has a bit for each guess, and a set of n words costs n²/2 operations. Here it has a bit
for each set, and a guess costs one operation a word. So all openers' buckets share one pass.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import groupby
from operator import or_

from wordle.engine.search.nodes import Part
from wordle.engine.words.bits import Mask, Tally, add_up, greater_of, members, numbers_in
from wordle.engine.words.guess_table import GuessTable
from wordle.engine.words.traits import Traits, WordId
from wordle.jobs import Job, Progress, RunAll

_TASKS = 16
_GUESSES_PER_PAUSE = 20


def bounds_of_sets(
    sets: Sequence[Part], table: GuessTable, weight: Mapping[WordId, int], run_all: RunAll
) -> Job[list[int]]:
    """For each set, the lowest bound of any legal guess.

    Call the weight that a guess keeps out of the duplicates, plus its own if it is in the set, its
    *gain*. Its bound is then the set's weight, plus the heaviest word's, less the gain.
    """
    counter = _GainCounter(sets, table.traits.by_id, weight)
    shares = [table.guesses[first::_TASKS] for first in range(_TASKS)]
    gains = yield from run_all(counter.best_gains, shares, [1] * _TASKS, "")
    best_gains = numbers_in(reduce(greater_of, gains), len(sets))
    return [
        sum(map(weight.__getitem__, words)) + weight[words[0]] - gain
        for (words, _), gain in zip(sets, best_gains, strict=True)
    ]


class _GainCounter:
    def __init__(
        self, sets: Sequence[Part], traits: Sequence[Traits], weight: Mapping[WordId, int]
    ) -> None:
        self._traits, self._weight = traits, weight
        self._holding = _masks_by_member([words for words, _ in sets])
        self._requiring = _masks_by_member([tuple(members(required)) for _, required in sets])
        self._by_weight = [
            (heavy, [(traits[word], self._holding[word]) for word in run if word in self._holding])
            for heavy, run in groupby(weight, weight.__getitem__)
        ]

    def best_gains(self, guesses: Sequence[WordId]) -> Job[Tally]:
        best: Tally = []
        for done, guess in enumerate(guesses):
            gains, tested = self._gains(guess), self._traits[guess]
            if refusing := [sets for bit, sets in self._requiring.items() if ~tested >> bit & 1]:
                illegal = reduce(or_, refusing)
                gains = [plane ^ (plane & illegal) for plane in gains]
            best = greater_of(best, gains)
            if done % _GUESSES_PER_PAUSE == 0:
                yield Progress(done / len(guesses), "")
        return best

    def _gains(self, guess: WordId) -> Tally:
        """Each of the guess's buckets gives a set the weight of the heaviest word they share."""
        tested = self._traits[guess]
        met: dict[Traits, Mask] = {}  # by bucket: the sets that share a heavier word with it
        gains: dict[int, list[Mask]] = {}
        for heavy, words in self._by_weight:
            buckets = defaultdict(list)
            for traits, sets in words:
                buckets[traits & tested].append(sets)
            gains[heavy] = []
            for shared, masks in buckets.items():
                before = met.get(shared)
                met[shared] = reduce(or_, masks, before) if before else reduce(or_, masks)
                gains[heavy].append(met[shared] ^ before if before else met[shared])
        if guess in self._holding:
            gains[self._weight[guess]].append(self._holding[guess])
        return add_up(gains)


def _masks_by_member(sets: Sequence[Sequence[int]]) -> dict[int, Mask]:
    """For each member of any set, the sets that have it."""
    masks = defaultdict[int, bytearray](lambda: bytearray(len(sets) // 8 + 1))
    for index, held in enumerate(sets):
        byte, bit = index >> 3, 1 << (index & 7)
        for member in held:
            masks[member][byte] |= bit
    return {member: int.from_bytes(mask, "little") for member, mask in masks.items()}
