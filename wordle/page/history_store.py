"""The player's additions to the history of past answers, the same in every tab.

Each recorded day and each import has an entry of its own, so two tabs never write over each other.
"""

from __future__ import annotations

import js

from wordle.page import clock, dom, engine, storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_PREFIX = "history-1-"  # the number is the version of the entries' form
DAY, IMPORT = "day-", "import-"

entries: dict[str, str] = {}
_unsaved: dict[str, str] = {}  # what the storage refused still serves this tab
_changes = 0
_watchers: list[Callable[[], object]] = []


def revision() -> str:
    """For a view that remembers results: it differs once the entries or the day have changed."""
    return f"{clock.today()}/{_changes}"


def watch(action: Callable[[], object]) -> Callable[[], object]:
    """Run the action after each change, in any tab. Returns a function that ends this."""
    _watchers.append(action)
    return lambda: _watchers.remove(action)


def names(kind: str) -> list[str]:
    """The entries of that kind, oldest first."""
    return sorted(name for name in entries if name.startswith(kind))


def record(answers: dict[str, str]) -> None:
    """Each day's answer."""
    _put({DAY + day: answer for day, answer in answers.items()})


def add_import(text: str) -> None:
    catch_up()
    numbers = [name[len(IMPORT) :] for name in names(IMPORT)]
    last = max([int(number) for number in numbers if number.isdigit()] + [0])
    _put({f"{IMPORT}{last + 1:05d}": text})


def remove(name: str) -> None:
    _unsaved.pop(name, None)
    storage.remove(_PREFIX + name)
    catch_up()


def is_saved() -> bool:
    return not _unsaved


def catch_up() -> None:
    """Take up what is stored. A tab that the phone had frozen hears of nothing."""
    global entries, _changes
    found = dict(_unsaved)
    for name in storage.names():
        if name.startswith(_PREFIX):
            found[name[len(_PREFIX) :]] = storage.read(name) or ""
    if found != entries:
        entries = found
        _changes += 1
        engine.use_history(entries)
        for action in list(_watchers):
            action()


def _put(texts: dict[str, str]) -> None:
    _unsaved.update(texts)
    for waiting in list(_unsaved):
        if storage.write(_PREFIX + waiting, _unsaved[waiting]):
            del _unsaved[waiting]
    catch_up()


def _restore() -> None:
    if entries:
        engine.use_history(entries)


catch_up()
engine.on_ready(_restore)
storage.watch(_PREFIX, catch_up)
js.window.addEventListener("pageshow", lambda _: catch_up())
dom.document.addEventListener("visibilitychange", lambda _: catch_up())
