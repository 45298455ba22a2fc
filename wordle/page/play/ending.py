"""What takes the keyboard's place once a game is over."""

from __future__ import annotations

from wordle.alphabets import capitals
from wordle.game import coach
from wordle.game.share import share_text
from wordle.game.state import (
    ADVERSARY,
    CHALLENGE,
    DAILY,
    NORMAL,
    TIMES,
    UNLIMITED,
    has_help,
    id_of,
    is_unlimited,
)
from wordle.page import clock, dom, links, own_list, settings, sharing
from wordle.page.dom import el
from wordle.page.play import games, route
from wordle.page.play.archive import open_archive
from wordle.rules import ALPHABET, LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.game.state import Game
    from wordle.page.dom import Element


def ending(game: Game, on_new_word: Callable[[], object]) -> list[Element]:
    def text() -> str:
        link = sharing.full_link("play", {"challenge": game.key}) if game.kind == CHALLENGE else ""
        return share_text(game, settings.flag("contrast"), link)

    share = dom.button([dom.icon("share"), "Share"], lambda: sharing.share(text()))
    share.classList.add("primary")
    copy = dom.button("Copy", lambda: sharing.copy(text())) if sharing.has_share_sheet() else None
    return [
        el("h2", game.verdict()),
        el("p", _record(game), cls="fine"),
        el("div", share, copy, _onward(game, on_new_word), cls="ending-row"),
        _afterthoughts(game),
    ]


def _afterthoughts(game: Game) -> Element:
    if game.kind == ADVERSARY and game.guesses:
        from wordle.page.play.shortest_win import shortest_win  # only this game needs it

        return shortest_win(game)
    if not has_help(game.kind):
        return None
    if game.length != LENGTH or game.alphabet != ALPHABET:  # which Review and Paths do not take
        return None
    paths = el("a", "Paths", cls="button", href=_paths_link(game))
    paths.setAttribute("aria-label", "Paths to " + capitals(game.answer, game.alphabet))
    review = el("a", "Review", cls="button", href=_review_link(game)) if game.guesses else None
    return el("div", review, paths, cls="ending-row")


def _paths_link(game: Game) -> str:
    # Any other game's word may be one that the original list does not even accept.
    name = "" if game.kind in (DAILY, UNLIMITED) else coach.list_for(game)
    params = {"word": game.answer, "list": name, "own": own_list.fingerprint(name)}
    return links.link_to("paths", params)


def _review_link(game: Game) -> str:
    params = {
        "rows": links.rows_text(game.rows),
        "list": coach.list_for(game),
        "own": own_list.fingerprint(coach.list_for(game)),
        "hard": game.mode != NORMAL,
        "answer": None if game.is_won else game.answer,
        "day": coach.day_for(game),
        "play": game.kind == TIMES,
    }
    return links.link_to("review", params)


def _record(game: Game) -> str:
    if game.kind == CHALLENGE:
        return "Set a word in return, under Challenge."
    if game.kind == TIMES:
        return "Your streak and statistics stay as they were."
    today = clock.today()
    statistics = games.store.totals(game.kind, today)
    text = f"Streak {statistics.current_streak}, won {statistics.won} of {statistics.played}."
    return text + (" Next word at midnight." if game.id == id_of(DAILY, today) else "")


def _onward(game: Game, on_new_word: Callable[[], object]) -> Element:
    if is_unlimited(game.kind):
        return dom.button("New word" if has_help(game.kind) else "New game", on_new_word)
    if game.kind == TIMES:
        return dom.button("Play another", lambda: open_archive(TIMES, game.key))
    todays = games.store.get(id_of(DAILY, clock.today()))
    if todays and todays.is_over:
        return el("a", "Play more", cls="button", href=route.UNLIMITED_LINK)
    return el("a", "Today's word", cls="button", href=route.TODAY_LINK)
