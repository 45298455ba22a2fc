"""Find the positions of Practice in seeded games, and deal them out to the days."""

import random
from collections import Counter
from collections.abc import Iterator

from wordle.engine.analysis import practice
from wordle.engine.analysis.book import POPULAR_OPENERS
from wordle.engine.analysis.practice import A_DAY, Solved
from wordle.engine.analysis.rating.evaluator import Evaluator
from wordle.engine.analysis.rating.reasons import largest_family, reason_for
from wordle.engine.search.effort import ADVICE
from wordle.engine.search.problem import Problem
from wordle.engine.words import lists
from wordle.engine.words.familiarity import avoided, is_everyday, level_of
from wordle.engine.words.setting import Setting
from wordle.errors import DataError
from wordle.game.practice_themes import (
    COSTLY,
    NAMES,
    ONE_WORD,
    RHYMES,
    SECOND_GUESS,
    TRAP,
    WIN_OR_TEST,
)
from wordle.jobs import finish
from wordle.list_names import LIKELY
from wordle.rules import GREEN, Position, pattern_of

MOST_WORDS = 80
_WELL_KNOWN = 35  # the highest level of the word to find, which is well within the everyday ones
_SEED, _MOST_GAMES = 2026, 400_000
_MOST_ROWS = 3  # that a position shows
_KNOWN_WORDS = 8  # a player picks among the few most familiar words that fit
_SPARES = 6  # of each difficulty, since a day cannot take a position that holds its daily word
_MOST_OF_A_FAMILY = 8  # positions of one theme
_SIZES = {WIN_OR_TEST: range(4, 13), TRAP: range(6, 41), SECOND_GUESS: range(10, MOST_WORDS + 1)}
# In twentieths of all positions. In half of WIN_OR_TEST the best word can win, and in half not.
_SHARES = {
    (ONE_WORD, False): 4,
    (WIN_OR_TEST, True): 3,
    (WIN_OR_TEST, False): 3,
    (RHYMES, False): 3,
    (TRAP, False): 2,
    (SECOND_GUESS, False): 5,
}
_EXAMPLE_SIZES = {ONE_WORD: 1, WIN_OR_TEST: 5, RHYMES: 5, TRAP: 9, SECOND_GUESS: 12}


def practice_payload() -> bytes:
    days = practice.cycle_length()
    found = found_positions(A_DAY * (days + _SPARES) + len(NAMES))
    examples = [_example(theme, found) for theme in NAMES]
    return practice.payload_of(dealt([one for one in found if one not in examples], days), examples)


def found_positions(count: int) -> list[Solved]:
    """At least this many, each from another game and with other words left."""
    wanted = {kind: -(-count * share // 20) for kind, share in _SHARES.items()}
    chance, found = random.Random(_SEED), []
    tried: set[tuple[str, ...]] = set()
    families: Counter[str] = Counter()
    for game in range(_MOST_GAMES):
        setting = Setting(lists.named(LIKELY), hard=game % 2 == 1)
        for rows, problem in _positions_of_a_game(setting, chance):
            words, theme = tuple(problem.weights), _theme_of(rows, problem)
            if words in tried or not (wanted.get((theme, False)) or wanted.get((theme, True))):
                continue
            family = _family_of(theme, problem)
            if family and families[family] >= _MOST_OF_A_FAMILY:
                continue
            tried.add(words)
            if solved := _solved(setting, rows, problem, theme):
                kind = theme, theme == WIN_OR_TEST and solved.best.guess in words
                if wanted[kind]:
                    wanted[kind] -= 1
                    families[family] += 1
                    found.append(solved)
                    break
        if not any(wanted.values()):
            return found
    raise DataError(f"The games gave too few positions for Practice. Still wanted: {wanted}.")


def _positions_of_a_game(
    setting: Setting, chance: random.Random
) -> Iterator[tuple[Position, Problem]]:
    answer, guess = chance.choice(setting.word_list.answers), chance.choice(POPULAR_OPENERS)
    rows: Position = ()
    while guess != answer and guess not in avoided() and len(rows) < _MOST_ROWS:
        rows += ((guess, pattern_of(guess, answer)),)
        problem = Problem.at(setting, rows)
        if len(problem.weights) <= MOST_WORDS and avoided().isdisjoint(problem.weights):
            yield rows, problem
        guess = chance.choice(list(problem.weights)[:_KNOWN_WORDS])


def _theme_of(rows: Position, problem: Problem) -> str:
    """The theme that a position may have, as far as no search is needed to tell, or else ""."""
    words = list(problem.weights)
    if problem.hard:
        return TRAP if len(words) in _SIZES[TRAP] and _trap_in(problem) else ""
    if len(words) == 1:
        greens = {place for _, pattern in rows for place, c in enumerate(pattern) if c == GREEN}
        everyday = list(filter(is_everyday, problem.vocabulary.fitting(rows)))
        return ONE_WORD if everyday == words and len(greens) <= 2 and len(rows) > 1 else ""
    if (family := largest_family(words)) and family.place == 0:
        return RHYMES
    theme = SECOND_GUESS if len(rows) == 1 else WIN_OR_TEST
    return theme if len(words) in _SIZES[theme] else ""


def _trap_in(problem: Problem) -> list[str]:
    """A family that the most familiar word can leave, with more words than rows to try them in."""
    for bucket in problem.after(next(iter(problem.weights))).values():
        family = largest_family(list(bucket.weights))
        if family and len(family.words) > bucket.rows_left:
            return family.words
    return []


def _family_of(theme: str, problem: Problem) -> str:
    """The shape of the family that the position is about, or "" if its theme has none."""
    if theme not in (RHYMES, TRAP):
        return ""
    family = largest_family(_trap_in(problem) if theme == TRAP else list(problem.weights))
    return f"{theme} {family.shape}" if family else ""


def _solved(setting: Setting, rows: Position, problem: Problem, theme: str) -> Solved | None:
    """The position, if all is proven, a well-known word is best, and the obvious word is costly."""
    evaluator = Evaluator(setting, ADVICE)
    best = finish(evaluator.best(rows, problem))
    if best.lost or not best.proven:
        return None
    if theme == ONE_WORD:
        is_fair = level_of(best.guess) <= _WELL_KNOWN
        return Solved(rows, setting.hard, theme, best) if is_fair else None
    # The most familiar word that fits may be no likely answer, such as a plural.
    familiar = dict.fromkeys([next(iter(problem.weights)), setting.vocabulary.fitting(rows)[0]])
    choices = []
    for word in familiar:
        choices.append(finish(evaluator.choice(rows, problem, word, best)))
        if choices[-1].loss < COSTLY or not choices[-1].loss_proven:
            return None
    everyday = finish(evaluator.everyday(rows, problem, choices[0]))
    is_well_known = is_everyday(everyday.guess) and level_of(everyday.guess) <= _WELL_KNOWN
    if everyday.rank != best.rank or not is_well_known:
        return None
    kind = reason_for(problem, everyday, choices[0].played).kind
    is_on_theme = kind == {RHYMES: "family", TRAP: "trap"}.get(theme, kind)
    return Solved(rows, setting.hard, theme, everyday) if is_on_theme else None


def _example(theme: str, found: list[Solved]) -> Solved:
    """A position that is small enough to take in at a glance, and whose best word is clear-cut."""
    own = (one for one in found if one.theme == theme)
    size = _EXAMPLE_SIZES[theme]
    return min(own, key=lambda one: (abs(one.best.weight - size), one.best.worst, len(one.rows)))


def dealt(found: list[Solved], days: int) -> list[Solved]:
    """Five a day: one from each fifth by the words left, of different themes if possible."""
    chance, size = random.Random(_SEED), len(found) // A_DAY
    by_size = sorted(found, key=lambda one: one.best.weight)
    fifths = [chance.sample(by_size[n * size : (n + 1) * size], size) for n in range(A_DAY)]
    words = {one: set(one.setting.word_list.candidates(one.rows)) for one in found}
    daily = []
    for place in range(days):
        secrets, themes = practice.daily_words(place), Counter[str]()
        for fifth in fifths:
            fit = [one for one in fifth if words[one].isdisjoint(secrets)]
            chosen = next((one for one in fit[:_SPARES] if not themes[one.theme]), fit[0])
            fifth.remove(chosen)
            themes[chosen.theme] += 1
            daily.append(chosen)
    return daily
