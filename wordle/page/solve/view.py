"""The Solve screen, for one board and for several."""

from __future__ import annotations

from wordle.list_names import LABELS
from wordle.page.core import dialogs
from wordle.page.core.router import Screen
from wordle.page.core.tree import act, does, el, kept, on_key, on_paste
from wordle.page.parts.controls import button, icon, icon_button, menu, menu_row, segmented
from wordle.page.parts.keyboard import keyboard
from wordle.page.parts.layout import card, notice, spoken, title_bar
from wordle.page.parts.list_picker import other_list_notice
from wordle.page.parts.pictures import choose_picture, picture_input, picture_reading
from wordle.page.solve import actions, advice, boards, pasting, wording
from wordle.page.solve import state as states
from wordle.page.solve.findings import findings_for
from wordle.page.solve.sheet import Sheet, is_blank
from wordle.page.spelling import Spelling
from wordle.rules import default_rows, key_colours

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Action, Node
    from wordle.page.shared import Shared
    from wordle.page.solve.state import Solving
    from wordle.rules import Position

_WAYS = ((False, "Best guess"), (True, "Just a nudge"))


def view(state: Solving, shared: Shared, ask: Ask) -> Node:
    if state.shared_link:
        return _warning()
    found = findings_for(state, shared, ask)
    sheet, spelling = state.sheet.suggesting(found.suggestion), found.spelling
    doubtful = [index for index, row in enumerate(sheet.rows) if row in state.doubtful]
    is_one, has_no_advice = sheet.boards == 1, state.is_nudging or sheet.is_won()
    game = el(
        "div",
        kept(
            _title,
            sheet.now["list"],
            _details(state),
            bool(sheet.past),
            bool(sheet.undone),
            spelling,
        ),
        other_list_notice(state.linked_own, shared.own_list, states.choose_list),
        kept(_ways, state.nudge) if is_one else None,
        _arrivals(state, shared, ask),
        kept(advice.opening, found) if is_one and not (sheet.rows or state.nudge) else None,
        boards.one(sheet, found, doubtful) if is_one else boards.strip(sheet, found, doubtful),
        None if is_one or sheet.is_won() else kept(advice.for_boards, found),
        kept(advice.faults, found),
        _instruction(sheet, doubtful, shared.flag("contrast")),
        None if is_one else boards.several(sheet, found),
        _buttons(sheet) if sheet.is_open() else None,
        kept(_ways_in, spelling) if is_blank(sheet.now) else None,
        cls="solve-game stack",
    )
    return el(
        "section",
        game,
        el("div", advice.beside(state, sheet, found, shared, ask), cls="solve-side stack"),
        kept(_keys, spelling.alphabet, sheet.rows if is_one else (), found.suggestion)
        if state.has_keyboard and sheet.is_open()
        else None,
        spoken(found.announcement),
        # Programs that drive the page wait on this element, so it is there even without advice.
        el("span", aria_busy="false", data_testid="suggestion") if has_no_advice else None,
        picture_input(actions.take_picture),
        on_key(act(actions.press, found.suggestion), spelling.alphabet, actions.OTHER_KEYS),
        on_paste(pasting.paste_on_board),
        cls="screen split solve",
        data_boards=sheet.boards,
        data_length=sheet.length,
        data_keyboard="" if state.has_keyboard else None,
    )


def first_paint() -> Node:
    title = _title(Sheet().now["list"], "", False, False, Spelling())
    return el(
        "section", el("div", title, _ways(False), cls="solve-game stack"), cls="screen split solve"
    )


def _title(
    list_name: str, details: str, can_undo: bool, can_redo: bool, spelling: Spelling
) -> Node:
    wide = "icon-button wide-only"
    return title_bar(
        LABELS[list_name],
        details,
        does(_open, "options"),
        icon_button("image", "Use a screenshot", does(choose_picture, spelling), cls=wide),
        icon_button("clipboard-paste", "Paste rows", pasting.open_dialog, cls=wide),
        icon_button("redo-2", "Redo", actions.redo, data_once=None) if can_redo else None,
        icon_button("undo-2", "Undo", actions.undo if can_undo else None, data_once=None),
        icon_button("ellipsis", "More", does(_open, "more")),
    )


def _details(state: Solving) -> str:
    """Whatever is not the default."""
    count, now = state.sheet.boards, state.sheet.now
    named = (
        (count > 1, f"{count} boards"),
        (now["hard"], "Hard"),
        (now["max"] != default_rows(count), f"{now['max']} rows"),
        (state.common, "Everyday words"),
    )
    return " · ".join(name for is_so, name in named if is_so)


def _open(name: str) -> None:
    from wordle.page.solve import options  # kept out of the start-up

    dialogs.show(options.options if name == "options" else options.more)


def _ways(nudge: bool) -> Node:
    return segmented("How to help", _WAYS, nudge, actions.set_nudge)


def _arrivals(state: Solving, shared: Shared, ask: Ask) -> Node:
    """A picture or a paste that is being read, or why a picture could not be."""
    sheet, paste = state.sheet, state.paste
    if paste and paste.is_sent and not paste.is_in_dialog:
        return pasting.reading(state, paste, shared, ask)
    if state.picture:
        take, refuse = actions.take_pictured_rows, actions.refuse_picture
        return picture_reading(
            state.picture, ask, take, refuse, True, sheet.boards, sheet.now["max"]
        )
    return state.picture_fault and notice(state.picture_fault, tone="error", role="alert")


def _instruction(sheet: Sheet, doubtful: list[int], is_colour_blind: bool) -> Node:
    if doubtful:
        trust = button("Looks right", actions.trust_picture, "small")
        return notice(el("p", wording.unclear(doubtful)), trust, data_testid="instruction")
    if not sheet.is_open():
        return None
    # A phone has room for it only before the first row, and by then it has been learnt.
    is_learnt = sheet.rows and not sheet.is_editing()
    text = wording.instruction(sheet, is_colour_blind)
    return el("p", text, cls="muted wide-only" if is_learnt else "muted", data_testid="instruction")


def _buttons(sheet: Sheet) -> Node:
    is_whole = len(sheet.entry()["word"]) == sheet.length
    label = "Another word" if sheet.entry()["word"] else "Type my next guess"
    confirm = act(actions.confirm, sheet.suggestion) if is_whole else None
    return kept(_button_row, label, confirm, sheet.index if sheet.is_editing() else None)


def _button_row(label: str, confirm: Action | None, edited: int | None) -> Node:
    if edited is not None:
        remove = icon_button("trash", f"Remove row {edited + 1}", act(actions.remove, edited))
    return el(
        "div",
        None if edited is None else remove,
        button([icon("keyboard"), label], actions.show_keyboard),
        button(
            "Next guess" if edited is None else "Done", confirm, "primary", data_testid="confirm"
        )
        if confirm or edited is not None or label == "Another word"
        else None,
        cls="buttons solve-buttons",
    )


def _ways_in(spelling: Spelling) -> Node:
    return el(
        "section",
        el("h2", "Already playing?"),
        menu(
            menu_row(
                "image",
                "Use a screenshot",
                "It is read on this device",
                does(choose_picture, spelling),
            ),
            menu_row(
                "clipboard-paste",
                "Paste your rows",
                "A share, or words and colours",
                pasting.open_dialog,
            ),
        ),
        cls="solve-ways-in stack",
    )


def _keys(alphabet: str, rows: Position, suggestion: str) -> Node:
    keys = keyboard(alphabet, key_colours(rows), act(actions.press_on_screen, suggestion), "Done")
    return el("div", keys, cls="solve-keys")


def _warning() -> Node:
    return el(
        "section",
        title_bar("A shared game", "", None),
        card(
            "This link may spoil a puzzle",
            el("p", "It shows the words that someone has played, and the best next guess."),
            el(
                "div",
                button("Not now", states.decline_shared),
                button("Show the game", states.open_shared, "primary"),
                cls="buttons",
            ),
        ),
        cls="screen stack",
    )


SCREEN = Screen(view, states.follow, states.link, states.refresh, states.save)
