"""A strategy as a file: JSON, or a line of guesses for each answer. See docs/formats.md."""

from wordle.engine.search.problem import Strategy
from wordle.jobs import Json

FORMAT, VERSION = "wordpath-tree", 1


def as_json(strategy: Strategy, list_name: str) -> Json:
    """`total` counts each answer once, and `mean` by its weight."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "list": list_name,
        "hard": strategy.problem.hard,
        "opener": strategy.guess,
        "total": sum(map(len, strategy.paths.values())),
        "mean": strategy.mean,
        "worst": strategy.worst,
        "win": strategy.win,
        "proven": strategy.proven,
        "distribution": strategy.distribution,
        "paths": dict(sorted(strategy.paths.items())),
    }


def as_text(strategy: Strategy) -> str:
    return "".join(",".join(path) + "\n" for _, path in sorted(strategy.paths.items()))
