"""A position to solve: its rows, the player's guess, hints, and the verdict."""

from __future__ import annotations

from wordle.game.practice_themes import ANY_TASK
from wordle.page import questions
from wordle.page.core import dialogs, effects
from wordle.page.core.tree import act, el, kept, on_key
from wordle.page.core.values import replace
from wordle.page.parts.controls import button, icon, link_button
from wordle.page.parts.keyboard import keyboard
from wordle.page.parts.layout import card, fine
from wordle.page.parts.outcomes import grade, side_by_side
from wordle.page.parts.replies import pending
from wordle.page.parts.tiles import board_row, tiles
from wordle.page.parts.trail import count, step, trail
from wordle.page.parts.words import word_chips
from wordle.page.practice import state as states
from wordle.page.practice.state import A_DAY, FIVE, SINGLE, Attempt
from wordle.rules import key_colours
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.errors import Failure
    from wordle.game.practice_themes import Exercise
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.practice.state import Practising
    from wordle.page.shared import Shared
    from wordle.page.spelling import Spelling
    from wordle.reports.practice import Posed, Verdict, WordsLeft
    from wordle.reports.settings import Setting

_OPEN_ROW = '.practice [data-role="open"]'


def attempt(state: Practising, shared: Shared, ask: Ask, waiting: Node) -> tuple[Node, Node]:
    """The position, and then the keys or the verdict.

    `waiting` stands in for the position until it has come. Keys are taken meanwhile.
    """
    posed, tried = state.position, state.attempt
    known = posed or state.exercise
    rows = known["rows"] if known else ()
    spelling = shared.spelling(known["list"] if known else "likely")
    length = len(rows[0][0]) if rows else spelling.length
    press = act(_press, length)
    judging = hinting = None
    if posed and tried.hints:
        hinting = ask(questions.practice.hints(setting_of(posed), rows=rows))
    hints = (hinting and hinting.answer) or []
    has_hint_left = bool(posed) and (not tried.hints or tried.hints < len(hints))
    if posed and tried.is_entered:
        question = questions.practice.verdict(setting_of(posed), rows=rows, word=tried.typed)
        judging = ask(question, _take_verdict, _refuse_word)
    verdict = judging.answer if judging else None
    position = [
        el("p", posed["task"] if posed else ANY_TASK, cls="practice-task"),
        rows_of(known, spelling, tried.typed) if known else None,
        waiting,
    ]
    return position, [
        _verdict(verdict, state, spelling)
        if verdict
        else [
            pending(judging) if judging else None,
            _hints(hints[: tried.hints], pending(hinting)) if hinting else None,
            el(
                "div",
                kept(_helps, bool(posed), has_hint_left, state.course != SINGLE),
                kept(_keys, spelling.alphabet, known, length),
                cls="practice-foot",
            ),
        ],
        on_key(press, spelling.alphabet),
    ]


def rows_of(exercise: Exercise | Posed, spelling: Spelling, typed: str | None = None) -> Node:
    """The position as a trail. With `typed` it has an open row."""
    rows, alphabet = exercise["rows"], spelling.alphabet
    length, left = len(rows[0][0]), dict(exercise).get("left")
    beside = count(left) if isinstance(left, int) else None
    steps = [
        step(kept(tiles, word, pattern, alphabet), beside if number == len(rows) else None)
        for number, (word, pattern) in enumerate(rows, 1)
    ]
    if typed is not None:
        row = board_row("Your guess", typed, "", length, alphabet, data_role="open")
        steps.append(step(row, count(None, "your guess"), is_next=True))
    return trail(steps, length, data_testid="position", style={"--steps": len(steps)})


def setting_of(exercise: Exercise) -> Setting:
    return questions.setting(exercise["list"], exercise["before"], exercise["hard"])


def _keys(alphabet: str, exercise: Exercise | None, length: int) -> Node:
    return keyboard(
        alphabet, key_colours(exercise["rows"] if exercise else ()), act(_press, length)
    )


def _helps(has_come: bool, has_hint_left: bool, can_skip: bool) -> Node:
    return el(
        "div",
        button([icon("lightbulb"), "Hint"], _want_hint if has_hint_left else None, "small"),
        button("Words left", _open_words if has_come else None, "small"),
        button("Skip", states.go_on if has_come else None, "small quiet") if can_skip else None,
        cls="cluster",
    )


def _hints(texts: list[str], waiting: Node) -> Node:
    given = [el("p", text) for text in texts]
    return el("div", given, waiting, cls="notice good stack", role="status", data_testid="hints")


def _verdict(verdict: Verdict, state: Practising, spelling: Spelling) -> Node:
    solved, sides = verdict["solved"], verdict["sides"]
    captions = ("Your guess", "As good" if solved else "Better")
    cost = f"Cost {verdict['cost']:.2f}" + (", proven" if verdict["proven"] else ". Best found")
    is_last = state.course == FIVE and state.step == A_DAY
    again = button([icon("rotate-ccw"), "Try again"], _try_again, "" if solved else "primary")
    if state.course == SINGLE:
        onward = link_button("Today's five", "#practice", "primary" if solved else "")
    else:
        onward = button("Finish" if is_last else "Next", states.go_on, "primary" if solved else "")
    return [
        card(
            [icon("check") if solved else None, "Solved" if solved else "Not yet"],
            el("p", el("b", verdict["headline"]), " ", verdict["why"]),
            side_by_side(list(zip(captions, sides)), spelling),  # noqa: B905 (MicroPython)
            aside=el("span", fine(cost), grade(verdict["grade"]), cls="cluster"),
            cls="practice-verdict",
            tabindex=-1,
            data_testid="verdict",
            data_solved="" if solved else None,
        ),
        el("div", again, onward, cls="buttons practice-foot"),
    ]


def _words_left(state: Practising, shared: Shared, ask: Ask) -> tuple[str, Node]:
    posed = state.position
    if not posed:
        return "Words left", None
    question = questions.practice.words_left(setting_of(posed), rows=posed["rows"])
    reply, spelling = ask(question, then=_count_if_a_hint), shared.spelling(posed["list"])
    left = reply.answer
    chips = left and word_chips(
        "left", left["words"], spelling, state.unfolded, left["avoided"], at_first=80
    )
    return counted(posed["left"], "word") + " left", [pending(reply), chips]


def _press(state: Practising, length: int, key: str) -> Practising:
    tried = state.attempt
    if key == "escape" or (tried.is_entered and key == "enter"):
        return state
    if tried.is_entered:  # typing on is another try
        tried = Attempt(hints=tried.hints)
    if key == "backspace":
        return replace(state, attempt=replace(tried, typed=tried.typed[:-1]))
    if key != "enter":
        return replace(state, attempt=replace(tried, typed=(tried.typed + key)[:length]))
    if len(tried.typed) < length:
        return _refuse(state, "Not enough letters.")
    return replace(state, attempt=replace(tried, is_entered=True))


def _take_verdict(state: Practising, verdict: Verdict) -> Practising:
    states.count_try(state, verdict["solved"])
    if verdict["solved"]:
        effects.animate(_OPEN_ROW, "dance")
    effects.focus(".practice-verdict")
    return state


def _refuse_word(state: Practising, failure: Failure) -> Practising:
    """A failure that a retry can mend stays on the screen."""
    return _refuse(state, failure["message"]) if failure["kind"] == "input" else state


def _refuse(state: Practising, reason: str) -> Practising:
    effects.animate(_OPEN_ROW, "shake")
    effects.toast(reason)
    return replace(state, attempt=replace(state.attempt, is_entered=False))


def _try_again(state: Practising) -> Practising:
    effects.scroll_to("body", "start")
    return replace(state, attempt=Attempt(hints=state.attempt.hints))


def _want_hint(state: Practising) -> Practising:
    states.count_try(state, False)
    effects.scroll_to(".practice [data-testid=hints]")
    return replace(state, attempt=replace(state.attempt, hints=state.attempt.hints + 1))


def _open_words(state: Practising) -> Practising:
    dialogs.show(_words_left)
    return state


def _count_if_a_hint(state: Practising, left: WordsLeft) -> Practising:
    if left["is_a_hint"]:
        states.count_try(state, False)
    return state
