"""Why no word fits some rows, and which one-tile changes would mend them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product

from wordle.engine.words.traits import yellow_after_grey
from wordle.engine.words.vocabulary import Vocabulary
from wordle.engine.words.word_list import WordList
from wordle.errors import InputError, NoFitError, Repair
from wordle.list_names import the_list
from wordle.rules import (
    COLOUR_NAMES,
    COLOURS,
    GREEN,
    GREY,
    ORDINALS,
    YELLOW,
    Row,
    fits,
    is_all_green,
    is_won,
)
from wordle.text import spelled

_REPAIRS_OFFERED = 6


def check_position(word_list: WordList, rows: Sequence[Row]) -> None:
    """Raise unless a game could have given these rows.

    The error's details are the `rows` at fault, the `tile` if one is to blame, and `repairs`.
    """
    for index, (_, pattern) in enumerate(rows[:-1]):
        if is_all_green(pattern):
            message = f"Row {index + 1} is all green, so the game ended there."
            raise InputError(message, rows=[index, index + 1], tile=None, repairs=[])
    if not rows or _fitting(word_list, rows):
        return
    repairs, vocabulary = repairs_of(word_list, rows), word_list.vocabulary
    for index, row in enumerate(rows):
        if fault := _impossible(row, vocabulary):
            place, reason = fault
            parts = [
                f"Row {index + 1} ({vocabulary.capitals(row[0])} ",
                row[1],
                f") cannot happen: {reason}.",
            ]
            raise InputError(
                "".join(parts), parts=parts, rows=[index], tile=[index, place], repairs=repairs
            )
    culprits = next(
        indexes
        for size in range(1, len(rows) + 1)
        for indexes in combinations(range(len(rows)), size)
        if not _fitting(word_list, [rows[index] for index in indexes])
    )
    *others, last = (f"{index + 1} ({vocabulary.capitals(rows[index][0])})" for index in culprits)
    no_word = f"valid word of {the_list(word_list.name)} fits"
    message = (
        f"Rows {', '.join(others)} and {last} contradict each other: no {no_word} them together."
        if others
        else f"No {no_word} row {last}."
    )
    raise NoFitError(message, rows=list(culprits), tile=None, repairs=repairs)


def check_open_position(word_list: WordList, rows: Sequence[Row]) -> None:
    """`check_position`, where a next guess is wanted."""
    check_position(word_list, rows)
    if is_won(rows):
        raise InputError("The game is already won.")


def _fitting(word_list: WordList, rows: Sequence[Row]) -> list[str]:
    if is_won(rows):  # the winning word counts even if it is on no list of ours
        return [rows[-1][0]] if fits(rows[-1][0], rows) else []
    return word_list.vocabulary.fitting(rows)


def _impossible(row: Row, vocabulary: Vocabulary) -> tuple[int, str] | None:
    """The tile to blame and why, if no letters at all would give the row its colours."""
    guess, pattern = row
    yellows = [place for place in range(len(guess)) if pattern[place] == YELLOW]
    if (place := yellow_after_grey(row)) is not None:
        letter = vocabulary.capitals(guess[place])
        return place, (
            f"the {ORDINALS[place]} tile is a yellow {letter} after a grey one, "
            f"but the first {letter} takes the yellow"
        )
    # A yellow needs a place that is not green, and where the guess has another letter.
    open_letters = [guess[place] for place in range(len(guess)) if pattern[place] != GREEN]
    wanted = Counter(guess[place] for place in yellows)
    crowded = {one for one in wanted if wanted[one] > len(open_letters) - open_letters.count(one)}
    if not crowded:
        return None
    place = max(place for place in yellows if guess[place] in crowded)
    greens = pattern.count(GREEN)
    cause = f"with {spelled(greens)} greens, " if greens == len(guess) - 1 else ""
    letter = vocabulary.capitals(guess[place])
    return place, f"{cause}the yellow {letter} on the {ORDINALS[place]} tile has nowhere else to go"


def repairs_of(word_list: WordList, rows: Sequence[Row], listed: bool = False) -> list[Repair]:
    """The small changes under which a word fits, or only a `listed` answer, the likeliest first."""
    found = []
    for index, (guess, old) in enumerate(rows):
        for place, pattern, change in _small_changes((guess, old), word_list.vocabulary):
            if is_all_green(pattern) and index < len(rows) - 1:
                continue
            words = _fitting(word_list, [*rows[:index], (guess, pattern), *rows[index + 1 :]])
            weight = sum(word_list.weights.get(word, 0) for word in words)
            if weight if listed else words:
                repair = Repair(
                    row=index,
                    place=place,
                    colour=pattern[place],
                    pattern=pattern,
                    words=len(words),
                    text=change.format(index + 1),
                )
                found.append((weight, len(words), repair))
    found.sort(key=lambda entry: entry[:2], reverse=True)
    return [repair for _, _, repair in found[:_REPAIRS_OFFERED]]


def _small_changes(row: Row, vocabulary: Vocabulary) -> Iterator[tuple[int, str, str]]:
    """A tile, the row's new colours, and a sentence with a gap for the row's number."""
    guess, old = row
    for place, colour in product(range(len(guess)), COLOURS):
        if colour != old[place]:
            tile = f"{vocabulary.capitals(guess[place])} ({ORDINALS[place]} tile)"
            pattern = old[:place] + colour + old[place + 1 :]
            yield place, pattern, f"Make the {tile} in row {{}} {COLOUR_NAMES[colour]}"
    if (late := yellow_after_grey(row)) is not None:
        early = next(i for i in range(late) if (guess[i], old[i]) == (guess[late], GREY))
        pattern = old[:early] + YELLOW + old[early + 1 : late] + GREY + old[late + 1 :]
        yield (
            early,
            pattern,
            f"Move the yellow to the earlier {vocabulary.capitals(guess[late])} in row {{}}",
        )
