"""`wordle.tree`: a whole strategy for an opener."""

from dataclasses import dataclass, field

from wordle.api.arguments import Words, checked, cores, flag, setting_for
from wordle.api.calls import OnProgress, run
from wordle.list_names import DEFAULT_LIST
from wordle.reports.strategies import trees
from wordle.rules import MAX_ROWS


@dataclass(frozen=True)
class Tree:
    """A lost game counts as if play went on."""

    opener: str
    total: int  # counts each answer once, as do `worst` and `distribution`
    mean: float  # by the weights, as is `win`
    worst: int
    win: float  # below 1 where no strategy was found that always wins in the rows
    proven: bool  # that no strategy with this opener is better
    distribution: dict[int, int]  # guesses -> games
    paths: dict[str, tuple[str, ...]] = field(repr=False)  # answer -> guesses


def tree(
    opener: str,
    *,
    word_list: Words = DEFAULT_LIST,
    hard: bool = False,
    max_rows: int = MAX_ROWS,
    prove: bool = False,
    jobs: int = 1,
    progress: OnProgress = None,
) -> Tree:
    """The best strategy after the opener, searched from nothing on `jobs` cores.

    >>> import wordle
    >>> found = tree("drill", word_list=wordle.word_list(["drill", "frill", "grill"]))
    >>> found.total, found.worst, found.proven, found.paths["drill"]
    (6, 3, True, ('drill',))
    """
    job = trees.tree(
        setting_for(word_list, hard, max_rows=max_rows),
        opener=checked("opener", opener, str),
        prove=flag("prove", prove),
        run_all=cores(jobs),
    )
    found = run(job, progress)
    return Tree(
        opener=found["opener"],
        total=found["total"],
        mean=found["mean"],
        worst=found["worst"],
        win=found["win"],
        proven=found["proven"],
        distribution=found["distribution"],
        paths=found["paths"],
    )
