"""Fetches the game's word lists, which arrive long before the engine."""

from __future__ import annotations

from wordle.errors import DataError
from wordle.game.words import FILES, Words
from wordle.page import dom, files, notices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

words: Words | None = None
_texts: dict[str, str] = {}
_fetching: set[str] = set()
_waiting: list[Callable[[Words], object]] = []


def when_loaded(action: Callable[[Words], object]) -> None:
    if words:
        action(words)
    else:
        _waiting.append(action)
        fetch()


def fetch() -> None:
    """Ask for whatever is neither here nor on its way."""
    notices.clear_banner("words")
    for name in FILES:
        if name not in _texts and name not in _fetching:
            _fetch(name)


def _fetch(name: str) -> None:
    def arrived(text: str) -> None:
        _fetching.discard(name)
        _texts[name] = text
        if len(_texts) == len(FILES):
            _finish()

    def failed(_: str) -> None:
        _fetching.discard(name)
        _offer_retry()

    _fetching.add(name)
    files.fetch_text(f"data/words/{name}.txt", arrived, failed)


def _finish() -> None:
    global words
    try:
        words = Words(*[_texts[name] for name in FILES])
    except DataError:  # such as a hotel's log-in page in place of a list
        _texts.clear()
        _offer_retry()
        return
    while _waiting:
        _waiting.pop(0)(words)


def _offer_retry() -> None:
    text = "The game's words could not be loaded. Check your connection."
    notices.banner("words", text, dom.button("Retry", fetch))
