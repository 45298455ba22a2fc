"""The coach's hints. It sees the colours, and never the answer."""

from collections import Counter
from collections.abc import Sequence

from wordle.engine.analysis.advice import Adviser
from wordle.engine.analysis.letters import words_containing
from wordle.engine.analysis.rating.values import Choice
from wordle.engine.search.problem import Problem
from wordle.engine.words.familiarity import without_avoided
from wordle.engine.words.setting import Setting
from wordle.jobs import Job
from wordle.list_names import ORIGINAL
from wordle.rules import GREEN, ORDINALS, YELLOW, Row, fits, key_colours, strict_mode_fault
from wordle.text import counted, in_a_list, percent

_USEFUL_LETTERS = 3


def on_words_left(setting: Setting, rows: Sequence[Row]) -> str:
    listed, rare = len(setting.word_list.candidates(rows)), len(setting.word_list.rare(rows))
    if not listed:
        return f"No word of {setting.the_list} fits, only {counted(rare, 'rarer word')}."
    text = f"{counted(listed, 'word')} of {setting.the_list} {'is' if listed == 1 else 'are'} left"
    return text + (f", and {rare:,} rarer." if _may_be_rarer(setting, rows) else ".")


def on_repeats(problem: Problem) -> str:
    repeating = sum(n for word, n in problem.weights.items() if len(set(word)) < len(word))
    chance = repeating / problem.total_weight
    if chance in (0, 1):
        return "A letter repeats." if chance else "No letter repeats."
    return f"A letter may repeat: the chance of that is {percent(chance, in_sentence=True)}."


def on_a_letter(setting: Setting, left: Sequence[str], rows: Sequence[Row]) -> str:
    """The commonest untried letter or, if the words have none, the commonest in an open place."""
    untried = _untried(left, rows)
    if not untried:
        return on_a_place(setting, left, rows)
    letter = max(untried, key=lambda letter: (untried[letter], letter))
    share = _share(untried[letter], len(left), _may_be_rarer(setting, rows))
    return f"Try {setting.capitals(letter)}: it is in {share}."


def on_useful_letters(setting: Setting, left: Sequence[str], rows: Sequence[Row]) -> str:
    """The untried letters that come nearest to halving the words."""
    untried = _untried(left, rows)
    if not untried:
        return "You have tried every letter that you need."
    by_use = sorted(untried, key=lambda letter: (abs(2 * untried[letter] - len(left)), letter))
    # Of one word, several letters would all but spell it.
    letters = list(map(setting.capitals, by_use[: min(_USEFUL_LETTERS, len(left))]))
    if len(letters) == 1:
        return f"A useful letter that you have not tried is {letters[0]}."
    return f"The most useful letters that you have not tried are {in_a_list(letters)}."


def on_a_place(setting: Setting, left: Sequence[str], rows: Sequence[Row]) -> str:
    every_place = range(len(left[0]))
    places = [place for place in every_place if all(row[1][place] != GREEN for row in rows)]
    counts = Counter((word[place], place) for word in left for place in places or every_place)
    letter, place = max(counts, key=lambda pair: (counts[pair], pair))
    share = _share(counts[letter, place], len(left), _may_be_rarer(setting, rows))
    return f"Try {setting.capitals(letter)} {ORDINALS[place]}: it is there in {share}."


def on_a_choice(setting: Setting, rows: Sequence[Row], choice: Choice) -> str:
    """How good the player's own guess is. The sentences name no other word."""
    guess, loss = choice.played.guess, choice.loss
    word = setting.capitals(guess)
    verdict = f"{word} takes {loss:.2f} more guesses than the best."
    if choice.added_risk > 0:
        verdict = (
            f"{word} wins {percent(choice.played.win, True)} of the time. A safer guess exists."
        )
    elif not choice.cost:
        verdict = f"no guess was found that is better than {word}."
    elif loss < 0.005:
        verdict = f"{word} is within 0.01 guesses of the best."
    verdict = f"{choice.grade}: {verdict}"
    if not rows:
        return verdict
    clue = strict_mode_fault(guess, rows, subject="answer", alphabet=setting.alphabet)
    return verdict + (f" It cannot win now, since {clue}." if clue else " It fits every clue.")


def on_the_best_guess(adviser: Adviser, strict: bool) -> Job[str]:
    best, rows = (yield from adviser.best()), adviser.rows
    if adviser.source == "own opener":
        return f"Your opener is {adviser.setting.capitals(best.guess)}."
    if strict and not fits(best.guess, rows):
        # The engine plays hard mode, which allows words that strict mode refuses.
        others = [other.guess for other in (yield from adviser.runners_up(best.guess))]
        fitting = [word for word in (*others, *adviser.problem.weights) if fits(word, rows)]
        allowed = (without_avoided(fitting) or fitting)[0]
        return f"A good guess that fits every clue is {adviser.setting.capitals(allowed)}."
    text = (
        f"The best {'guess' if best.proven else 'known guess'} is "
        f"{adviser.setting.capitals(best.guess)}."
    )
    return (
        text if fits(best.guess, rows) else f"{text} It cannot win, but it tells the words apart."
    )


def on_the_clues(setting: Setting, rows: Sequence[Row]) -> str:
    """What the greens and the yellows of one row or more say, taken together."""
    shape = ["_"] * len(rows[0][0])
    for guess, pattern in rows:
        shape = [guess[i] if pattern[i] == GREEN else letter for i, letter in enumerate(shape)]
    shown = {letter for letter, colour in key_colours(rows).items() if colour == YELLOW}
    rest = [setting.capitals(letter) for letter in sorted(shown)]
    text = f"The greens give {setting.capitals(''.join(shape))}"
    return f"{text}, and {in_a_list(rest)} must go in too." if rest else f"{text}."


def towards(setting: Setting, rows: Sequence[Row], left: Sequence[str], guess: str) -> list[str]:
    """Hints at one guess, gentlest first: its kind, its letters, its start, and the word itself."""
    word, untried = setting.capitals(guess), _untried(left, rows)
    if len(left) == 1:
        kind = "A letter repeats." if len(set(guess)) < len(guess) else "No letter repeats."
        letters = [letter for letter in guess if letter in untried][-1:]
    else:
        kind = "The word to find is one of the words left."
        kind = (
            kind
            if guess in left
            else "The word to find is a test word, which cannot be the answer."
        )
        telling = {letter for letter in guess if 0 < untried.get(letter, 0) < len(left)}
        letters = sorted(telling)[:_USEFUL_LETTERS]
    held = [f"It has {in_a_list([setting.capitals(one) for one in letters])}."] if letters else []
    return [kind, *held, f"It begins with {word[:2]}.", f"Play {word}."]


def _untried(left: Sequence[str], rows: Sequence[Row]) -> dict[str, int]:
    """How many of the words hold each letter that is in no row."""
    tried = "".join(guess for guess, _ in rows)
    return {letter: n for letter, n in words_containing(left).items() if letter not in tried}


def _may_be_rarer(setting: Setting, rows: Sequence[Row]) -> bool:
    """Whether the answer may be a valid word besides the listed ones that the hints count.

    The games that are played on `original` never have an answer outside it.
    """
    words = setting.word_list
    return setting.list_name != ORIGINAL and bool(words.candidates(rows) and words.rare(rows))


def _share(count: int, total: int, are_others_left: bool) -> str:
    word = "listed word" if are_others_left else "word"
    if total == 1:
        return f"the one {word} left"
    return f"all {total:,} {word}s" if count == total else f"{count:,} of the {total:,} {word}s"
