"""The dialog that turns a word into a link for a friend."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game.challenge import code_of
from wordle.page import dom, notices, sharing
from wordle.page.dialog import open_dialog
from wordle.page.play import word_lists
from wordle.page.widgets import show_fault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.words import Words


def open_challenge() -> None:
    form = dom.template("play-challenge")
    field, fault, result = (dom.part(form, name) for name in ("word", "fault", "result"))

    def clear(_: object = None) -> None:
        dom.fill(result)
        show_fault(field, fault, "")

    def make_link(words: Words) -> None:
        clear()
        try:
            code = code_of(words.checked_answer(field.value.strip()))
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
    dom.on_submit(form, lambda: word_lists.when_loaded(make_link))
    open_dialog("Challenge a friend", form)
    field.focus()
