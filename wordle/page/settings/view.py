"""The first page of Settings, and those for the look, the games and the app itself."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.list_names import LABELS
from wordle.page import game_words
from wordle.page.core import dialogs, fetching, offline_copy
from wordle.page.core.tree import does, el
from wordle.page.core.values import Value, replace
from wordle.page.parts.controls import (
    WORD_FIELD,
    button,
    choices,
    field,
    menu,
    menu_row,
    radio,
    submit_button,
    switch,
)
from wordle.page.parts.layout import fine
from wordle.page.parts.replies import pending
from wordle.page.parts.tiles import tiles
from wordle.page.phrases import opener_choice
from wordle.page.settings import past_answers, your_data
from wordle.page.stores import settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.words import Words
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.shared import Shared

MANUAL = "manual/guide/index.html"
_THEMES = (("system", "System"), ("light", "Light"), ("dark", "Dark"))
_OFFLINE = {
    offline_copy.SAVING: "Wordpath is being saved for use offline.",
    offline_copy.FAILED: "Wordpath could not be saved for use offline yet. It will try again.",
    offline_copy.UNAVAILABLE: "This browser cannot keep Wordpath for use offline at this address.",
}
_INSTALLING = (
    ("On an iPhone or iPad", "In Safari, tap Share and then Add to Home Screen."),
    ("On Android", "In Chrome, open the menu and tap Add to Home screen or Install app."),
)


class Opener(Value):
    typed: str = ""
    is_sent: bool = False
    fault: str = ""


def open_settings() -> None:
    dialogs.start(_first_page, None)


def _first_page(_: None, shared: Shared, __: Ask) -> tuple[str, Node]:
    opener = shared.text("opener")
    return "Settings", menu(
        menu_row(
            "palette", "Look", "Theme and colour-blind tiles", does(dialogs.start, _look, None)
        ),
        menu_row(
            "flag",
            "Your opener",
            opener.upper() or "Solve starts with the best one",
            does(dialogs.start, _opener, Opener(typed=opener)),
        ),
        menu_row(
            "calendar", "Past answers", "Look one up, or import more", does(past_answers.open_page)
        ),
        menu_row("database", "Your data", "Export, import or erase it", does(your_data.open_page)),
        menu_row(
            "smartphone", "Install the app", "It works offline", does(dialogs.start, _app, False)
        ),
        menu_row("book-open", "Manual", "How each screen works", MANUAL),
        is_card=False,
    )


def _look(_: None, shared: Shared, __: Ask) -> tuple[str, Node]:
    choose = does(settings.put, "theme")
    themes = [
        radio("theme", name, title, None, shared.text("theme"), choose) for name, title in _THEMES
    ]
    note = "Orange and blue, with a dot for a correct letter and a ring for one in another place."
    return "Look", [
        choices("Theme", themes, is_inline=True),
        switch("Colour-blind tiles", note, shared.flag("contrast"), does(settings.put, "contrast")),
        tiles("crane", "g-y-g", size="small"),
    ]


def _opener(state: Opener, shared: Shared, ask: Ask) -> tuple[str, Node]:
    checking = ask(game_words.classic(), then=_keep_opener) if state.is_sent else None
    is_kept = state.typed.strip().lower() == shared.text("opener")
    entry = el(
        "input",
        cls="word",
        value=state.typed,
        placeholder="The best",
        aria_invalid="true" if state.fault else None,
        on_input=_type_opener,
        **WORD_FIELD,
    )
    said = state.fault or (opener_choice(shared.text("opener")) if is_kept else "")
    return "Your opener", el(
        "form",
        el(
            "p",
            "To always begin with the same word, type it here. Leave it empty for the best one.",
            cls="muted",
        ),
        el("div", field("Your first word", entry), submit_button("Save", "primary"), cls="entry"),
        el("p", said, cls="error-text" if state.fault else "fine", role="status"),
        pending(checking, "Loading the words…") if checking else None,
        cls="stack",
        on_submit=_send_opener,
    )


def _type_opener(_: Opener, text: str) -> Opener:
    return Opener(typed=text)


def _send_opener(state: Opener, _: object) -> Opener:
    return replace(state, is_sent=True)


def _keep_opener(state: Opener, words: Words) -> Opener:
    typed = state.typed.strip()
    try:
        settings.put("opener", typed and words.checked_guess(typed))
    except InputError as error:
        return Opener(typed=state.typed, fault=error.message)
    return Opener(typed=state.typed)


def _app(stores_all: bool, shared: Shared, ask: Ask) -> tuple[str, Node]:
    steps = [el("div", el("h3", device), el("p", how, cls="muted")) for device, how in _INSTALLING]
    return "Install the app", [
        steps,
        fine("An iPhone's app starts empty, so export your data here and import it there."),
        el(
            "div",
            el("h3", "Offline"),
            _offline(stores_all, shared, ask),
            cls="stack tight start",
            data_testid="offline",
        ),
        fine(
            "Wordpath is not affiliated with the New York Times. ",
            el("a", "Licences", href="licences.txt"),
        ),
    ]


def _offline(stores_all: bool, shared: Shared, ask: Ask) -> Node:
    if shared.offline != offline_copy.READY:
        return el("p", _OFFLINE[shared.offline], cls="muted")
    reply = ask(fetching.not_yet_offline(stores_all))
    if reply.answer is None:
        return pending(reply, "Saving…")
    if not reply.answer:
        return el("p", "All of Wordpath is ready for use offline.", cls="muted")
    missing = ", ".join(LABELS.get(name, "the reading of files") for name in reply.answer)
    text = f"Wordpath is ready for use offline, except for what you have not used yet: {missing}."
    return [el("p", text, cls="muted"), button("Save those too", _store_all, "small")]


def _store_all(_: bool) -> bool:
    return True
