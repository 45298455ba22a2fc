"""A plain exhaustive solver to test the search against. It uses the rules and nothing else."""

import random
from functools import cache

from wordle import rules
from wordle.engine.words.vocabulary import Vocabulary
from wordle.engine.words.word_list import WordList

pattern_of = cache(rules.pattern_of)
hard_mode_fault = cache(rules.hard_mode_fault)


class Exhaustive:
    """Results are (weight lost, weighted guesses as if play went on): smaller is better."""

    def __init__(self, weights, guesses, hard=False):
        self.weights, self.guesses, self.hard = weights, guesses, hard
        self.best = cache(self._best)

    def _best(self, words, rows_left, rows=()):
        """The best result for a tuple of words."""
        if rows_left == 0:
            return sum(self.weights[word] for word in words), self.best(words, 99, rows)[1]
        if len(words) == 1:
            return 0, self.weights[words[0]]
        return min(
            self.after(guess, words, rows_left, rows)
            for guess in self.guesses
            if not (self.hard and hard_mode_fault(guess, rows))
            if len({pattern_of(guess, word) for word in words}) > 1
        )

    def after(self, guess, words, rows_left, rows=()):
        buckets = {}
        for word in words:
            buckets.setdefault(pattern_of(guess, word), []).append(word)
        lost, guesses = 0, sum(self.weights[word] for word in words)
        for pattern, bucket in buckets.items():
            if bucket != [guess]:
                later = tuple(sorted({*rows, (guess, pattern)})) if self.hard else ()
                result = self.best(tuple(bucket), min(rows_left - 1, len(bucket)), later)
                lost, guesses = lost + result[0], guesses + result[1]
        return lost, guesses


def small_list(seed, weighted=False, answers=14, extra_guesses=10):
    """Made-up words over a few letters, which share enough to be hard to tell apart."""
    rng = random.Random(seed)
    places = [rng.sample("abcdefghij", rng.choice([1, 1, 2, 3, 8])) for _ in range(4)]
    places.insert(rng.randrange(5), list("abcdefghijklmnop"))
    words = set()
    while len(words) < answers:
        words.add("".join(rng.choice(letters) for letters in places))
    weights = {word: rng.choice([1, 3, 4, 16]) if weighted else 1 for word in sorted(words)}
    while len(words) < answers + extra_guesses:
        words.add("".join(rng.choice(rng.choice([p, p, "abcdefghijklmnop"])) for p in places))
    return WordList("own", weights, Vocabulary(words))
