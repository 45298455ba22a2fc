"""The pane for one word: a search field, and the trail that leads to it."""

from __future__ import annotations

from wordle.list_names import the_list
from wordle.page import links, questions
from wordle.page.core.tree import act, el
from wordle.page.core.values import replace
from wordle.page.parts.controls import WORD_FIELD, icon, link_button, menu, menu_row, segmented
from wordle.page.parts.layout import card, fine, notice
from wordle.page.parts.replies import failure_notice, pending
from wordle.page.parts.tiles import tiles
from wordle.page.parts.trail import count, step, trail
from wordle.page.parts.words import word_chips
from wordle.page.paths import state as states
from wordle.page.paths.state import LUCK_FREE, STRATEGY, TABLE, TREE, YOURS
from wordle.page.phrases import digits
from wordle.rules import MAX_ROWS
from wordle.text import counted, some_of, spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.errors import Failure
    from wordle.page.core.query import Ask, Reply
    from wordle.page.core.tree import Action, Node
    from wordle.page.paths.state import Browsing, Place
    from wordle.page.spelling import Spelling
    from wordle.reports.settings import Setting
    from wordle.reports.strategies.paths import PathReport

_WAYS = ((YOURS, "Yours"), (LUCK_FREE, "Luck-free"), (STRATEGY, "As the solver plays"))
_EXAMPLES = ("blink", "eater", "fuzzy")
_OTHERS_NAMED = 8


def pane(head: Node, state: Browsing, setting: Setting, spelling: Spelling, ask: Ask) -> Node:
    place = state.place
    way = place.way or (YOURS if place.path else LUCK_FREE)
    ready = ask(questions.strategies.paths.prepare(setting, opener=place.opener))
    result: Node = _invitation(place, spelling)
    report = None
    if ready.failure:
        result = refusal(ready.failure, ready.retry, place, spelling)
    elif place.goal:
        shortest = ask(
            questions.strategies.paths.lookup(setting, word=place.goal, opener=place.start)
        )
        reply: Reply[object, PathReport] = shortest
        if way == STRATEGY:
            reply = ask(
                questions.strategies.paths.strategy(setting, word=place.goal, opener=place.start)
            )
        elif way == YOURS:
            reply = ask(questions.strategies.paths.check(setting, text=place.path))
        report = reply.answer
        result = [
            segmented("Which path", _WAYS[0 if place.path else 1 :], way, states.show_way),
            _path(report, way, state.step, spelling) if report else None,
            _line(shortest.answer, spelling),
            pending(reply, "Searching…", can_stop=True),
        ]
        if reply.failure:
            result = refusal(reply.failure, reply.retry, place, spelling)
    answers = f"All {digits(ready.answer['answers'])} paths" if ready.answer else "All paths"
    deeper = menu(
        menu_row(
            "chart-column", answers, "Search, sort and download", replace(place, pane=TABLE).link()
        ),
        menu_row(
            "route",
            "Walk the whole strategy",
            "Every branch from the opener",
            replace(place, pane=TREE).link(),
        ),
    )
    explanation = _explanation(report, state, spelling) if report and report["steps"] else None
    return el(
        "section",
        el("div", head, _search(state, setting, spelling, ask), result, cls="stack"),
        el("div", explanation, deeper, cls="stack paths-side"),
        cls="screen split paths",
    )


def refusal(failure: Failure, retry: Action | None, place: Place, spelling: Spelling) -> Node:
    """The failure, with a link for each valid word that is like the refused one."""
    nearest = failure.get("nearest", []) if failure.get("field") in ("word", "opener") else []
    is_opener = failure.get("field") == "opener"

    def mended(word: str) -> str:
        return (
            replace(place, opener=word) if is_opener else replace(place, word=word, path="")
        ).link()

    offers = [link_button(spelling.capitals(word), mended(word), "small") for word in nearest]
    if nearest:
        failure = {"message": failure["cause"] + " Did you mean one of these?", "kind": "input"}
    if is_opener and place.opener:
        offers.append(link_button("Use the usual opener", mended(""), "small"))
    return failure_notice(failure, retry, el("div", offers, cls="cluster"))


def _search(state: Browsing, setting: Setting, spelling: Spelling, ask: Ask) -> Node:
    prefix, words = state.typed.strip(), []
    if state.is_completing and 0 < len(prefix) < spelling.length:
        words = ask(questions.strategies.paths.complete(setting, prefix=prefix)).answer or []
    marked = state.marked if state.marked in words else ""
    options = [
        el(
            "li",
            spelling.face(word),
            id="paths-option-" + word,
            role="option",
            aria_selected="true" if word == marked else "false",
            on_mousedown=act(states.look_up, word),  # a click would come after the field's blur
        )
        for word in words
    ]
    entry = el(
        "input",
        cls="" if spelling.has_odd_capitals else "word",
        value=state.typed,
        placeholder="Find the way to a word",
        maxlength=200,
        enterkeyhint="search",
        role="combobox",
        aria_label="Find the way to",
        aria_controls="paths-options",
        aria_autocomplete="list",
        aria_expanded="true" if words else "false",
        aria_activedescendant="paths-option-" + marked if marked else None,
        data_keys="ArrowDown ArrowUp Escape" if words else "",
        on_input=states.type_word,
        on_keydown=act(states.move_mark, words),
        on_blur=states.stop_completing,
        **WORD_FIELD,
    )
    return el(
        "form",
        icon("search"),
        entry,
        el("ul", options, id="paths-options", role="listbox", aria_label="Words", hidden=not words),
        cls="search",
        role="search",
        on_submit=act(states.look_up, marked or state.typed),
    )


def _invitation(place: Place, spelling: Spelling) -> Node:
    examples = [
        link_button(word.upper(), replace(place, word=word).link(), "small") for word in _EXAMPLES
    ]
    return [
        el("h2", "The way to any word", cls="headline"),
        el("p", "Type a word to see the fewest guesses that find it without luck.", cls="muted"),
        el("div", examples, cls="cluster") if spelling.is_classic else None,
        fine("To check a path of your own, type all its guesses in order, with spaces between."),
    ]


def _line(shortest: PathReport | None, spelling: Spelling) -> Node:
    """The luck-free path as text, for a screen reader and for programs that drive the page."""
    text = (_text_of(shortest["path"], spelling) or "No path") if shortest else ""
    busy = "false" if shortest else "true"
    return el("p", text, cls="visually-hidden", role="status", aria_busy=busy, data_testid="path")


def _text_of(path: Sequence[str] | None, spelling: Spelling) -> str:
    return some_of(path or (), None, alphabet=spelling.alphabet)


def _path(report: PathReport, way: str, opened: int | None, spelling: Spelling) -> Node:
    notes = [notice(text) for text in report["notes"]]
    if not report["path"]:
        return [
            el("h2", "No luck-free path", cls="headline"),
            el("p", report["verdict"], cls="muted"),
            notes,
        ]
    steps = []
    for index, each in enumerate(report["steps"]):
        is_last = each["guess"] == report["word"]
        beside = el(
            "button",
            el("span", count(None, "found") if is_last else count(each["left"])),
            icon("chevron-right"),
            type="button",
            cls="paths-step",
            aria_expanded="true" if index == opened else "false",
            on_click=act(states.toggle_step, index),
        )
        steps.append(step(tiles(each["guess"], each["pattern"], spelling.alphabet), beside))
    length = spelled(len(steps))
    headline = f"{length[0].upper()}{length[1:]} step{'s' * (len(steps) > 1)} from "
    return [
        el("h2", headline, spelling.capitals(report["opener"]), cls="headline"),
        trail(steps, spelling.length, data_testid="trail"),
        el("p", _verdict(report, way, spelling), cls="muted", data_testid="verdict"),
        notes,
    ]


def _verdict(report: PathReport, way: str, spelling: Spelling) -> str:
    if way == LUCK_FREE:
        return "Only one word is left before the last guess, so it needs no luck."
    said = [report["verdict"] or ""]
    if way == STRATEGY:
        best = "best play" if report.get("proven") else "the best play found"
        return f"This is {best} by someone who does not know the word. " + said[0]
    if report["lucky"]:
        others = some_of(
            report["still_fitting"], _OTHERS_NAMED, ", ", spelling.alphabet, report["avoided"]
        )
        said.append(f"Still fitting: {others}.")
    return " ".join([f"You played {_text_of(report['path'], spelling)}."] + said)  # noqa: RUF005 (MicroPython)


def _explanation(report: PathReport, state: Browsing, spelling: Spelling) -> Node:
    """What a row leaves. A desktop has room to show the first row's unasked."""
    index = min(state.step or 0, len(report["steps"]) - 1)
    shown, others = report["steps"][index], report["still_fitting"]
    guess, cls = spelling.capitals(shown["guess"]), "wide-only" if state.step is None else ""
    if shown["guess"] == report["word"] and others:
        title = f"{guess} was a lucky guess: {counted(len(others), 'other word')} still fitted"
        content = word_chips("others", others, spelling, state.unfolded, report["avoided"])
    elif shown["guess"] == report["word"]:
        title = guess + " needs no luck"
        content = el("p", "It was the one listed answer left." if index else "It is the opener.")
    else:
        title = f"{guess} leaves {counted(shown['left'], 'word')} on {the_list(report['list'])}"
        rows = [(each["guess"], each["pattern"]) for each in report["steps"][: index + 1]]
        place = state.place
        to_solve = links.to_solve(place.list, place.hard, place.own, rows)
        content = [
            word_chips(
                "left", shown["words"], spelling, state.unfolded, shown["avoided"], at_first=40
            ),
            _letters(shown["letters"], spelling) if shown["left"] > 1 else None,
            link_button("Open in Solve", to_solve, "quiet small")
            if len(rows) <= MAX_ROWS
            else None,
        ]
    return card(title, content, cls=cls, data_testid="explanation")


def _letters(holding: dict[str, int], spelling: Spelling) -> Node:
    letters = sorted(holding, key=lambda letter: (-holding[letter], letter))
    chips = [
        el(
            "li",
            el(
                "span", el("b", spelling.face(each)), el("small", digits(holding[each])), cls="chip"
            ),
        )
        for each in letters
    ]
    title = fine("How many of them hold each untried letter")
    return [title, el("ul", chips, cls="chips", data_testid="letters")] if chips else None
