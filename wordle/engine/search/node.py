"""A position as the search sees it, and the unit in which the search measures it.

At best the heaviest word of a set takes one more guess and every other word takes two. The search
counts the weighted guesses above that ideal: the set's *excess*. A word that is still unsolved
after the last row adds LOSS times its weight, so the search first loses as little as it can and
then hurries. Its guesses count too, as if play went on.
"""

from wordle.engine.words.bits import Mask
from wordle.engine.words.traits import Traits, WordId

SURE_WIN = 1 << 28  # above any excess without a loss: 40,000 words of weight 1,000, in 8 guesses
LOSS = 2 * SURE_WIN
NO_CEILING = 1 << 60
UNLIMITED = 100  # rows left, when play goes on for as long as it takes


class Node:
    """A set of words, heaviest first, and what is known of its excess.

    A *bound* is proven: bound <= excess <= best. A *floor* is at least the bound, and says only
    that a search of some width found nothing lower. At full width a floor is proven too.
    """

    __slots__ = (
        *("words", "rows", "required"),
        *("crowding", "bound", "counted", "floor", "floor_width", "best", "guess", "safest"),
    )

    def __init__(self, words: tuple[WordId, ...], rows: int, required: Traits) -> None:
        self.words, self.rows, self.required = words, rows, required
        self.crowding = 0  # every legal guess leaves duplicates of at least this weight
        self.safest: Mask = 0  # with two rows left, the guesses that leave no more than that
        self.bound = 0
        self.counted = False  # whether the bound has taken every guess into account
        self.floor = 0
        self.floor_width = 0  # of the search that set the floor
        self.best = NO_CEILING  # reached by playing self.guess
        self.guess = words[0]

    def raise_bound(self, bound: int) -> None:
        if bound > self.bound:
            self.bound, self.floor = bound, max(bound, self.floor)

    def set_floor(self, ceiling: int) -> None:
        """Note that the search found no excess below this ceiling."""
        # No excess lies between SURE_WIN and LOSS, so a floor in that gap is as good as LOSS.
        self.floor = max(self.bound, LOSS if SURE_WIN < ceiling < LOSS else ceiling)

    @property
    def least_loss(self) -> int:
        """The part of the bound that is for lost words."""
        return self.bound - self.bound % LOSS

    @property
    def rows_after(self) -> int:
        return self.rows - 1 or UNLIMITED

    @property
    def cost_of_a_duplicate(self) -> int:
        """With two rows left, the last wins one word of each bucket, and the others are lost."""
        return LOSS if self.rows == 2 else 1
