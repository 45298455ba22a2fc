"""Wires Play's buttons to their dialogs. Each is imported on first use, to spare the start-up."""

from __future__ import annotations

from wordle.game.state import DAILY, TIMES
from wordle.page import dom, notices
from wordle.page.play import route
from wordle.page.play.help import open_help

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element
    from wordle.page.play.session import Session


def wire(root: Element, session: Session, draw: Callable[[], object]) -> None:
    def challenge() -> None:
        from wordle.page.play.challenge import open_challenge

        open_challenge(session.game)

    def statistics() -> None:
        from wordle.page.play.statistics import open_statistics

        open_statistics(session.game)

    def archive() -> None:
        from wordle.page.play.archive import open_archive

        game, awaited = session.game, session.awaited_day
        if game:
            open_archive(game.kind, game.key)
        else:
            open_archive(TIMES if awaited else DAILY, awaited or session.today)

    def choose() -> None:
        from wordle.page.play.choice import open_choice

        open_choice(route.params_of(session.blank.kind))

    def ask_to_give_up() -> None:
        from wordle.page.play.give_up import confirm_giving_up

        game = session.game

        def give_up() -> None:
            if game:
                notices.announce(session.give_up(game).verdict())
                draw()
                dom.part(root, "ending").focus()

        confirm_giving_up(give_up, bool(game and game.answers[1:]))

    dom.on_click(dom.part(root, "help"), lambda: open_help(session.blank))
    dom.on_click(dom.part(root, "challenge"), challenge)
    dom.on_click(dom.part(root, "statistics"), statistics)
    dom.on_click(dom.part(root, "archive"), archive)
    dom.on_click(dom.part(root, "choose"), choose)
    dom.on_click(dom.part(root, "give-up"), ask_to_give_up)
