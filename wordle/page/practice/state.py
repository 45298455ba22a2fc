"""What Practice is showing, how it follows its link, and how it moves from position to position."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game import practice_progress
from wordle.game.days import is_day
from wordle.game.practice_themes import MISTAKES, NAMES, name_of
from wordle.list_names import OWN, SHIPPED_LISTS, TODAY
from wordle.page import links
from wordle.page.core import effects, router
from wordle.page.core.values import Value, replace
from wordle.page.parts.words import Unfolded
from wordle.page.phrases import date
from wordle.page.stores import journal, own_list, practice
from wordle.rules import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.practice_progress import Progress
    from wordle.game.practice_themes import Exercise
    from wordle.page.core.addresses import Params
    from wordle.reports.practice import Day, Posed

FIVE, SINGLE = "five", "single"
A_DAY = 5
SUMMARY = A_DAY + 1  # the step after the day's last position


class Attempt(Value):
    """What the player has done in the position that is showing."""

    typed: str = ""
    is_entered: bool = False  # the typed word has its verdict, or waits for it
    hints: int = 0


class Practising(Value):
    course: str = FIVE  # or SINGLE, MISTAKES or a theme: where the next position comes from
    day: str = ""
    five: list[Posed] | None = None  # the day's, once the engine has given them
    step: int = 0  # among them, from 1. It is 0 until the marks tell where to go on
    exercise: Exercise | None = None  # outside the five. Without one, a theme shows its lesson
    posed: Posed | None = None  # the engine's account of it
    own: str = ""  # the fingerprint of the own list that the link was made with
    is_seeking: bool = False  # the course's next position has been asked for
    games: list[Exercise] | None = None  # where new mistakes are sought

    attempt: Attempt = Attempt()
    unfolded: Unfolded = Unfolded()
    progress: Progress = {}  # noqa: RUF012 (never changed). As it is stored

    @property
    def position(self) -> Posed | None:
        if self.course != FIVE:
            return self.posed
        return self.five[self.step - 1] if self.five and self.step < SUMMARY else None

    @property
    def marks(self) -> list[str | None]:
        """Of the day's five."""
        return [practice_progress.mark_of(self.progress, one, self.day) for one in self.five or []]


def follow(before: Practising | None, params: Params) -> Practising:
    today, theme, exercise = effects.today(), params.get("theme", ""), _exercise_of(params)
    if theme and theme not in NAMES and theme != MISTAKES:
        raise InputError(f"There is no theme called {quoted(theme)}.")
    state = Practising(
        course=theme or (SINGLE if exercise else FIVE),
        day=today,
        step=_step_of(params),
        exercise=exercise,
        own=params.get("own", own_list.fingerprint(OWN) or "") if exercise else "",
        progress=practice.current(),
    )
    if before and before.five and before.day == today:
        state = _with_five(state, before.five)
    return go_on(state) if theme == MISTAKES and not exercise else state


def link(state: Practising) -> dict[str, object]:
    if state.course == FIVE:
        return {"step": state.step or None}
    params: dict[str, object] = {"theme": None if state.course == SINGLE else state.course}
    if exercise := state.exercise:
        params.update(
            rows=links.rows_text(exercise["rows"]),
            list=exercise["list"],
            hard=exercise["hard"],
            day=exercise["before"],
            own=state.own if exercise["list"] == OWN else None,
        )
    return params


def refresh(state: Practising) -> Practising:
    """A new day brings its five, unless that would take a position from under the player."""
    today = effects.today()
    if state.day != today and state.course != FIVE:
        state = replace(state, day=today, five=None)
    elif state.day != today and state.attempt == Attempt() and not _is_halfway(state):
        effects.toast(f"Here are the positions for {date(today)}.")
        return follow(state, {})
    return replace(state, progress=practice.current())


def take_five(state: Practising, day: Day) -> Practising:
    router.amend()
    return _with_five(state, day["positions"])


def take_posed(state: Practising, posed: Posed) -> Practising:
    """Only the link knows that its position is one of the player's mistakes."""
    if state.course == MISTAKES and posed["list"] in SHIPPED_LISTS:
        posed = posed.copy()
        posed["theme"] = MISTAKES
    return replace(state, posed=posed)


def take_next(state: Practising, posed: Posed | None) -> Practising:
    if state.course == MISTAKES and not state.exercise:
        router.amend()  # Back must not return to a link that at once leads here again
    return replace(_cleared(state), exercise=posed, posed=posed)


def go_to_step(state: Practising, step: int) -> Practising:
    return state if step == state.step else replace(_cleared(state), step=step)


def go_on(state: Practising) -> Practising:
    effects.scroll_to("body", "start")
    if state.course == FIVE:
        return go_to_step(state, min(state.step + 1, SUMMARY))
    if state.exercise:  # one that was passed over counts as tried, or it would come next again
        count_try(state, False)
    state = replace(_cleared(state), progress=practice.current())
    if state.course != MISTAKES:
        return replace(state, is_seeking=True)
    if due := practice_progress.due_mistakes(state.progress, state.day):
        return replace(state, exercise=due[0], posed=None)
    games = practice_progress.costly_games(journal.entries().values())
    return replace(state, is_seeking=True, games=games)


def count_try(state: Practising, solved: bool) -> None:
    if state.position:
        practice.count_try(state.position, state.day, solved)


def choose_list(state: Practising, _: str) -> Practising:
    """After the player has loaded the own list that the link was made with."""
    return replace(state, posed=None)


def key_of(state: Practising) -> str:
    """Tells each screen of Practice from the others."""
    shown = state.exercise
    return name_of(shown) if shown else f"{state.course} {state.step}"


def _cleared(state: Practising) -> Practising:
    return replace(state, attempt=Attempt(), unfolded=Unfolded(), is_seeking=False, games=None)


def _with_five(state: Practising, five: list[Posed]) -> Practising:
    state = replace(state, five=five)
    untried = [step for step, mark in enumerate(state.marks, 1) if not mark]
    return replace(state, step=state.step or (untried[0] if untried else SUMMARY))


def _is_halfway(state: Practising) -> bool:
    return any(state.marks) and state.step != SUMMARY


def _step_of(params: Params) -> int:
    step = params.get("step", "")
    if step and step not in map(str, range(1, SUMMARY + 1)):
        raise InputError(f'"step" must be a number from 1 to {SUMMARY}, not {quoted(step)}.')
    return int(step or 0)


def _exercise_of(params: Params) -> Exercise | None:
    rows, name, day = links.read_rows(params), links.read_list(params), params.get("day", "")
    if day and not is_day(day):
        raise InputError(f"{quoted(day)} is not a date.")
    if not rows:
        return None
    return {
        "rows": rows,
        "list": name,
        "hard": links.read_flag(params, "hard"),
        "before": (day or effects.today()) if name == TODAY else None,
        "theme": None,
    }
