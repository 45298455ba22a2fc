"""Changes to a game, and how its entry in the journal and its recorded answer follow them."""

from __future__ import annotations

from wordle.game import journal
from wordle.page.core import effects, router
from wordle.page.core.values import replace
from wordle.page.review.state import RESULT, Form, owed, refresh, revealed
from wordle.page.stores import history
from wordle.page.stores import journal as journal_store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.review.game import GameToReview
    from wordle.page.review.state import Reviewing
    from wordle.reports.review import Review


def revised(state: Reviewing, game: GameToReview) -> Reviewing:
    """Every change of the game passes through here. Its new figures follow with `file_if_owed`."""
    before, entry = state.game, state.entry
    state = replace(state, page=RESULT, form=Form(game=state.usual))
    if game == before:
        return state
    is_same_answer, is_to_record = game.answer == before.answer, state.is_to_record
    if _is_recorded(before) and not (is_same_answer and game.day == before.day):
        history.remove(history.DAY + before.day)
        is_to_record = True
    if entry and game.rows == before.rows:
        moved = entry.copy()
        moved["day"], moved["number"] = game.day, game.number
        journal_store.put(moved, entry)
    elif entry:
        journal_store.remove(entry)
    is_denied = state.is_denied and game.is_assumed and is_same_answer
    owed.mark(before, False)
    owed.mark(game, state.is_own and not is_denied)
    revealed.mark(game)
    is_to_record = is_to_record and is_same_answer
    return refresh(
        replace(state, game=game, is_to_record=is_to_record, is_denied=is_denied, is_proving=False)
    )


def set_day(state: Reviewing, day: str) -> Reviewing:
    router.amend()
    return revised(state, replace(state.game, day=day, is_dated=True))


def deny_answer(state: Reviewing) -> Reviewing:
    """The last guess was not the answer, so nothing that was stored may go on saying so."""
    if _is_recorded(state.game):
        history.remove(history.DAY + state.game.day)
    return take_out(replace(state, is_denied=True, is_to_record=False))


def record_if_moved(state: Reviewing, doubt: str | None) -> Reviewing:
    """A recorded answer moves to the game's new day once nothing speaks against that day."""
    game = state.game
    if doubt or not (state.is_to_record and game.answer):
        return state
    history.record({game.day: game.answer})
    return replace(state, is_to_record=False)


def file_if_owed(state: Reviewing, doubt: str | None, report: Review) -> Reviewing:
    """A doubtful game goes into the journal only when the player asks."""
    is_due = state.is_owed and report["status"] != "open" and (state.entry or not doubt)
    return put_in(state, report) if is_due else state


def put_in(state: Reviewing, report: Review) -> Reviewing:
    game = state.game
    entry = journal.entry_of(report, game.day, game.number, state.time or effects.utc_now())
    journal_store.put(entry, state.entry)
    owed.mark(game, False)
    return refresh(state)


def take_out(state: Reviewing) -> Reviewing:
    if state.entry:
        journal_store.remove(state.entry)
    owed.mark(state.game, False)
    return refresh(state)


def _is_recorded(game: GameToReview) -> bool:
    return game.day in history.days_of(game.answer)
