"""What takes the place of the keys once a game is over."""

from __future__ import annotations

from wordle.alphabets import ALPHABET, capitals
from wordle.game import coach
from wordle.game.kinds import ADVERSARY, CHALLENGE, DAILY, TIMES, UNLIMITED
from wordle.game.share import share_text
from wordle.game.state import NORMAL
from wordle.list_names import OWN
from wordle.page import links, questions
from wordle.page.core import effects, router
from wordle.page.core.addresses import link_to
from wordle.page.core.tree import does, el
from wordle.page.parts.controls import button, icon, link_button
from wordle.page.parts.layout import fine
from wordle.page.parts.replies import pending
from wordle.page.play import actions, route
from wordle.page.play.statistics import record
from wordle.rules import LENGTH
from wordle.text import some_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.game.state import Game
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.play.state import Playing
    from wordle.page.shared import Shared


def ending(state: Playing, shared: Shared, ask: Ask) -> Node:
    game, contrast = state.shown, shared.flag("contrast")
    own = shared.own_list.fingerprint if game.kind.list_name == OWN else None
    # Review and Paths take only five letters from A to Z.
    can_study = game.has_coach and game.length == LENGTH and game.alphabet == ALPHABET
    review = _review_link(game, own) if can_study and game.guesses else None
    share = does(_send, effects.share, game, contrast)
    label = [icon("share"), "Share"]
    buttons = [button(label, share, "primary"), review or _onward(state, "")]
    further = _onward(state, "quiet small")
    if game.kind.is_unlimited:  # here most players want the next word
        buttons = [review or button(label, share), _onward(state, "primary")]
        further = button("Share", share, "quiet small")
    copy = button("Copy", does(_send, effects.copy, game, contrast), "quiet small")
    return el(
        "section",
        el(
            "header",
            el("h2", game.praise or game.outcome, cls="headline" if game.praise else None),
            " ",
            el("p", game.outcome) if game.praise else None,
            _shortest_win(game, ask) if game.kind is ADVERSARY and game.guesses else None,
            fine(_remark(game, state.today)),
        ),
        record(state.totals, game) if state.totals else None,
        el("div", buttons, cls="buttons"),
        el(
            "div",
            further if review else None,
            _paths_link(game, own) if can_study else None,
            copy if shared.has_share_sheet else None,
            cls="cluster play-further",
        ),
        cls="play-ending",
        aria_label="Result",
        tabindex=-1,
        data_testid="ending",
    )


def _remark(game: Game, today: str) -> str:
    if game.kind is TIMES:
        return "Your streak and statistics stay as they were."
    if game.kind is CHALLENGE:
        return "Set a word in return: tap the title, and then Challenge."
    return "The next word comes at midnight." if game.kind is DAILY and game.key == today else ""


def _shortest_win(game: Game, ask: Ask) -> Node:
    opener = game.guesses[0]
    reply = ask(questions.adversary.shortest_win(opener=opener))
    if not reply.answer:
        line = pending(reply, "Looking for a shortest win…")
    elif game.is_won and len(game.guesses) <= len(reply.answer):
        line = f"No win from {opener.upper()} is shorter."
    else:
        line = f"A shortest win takes {len(reply.answer)}: {some_of(reply.answer, None)}."
    return el("div", line, role="status", data_testid="shortest-win")


def _onward(state: Playing, look: str) -> Node:
    """The way to the next game."""
    kind = state.kind
    if kind.is_unlimited:
        return button("New word" if kind.has_help else "New game", actions.next_game, look)
    if kind is TIMES:
        return button("Play another", does(_open_archive, state.shown), look)
    if state.is_today_done:
        return link_button("Play more", route.link_of(UNLIMITED), look)
    return link_button("Today's word", route.link_of(DAILY), look)


def _review_link(game: Game, own: str | None) -> Node:
    params = {
        "rows": links.rows_text(game.rows),
        "list": coach.list_for(game),
        "own": own,
        "hard": game.mode != NORMAL,
        "answer": None if game.is_won else game.answer,
        "day": coach.day_for(game),
        "play": True,
    }
    return link_button("Review", link_to("review", params))


def _paths_link(game: Game, own: str | None) -> Node:
    # Any other game's word may be one that the original list does not even accept.
    name = "" if game.kind in (DAILY, UNLIMITED) else coach.list_for(game)
    link = link_to("paths", {"word": game.answer, "list": name, "own": own})
    return link_button("Paths to " + capitals(game.answer, game.alphabet), link, "quiet small")


def _send(effect: Callable[[str], None], game: Game, contrast: bool) -> None:
    is_challenge = game.kind is CHALLENGE
    link = router.full_link("play", route.params_of(game.kind, game.key)) if is_challenge else ""
    effect(share_text(game, contrast, link))


def _open_archive(game: Game) -> None:
    from wordle.page.play.archive import open_archive  # only a Times puzzle needs it

    open_archive(game)
