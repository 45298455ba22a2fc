"""The exact search, steered by the search for the least loss and by a width.

Asking about losses first changes no result, and only saves time. A width can hide the best guess,
and then `cut_short` says so.
"""

from wordle.engine.search.bounds import Bounds
from wordle.engine.search.branch_and_bound import Search
from wordle.engine.search.losses import Losses, loss_of
from wordle.engine.search.node import LOSS, SURE_WIN, Node
from wordle.engine.search.nodes import Nodes
from wordle.engine.search.policy import FULL_WIDTH, Width
from wordle.engine.words.bits import Mask
from wordle.engine.words.traits import WordId
from wordle.jobs import Job


class SteeredSearch(Search):
    """A search that starts at full width. Its bounds and strategies outlive a change of width."""

    def __init__(self, bounds: Bounds, hard: bool) -> None:
        super().__init__(Nodes(bounds, hard))
        self.losses = Losses(self.nodes)
        self.width = Width(FULL_WIDTH)
        self.cut_short = False  # whether a floor may be too high, since a guess went untried
        self.root: Node | None = None
        self.progress = 0.0  # through the root's guesses

    def set_width(self, width: Width) -> None:
        self.width, self.nodes.width = width, width.guesses

    def proven_bound(self, node: Node) -> int:
        """The node's floor if no guess went untried, and otherwise only its bound."""
        return node.bound if self.cut_short else node.floor

    def assume_loss(self, node: Node) -> None:
        """Stop seeking a sure win that was not ruled out. That is a floor, and never a bound."""
        node.set_floor(max(node.floor, LOSS))
        self.cut_short = True

    def solve(self, node: Node, ceiling: int) -> Job[int]:
        """Look for a sure win first, which is far quicker than finding the least loss."""
        lowered = min(ceiling, node.best)
        if lowered > max(SURE_WIN, node.floor) and node.rows > 2:
            if self.width.weighs_losses(node, lowered):
                risk = yield from self.losses.risk_of(node, 1)
                if (within_reach := LOSS * (risk.most + 1)) < lowered:
                    yield from self.solve(node, within_reach)
            elif lowered > LOSS and self.width.seeks_sure_win(node):
                yield from self.solve(node, LOSS)
        return (yield from super().solve(node, ceiling))

    def _branch(self, node: Node, ceiling: int, alive: Mask) -> Job[None]:
        """Leave out the guesses that lead into a known trap. That may leave none to count."""
        too_much = _loss_reaching(min(ceiling, node.best))
        if safe := alive & self.losses.avoiding(node, too_much):
            yield from super()._branch(node, ceiling, safe)
        else:
            node.raise_bound(LOSS * too_much)

    def _passed_over(
        self, node: Node, guess: WordId, alive: Mask, tried: int, ceiling: int
    ) -> Job[Mask]:
        """Every guess once the width is used up, and until then those that lose too much."""
        if tried >= self.width.tries(ceiling):
            self.cut_short = True
            return self.table.everything
        if node is self.root:
            self.progress = max(self.progress, tried / (tried + 1 + alive.bit_count()))
        if node.rows > 2 and self.width.weighs_losses(node, ceiling):
            too_much = _loss_reaching(ceiling)
            traps = yield from self.losses.traps_after(node, guess, too_much)
            if loss_of(traps) >= too_much:
                return self.table.mask_of([guess]) | self.losses.refuted_by(traps, too_much)
        return 0


def _loss_reaching(ceiling: int) -> int:
    """The least weight whose loss alone reaches a ceiling."""
    return -(-ceiling // LOSS)
