"""The dialog that turns a word into a link for a friend, and leads back to friends' words."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game.challenge import checked_length, code_of
from wordle.game.state import CHALLENGE
from wordle.page import dom, links, notices, sharing
from wordle.page.dialog import open_dialog
from wordle.page.play import games, route, word_lists
from wordle.page.widgets import show_fault
from wordle.text import some_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.state import Game
    from wordle.game.words import Words
    from wordle.page.dom import Element


def open_challenge(on_board: Game | None) -> None:
    form = dom.template("play-challenge")
    field, fault, result = (dom.part(form, name) for name in ("word", "fault", "result"))

    def clear(_: object = None) -> None:
        dom.fill(result)
        show_fault(field, fault, "")

    def submit() -> None:
        typed = field.value.strip()
        try:
            name = route.words_name(CHALLENGE, checked_length(typed))
        except InputError as error:
            show_fault(field, fault, error.message)
            return
        word_lists.when_loaded(lambda words: make_link(words, typed), name)

    def make_link(words: Words, typed: str) -> None:
        if typed != field.value.strip():  # it was changed while the words loaded
            return
        clear()
        try:
            code = code_of(words.checked_answer(typed))
        except InputError as error:
            show_fault(field, fault, error.message)
            return
        link = sharing.full_link("play", {"challenge": code})
        send = dom.button("Send", lambda: sharing.share("Can you find my word? " + link))
        copy = dom.button("Copy link", lambda: sharing.copy(link), "button primary")
        buttons = dom.el("div", copy, send if sharing.has_share_sheet() else None, cls="cluster")
        dom.fill(result, sharing.selectable(link, "Challenge link", 2), buttons)
        notices.announce("Your link is ready.")

    field.addEventListener("input", clear)
    dom.on_submit(form, submit)
    shown = on_board.id if on_board else ""
    waiting = [_way_back(game) for game in games.store.unfinished(CHALLENGE) if game.id != shown]
    open_dialog("Challenge a friend", form)
    if waiting:  # which a phone's keyboard would cover, if the field had the focus
        dom.fill(dom.part(form, "unfinished"), dom.el("h3", "Unfinished challenges"), waiting)
    else:
        field.focus()


def _way_back(game: Game) -> Element:
    label = (
        "Continue after " + some_of(game.guesses, 2) if game.guesses else "Begin a friend's word"
    )
    return dom.el("a", label, cls="button", href=links.link_to("play", {"challenge": game.key}))
