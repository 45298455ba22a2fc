"""Review's state, and how it follows from a link and from what is stored."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game import coach, group, journal
from wordle.game.state import NORMAL
from wordle.list_names import OWN, TODAY
from wordle.page import links
from wordle.page.core import effects, router
from wordle.page.core.stored import TAB, text_entry
from wordle.page.core.values import Value, replace
from wordle.page.parts.list_picker import own_list_in
from wordle.page.parts.words import Unfolded
from wordle.page.review.game import EXAMPLE, GameToReview, game_in_link, params_of
from wordle.page.stores import history, own_list
from wordle.page.stores import journal as journal_store
from wordle.rules import is_won
from wordle.times_days import number_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.errors import Failure
    from wordle.game.group import Group
    from wordle.game.journal import JournalEntry
    from wordle.page.core.addresses import Params
    from wordle.page.core.browser import File

START, WARNING, RESULT, JOURNAL, GROUP = "start", "warning", "result", "journal", "group"
_GAMES_REMEMBERED = 20
_RECENT_DAYS = 60  # within which the Times is taken not to repeat an answer


class Form(Value):
    """A game on its way in."""

    game: GameToReview = GameToReview()  # its rows are those of a share or a picture, if any
    text: str = ""
    request: str = ""  # what the player is to do with the rows
    doubtful: tuple[int, ...] = ()  # the rows that a picture left unclear
    is_edit: bool = False  # whether it corrects the game that was showing
    may_be_chat: bool = False  # the engine is looking for several people in the text
    is_reading: bool = False  # the engine has the text
    to_check: GameToReview | None = None  # the engine has this game
    failure: Failure | None = None


class Grouping(Value):
    """The page of the group's table."""

    results: Group = group.EMPTY
    last: int | None = None  # how many of the latest puzzles count
    chosen: str = ""  # the player whose figures are shown, or else the leader's are
    is_adding: bool = False
    chat: str | File | None = None  # that is being read
    failure: Failure | None = None


class Reviewing(Value):
    page: str = START
    usual: GameToReview = GameToReview()  # the list and mode that were chosen for new games
    form: Form = Form()
    grouping: Grouping = Grouping()
    picture: File | None = None  # that is being read
    linked_own: str = ""  # the own list that the link was made with
    offered: tuple[tuple[str, GameToReview], ...] = ()  # today's games, each with its view's name
    entries: tuple[JournalEntry, ...] = ()  # the whole journal in order, while it is showing
    removed: tuple[JournalEntry, ...] = ()  # these keep a line with Undo until the journal is left
    unfolded: Unfolded = Unfolded()
    # The last game that was shown. It stays behind the other pages, until another takes its place.
    game: GameToReview = GameToReview()
    entry: JournalEntry | None = None  # the game's, in the journal
    is_saved: bool = True  # whether the storage took that entry
    time: str = ""  # when the game first went into the journal
    is_own: bool = False  # so the journal follows each change of the game
    is_owed: bool = False  # the journal waits for the game's review
    is_to_record: bool = False  # its recorded answer is on the way to another day
    is_denied: bool = False  # the player has said that the assumed answer is wrong
    is_proving: bool = False
    open_row: int = 0


class _TabGames:
    """Games that this tab remembers through a reload."""

    def __init__(self, name: str) -> None:
        self._stored = text_entry(name, TAB)

    def has(self, game: GameToReview) -> bool:
        return self._name_of(game) in self._stored.get().split()

    def mark(self, game: GameToReview, is_among: bool = True) -> None:
        names = [name for name in self._stored.get().split() if name != self._name_of(game)]
        names += [self._name_of(game)] if is_among else []
        self._stored.put(" ".join(names[-_GAMES_REMEMBERED:]))

    def _name_of(self, game: GameToReview) -> str:
        return links.rows_text(game.rows) + "/" + (game.answer or "".join(game.words[-1:]))


revealed = _TabGames("reviewed:1")  # their answer was shown, so they need no warning
owed = _TabGames("to-journal:1")  # the player's own, until their review is in the journal


def follow(state: Reviewing | None, params: Params) -> Reviewing:
    # Solve and Play link to the player's own game in plain words. Review's links are scrambled.
    return opened(state or Reviewing(), params, router.is_own_step() and "cipher" not in params)


def opened(state: Reviewing, params: Params, is_own: bool) -> Reviewing:
    game, is_journal = game_in_link(params), links.read_flag(params, "journal")
    was_start = state.page == START
    state = replace(state, picture=None, removed=(), unfolded=Unfolded())
    if is_journal:
        return refresh(replace(state, page=JOURNAL))
    if links.read_flag(params, "group"):
        last = params.get("last", "")
        if last not in ("", "7", "30"):
            raise InputError('"last" must be 7 or 30.')
        grouping = Grouping(last=int(last) if last else None, chat=state.grouping.chat)
        return refresh(replace(state, page=GROUP, grouping=grouping))
    state = replace(state, linked_own=own_list_in(params))
    if not game.rows:
        usual = GameToReview(list_name=game.list_name, hard=game.hard)
        is_kept = was_start and usual == state.usual  # as after a look at another view
        return started(replace(state, usual=usual), state.form if is_kept else None)
    if game is EXAMPLE:
        return shown(state, game)
    is_known = bool(journal_store.find(journal.name_of(game.rows), game.puzzle_day))
    if is_own or is_known or revealed.has(game):
        return shown(state, game, is_own and not is_known)
    return replace(_with_game(state, game), page=WARNING)


def link(state: Reviewing) -> dict[str, object]:
    if state.page == JOURNAL:
        return {"journal": True}
    if state.page == GROUP:
        return {"group": True, "last": state.grouping.last}
    if state.page == RESULT and replace(state.game, day="") == EXAMPLE:
        return {"example": True}
    return game_link(state, state.usual if state.page == START else state.game)


def game_link(state: Reviewing, game: GameToReview) -> dict[str, object]:
    is_theirs = game.list_name == OWN and len(state.linked_own) == len("0123abcd")
    return params_of(game, state.linked_own if is_theirs else own_list.fingerprint(game.list_name))


def refresh(state: Reviewing) -> Reviewing:
    if state.page == GROUP:
        from wordle.page.stores.group import current  # a review can do without it

        state = replace(state, grouping=replace(state.grouping, results=current()))
    game, is_journal = state.game, state.page == JOURNAL
    entry = journal_store.find(journal.name_of(game.rows), game.day) if game.rows else None
    is_owed = owed.has(game)
    return replace(
        state,
        offered=_todays_games() if state.page == START else (),
        entries=tuple(journal.in_order(journal_store.entries().values())) if is_journal else (),
        entry=entry,
        is_saved=not entry or journal_store.is_saved(entry),
        time=entry.get("time", "") if entry else state.time,
        is_own=bool(entry) or is_owed or (state.is_denied and state.is_own),
        is_owed=is_owed,
    )


def started(state: Reviewing, form: Form | None = None) -> Reviewing:
    """The first page, with this form or else an empty one."""
    return refresh(replace(state, page=START, form=form or Form(game=state.usual)))


def shown(state: Reviewing, game: GameToReview, is_to_file: bool = False) -> Reviewing:
    """The review of a game that has just arrived."""
    state = _with_game(state, game)
    revealed.mark(game)
    # An answer that has been recorded since the first review gives the entry its day.
    is_newly_dated = state.entry and state.entry["number"] is None and state.game.is_dated
    if is_to_file or (is_newly_dated and not game.is_dated):
        owed.mark(game)
    return refresh(replace(state, page=RESULT))


def _with_game(state: Reviewing, game: GameToReview) -> Reviewing:
    """Nothing of the last game outlives it, and neither does the form."""
    form = Form(game=state.usual)
    return refresh(
        Reviewing(usual=state.usual, form=form, linked_own=state.linked_own, game=_with_day(game))
    )


def _with_day(game: GameToReview) -> GameToReview:
    """An undated game has the day of its first review, or that of its recorded answer."""
    if game.is_dated:
        return game
    known = journal_store.find(journal.name_of(game.rows))
    day, number = journal.dating(None, known, effects.today())
    if number is None and game.list_name == TODAY and not game.is_from_play:
        for recorded in history.days_of(game.answer):
            if 0 <= number_of(day) - number_of(recorded) <= _RECENT_DAYS:
                return replace(game, day=recorded, is_dated=True)
    return replace(game, day=day, is_dated=number is not None)


def _todays_games() -> tuple[tuple[str, GameToReview], ...]:
    from wordle.page.solve import saved, wording  # a review from a link can do without these
    from wordle.page.stores import games

    found = []
    sheet, daily = saved.newest_today(), games.finished_daily(effects.today())
    if sheet and wording.can_review(sheet):
        answer, now = sheet.rows[-1][0] if is_won(sheet.rows) else None, sheet.now
        solved = GameToReview(
            rows=sheet.rows, answer=answer, list_name=now["list"], hard=now["hard"]
        )
        found.append(("Solve", solved))
    if daily and daily.guesses:
        played = GameToReview(
            rows=daily.rows,
            answer=daily.answer,
            list_name=coach.list_for(daily),
            hard=daily.mode != NORMAL,
            is_from_play=True,
        )
        found.append(("Play", played))
    return tuple(found)
