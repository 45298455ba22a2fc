"""What takes the keyboard's place once a game is over."""

from __future__ import annotations

from wordle.game import coach
from wordle.game.share import share_text
from wordle.game.state import CHALLENGE, DAILY, NORMAL, TIMES, UNLIMITED, id_of
from wordle.page import clock, dom, links, settings, sharing
from wordle.page.dom import el
from wordle.page.play import games, route
from wordle.page.play.archive import open_archive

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
    paths = el("a", "Paths", cls="button", href=_paths_link(game))
    paths.setAttribute("aria-label", "Paths to " + game.answer.upper())
    review = el("a", "Review", cls="button", href=_review_link(game)) if game.guesses else None
    return [
        el("h2", game.verdict()),
        el("p", _record(game), cls="fine"),
        el("div", share, copy, _onward(game, on_new_word), cls="ending-row"),
        el("div", review, paths, cls="ending-row"),
    ]


def _paths_link(game: Game) -> str:
    # A friend's word, or the Times', may be one that the original list does not even accept.
    name = coach.list_for(game) if game.kind in (CHALLENGE, TIMES) else None
    return links.link_to("paths", {"word": game.answer, "list": name})


def _review_link(game: Game) -> str:
    params = {
        "rows": links.rows_text(game.rows),
        "list": coach.list_for(game),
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
    if game.kind == UNLIMITED:
        return dom.button("New word", on_new_word)
    if game.kind == TIMES:
        return dom.button("Play another", lambda: open_archive(TIMES, game.key))
    todays = games.store.get(id_of(DAILY, clock.today()))
    if todays and todays.is_over:
        return el("a", "Play more", cls="button", href=route.UNLIMITED_LINK)
    return el("a", "Today's word", cls="button", href=route.TODAY_LINK)
