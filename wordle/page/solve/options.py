"""The two sheets behind Solve's title bar: its options, and what else can be done."""

from __future__ import annotations

from wordle.page.core import dialogs
from wordle.page.core.tree import does, el
from wordle.page.parts.controls import choices, menu, menu_row, radio, select, switch
from wordle.page.parts.layout import fine
from wordle.page.parts.list_picker import hard_switch, list_picker
from wordle.page.parts.pictures import choose_picture
from wordle.page.solve import actions, pasting
from wordle.page.solve.state import choose_boards, choose_list
from wordle.rules import BOARD_COUNTS, FEWEST_ROWS, MOST_ROWS, NO_HARD_BOARDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.shared import Shared
    from wordle.page.solve.state import Solving
    from wordle.page.spelling import Spelling

_KEYS = (
    "On a keyboard, type a word and then its colours: g or 2 for green, y or 1 for yellow, and"
    " - or 0 for grey. For the suggested word, start with a digit or a dash. Enter confirms."
)


def options(state: Solving, shared: Shared, _: Ask) -> tuple[str, Node]:
    boards, now = state.sheet.boards, state.sheet.now
    counts = [
        radio("boards", str(count), _boards_title(count), None, str(boards), choose_boards)
        for count in (1,) + BOARD_COUNTS  # noqa: RUF005 (MicroPython)
    ]
    limits = [(rows, rows) for rows in range(FEWEST_ROWS, MOST_ROWS + 1)]
    everyday = "Keeps obscure words out of the advice."
    return "Options", [
        list_picker(now["list"], shared.own_list, choose_list),
        choices("Boards", counts, is_inline=True),
        el(
            "div",
            hard_switch(now["hard"], actions.set_hard) if boards == 1 else fine(NO_HARD_BOARDS),
            switch("Everyday words", everyday, state.common, actions.set_common),
            select("Rows", limits, now["max"], actions.limit_rows),
        ),
    ]


def more(state: Solving, shared: Shared, _: Ask) -> tuple[str, Node]:
    picture = does(_choose_picture, shared.spelling(state.sheet.now["list"]))
    return "This game", [
        menu(
            menu_row("rotate-ccw", "New game", "Undo brings this one back", actions.start_over),
            menu_row("image", "Use a screenshot", "It is read on this device", picture),
            menu_row(
                "clipboard-paste",
                "Paste or edit rows",
                "A share, or words and colours",
                pasting.open_dialog,
            ),
            menu_row("share", "Share", "A link that hides the words", actions.share),
            is_card=False,
        ),
        fine(_KEYS, cls="fine wide-only"),
    ]


def _boards_title(count: int) -> Node:
    return [count, el("span", " board" if count == 1 else " boards", cls="visually-hidden")]


def _choose_picture(spelling: Spelling) -> None:
    choose_picture(spelling)
    dialogs.close_all()
