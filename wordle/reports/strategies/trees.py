"""A whole strategy for an opener, as `wordle tree` gives it."""

from wordle.engine.search.effort import PROOF, THOROUGH
from wordle.engine.search.problem import Paths, Problem, joined
from wordle.engine.search.solver import clean_on_ties, strategy_after
from wordle.engine.words.setting import Setting
from wordle.engine.words.spelling import valid_word
from wordle.jobs import Job, RunAll, in_turn
from wordle.reading.tree_format import FORMAT, VERSION
from wordle.reports.settings import Asked, asked


class Tree(Asked):
    """Also the content of a tree file."""

    format: str
    version: int
    max_rows: int
    opener: str
    total: int  # counts each answer once, as do `worst` and `distribution`
    mean: float  # by the weights, as is `win`
    worst: int
    win: float
    proven: bool
    distribution: dict[int, int]
    paths: Paths


def tree(
    setting: Setting, *, opener: str, prove: bool = False, run_all: RunAll = in_turn
) -> Job[Tree]:
    """The best strategy after the opener, among all words. It reads no stored tree or bound."""
    opener, effort = valid_word(opener, setting.word_list), PROOF if prove else THOROUGH
    start = Problem.at(setting).with_every_word()
    found = yield from strategy_after(start, opener, effort, run_all)
    parts = []
    for part in found.parts().values():
        parts.append((yield from clean_on_ties(part, effort)))
    strategy = joined(start, opener, parts)
    return {
        "format": FORMAT,
        "version": VERSION,
        **asked(setting),
        "max_rows": setting.max_rows,
        "opener": opener,
        "total": sum(map(len, strategy.paths.values())),
        "mean": strategy.mean,
        "worst": strategy.worst,
        "win": strategy.win,
        "proven": strategy.proven,
        "distribution": strategy.distribution,
        "paths": dict(sorted(strategy.paths.items())),
    }


def as_text(report: Tree) -> str:
    """The text form of a tree file: a line of guesses for each answer."""
    return "".join(",".join(path) + "\n" for path in report["paths"].values())


def is_weighted(setting: Setting) -> bool:
    return len(set(setting.word_list.weights.values())) > 1
