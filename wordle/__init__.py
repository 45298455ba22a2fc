"""Play Wordle, solve it optimally, and look up the path to any word."""

from wordle.errors import DataError, InputError, NoFitError, WordleError
from wordle.rules import score

__all__ = ["DataError", "InputError", "NoFitError", "WordleError", "score"]
__version__ = "1.0.0"
