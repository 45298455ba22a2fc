"""The sheet behind Play's title, where every kind of game is chosen, and giving a game up."""

from __future__ import annotations

from wordle.game import kinds
from wordle.game.kinds import ADVERSARY, DAILY, UNLIMITED
from wordle.game.state import HARD, MODES, NORMAL, STRICT
from wordle.page.core import dialogs
from wordle.page.core.tree import act, does, el
from wordle.page.parts.controls import button, choices, link_button, menu, menu_row, radio
from wordle.page.parts.layout import fine
from wordle.page.play import actions
from wordle.page.play.route import link_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.kinds import Kind
    from wordle.game.state import Game
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.play.state import Playing
    from wordle.page.shared import Shared

_RULES = {
    NORMAL: "Any valid word may be played.",
    HARD: "Greens stay, and shown letters must be used.",
    STRICT: "Each guess must fit every clue.",
}


def choose_game(state: Playing, shared: Shared, _: Ask) -> tuple[str, Node]:
    def row(picture: str, kind: Kind, note: str, title: str = "") -> Node:
        current = "true" if kind is state.kind and not state.key else None
        return menu_row(picture, title or kind.label, note, link_of(kind), aria_current=current)

    game, own = state.shown, shared.own_list
    on_own_list = kinds.OWN_BY_LENGTH[own.spelling.length]
    lengths = {kind.length: kind for kind in kinds.BY_LIST.values()}
    lengths[UNLIMITED.length] = UNLIMITED
    return "Choose a game", [
        menu(
            row("sun", DAILY, "Wordpath's own word of the day"),
            row("infinity", UNLIMITED, "A random word, at any time"),
            menu_row("target", "Practice", "Five positions a day, and lessons", "#practice"),
            menu_row(
                "calendar",
                "Archive",
                "Past puzzles, ours and the Times'",
                does(_open_archive, game),
            ),
            menu_row("send", "Challenge", "Set a word for a friend", does(_open_challenge, game)),
            row("swords", ADVERSARY, "Corner a word that dodges you"),
            row("list", on_own_list, "A random word from it", "Your own list")
            if own.text
            else None,
            is_card=False,
        ),
        _variants("Letters", lengths, state.kind),
        _variants("Boards", kinds.BY_BOARDS, state.kind),
        None if own.text else fine("To play your own words, add a list in Solve's options."),
        _modes(game, shared.text("mode")),
    ]


def ask_to_give_up(game: Game) -> None:
    answer = "the words" if game.kind.boards > 1 else "the word"
    content = [
        el("p", f"You will see {answer}, and the game counts as lost."),
        el(
            "div",
            button("Keep playing", does(dialogs.close)),
            button("Show " + answer, act(actions.give_up, game), "primary"),
            cls="buttons",
        ),
    ]
    dialogs.show(lambda *_: ("Give up?", content))


def _variants(noun: str, by_number: dict[int, Kind], current: Kind) -> Node:
    links = [
        link_button(
            number,
            link_of(by_number[number]),
            aria_label=f"{number} {noun.lower()}",
            aria_current="true" if by_number[number] is current else None,
        )
        for number in sorted(by_number)
    ]
    return el("div", el("b", noun), links, cls="play-variants", role="group", aria_label=noun)


def _modes(game: Game, chosen: str) -> Node:
    choose = act(actions.choose_setting, "mode")
    radios = [radio("mode", m, m[0].upper() + m[1:], None, chosen, choose) for m in MODES]
    note = ""
    if not game.kind.has_help:
        note = " This kind of game has no modes."
    elif game.mode != chosen and game.guesses and not game.is_over:
        note = f" This game began in {game.mode} mode, and stays in it."
    return el(
        "div",
        choices("Mode", radios, is_inline=True),
        fine(_RULES[chosen], note),
        cls="stack tight",
    )


def _open_archive(game: Game) -> None:
    from wordle.page.play.archive import open_archive  # kept out of the start-up

    open_archive(game)


def _open_challenge(game: Game) -> None:
    from wordle.page.play.challenge import open_challenge  # kept out of the start-up

    open_challenge(game)
