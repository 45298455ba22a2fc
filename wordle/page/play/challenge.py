"""The dialog that turns a word into a link for a friend, and leads back to friends' words."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game.challenge import LONGEST_CLUE, drafted
from wordle.game.kinds import CHALLENGE
from wordle.page import game_words
from wordle.page.core import dialogs, effects, router
from wordle.page.core.tree import does, el
from wordle.page.core.values import Value, replace
from wordle.page.parts.controls import WORD_FIELD, button, field, menu, menu_row, submit_button
from wordle.page.parts.layout import notice
from wordle.page.parts.replies import pending
from wordle.page.play import route
from wordle.page.stores import games
from wordle.text import some_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.challenge import Challenge
    from wordle.game.state import Game
    from wordle.game.words import Words
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.shared import Shared


class Challenging(Value):
    unfinished: list[Game]
    typed: str = ""
    clue: str = ""
    draft: Challenge | None = None  # that waits for the list of its length
    fault: str = ""
    is_clue_wrong: bool = False
    link: str = ""
    note: str = ""


def open_challenge(on_board: Game) -> None:
    unfinished = [game for game in games.unfinished(CHALLENGE) if game.id != on_board.id]
    dialogs.start(_challenge, Challenging(unfinished=unfinished))
    if not unfinished:  # which a phone's keyboard would cover
        effects.focus("dialog input")


def _challenge(state: Challenging, shared: Shared, ask: Ask) -> tuple[str, Node]:
    word = el(
        "input",
        cls="word",
        value=state.typed,
        placeholder="4 to 8 letters",
        aria_invalid="true" if state.fault and not state.is_clue_wrong else None,
        aria_describedby="challenge-fault",
        on_input=_type,
        **WORD_FIELD,
    )
    clue = el(
        "input",
        value=state.clue,
        placeholder=f"Up to {LONGEST_CLUE} characters",
        autocomplete="off",
        aria_invalid="true" if state.is_clue_wrong else None,
        on_input=_type_clue,
    )
    fields = [field("Your word", word), field("A clue, if you like", clue)]
    send = submit_button("Make link", "" if state.link else "primary")
    return "Challenge a friend", [
        el("p", "Choose any word or name, and send a link that does not give it away."),
        el("form", fields, send, cls="stack", on_submit=_send),
        el("p", state.fault, cls="error-text", id="challenge-fault", role="alert"),
        pending(ask(game_words.of_length(len(state.draft.word)), _make_link), "Loading…")
        if state.draft
        else None,
        notice(state.note) if state.note else None,
        _result(state.link, shared.has_share_sheet) if state.link else None,
        el("h3", "Unfinished challenges") if state.unfinished else None,
        menu([_way_back(game) for game in state.unfinished]) if state.unfinished else None,
    ]


def _result(link: str, has_share_sheet: bool) -> Node:
    send = button("Send", does(effects.share, "Can you find my word? " + link))
    copy = button("Copy link", does(effects.copy, link), "primary")
    return [
        el(
            "textarea",
            value=link,
            readonly=True,
            rows=2,
            aria_label="Challenge link",
            data_selects="",
        ),
        el("div", copy, send if has_share_sheet else None, cls="buttons"),
    ]


def _way_back(game: Game) -> Node:
    begun = (
        "Continue after " + some_of(game.guesses, 2, alphabet=game.alphabet) if game.guesses else ""
    )
    link = route.link_of(CHALLENGE, game.key)
    return menu_row("send", begun or "Begin a friend's word", f"{game.length} letters", link)


def _type(state: Challenging, text: str) -> Challenging:
    return Challenging(unfinished=state.unfinished, typed=text, clue=state.clue)


def _type_clue(state: Challenging, text: str) -> Challenging:
    return Challenging(unfinished=state.unfinished, typed=state.typed, clue=text)


def _send(state: Challenging, _: object) -> Challenging:
    try:
        return replace(state, draft=drafted(state.typed, state.clue))
    except InputError as error:
        return replace(state, fault=error.message, is_clue_wrong="field" in error.details)


def _make_link(state: Challenging, words: Words) -> Challenging:
    if not state.draft:
        return state
    try:
        made = words.settable(state.draft)
    except InputError as error:
        return replace(state, draft=None, fault=error.message)
    effects.announce(("Your link is ready. " + made.note).strip())
    link = router.full_link("play", route.params_of(CHALLENGE, made.code))
    return replace(state, draft=None, link=link, note=made.note)
