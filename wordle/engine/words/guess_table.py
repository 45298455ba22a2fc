"""Questions about every guess at once, answered as masks with a bit for each guess."""

import sys
from collections.abc import Iterable, Sequence
from functools import partial, reduce
from operator import and_, or_
from typing import ClassVar
from weakref import WeakSet

from wordle.engine.words.bits import Mask, add_up, below, mask_where, members
from wordle.engine.words.lazy import Lazy
from wordle.engine.words.traits import Traits, WordId, WordTraits, letter_bytes
from wordle.jobs import Job

# For all tables together. It changes the speed of a search, never its result.
CACHE_BYTES = (60 if sys.platform == "emscripten" else 300) << 20
_OWN_SHARE = 0.75  # of those bytes, above which the table in use makes room too
_KINDS_PER_PAUSE = 1000


class GuessTable:
    """Some of a vocabulary's words as guesses. The fewer they are, the faster each mask is."""

    _tables: ClassVar[WeakSet["GuessTable"]] = WeakSet()

    def __init__(self, traits: WordTraits, guesses: Sequence[WordId]) -> None:
        self.traits = traits
        self.guesses = guesses
        self.everything: Mask = (1 << len(guesses)) - 1
        self._bit_of = dict(zip(guesses, range(len(guesses)), strict=True))
        self._letters = letter_bytes(map(traits.words.__getitem__, guesses), traits.alphabet)
        self._with_trait = Lazy(self._find_trait)
        self._without_trait = Lazy[int, Mask](lambda bit: self.everything ^ self._with_trait[bit])
        self._mask_bytes = sys.getsizeof(self.everything) + 100  # with its place in a dictionary
        self._holding = Lazy(self._find_holding)
        self._lacking = Lazy(self._find_lacking)
        self._confusing = Lazy[WordId, Lazy[WordId, Mask]](
            lambda a: Lazy(partial(self._confuse, a))
        )
        self._only = Lazy(self._find_only)
        self.forget()
        self._tables.add(self)

    def __contains__(self, word: object) -> bool:
        return word in self._bit_of

    def forget(self) -> None:
        """Free the cached masks."""
        for cache in self._holding, self._lacking, self._confusing, self._only:
            cache.clear()
        self._holding[0] = self._lacking[0] = self.everything
        self._cached = self._cached_when_checked = 0

    def forget_pairs(self) -> None:
        """Free the masks of pairs of words. Memory that is used again is much the quickest."""
        self._cached -= sum(map(len, self._confusing.values()))
        self._cached_when_checked = self._cached
        self._confusing.clear()

    def words_in(self, mask: Mask) -> list[str]:
        return [self.traits.words[self.guesses[bit]] for bit in members(mask)]

    def mask_of(self, words: Iterable[WordId]) -> Mask:
        """Those of the words that are guesses here."""
        return reduce(or_, map(self._only.__getitem__, words))

    def holding(self, traits: Traits) -> Mask:
        """The guesses that have all of these traits."""
        if self._cached > self._cached_when_checked + 1000:
            self._keep_to_cache_size()
        return self._holding[traits]

    def lacking(self, traits: Traits) -> Mask:
        """The guesses that have none of these traits."""
        return reduce(and_, map(self._without_trait.__getitem__, members(traits)), self.everything)

    def duplicating(self, words: Sequence[WordId], start: int = 1) -> list[Mask]:
        """For each word from `start` on, the guesses that give an earlier word the same colours."""
        confusing = self._confusing
        return [
            reduce(or_, map(confusing[words[i]].__getitem__, words[:i]))
            for i in range(start, len(words))
        ]

    def keeping_together(self, words: Sequence[WordId], among: Mask) -> Mask:
        """Those of some guesses that give all these words the same colours."""
        confusing = self._confusing[words[-1]]
        for word in words[:-1]:
            if not among:
                break
            among &= confusing[word]
        return among

    def can_part(self, words: Sequence[WordId], required: Traits) -> bool:
        """Whether any guess that holds these traits tells some of the words apart."""
        legal = self.holding(required)
        return self.keeping_together(words, legal) != legal

    def keeping_with_last(self, words: Sequence[WordId]) -> list[Mask]:
        """For each word, the guesses that give it the same colours as the last."""
        return list(map(self._confusing[words[-1]].__getitem__, words))

    def narrowed(self, words: Sequence[WordId], required: Traits, hard: bool) -> Job["GuessTable"]:
        """A table without the guesses that are of no use for these words or any subset of them."""
        traits = self.traits.by_id
        # A trait that no word has tells nothing. Nor does one that all have, but it binds.
        live = reduce(or_, map(traits.__getitem__, words))
        if not hard:
            live ^= reduce(and_, map(traits.__getitem__, words))
        # Guesses with the same live traits split every subset alike, so one of them will do.
        legal = [self.guesses[bit] for bit in members(self.holding(required))]
        kinds = {traits[guess] & live: guess for guess in reversed(legal)}
        yield None
        # In hard mode a guess that tells more may also bind more, so there it makes none needless.
        useful = kinds.values() if hard else (yield from self._undominated(kinds, live))
        return GuessTable(self.traits, sorted({*filter(self.__contains__, words), *useful}))

    def _undominated(self, kinds: dict[Traits, WordId], live: Traits) -> Job[list[WordId]]:
        """Drop each guess whose live traits another has, and more: that one splits as well."""
        counts = add_up({1: [self._with_trait[bit] for bit in members(live)]})
        sizes = range(2 * self.traits.length + 1)
        richer = [self.everything ^ below(counts, n + 1, self.everything) for n in sizes]
        kept = []
        for index, (kind, guess) in enumerate(kinds.items()):
            rivals = richer[kind.bit_count()]
            while kind and rivals:
                bit = kind.bit_length() - 1
                rivals &= self._with_trait[bit]
                kind ^= 1 << bit
            if not rivals:
                kept.append(guess)
            if index % _KINDS_PER_PAUSE == 0:
                yield None
        return kept

    def _confuse(self, one: WordId, other: WordId) -> Mask:
        """The guesses that cannot tell two words apart: they lack every trait that just one has."""
        self._cached += 1
        traits = self.traits
        a, b = traits.by_id[one], traits.by_id[other]
        shared, lacking = a & b, self._lacking
        a ^= shared
        b ^= shared
        # Places and copies are looked up apart, since each half recurs far more than the whole.
        places, copies = traits.of_places, traits.of_copies
        return lacking[a & places] & lacking[b & places] & lacking[a & copies] & lacking[b & copies]

    def _find_only(self, word: WordId) -> Mask:
        self._cached += 1
        return 1 << self._bit_of[word] if word in self._bit_of else 0

    def _find_holding(self, traits: Traits) -> Mask:
        self._cached += 1
        bit = traits.bit_length() - 1
        return self._holding[traits ^ 1 << bit] & self._with_trait[bit]

    def _find_lacking(self, traits: Traits) -> Mask:
        self._cached += 1
        bit = traits.bit_length() - 1
        return self._lacking[traits ^ 1 << bit] & self._without_trait[bit]

    def _find_trait(self, bit: int) -> Mask:
        alphabet, first_copy = self.traits.alphabet, self.traits.first_copy_bit
        index, letter = divmod(bit % first_copy, len(alphabet))
        if bit < first_copy:
            return mask_where(self._letters[index :: self.traits.length], letter)
        in_places = range(letter, first_copy, len(alphabet))
        copies = add_up({1: [self._with_trait[in_place] for in_place in in_places]})
        return self.everything ^ below(copies, index + 1, self.everything)

    def _keep_to_cache_size(self) -> None:
        self._cached_when_checked = self._cached
        others = [table for table in self._tables if table is not self]
        own = self._cached * self._mask_bytes
        if own + sum(table._cached * table._mask_bytes for table in others) > CACHE_BYTES:
            for table in others:  # mostly those of searches that have ended
                table.forget()
            if own > CACHE_BYTES * _OWN_SHARE:
                self.forget()
