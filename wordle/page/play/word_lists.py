"""Fetches the game's word lists, which arrive long before the engine, and a variant's when chosen.

They go by a name: CLASSIC, ADVERSARY, OWN, or one of ENGLISH_LISTS.
"""

from __future__ import annotations

from wordle.errors import DataError
from wordle.game.state import ADVERSARY
from wordle.game.words import FILES, Words
from wordle.list_names import OWN
from wordle.page import dom, engine, files, notices
from wordle.page.play.route import CLASSIC

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_FILES = {
    CLASSIC: FILES,
    ADVERSARY: ("original-answers", "valid-guesses", "avoided.rot13"),
    OWN: ("avoided.rot13", "avoided-other.rot13"),
}
_words: dict[str, Words] = {}
_texts: dict[str, str] = {}
_fetching: set[str] = set()
_waiting: list[tuple[str, Callable[[], object]]] = []


def loaded(name: str) -> Words | None:
    """None until its files have come. An own list that is missing or damaged is an InputError."""
    if name != OWN or not has_come(name):
        return _words.get(name)
    from wordle.page.play.own_words import own_words  # kept out of the start-up

    return own_words(" ".join(_texts[file] for file in _files_of(name)))


def when_loaded(action: Callable[[Words], object], name: str = CLASSIC) -> None:
    """For any list but the player's own."""
    when_fetched(name, lambda: action(_words[name]))


def when_fetched(name: str, action: Callable[[], object]) -> None:
    engine.lists_used.add(name)
    _waiting.append((name, action))
    _serve()
    fetch()


def fetch() -> None:
    """Ask for whatever is wanted, and neither here nor on its way."""
    notices.clear_banner("words")
    for name, _ in _waiting:
        for file in _files_of(name):
            if file not in _texts and file not in _fetching:
                _fetch(file)


def _files_of(name: str) -> tuple[str, ...]:
    return _FILES.get(name) or (name + "-answers", name + "-guesses", "avoided-other.rot13")


def has_come(name: str) -> bool:
    return all(file in _texts for file in _files_of(name))


def _fetch(file: str) -> None:
    def arrived(text: str) -> None:
        _fetching.discard(file)
        _texts[file] = text
        _serve()

    def failed(_: str) -> None:
        _fetching.discard(file)
        _offer_retry()

    _fetching.add(file)
    files.fetch_text(f"data/words/{file}.txt", arrived, failed)


def _serve() -> None:
    ready = [waiter for waiter in _waiting if has_come(waiter[0]) and _is_sound(waiter[0])]
    for waiter in ready:
        _waiting.remove(waiter)
    for _, action in ready:
        action()


def _is_sound(name: str) -> bool:
    try:
        if name not in _words and name != OWN:
            _words[name] = _made(name, *[_texts[file] for file in _files_of(name)])
    except DataError:  # such as a hotel's log-in page in place of a list
        for file in _files_of(name):
            del _texts[file]
        _offer_retry()
        return False
    return True


def _made(name: str, first: str, second: str, avoided: str) -> Words:
    if name == CLASSIC:
        return Words(first, second, avoided)
    from wordle.game.list_words import AdversaryWords, ListWords  # kept out of the start-up

    return (AdversaryWords if name == ADVERSARY else ListWords)(first.split(), second, avoided)


def _offer_retry() -> None:
    text = "The game's words could not be loaded. Check your connection."
    notices.banner("words", text, dom.button("Retry", fetch))
