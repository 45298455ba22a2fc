"""The Play screen, for one board and for several."""

from __future__ import annotations

from wordle.game.kinds import ADVERSARY, CHALLENGE, DAILY, TIMES, UNLIMITED
from wordle.game.state import NORMAL
from wordle.list_names import OWN
from wordle.page import game_words, questions
from wordle.page.core import dialogs, fetching
from wordle.page.core.router import Screen
from wordle.page.core.tree import act, does, el, kept, on_key
from wordle.page.parts.controls import icon_button, link_button
from wordle.page.parts.layout import fine, notice, title_bar
from wordle.page.parts.replies import pending
from wordle.page.phrases import brief_date, date
from wordle.page.play import actions, boards, route
from wordle.page.play import state as states
from wordle.page.stores import settings
from wordle.rules import LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.challenge import Challenge
    from wordle.game.state import Game
    from wordle.page.core.addresses import Params
    from wordle.page.core.query import Ask, Reply
    from wordle.page.core.tree import Node
    from wordle.page.play.state import Playing
    from wordle.page.shared import Shared


def view(state: Playing, shared: Shared, ask: Ask) -> Node:
    game, has_coach = state.shown, shared.flag("coach")
    if state.asks_to_keep:
        ask(fetching.is_storage_kept(True), then=actions.remind_to_export)
    return el(
        "section",
        kept(_title, game, bool(state.game), state.today, has_coach),
        _awaited(state, ask),
        _offer(state),
        _clue(game.challenge) if game.challenge else None,
        boards.boards(game, state.typed),
        _coach(state, ask) if has_coach and game.has_coach and not game.is_over else None,
        kept(boards.keys, game, actions.press),
        _ending(state, shared, ask) if game.is_over else None,
        on_key(actions.press, game.alphabet),
        cls="play",
        data_boards=game.kind.boards,
        data_length=game.length,
        data_over="" if game.is_over else None,
        data_words="ready" if state.words else None,
    )


def first_paint() -> Node:
    game = states.Playing().shown
    return el(
        "section",
        _title(game, False, "", False),
        boards.boards(game, ""),
        boards.keys(game, actions.press),
        cls="play",
        data_boards=1,
        data_length=game.length,
    )


def _follow(state: Playing | None, params: Params) -> Playing:
    if not settings.flag("help_seen"):
        settings.put("help_seen", True)
        _open_help()
    return states.follow(state, params)


def _title(game: Game, has_come: bool, today: str, has_coach: bool) -> Node:
    title, detail = _names(game, today)
    mode = "" if game.mode == NORMAL else game.mode[0].upper() + game.mode[1:]
    can_give_up = has_come and not (game.is_over or game.kind.is_dated)
    coach = icon_button(
        "lightbulb",
        "Coach",
        act(actions.choose_setting, "coach", not has_coach),
        aria_pressed="true" if has_coach else "false",
    )
    return title_bar(
        title,
        " · ".join(part for part in (detail, mode) if part),
        does(_open_choices),
        icon_button("flag", "Give up", does(_ask_to_give_up, game)) if can_give_up else None,
        coach if game.has_coach and not game.is_over else None,
        icon_button("chart-column", "Statistics", does(_open_statistics, game)),
        icon_button("circle-question-mark", "How to play", does(_open_help)),
    )


def _names(game: Game, today: str) -> tuple[str, str]:
    """The game's title, and what else tells it apart."""
    kind = game.kind
    letters = "" if game.length == LENGTH else f"{game.length} letters"
    if kind is DAILY:
        day = "" if game.key == today else " · " + brief_date(game.key)
        return kind.label, f"No. {game.name}{day}" if game.key else ""
    if kind is TIMES:
        return game.title, date(game.key)
    if kind is CHALLENGE:
        return kind.label, letters
    if kind.boards > 1:
        return kind.label, "" if game.is_over else f"Guess {len(game.guesses) + 1} of {kind.rows}"
    if kind is ADVERSARY:
        return kind.label, "No row limit"
    return UNLIMITED.label, "Your own list" if kind.list_name == OWN else letters


def _awaited(state: Playing, ask: Ask) -> Node:
    """Ask for the words and the Times' answer while they are missing, and tell of a failure."""
    reply: Reply[object, object] | None = None
    if not state.words:
        if state.own_text:
            reply = ask(game_words.never_set(), then=actions.take_own_words)
        else:
            reply = ask(game_words.for_game(state.kind, state.length), then=actions.take_words)
    if reply and reply.failure:
        return pending(reply)
    if state.kind is TIMES and not state.game:
        question = questions.history.answers.puzzle(questions.whole_history(), day=state.key)
        return pending(ask(question, actions.take_puzzle, actions.lack_puzzle), "Loading…")
    return None


def _clue(given: Challenge) -> Node:
    if not (given.clue or given.rules):
        return None
    return el(
        "div",
        el("p", el("b", "Clue "), el("bdi", given.clue)) if given.clue else None,
        fine(given.rules) if given.rules else None,
        cls="play-clue",
        data_testid="clue",
    )


def _offer(state: Playing) -> Node:
    day = state.offered_day
    if day in ("", state.declined_day):
        return None
    if day == state.today:
        text, label, link = "A new day's puzzle is ready.", "Play it", route.link_of(DAILY)
    else:
        text, label, link = (
            "Yesterday's game is unfinished.",
            "Finish it",
            route.link_of(DAILY, day),
        )
    return notice(
        el("p", text),
        link_button(label, link, "small"),
        icon_button("x", "Dismiss", actions.decline_day),
        cls="notice good play-offer",
        role="status",
        data_testid="offer",
    )


# Each of the parts below is imported when it is first needed, to spare the start-up.


def _coach(state: Playing, ask: Ask) -> Node:
    from wordle.page.play.coach import coach_strip

    return coach_strip(state, ask)


def _ending(state: Playing, shared: Shared, ask: Ask) -> Node:
    from wordle.page.play.ending import ending

    return ending(state, shared, ask)


def _open_choices() -> None:
    from wordle.page.play.choices import choose_game

    dialogs.show(choose_game)


def _ask_to_give_up(game: Game) -> None:
    from wordle.page.play.choices import ask_to_give_up

    ask_to_give_up(game)


def _open_statistics(game: Game) -> None:
    from wordle.page.play.statistics import open_statistics

    open_statistics(game)


def _open_help() -> None:
    from wordle.page.play.help import how_to_play

    dialogs.show(how_to_play)


SCREEN = Screen(view, _follow, states.link, states.refresh, states.save)
