"""Openings side by side, and the ranking of the best."""

from __future__ import annotations

from wordle.page import questions
from wordle.page.core.tree import act, el
from wordle.page.core.values import Value
from wordle.page.openers import state as states
from wordle.page.openers.state import name_of
from wordle.page.parts.charts import table
from wordle.page.parts.controls import button, icon_button
from wordle.page.parts.layout import card, fine
from wordle.page.parts.replies import pending, progress
from wordle.page.parts.words import more_button
from wordle.page.phrases import digits
from wordle.text import percent, ranking_remark

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.query import Ask, Reply
    from wordle.page.core.tree import Node
    from wordle.page.openers.state import Studying
    from wordle.page.spelling import Spelling
    from wordle.reports.openers.first_words import OpenerCost, RankingReport
    from wordle.reports.settings import Setting

_UNKNOWN = "…"
_SEARCHED_TOP = 5
_NOT_BUILT = (
    "There is no ready-made ranking for this list and mode. A search takes seconds for a"
    " short list, minutes for a long one, and far longer for a dictionary."
)
_MEANINGS = (
    "A group is the words that get the same colours. Entropy is how much the colours tell, in"
    " bits. Coverage counts the words that have one of the opener's letters."
)


class Rated(Value):
    openings: tuple[str, ...]  # the player's, and then the best known
    costs: dict[str, Reply[object, OpenerCost]]  # of those that have been asked for
    best: OpenerCost | None
    under_way: Reply[object, OpenerCost] | None  # the one search that is not finished


def rated(openings: tuple[str, ...], setting: Setting, ask: Ask) -> Rated:
    """One search at a time: the first opening, the best known, and then the others."""
    costs: dict[str, Reply[object, OpenerCost]] = {}
    best, under_way = None, None
    for opening in openings[:1] + ("",) + openings[1:]:  # noqa: RUF005 (MicroPython)
        if opening:
            reply = costs[opening] = ask(
                questions.openers.first_words.cost(setting, words=opening.split("-"))
            )
        else:
            reply = ask(questions.openers.first_words.best(setting))
            if best := reply.answer:
                costs.setdefault(best["word"], reply)
        if not (reply.is_done or (opening and reply.failure)):
            under_way = reply
            break
    extra = (best["word"],) if best and best["word"] not in openings else ()
    return Rated(openings=openings + extra, costs=costs, best=best, under_way=under_way)


def side_by_side(
    found: Rated, state: Studying, setting: Setting, spelling: Spelling, ask: Ask
) -> Node:
    def name(opening: str) -> Node:
        text = name_of(opening, spelling)
        return el("button", text, type="button", cls="link", on_click=act(states.study, opening))

    def figures(opening: str) -> list[Node]:
        reply, best = found.costs.get(opening), found.best
        removal = None
        if opening in state.topic.openings:
            removal = icon_button(
                "x", "Remove " + name_of(opening, spelling), act(states.remove, opening)
            )
        if not (reply and reply.answer):
            return [
                name(opening),
                "refused" if reply and reply.failure else _UNKNOWN,
                "",
                "",
                removal,
            ]
        cost, above = reply.answer, _UNKNOWN
        if best:
            above = "best" if cost == best else f"{cost['expected'] - best['expected']:+.3f}"
        return [name(opening), _average(cost, 3), above, cost["worst"], removal]

    def more_figures(opening: str) -> list[Node]:
        shape = ask(
            questions.openers.first_words.describe(setting, words=opening.split("-"))
        ).answer
        if not shape:
            return [name_of(opening, spelling), _UNKNOWN, _UNKNOWN, _UNKNOWN]
        coverage = [
            digits(shape["covered"]),
            el("small", percent(shape["covered"] / shape["answers"])),
        ]
        return [
            name_of(opening, spelling),
            digits(shape["largest"]),
            f"{shape['entropy']:.2f}",
            coverage,
        ]

    if not found.openings:
        return None
    headings: list[Node] = [
        "Opener",
        "Average guesses",
        "Above the best",
        "At worst",
        el("span", "Remove", cls="visually-hidden"),
    ]
    deeper = None
    if state.shows_more_figures:
        rows = [more_figures(opening) for opening in found.openings]
        deeper = [table(["Opener", "Largest group", "Entropy", "Coverage"], rows), fine(_MEANINGS)]
    return card(
        "Side by side",
        table(headings, [figures(opening) for opening in found.openings]),
        fine(
            "Type another opener to add it here. Two words with a space between are a fixed pair."
        ),
        el(
            "details",
            el("summary", "Entropy and other figures"),
            el("div", deeper, cls="stack tight"),
            open=state.shows_more_figures,
            on_toggle=states.show_more_figures,
        ),
        data_testid="opener-figures",
    )


def ranking(state: Studying, setting: Setting, spelling: Spelling, ask: Ask) -> Node:
    """It is shown at once if it was built ahead, and else searched for on request."""
    built = ask(questions.openers.first_words.built_rank(setting))
    found, content = built.answer, pending(built, "Loading…")
    if built.is_done and not found and state.seeks_ranking:
        search = ask(questions.openers.first_words.rank(setting, top=_SEARCHED_TOP))
        found, content = search.answer, pending(search)
        if search.is_busy:
            content = progress(search, "Screening every guess…", act(states.seek_ranking, False))
    elif built.is_done and not found:
        start = button(f"Find the best {_SEARCHED_TOP}", act(states.seek_ranking, True))
        content = [el("p", _NOT_BUILT, cls="muted"), start]
    shown = state.unfolded.count("ranking", _SEARCHED_TOP)
    return card(
        "The best openers",
        _places(found, shown, spelling) if found else content,
        data_testid="ranking",
    )


def _places(found: RankingReport, count: int, spelling: Spelling) -> Node:
    def row(place: int, cost: OpenerCost) -> list[Node]:
        word = cost["word"]
        pick = el(
            "button",
            spelling.capitals(word),
            type="button",
            cls="link",
            on_click=act(states.study, word),
        )
        return [[el("span", place, cls="openers-place"), pick], _average(cost, 4)]

    shown = found["openers"][:count]
    return [
        table(
            ["Opener", "Average guesses"], [row(place, cost) for place, cost in enumerate(shown, 1)]
        ),
        more_button("ranking", len(shown), len(found["openers"])),
        fine(ranking_remark(found["screened"], found["searched"], found["complete"])),
    ]


def _average(cost: OpenerCost, decimals: int) -> Node:
    standing = "proven" if cost["proven"] else "best found"
    wins = f", wins {percent(cost['win'])}" if cost["win"] < 1 else ""
    figure = f"{cost['expected']:.4f}" if decimals == 4 else f"{cost['expected']:.3f}"
    return [el("b", figure), el("small", standing, wins)]
