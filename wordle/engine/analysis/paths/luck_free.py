"""The shortest luck-free path: the answer is played only once it is the one listed answer left.

A *rival* is another answer that still fits, kept as the traits in which it differs from the
answer. A guess rules a rival out just when it has one of those traits. So the search is for the
fewest guesses that between them touch every rival: a set cover, solved by iterative deepening.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import TypeAlias

from wordle.engine.search.problem import Path
from wordle.engine.words.bits import Mask, add_up, below, first_member
from wordle.engine.words.familiarity import level_of
from wordle.engine.words.lazy import Lazy
from wordle.engine.words.setting import Setting
from wordle.engine.words.traits import Traits, WordId
from wordle.jobs import Job, Progress
from wordle.rules import pattern_of
from wordle.text import spelled

Probes: TypeAlias = tuple[WordId, ...]  # the guesses between the opener and the answer


def shortest_path(setting: Setting, opener: str, answer: str) -> Job[Path | None]:
    """The shortest luck-free path, or None if none fits in the rows allowed.

    An answer that is not on the list counts as one more answer.
    """
    fitting = setting.word_list.candidates([(opener, pattern_of(opener, answer))])
    return _path(setting, opener, answer, map(setting.vocabulary.traits.of, fitting))


def shortest_paths(setting: Setting, opener: str) -> Job[dict[str, Path | None]]:
    """`shortest_path` for every listed answer, in alphabetical order."""
    traits_of = setting.vocabulary.traits.of
    opening = traits_of(opener)
    traits = {answer: traits_of(answer) for answer in sorted(setting.word_list.answers)}
    buckets: dict[Traits, list[Traits]] = {}
    for own in traits.values():
        buckets.setdefault(own & opening, []).append(own)
    paths: dict[str, Path | None] = {}
    for answer, own in traits.items():
        yield Progress(len(paths) / len(traits), "Finding luck-free paths")
        fitting = buckets[own & opening]
        paths[answer] = yield from _path(setting, opener, answer, fitting)
    return paths


def no_path_message(setting: Setting, opener: str, answer: str) -> str:
    return (
        f"{'Hard mode' if setting.hard else 'This list'} allows no luck-free path "
        f"from {setting.capitals(opener)} to {setting.capitals(answer)} "
        f"within {spelled(setting.max_rows)} guesses."
    )


def _path(
    setting: Setting, opener: str, answer: str, fitting: Iterable[Traits]
) -> Job[Path | None]:
    if answer == opener:
        return (opener,)
    vocabulary = setting.vocabulary
    own = vocabulary.traits.of(answer)
    # The rivals most like the answer are the hardest to rule out, so they prune best.
    rivals = sorted((own ^ other for other in fitting if other != own), key=int.bit_count)
    if not rivals:
        return opener, answer
    probes = yield from _Cover(setting, opener, answer).best(rivals)
    return (opener, *(vocabulary.words[probe] for probe in probes), answer) if probes else None


class _Cover:
    """The search for one answer's probes.

    Hard mode makes each probe keep the answer's traits that earlier ones showed. Probes are chosen
    from the last to the first, so this *bars* from the earlier ones whatever a later one lacks.
    """

    def __init__(self, setting: Setting, opener: str, answer: str) -> None:
        vocabulary, hard = setting.vocabulary, setting.hard
        self._words, self._most_probes = vocabulary.words, setting.max_rows - 2
        self._traits = vocabulary.traits.on_demand
        table = self._table = vocabulary.table
        own, opening = vocabulary.traits.of(answer), vocabulary.traits.of(opener)
        self._binding = own & ~opening if hard else 0
        self._ruling_out = Lazy[Traits, Mask](lambda rival: table.everything ^ table.lacking(rival))
        self._pool = table.holding(own & opening if hard else 0) & ~table.holding(own)
        self._avoided = vocabulary.avoided_mask
        # The pool only shrinks in a search, so what failed once fails again.
        self._failed: set[tuple[tuple[Traits, ...], Traits, int]] = set()

    def best(self, rivals: Sequence[Traits]) -> Job[Probes | None]:
        """The fewest probes. They have an avoided word only if no path fits without one."""
        legal = self._pool
        self._pool &= ~self._avoided
        if (clean := (yield from self._fewest(rivals))) or not legal & self._avoided:
            return clean
        self._pool = legal
        self._failed.clear()
        return (yield from self._fewest(rivals))

    def _fewest(self, rivals: Sequence[Traits]) -> Job[Probes | None]:
        """The fewest probes, and of those the ones whose rarest word is the most familiar."""
        if only := self._only_probe(rivals, self._pool):
            return only
        rivals = _essential(rivals)
        for count in range(2, self._most_probes + 1):
            best = None
            while probes := (yield from self._search(rivals, 0, count)):
                best = probes
                self._pool &= self._more_familiar_than(max(probes))
            if best:
                return best
        return None

    def _search(self, rivals: Sequence[Traits], barred: Traits, count: int) -> Job[Probes | None]:
        """This many probes that rule out every rival, given that fewer cannot."""
        legal = self._pool & self._table.lacking(barred)
        if count == 1:
            return self._only_probe(rivals, legal)
        if self._are_too_many(rivals, legal, count):
            return None
        # With nothing left to bar, the order is free: let this be the probe for the first rival.
        needed = rivals[0] if barred == self._binding else reduce(or_, rivals)
        untried = legal & ~self._table.lacking(needed)
        while untried:
            yield None
            probe = first_member(untried)
            traits = self._traits[probe]
            left = tuple([rival for rival in rivals if not rival & traits])
            rest = left, self._binding & ~traits, count - 1
            if rest not in self._failed:
                if probes := (yield from self._search(*rest)):
                    return *probes, probe
                self._failed.add(rest)
            # A guess that leaves these rivals too, and bars as much, would fail in the same way.
            untried &= ~self._table.lacking(reduce(or_, left, rest[1]))
        return None

    def _only_probe(self, rivals: Sequence[Traits], legal: Mask) -> Probes | None:
        """The most familiar guess that rules out every rival. Each miss thins out the guesses."""
        while legal:
            probe = first_member(legal)
            traits = self._traits[probe]
            for rival in rivals:
                if not rival & traits:
                    legal &= self._ruling_out[rival]
                    break
            else:
                return (probe,)
        return None

    def _are_too_many(self, rivals: Sequence[Traits], legal: Mask, count: int) -> bool:
        """Whether no guess rules out even an equal share of the rivals."""
        ruled_out = add_up({1: [self._ruling_out[rival] for rival in rivals]})
        return below(ruled_out, -(-len(rivals) // count), legal) == legal

    def _more_familiar_than(self, probe: WordId) -> Mask:
        return (1 << bisect_left(self._words, level_of(self._words[probe]), key=level_of)) - 1


def _essential(rivals: Iterable[Traits]) -> list[Traits]:
    """Drop each rival that differs in all that an earlier one does: it falls with that one."""
    kept: list[Traits] = []
    for rival in rivals:
        if all(map((~rival).__and__, kept)):
            kept.append(rival)
    return kept
