"""Solve's state, and how it follows from a link and from what is stored."""

from __future__ import annotations

from wordle.list_names import BOARDS_LIST, OWN
from wordle.page import links
from wordle.page.core import effects, notices, router
from wordle.page.core.stored import TAB, text_entry
from wordle.page.core.values import Value, replace
from wordle.page.parts.list_picker import own_list_in
from wordle.page.parts.words import Unfolded
from wordle.page.solve import saved, wording
from wordle.page.solve.sheet import (
    Sheet,
    is_blank,
    is_same_link,
    rows_of,
    step_of,
    usual_step,
)
from wordle.page.stores import own_list, settings
from wordle.rules import NO_HARD_BOARDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.errors import Failure
    from wordle.page.core.addresses import Params
    from wordle.page.core.browser import File
    from wordle.page.core.stored import Stored
    from wordle.page.solve.sheet import Step
    from wordle.rules import Row

HINT_COUNT = 5
_SWITCHES = ("nudge", "common")


class Paste(Value):
    """Rows as text, on their way to the board."""

    text: str = ""
    filled: str = ""  # the board's own rows, with which the dialog's field began
    adds: bool = False  # whether the rows follow the board's, or are all of them
    is_in_dialog: bool = False
    is_sent: bool = False
    failure: Failure | None = None


class Solving(Value):
    sheet: Sheet
    others: tuple[Sheet, ...] = ()  # those that this tab has left for another number of boards
    nudge: bool = False
    common: bool = False
    is_borrowed: bool = False  # the list and the mode came with a position, and leave with it
    opener: str = ""  # that a link has named, in place of the player's usual one
    own: str | None = None  # the fingerprint of the own list that the sheet was last fitted to
    linked_own: str = ""  # the own list that the link was made with
    shared_link: Params | None = None  # someone's game, which waits behind a warning
    has_keyboard: bool = False
    doubtful: tuple[Row, ...] = ()  # rows that a picture left unclear
    picture: File | None = None  # that is being read
    picture_fault: str = ""
    paste: Paste | None = None
    first_advice: tuple[str, str] = ("", "")  # the path and the text of its file
    # The rest belongs to the position, and starts afresh when that changes.
    hints: int = 0
    rated: str = ""  # the player's own word, whose rating was asked for
    is_proving: bool = False
    unfolded: Unfolded = Unfolded()
    day: str = ""  # of the puzzle, as far as the page can tell

    @property
    def is_nudging(self) -> bool:
        return self.nudge and self.sheet.boards == 1


def follow(state: Solving | None, params: Params) -> Solving:
    """Show a link. On arrival, a bare one means the game in progress, if there is one."""
    switches = {name: links.read_flag(params, name) or settings.flag(name) for name in _SWITCHES}
    game = {key: value for key, value in params.items() if key not in _SWITCHES}
    is_arrival = not (state or params or router.is_reload())
    boards = saved.boards_last_played() if is_arrival else links.read_boards(game)
    game.pop("boards", None)
    if boards > 1:
        _refuse_for_boards(game, params)
    word = game.get("word", "")
    word = word and links.read_word(word, links.read_list(game))
    is_shared = links.is_scrambled(game) and bool(_linked_step(game, boards)["rows"])
    if is_shared:
        sheet = state.sheet if state else _sheet_for(None, boards, {})
    else:
        sheet = _sheet_for(state, boards, game)
    if not game and sheet.now["list"] == OWN:
        sheet = sheet.choose(own_list.or_default(OWN), sheet.now["hard"])
    is_as_before = state and not state.is_borrowed and state.sheet.now["list"] == sheet.now["list"]
    is_borrowed = bool(sheet.rows or word or not game) and not is_as_before
    state = with_sheet(state, sheet.put_word(word) if word else sheet)
    return replace(
        state,
        nudge=switches["nudge"],
        common=switches["common"],
        is_borrowed=is_borrowed,
        opener=word,
        own=own_list.current().fingerprint,
        linked_own=own_list_in(game),
        shared_link=params if is_shared else None,
        picture=None,
        picture_fault="",
        paste=None,
    )


def link(state: Solving) -> dict[str, object]:
    if state.shared_link:
        return dict(state.shared_link)
    return dict(game_link(state), nudge=state.is_nudging, common=state.common)


def game_link(state: Solving) -> dict[str, object]:
    boards, now = state.sheet.boards, state.sheet.now
    usual = usual_step(boards)
    is_theirs = now["list"] == OWN and len(state.linked_own) == len("0123abcd")
    return {
        "boards": boards if boards > 1 else None,
        "rows": now["rows"],
        "list": None if now["list"] == usual["list"] else now["list"],
        "hard": now["hard"],
        "max": None if now["max"] == usual["max"] else now["max"],
        "own": state.linked_own if is_theirs else own_list.fingerprint(now["list"]),
    }


def refresh(state: Solving) -> Solving:
    """The own list may have other words, or be gone."""
    own = own_list.current().fingerprint
    if own == state.own:
        return state
    state = replace(state, own=own)
    return choose_list(state, own_list.or_default(OWN)) if state.sheet.now["list"] == OWN else state


def save(state: Solving) -> None:
    saved.save(state.sheet)


def _refuse_for_boards(game: Params, params: Params) -> None:
    reasons = (("hard", NO_HARD_BOARDS), ("nudge", wording.NO_NUDGE))
    refused = [why for key, why in reasons if links.read_flag(params, key)]
    game.pop("hard", None)
    if refused:
        notices.banner(notices.LINK, " ".join(refused))


def _linked_step(game: Params, boards: int) -> Step:
    usual = usual_step(boards)
    max_rows = links.read_max_rows(game, usual["max"])
    rows, name = links.read_rows(game, max_rows, boards), links.read_list(game, usual["list"])
    return step_of(rows, name, links.read_flag(game, "hard"), max_rows)


def _sheet_for(state: Solving | None, boards: int, game: Params) -> Sheet:
    linked, sheet = _linked_step(game, boards), _left_with(state, boards)
    if not sheet and not (game or (router.is_reload() and saved.has_any(boards))):
        return _resumed(boards)
    sheet = sheet or saved.at_link(boards, linked)
    return sheet.replace(rows_of(linked, boards), linked["list"], linked["hard"], linked["max"])


def _left_with(state: Solving | None, boards: int) -> Sheet | None:
    sheets = [state.sheet] + list(state.others) if state else []  # noqa: RUF005 (MicroPython)
    return next((sheet for sheet in sheets if sheet.boards == boards), None)


def _resumed(boards: int) -> Sheet:
    return saved.resumed(boards, *usual_game(boards))


def usual_game(boards: int) -> tuple[str, bool]:
    """The list and the mode that the player has chosen."""
    if boards > 1:
        return BOARDS_LIST, False
    return own_list.or_default(settings.text("list")), settings.flag("hard")


def with_sheet(state: Solving | None, sheet: Sheet) -> Solving:
    """Every change of the sheet passes through here, so nothing outlives its position."""
    before = state.sheet if state else None
    state = replace(state, sheet=sheet) if state else Solving(sheet=sheet)
    if before and before.boards == sheet.boards and is_same_link(before.now, sheet.now):
        return state
    if not before or before.boards != sheet.boards:
        left = [each for each in state.others if each.boards != sheet.boards]
        left += [before] if before else []
        state = replace(state, others=tuple(left), doubtful=_stored_doubts(sheet))
    hints = _hints_entry(sheet).get()
    return replace(
        state,
        hints=min(int(hints), HINT_COUNT) if hints.isdigit() else 0,
        rated="",
        is_proving=False,
        unfolded=Unfolded(),
        day=effects.today(),
        has_keyboard=False,
        picture_fault="",
    )


def _hints_entry(sheet: Sheet) -> Stored[str]:
    position = f"{effects.today()}:{sheet.now['list']}:{sheet.now['rows']}"
    return text_entry("solve-hints-1:" + position, TAB)


def _doubts_entry(sheet: Sheet) -> Stored[str]:
    return text_entry("solve-doubts-1" + (f":{sheet.boards}" if sheet.boards > 1 else ""), TAB)


def _stored_doubts(sheet: Sheet) -> tuple[Row, ...]:
    rows = [row.partition(":") for row in _doubts_entry(sheet).get().split()]
    return tuple((word, pattern) for word, _, pattern in rows)


def with_doubts(state: Solving, rows: Sequence[Row]) -> Solving:
    """A row is known by its word and colours, so its doubt follows it through Undo and reloads."""
    if tuple(rows) == state.doubtful:
        return state
    _doubts_entry(state.sheet).put(" ".join(links.rows_text([row]) for row in rows))
    return replace(state, doubtful=tuple(rows))


def trusting(state: Solving, index: int) -> Solving:
    touched = state.sheet.rows[index : index + 1]
    return with_doubts(state, [row for row in state.doubtful if row not in touched])


def choose_list(state: Solving, name: str) -> Solving:
    sheet = state.sheet.choose(name, state.sheet.now["hard"])
    if is_blank(sheet.now) and not is_blank(state.sheet.now):
        effects.toast(wording.SET_ASIDE)
    if sheet.boards == 1:
        settings.put("list", name)
    return replace(with_sheet(state, sheet), linked_own="", is_borrowed=False)


def choose_boards(state: Solving, count: str) -> Solving:
    return with_sheet(state, _left_with(state, int(count)) or _resumed(int(count)))


def want_hint(state: Solving) -> Solving:
    _hints_entry(state.sheet).put(str(state.hints + 1))
    return replace(state, hints=state.hints + 1)


def open_shared(state: Solving) -> Solving:
    params = dict(state.shared_link or {})
    boards = links.read_boards(params)
    params["rows"] = _linked_step(params, boards)["rows"]
    del params["cipher"]
    router.amend()
    return follow(state, params)


def decline_shared(state: Solving) -> Solving:
    router.amend()
    return replace(state, shared_link=None, linked_own="")
