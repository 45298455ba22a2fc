"""Play Wordle, solve it optimally, and look up the path to any word."""

from importlib import import_module
from typing import TYPE_CHECKING

from wordle.errors import DataError, InputError, NoFitError, WordleError
from wordle.rules import score

__all__ = [
    "Advice",
    "DataError",
    "InputError",
    "NoFitError",
    "Review",
    "ReviewedTurn",
    "Screenshot",
    "Step",
    "WordPath",
    "WordleError",
    "advise",
    "path",
    "read_screenshot",
    "review",
    "score",
]
__version__ = "1.0.0"

if TYPE_CHECKING:
    from wordle.api.advise import Advice, advise
    from wordle.api.path import Step, WordPath, path
    from wordle.api.review import Review, ReviewedTurn, review
    from wordle.api.screenshot import Screenshot, read_screenshot
else:
    _MODULE_OF = {
        **dict.fromkeys(("Advice", "advise"), "wordle.api.advise"),
        **dict.fromkeys(("Step", "WordPath", "path"), "wordle.api.path"),
        **dict.fromkeys(("Review", "ReviewedTurn", "review"), "wordle.api.review"),
        **dict.fromkeys(("Screenshot", "read_screenshot"), "wordle.api.screenshot"),
    }

    def __getattr__(name: str) -> object:
        """Each part is imported on first use, so that a command loads only what it needs."""
        if name not in _MODULE_OF:
            raise AttributeError(f"module 'wordle' has no attribute {name!r}")
        return getattr(import_module(_MODULE_OF[name]), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
