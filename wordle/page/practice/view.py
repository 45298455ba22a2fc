"""The Practice screen: the day's five and their summary, a theme's lesson, or one position."""

from __future__ import annotations

from wordle.game import practice_progress
from wordle.game.practice import LATE, SOLVED, UNSOLVED, share_text
from wordle.game.practice_themes import (
    MISTAKES,
    MISTAKES_TITLE,
    ONE_WORD,
    RHYMES,
    SECOND_GUESS,
    THEMES,
    TRAP,
    WIN_OR_TEST,
)
from wordle.list_names import LABELS, LIKELY, OWN
from wordle.page import questions
from wordle.page.core import dialogs, effects, router
from wordle.page.core.addresses import link_to
from wordle.page.core.router import Screen
from wordle.page.core.tree import act, does, el
from wordle.page.parts.controls import button, icon, link_button, menu, menu_row
from wordle.page.parts.layout import card, fine, title_bar
from wordle.page.parts.list_picker import other_list_notice
from wordle.page.parts.outcomes import side_by_side
from wordle.page.parts.replies import pending
from wordle.page.phrases import brief_date
from wordle.page.practice import state as states
from wordle.page.practice.attempt import attempt, rows_of, setting_of
from wordle.page.practice.state import A_DAY, FIVE, SINGLE, SUMMARY, Practising
from wordle.text import spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.practice_progress import Tally
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.shared import Shared

_ICONS = {
    ONE_WORD: "search",
    WIN_OR_TEST: "scale",
    RHYMES: "music",
    TRAP: "shield",
    SECOND_GUESS: "route",
    MISTAKES: "rotate-ccw",
}
_MARKS = {  # how each is drawn, and how it is said
    SOLVED: ("correct", "solved at once"),
    LATE: ("present", "solved"),
    UNSOLVED: ("absent", "not solved"),
    None: ("empty", "not tried"),
}


def view(state: Practising, shared: Shared, ask: Ask) -> Node:
    lead, side = _halves(state, shared, ask)
    return el(
        "section",
        el("div", _title(state), lead, cls="stack"),
        el("div", side, cls="stack practice-side"),
        cls="screen split practice",
        key=states.key_of(state),
    )


def first_paint() -> Node:
    return el("section", el("div", _title(Practising()), cls="stack"), cls="screen split practice")


def _halves(state: Practising, shared: Shared, ask: Ask) -> tuple[Node, Node]:
    """What stands under the title, and what follows it or, on a desktop, stands beside it."""
    if state.is_seeking:
        return _seeking(state, ask), None
    if state.course == FIVE:
        question = questions.practice.of_day(day=state.day)
        waiting = None if state.five else pending(ask(question, states.take_five), "Loading…")
        if state.step == SUMMARY:
            return (waiting, None) if waiting else (_summary(state, shared), _more(state))
        return attempt(state, shared, ask, waiting)
    if state.exercise:
        return attempt(state, shared, ask, _awaited(state, shared, ask))
    if state.course == MISTAKES:
        return _no_mistakes(), _more(state)
    return _lesson(state, shared, ask)


def _title(state: Practising) -> Node:
    shown = state.position or state.exercise
    details = [
        brief_date(state.day) if state.course == FIVE and state.day else "",
        LABELS[shown["list"]] if shown and shown["list"] != LIKELY else "",
        "Hard" if shown and shown["hard"] else "",
    ]
    names = {FIVE: "Practice", SINGLE: "Practice", MISTAKES: MISTAKES_TITLE}
    return [
        title_bar(
            names.get(state.course) or THEMES[state.course]["title"],
            " · ".join(detail for detail in details if detail),
            does(dialogs.show, _choose),
        ),
        _steps(state) if state.course == FIVE and state.step != SUMMARY else None,
    ]


def _steps(state: Practising) -> Node:
    """The day's five with their marks. Each leads to its position."""
    steps = [
        el(
            "button",
            el("span", number, cls="tile", data_state=_MARKS[mark][0]),
            type="button",
            aria_label=f"Position {number}, {_MARKS[mark][1]}",
            aria_current="step" if number == state.step else None,
            on_click=act(states.go_to_step, number),
        )
        for number, mark in enumerate(state.marks or [None] * A_DAY, 1)
    ]
    return el("div", steps, cls="practice-steps", role="group", aria_label="Today's five")


def _awaited(state: Practising, shared: Shared, ask: Ask) -> Node:
    """Ask about the link's position while its account is missing, and tell of a failure."""
    linked = state.exercise
    if not linked:
        return None
    own = state.own if linked["list"] == OWN else ""
    other_list = other_list_notice(own, shared.own_list, states.choose_list)
    if state.posed or other_list:
        return other_list
    setting, rows = setting_of(linked), linked["rows"]
    question = questions.practice.position(setting, rows=rows, before=linked["before"])
    return pending(ask(question, states.take_posed), "Loading…")


def _seeking(state: Practising, ask: Ask) -> Node:
    seen = practice_progress.seen(state.progress, state.course)
    if state.course == MISTAKES:
        history, games = questions.whole_history(), state.games or []
        mistake = questions.practice.new_mistake(history, games=games, seen=seen)
        return pending(ask(mistake, states.take_next), "Looking through your journal…")
    question = questions.practice.of_theme(theme=state.course, day=state.day, seen=seen)
    return pending(ask(question, states.take_next), "Loading…")


def _summary(state: Practising, shared: Shared) -> Node:
    marks = state.marks
    at_once, solved = marks.count(SOLVED), marks.count(SOLVED) + marks.count(LATE)
    text = share_text(state.day, marks, shared.flag("contrast"), router.full_link("practice", {}))
    first_try = f"{spelled(at_once)} at the first try. " if at_once else ""
    onward = "Tap a number to try the rest." if None in marks else "Five more tomorrow."
    return [
        el(
            "header",
            el("h2", f"{solved} of {A_DAY} solved", cls="headline"),
            el("p", first_try[:1].upper() + first_try[1:], onward, cls="muted"),
            cls="practice-result",
            data_testid="practice-result",
        ),
        _steps(state),
        button([icon("share"), "Share"], does(effects.share, text), "primary wide"),
    ]


def _more(state: Practising) -> Node:
    return [el("h2", "Keep practising"), menu(_courses(state))]


def _lesson(state: Practising, shared: Shared, ask: Ask) -> tuple[Node, Node]:
    reply, spelling = ask(questions.practice.lesson(theme=state.course)), shared.spelling(LIKELY)
    lesson = reply.answer
    example = None
    if lesson:
        captions = ("Tempting", "Better") if len(lesson["sides"]) > 1 else ("The word",)
        example = card(
            "An example",
            rows_of(lesson["example"], spelling),
            el("p", lesson["explanation"]),
            side_by_side(list(zip(captions, lesson["sides"])), spelling),  # noqa: B905
            aside=fine("Hard mode") if lesson["example"]["hard"] else None,
            cls="practice-example",
            data_testid="example",
        )
    return [
        el("p", THEMES[state.course]["lesson"], cls="practice-lesson", data_testid="lesson"),
        el("div", button("Practise this", states.go_on, "primary"), cls="buttons practice-foot"),
    ], example or pending(reply, "Loading…")


def _no_mistakes() -> Node:
    how = (
        "Costly guesses from the games in your journal come here. One that you do not solve"
        f" at the first try comes back after {spelled(practice_progress.RETURNS_AFTER)} days."
    )
    return [
        el("h2", "Nothing to go over", cls="headline"),
        el("p", how, cls="muted"),
        link_button("Review a game", "#review", "primary"),
    ]


def _choose(state: Practising, *_: object) -> tuple[str, Node]:
    five = menu_row("sun", "Today's five", "The same for everyone", "#practice")
    games = menu_row("grid-2x2", "Back to the games", None, "#play")
    return "Practice", menu(five, _courses(state), games, is_card=False)


def _courses(state: Practising) -> Node:
    due = len(practice_progress.due_mistakes(state.progress, state.day))
    return [
        menu_row(
            _ICONS[tally["theme"]],
            tally["title"],
            _standing(tally, due),
            link_to("practice", {"theme": tally["theme"]}),
        )
        for tally in practice_progress.tallies(state.progress)
    ]


def _standing(tally: Tally, due: int) -> str:
    is_mistakes = tally["theme"] == MISTAKES
    if not tally["tried"]:
        return "From the games that you reviewed" if is_mistakes else "Begins with a short lesson"
    counts = f"{tally['solved']} of {tally['tried']} solved, {tally['at_once']} at the first try"
    return counts + (f" · {due} due" if is_mistakes and due else "")


SCREEN = Screen(view, states.follow, states.link, states.refresh)
