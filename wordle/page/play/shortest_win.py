"""The line under a game against the adversary: a shortest win from the same opener."""

from __future__ import annotations

from wordle.page import dom, engine, notices, questions
from wordle.text import some_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.state import Game
    from wordle.page.dom import Element

_found: dict[str, list[str]] = {}  # by opener


def shortest_win(game: Game) -> Element:
    line, opener = dom.el("p", cls="shortest-win", data_testid="shortest-win"), game.guesses[0]

    def show(path: list[str]) -> None:
        if game.is_won and len(game.guesses) <= len(path):
            line.textContent = f"No win from {opener.upper()} is shorter."
        else:
            line.textContent = f"A shortest win takes {len(path)}: {some_of(path, None)}."

    def take(path: list[str]) -> None:
        _found[opener] = path
        show(path)
        notices.announce(line.textContent)

    if opener in _found:
        show(_found[opener])
    else:
        line.textContent = engine.activity("Looking for a shortest win…")
        question = questions.adversary.shortest_win(opener=opener)
        engine.ask("adversary", question, take, lambda fault: dom.fill(line, fault["message"]))
    return line
