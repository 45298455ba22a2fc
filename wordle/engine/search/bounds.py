"""The first lower bound on a guess's excess, for one guess or for all of them at once.

After a guess, only the heaviest word of each bucket can be solved by the very next one. Call the
others *duplicates*: each takes at least one guess more than the ideal. So a guess's excess is at
least the weight of its duplicates, plus its *shortfall*: how much lighter it is than the heaviest
word (a word that is no candidate weighs nothing). With no bucket above two words, that is exact.
"""

from collections.abc import Mapping, Sequence
from itertools import count, groupby

from wordle.engine.search.node import LOSS
from wordle.engine.search.policy import POLICY
from wordle.engine.words.bits import Mask, Tally, add_up, members, tally_of
from wordle.engine.words.guess_table import GuessTable
from wordle.engine.words.traits import WordId
from wordle.engine.words.vocabulary import Vocabulary
from wordle.jobs import Job


class Bounds:
    """Bounds for sets of words, heaviest first.

    `work` counts what was done, in units of about one operation on masks. It ignores the clock and
    the table's caches, so that a budget stops a search at the same point on every machine.
    """

    def __init__(
        self, vocabulary: Vocabulary, table: GuessTable, weight: Mapping[WordId, int]
    ) -> None:
        self.vocabulary, self.table, self.weight = vocabulary, table, weight
        # These answers are played only as the last word left, or in the last row.
        self.barred = frozenset(word for word in weight if word not in table)
        self.work = 0
        self._next_pause = 0
        self._traits = table.traits.by_id
        self._recent: dict[tuple[WordId, ...], Tally] = {}
        self._large: dict[tuple[tuple[WordId, ...], Mask], Tally] = {}

    def of_guess(self, words: Sequence[WordId], guess: WordId) -> int:
        traits, weight, tested = self._traits, self.weight, self._traits[guess]
        heaviest_of_bucket = {traits[word] & tested: weight[word] for word in reversed(words)}
        duplicates = sum(map(weight.__getitem__, words)) - sum(heaviest_of_bucket.values())
        return duplicates + weight[words[0]] - (weight[guess] if guess in words else 0)

    def best_candidate(self, words: Sequence[WordId]) -> tuple[int, WordId, int]:
        """The lowest bound among the playable words, the first with it, and its duplicates."""
        traits, weight = self._traits, self.weight
        lightest_first = [(traits[word], weight[word]) for word in reversed(words)]
        heaviest, total = weight[words[0]], sum(map(weight.__getitem__, words))
        best = total + heaviest, words[0], 0
        for guess in words:
            shortfall = heaviest - weight[guess]
            if shortfall >= best[0]:
                break
            if guess in self.barred:
                continue
            tested = traits[guess]
            heaviest_of_bucket = {own & tested: heavy for own, heavy in lightest_first}
            bound = shortfall + total - sum(heaviest_of_bucket.values())
            if bound < best[0]:
                best = bound, guess, len(words) - len(heaviest_of_bucket)
        return best

    def by_depth(self, words: Sequence[WordId], legal: Mask, rows: int) -> int:
        """A bound for a set that no guess parts well, such as rhymes in hard mode.

        If no guess leaves more than b buckets, it leaves no more of a subset. Each guess wins one
        word at most, so the rows win 1, b, b², ... words at best, and the heaviest first.
        """
        traits, weight = self._traits, self.weight
        self.work += legal.bit_count() * len(words)
        most_buckets = max(
            len({traits[word] & traits[guess] for word in words if word != guess})
            for guess in map(self.table.guesses.__getitem__, members(legal))
        )
        depths = (depth for depth in count(1) for _ in range(most_buckets ** (depth - 1)))
        return weight[words[0]] + sum(
            weight[word] * (depth - 2 + LOSS * (depth > rows))
            for word, depth in zip(words, depths, strict=False)
        )

    def of_all(self, words: tuple[WordId, ...], legal: Mask) -> Job[tuple[Tally, Tally]]:
        """Each legal guess's weight of duplicates, and its whole bound."""
        duplicates = yield from self.duplicates(words, legal)
        return duplicates, self._with_shortfalls(duplicates, words)

    def duplicates(self, words: tuple[WordId, ...], legal: Mask) -> Job[Tally]:
        """Each legal guess's weight of duplicates."""
        if words in self._recent:
            duplicates = self._recent[words]
        elif len(words) <= POLICY.by_pairs_to:
            if len(self._recent) >= POLICY.most_tallies:
                del self._recent[next(iter(self._recent))]
            duplicates = self._recent[words] = yield from self._duplicates_by_pairs(words)
        elif (words, legal) in self._large:
            duplicates = self._large[words, legal]
        else:
            duplicates = yield from self._duplicates_by_rows(words, legal)
            if len(self._large) < POLICY.most_large_tallies:
                self._large[words, legal] = duplicates
        if self._pause_is_due():
            yield None
        return duplicates

    def by_weight(self, words: Sequence[WordId], masks: list[Mask]) -> dict[int, list[Mask]]:
        """A mask for each word, filed under the word's weight."""
        weight = self.weight
        if weight[words[0]] == weight[words[-1]]:
            return {weight[words[0]]: masks}
        filed: dict[int, list[Mask]] = {}
        for word, mask in zip(words, masks, strict=True):
            filed.setdefault(weight[word], []).append(mask)
        return filed

    def _pause_is_due(self) -> bool:
        if self.work < self._next_pause:
            return False
        self._next_pause = self.work + POLICY.work_per_pause
        return True

    def _duplicates_by_pairs(self, words: Sequence[WordId]) -> Job[Tally]:
        """About n²/2 operations on masks bound every guess."""
        self.work += len(words) * (len(words) + 60) + 100
        at_once, step = POLICY.pause_from, POLICY.words_per_pause
        masks = self.table.duplicating(words[:at_once])
        for start in range(at_once, len(words), step):
            yield None
            masks += self.table.duplicating(words[: start + step], start)
        return add_up(self.by_weight(words[1:], masks))

    def _duplicates_by_rows(self, words: Sequence[WordId], legal: Mask) -> Job[Tally]:
        """From each guess's row of patterns."""
        table, vocabulary = self.table, self.vocabulary
        answers, weights = [vocabulary.words[w] for w in words], [self.weight[w] for w in words]
        found = vocabulary.matrix.duplicate_weights(table.words_in(legal), answers, weights)
        duplicates = [0] * len(table.guesses)
        work_per_row = 20 + 5 * min(len(set(weights)), 30) + len(words) // 20
        for bit, weight in zip(members(legal), found, strict=True):
            duplicates[bit] = weight
            self.work += work_per_row
            if self._pause_is_due():
                yield None
        return tally_of(duplicates)

    def _with_shortfalls(self, duplicates: Tally, words: Sequence[WordId]) -> Tally:
        heaviest = self.weight[words[0]]
        shortfalls = {}
        others = self.table.everything
        for heavy, group in groupby(words, self.weight.__getitem__):
            mask = self.table.mask_of(group)
            shortfalls[heaviest - heavy] = [mask]
            others ^= mask
        shortfalls[heaviest] = [others]
        return add_up(shortfalls, duplicates)
