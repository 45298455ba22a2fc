"""The frequency method, which a person can follow with one table of letter counts.

1. Play the word with the commonest letters.
2. Play the word with the commonest letters that are still untried.
3. From then on, or once only two words fit, play the word that fits every clue and has the
   commonest untried letters.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from wordle.engine.analysis.letters import letter_counts
from wordle.engine.search.problem import Path, Paths, Problem, Strategy
from wordle.engine.words.familiarity import avoided
from wordle.engine.words.setting import Setting
from wordle.engine.words.traits import Traits
from wordle.jobs import Job, Progress
from wordle.rules import Row

_TEST_ROWS = 2
_FEW = 2


def frequency_strategy(
    setting: Setting, rows: Sequence[Row], opener: str | None = None
) -> Job[Strategy]:
    """The method, played out from a position for every word left."""
    counts = letter_counts(setting.word_list.answers, setting.vocabulary.alphabet)
    table = setting.vocabulary.table

    def commonest(words: Iterable[str], tried: frozenset[str]) -> str:
        def worth(word: str) -> tuple[bool, int]:
            return word not in avoided(), sum(map(counts.__getitem__, set(word) - tried))

        return max(words, key=worth)  # the first of equals is the likelier, or more familiar

    @cache
    def test_word(tried: frozenset[str], required: Traits) -> str:
        return commonest(table.words_in(table.holding(required)), tried)

    def next_guess(problem: Problem, tried: frozenset[str]) -> str:
        if opener and problem.rows_left == setting.max_rows:
            return opener
        if problem.rows_left > setting.max_rows - _TEST_ROWS and len(problem.weights) > _FEW:
            word = test_word(tried, problem.required)
            if any(counts[letter] for letter in set(word) - tried):
                return word
        return commonest(problem.weights, tried)

    start = Problem.at(setting, rows)
    paths: Paths = {}
    pending: list[tuple[Problem, Path]] = [(start, ())]
    while pending:
        problem, played = pending.pop()
        guess = next_guess(problem, frozenset("".join([*(row[0] for row in rows), *played])))
        if guess in problem.weights:
            paths[guess] = (*played, guess)
        pending += [(bucket, (*played, guess)) for bucket in problem.after(guess).values()]
        yield Progress(len(paths) / len(start.weights), "Playing every word")
    return Strategy(start, {word: paths[word] for word in start.weights}, proven=False)
