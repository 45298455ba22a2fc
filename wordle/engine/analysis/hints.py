"""The coach's hints. It sees the colours, and never the answer."""

from collections.abc import Sequence

from wordle.engine.analysis.advice import Adviser
from wordle.engine.analysis.letters import words_containing
from wordle.engine.words.setting import Setting
from wordle.jobs import Job
from wordle.list_names import ORIGINAL
from wordle.rules import GREEN, ORDINALS, Row, fits
from wordle.text import counted


def on_words_left(setting: Setting, rows: Sequence[Row]) -> str:
    listed, rare = len(setting.word_list.candidates(rows)), len(setting.word_list.rare(rows))
    if not listed:
        return f"No word of {setting.the_list} fits, only {counted(rare, 'rarer word')}."
    text = f"{counted(listed, 'word')} of {setting.the_list} {'is' if listed == 1 else 'are'} left"
    # The games that are played on `original` never have an answer outside it.
    return text + (f", and {rare:,} rarer." if rare and setting.list_name != ORIGINAL else ".")


def on_a_letter(left: Sequence[str], rows: Sequence[Row]) -> str:
    """The commonest untried letter or, if the words have none, the commonest in an open place."""
    tried = set("".join(guess for guess, _ in rows))
    untried = [(n, letter) for letter, n in words_containing(left).items() if letter not in tried]
    if untried:
        count, letter = max(untried)
        return f"Try {letter.upper()}: it is in {_share(count, len(left))}."
    every_place = range(len(left[0]))
    places = [place for place in every_place if all(row[1][place] != GREEN for row in rows)]
    count, letter, place = max(
        (sum(word[place] == letter for word in left), letter, place)
        for place in places or every_place
        for letter in tried
    )
    return f"Try {letter.upper()} {ORDINALS[place]}: it is there in {_share(count, len(left))}."


def on_the_best_guess(adviser: Adviser, strict: bool) -> Job[str]:
    best, rows = (yield from adviser.best()), adviser.rows
    if strict and not fits(best.guess, rows):
        # The engine plays hard mode, which allows words that strict mode refuses.
        others = [other.guess for other in (yield from adviser.runners_up(best.guess))]
        allowed = next(word for word in (*others, *adviser.problem.weights) if fits(word, rows))
        return f"A good guess that fits every clue is {allowed.upper()}."
    text = f"The best {'guess' if best.proven else 'known guess'} is {best.guess.upper()}."
    return (
        text if fits(best.guess, rows) else f"{text} It cannot win, but it tells the words apart."
    )


def _share(count: int, total: int) -> str:
    if total == 1:
        return "the one word left"
    return f"all {total:,} words" if count == total else f"{count:,} of the {total:,} words"
