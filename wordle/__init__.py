"""Play Wordle, solve it optimally, and look up the path to any word."""

from importlib import import_module
from typing import TYPE_CHECKING

from wordle.errors import DataError, InputError, NoFitError, WordleError
from wordle.rules import score

__all__ = [
    "Advice",
    "BoardsAdvice",
    "DataError",
    "Decision",
    "Evaluation",
    "EverydayWord",
    "Game",
    "InputError",
    "Lesson",
    "Letters",
    "NoFitError",
    "PatternMatrix",
    "Progress",
    "RankedWord",
    "Ranking",
    "Rating",
    "Review",
    "ReviewedTurn",
    "Screenshot",
    "Step",
    "Tree",
    "WordList",
    "WordPath",
    "WordleError",
    "advise",
    "advise_boards",
    "evaluate",
    "letters",
    "load_words",
    "path",
    "pattern_matrix",
    "rank",
    "rate",
    "read_screenshot",
    "review",
    "score",
    "tree",
    "word_list",
]
__version__ = "1.1.0"

if TYPE_CHECKING:
    from wordle.api.advise import Advice, advise
    from wordle.api.arguments import WordList
    from wordle.api.boards import BoardsAdvice, advise_boards
    from wordle.api.evaluate import Decision, Evaluation, Game, evaluate
    from wordle.api.letters import Letters, letters
    from wordle.api.path import Step, WordPath, path
    from wordle.api.pattern_matrix import PatternMatrix, pattern_matrix
    from wordle.api.rank import RankedWord, Ranking, rank
    from wordle.api.rate import Rating, rate
    from wordle.api.review import EverydayWord, Lesson, Review, ReviewedTurn, review
    from wordle.api.screenshot import Screenshot, read_screenshot
    from wordle.api.tree import Tree, tree
    from wordle.api.word_lists import load_words, word_list
    from wordle.jobs import Progress
else:
    _NAMES_IN = {
        "api.advise": ("Advice", "advise"),
        "api.arguments": ("WordList",),
        "api.boards": ("BoardsAdvice", "advise_boards"),
        "api.evaluate": ("Decision", "Evaluation", "Game", "evaluate"),
        "api.letters": ("Letters", "letters"),
        "api.path": ("Step", "WordPath", "path"),
        "api.pattern_matrix": ("PatternMatrix", "pattern_matrix"),
        "api.rank": ("RankedWord", "Ranking", "rank"),
        "api.rate": ("Rating", "rate"),
        "api.review": ("EverydayWord", "Lesson", "Review", "ReviewedTurn", "review"),
        "api.screenshot": ("Screenshot", "read_screenshot"),
        "api.tree": ("Tree", "tree"),
        "api.word_lists": ("load_words", "word_list"),
        "jobs": ("Progress",),
    }
    _MODULE_OF = {name: f"wordle.{part}" for part, names in _NAMES_IN.items() for name in names}

    def __getattr__(name: str) -> object:
        """Each part is imported on first use, so that a command loads only what it needs."""
        if name not in _MODULE_OF:
            raise AttributeError(f"module 'wordle' has no attribute {name!r}")
        return getattr(import_module(_MODULE_OF[name]), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
