"""The words left and the other good guesses: beside the board, or one tap deeper on a phone."""

from __future__ import annotations

from wordle.list_names import the_list
from wordle.page.core import dialogs
from wordle.page.core.tree import act, does, el
from wordle.page.parts.charts import table
from wordle.page.parts.controls import menu, menu_row
from wordle.page.parts.layout import card, fine
from wordle.page.parts.words import word_chips
from wordle.page.phrases import date, digits
from wordle.page.solve import actions, wording
from wordle.page.solve.findings import MOST_WORDS, findings_for
from wordle.text import counted, percent
from wordle.times_days import is_stale

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.parts.words import Unfolded
    from wordle.page.shared import Shared
    from wordle.page.solve.findings import Findings
    from wordle.page.solve.state import Solving
    from wordle.page.spelling import Spelling
    from wordle.reports.position import Situation
    from wordle.reports.ratings import Rating

_OTHERS = "Other good guesses"
_NAMED, _BESIDE, _IN_DIALOG = 4, 9, 36  # words in a row of the menu, on a card and in the dialog


def words_left(found: Findings, unfolded: Unfolded, today: str) -> Node:
    boards = _open_boards(found)
    cards: list[Node] = [
        card(
            title,
            _words(title, board, found.spelling, unfolded, today, _BESIDE),
            data_testid="words",
        )
        for title, board in boards
    ]
    title, note = "Words left", "On each board"
    if found.advice:
        title = boards[0][0]
        named = [word for word in _fitting(found.advice) if word not in found.advice["avoided"]]
        note = _some(named, found.spelling)
    return _deeper(menu_row("list", title, note, does(dialogs.show, _words_dialog)), cards, found)


def other_openers(found: Findings) -> Node:
    return _deeper(None, [], found)


def _deeper(row: Node, cards: list[Node], found: Findings) -> Node:
    others = (found.advice and found.advice["runners_up"]) or []
    if not (row or others):
        return None
    named = _some([rating["guess"] for rating in others], found.spelling)
    others_row = menu_row("scale", _OTHERS, named, does(dialogs.show, _others_dialog))
    others_card = card(_OTHERS, _others(found), data_testid="others") if others else None
    return [
        el("div", menu(row, others_row if others else None), cls="narrow-only"),
        el("div", cards, others_card, cls="solve-details wide-only"),
    ]


def _words_dialog(state: Solving, shared: Shared, ask: Ask) -> tuple[str, Node]:
    found = findings_for(state, shared, ask)
    boards = _open_boards(found)
    content = [
        [
            el("h3", title) if found.joint else None,
            _words(
                title,
                board,
                found.spelling,
                state.unfolded,
                shared.today,
                _BESIDE if found.joint else _IN_DIALOG,
            ),
        ]
        for title, board in boards
    ]
    return boards[0][0] if found.advice else "Words left", content


def _others_dialog(state: Solving, shared: Shared, ask: Ask) -> tuple[str, Node]:
    explained = fine("The cost is in guesses, on average. Tap a word to put it on the board.")
    return _OTHERS, [_others(findings_for(state, shared, ask)), explained]


def _open_boards(found: Findings) -> Sequence[tuple[str, Situation]]:
    if not found.joint:
        return [(_title(found.advice), found.advice)] if found.advice else []
    boards = enumerate(found.joint["boards"])
    return [
        (f"Board {i + 1}: {_title(board)}", board) for i, board in boards if not board["solved"]
    ]


def _title(board: Situation) -> str:
    return counted(board["left"], "word" if board["listed"] else "rare word") + " left"


def _fitting(board: Situation) -> list[str]:
    return board["candidates"] or board["rare"]


def _some(words: Sequence[str], spelling: Spelling) -> str:
    return spelling.capitals(", ".join(words[:_NAMED])) + "…" * (len(words) > _NAMED)


def _words(
    name: str, board: Situation, spelling: Spelling, unfolded: Unfolded, today: str, at_first: int
) -> Node:
    words, source, avoided = _fitting(board), the_list(board["list"]), board["avoided"]
    chances, used = board["chances"] or board["rare_chances"], board["used"]
    where = f"On {source}, likeliest first."
    if not board["listed"]:
        where = f"Nothing on {source} fits, but these valid words do."
    elif len(words) < board["left"]:
        where = f"The first {digits(len(words))} on {source}."
    rare = board["rare"] if board["listed"] else []
    rarer_title = counted(len(rare), "rarer word fits", "rarer words fit")
    if "solved" in board and len(rare) == MOST_WORDS:  # one of several, whose lists are cut short
        rarer_title = "Rarer words that fit"
    rarer = el(
        "details",
        el("summary", rarer_title),
        el(
            "div",
            word_chips(
                name + " rare", rare, spelling, unfolded, avoided, (), (), actions.pick, _BESIDE
            ),
            cls="stack tight",
        ),
    )
    return [
        word_chips(name, words, spelling, unfolded, avoided, chances, used, actions.pick, at_first),
        rarer if rare else None,
        [fine(note) for note in board["notes"]] if "solved" in board else None,
        fine(where, " ", _past_answers(board["history_through"], today)),
    ]


def _past_answers(through: str | None, today: str) -> Node:
    if not through:
        return None
    if is_stale(through, today):
        text = f"Past answers end on {date(through)}: import more in Settings."
        return el("span", text, data_testid="stale")
    return f"Past answers are known up to {date(through)}."


def _others(found: Findings) -> Node:
    advice = found.advice
    if not advice:
        return None
    others = advice["runners_up"] or []
    is_risky = any(wording.may_lose(rating["win"]) for rating in others)

    def row(rating: Rating) -> list[Node]:
        word, win = rating["guess"], rating["win"]
        face = found.spelling.face(word)
        cells: list[Node] = [
            el("button", face, type="button", cls="word link", on_click=act(actions.pick, word)),
            wording.extra(rating["expected"], advice["expected"]),
            rating["worst"] or wording.UNKNOWN,
            percent(rating["chance"]) if rating["chance"] else wording.UNKNOWN,
        ]
        if is_risky:
            cells.append(wording.UNKNOWN if win is None else percent(win))
        return cells

    headings = ["Instead", "Costs", "At worst", "Wins now"] + ["Wins in time"] * is_risky
    return table(headings, [row(rating) for rating in others])
