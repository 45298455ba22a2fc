"""What lies one tap deeper in a review: a row, the totals, and the solver's own game."""

from __future__ import annotations

from wordle.list_names import TODAY
from wordle.page import links
from wordle.page.core import dialogs
from wordle.page.core.addresses import link_to
from wordle.page.core.tree import act, el
from wordle.page.core.values import replace
from wordle.page.parts.charts import stats
from wordle.page.parts.controls import button, icon, link_button
from wordle.page.parts.layout import badge, fine, notice
from wordle.page.parts.outcomes import grade, outcomes
from wordle.page.parts.replies import pending, progress
from wordle.page.parts.tiles import tiles
from wordle.page.parts.words import Unfolded, more_button, word_chips
from wordle.page.phrases import digits
from wordle.page.review.findings import findings_for
from wordle.page.review.state import game_link
from wordle.rules import is_all_green
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.query import Ask, Reply
    from wordle.page.core.tree import Node
    from wordle.page.review.game import GameToReview
    from wordle.page.review.state import Reviewing
    from wordle.page.shared import Shared
    from wordle.page.spelling import Spelling
    from wordle.reports.review import Review, TurnFacts, TurnFigures
    from wordle.rules import Position

_OUTCOMES_AT_FIRST = 6
_TERMS = (
    "Par is the average of best play, cost is what your choices added to it, and luck is what the"
    " colours saved. Your guesses, with any still to go, are par plus cost minus luck."
)
_SCALES = (
    "Skill is 99, less 35 for each guess of cost; giving up a sure win never raises it. The luck"
    " score is 50, plus 30 for each guess saved."
)
_WAYS = (
    "The solver sees only the colours. The luck-free path is the shortest from your opener that"
    " leaves just the answer before playing it."
)
_UNPROVEN = "* Not proven: it comes from the best play found."


def try_again(game: GameToReview, index: int, own: object) -> Node:
    """A link to the position before a row, in Practice. The first row has no position."""
    if not index:
        return None
    rows = links.rows_text(game.rows[:index])
    params = {"rows": rows, "list": game.list_name, "hard": game.hard, "own": own}
    params["day"] = game.day if game.list_name == TODAY else None
    return link_button([icon("rotate-ccw"), "Try again from here"], link_to("practice", params))


def open_row(state: Reviewing, index: int) -> Reviewing:
    dialogs.show(_row)
    return replace(state, open_row=index, unfolded=Unfolded())


def _row(state: Reviewing, shared: Shared, ask: Ask) -> tuple[str, Node]:
    found, index, game = findings_for(state, shared, ask), state.open_row, state.game
    (facts, figures), spelling = found.turn(index), found.spelling
    word, pattern = game.rows[index]
    badges = None
    if facts and figures:
        fortune = badge(figures["fortune"]) if facts["before"] > 1 else None
        badges = el("span", grade(figures["grade"]), fortune, cls="cluster")
    return f"Guess {index + 1}", [
        el("div", tiles(word, pattern, spelling.alphabet, "small"), badges, cls="cluster spread"),
        _verdict(figures, spelling, shared.flag("common"))
        if figures
        else pending(found.reply, "Working it out…"),
        _what_came(facts, state.unfolded, spelling) if facts else None,
        try_again(game, index, game_link(state, game)["own"]),
    ]


def _verdict(figures: TurnFigures, spelling: Spelling, common: bool) -> Node:
    everyday, rounded = figures["everyday"]["guess"], figures["rounded"]
    named: list[tuple[str, Node]] = [("Best guess", spelling.capitals(everyday))]
    if figures["best"] != everyday:
        named = [("Best everyday", spelling.capitals(everyday))]
        named += [] if common else [("Best of all", spelling.capitals(figures["best"]))]
    named.append(("Cost", _guesses(rounded["loss"], figures["loss_proven"])))
    named.append(("Luck", _guesses(rounded["luck"], figures["luck_proven"], "+")))
    tone = "error" if figures["grade"] == "Risky" else ""
    return [
        el("p", figures["comment"]),
        notice(figures["warning"], tone=tone) if figures["warning"] else None,
        notice(figures["ignored_clue"]) if figures["ignored_clue"] else None,
        el("div", stats(*named), cls="review-stats", data_testid="figures"),
        None if figures["proven"] else fine(_UNPROVEN),
    ]


def _what_came(facts: TurnFacts, unfolded: Unfolded, spelling: Spelling) -> Node:
    found, most = facts["buckets"], unfolded.count("outcomes", _OUTCOMES_AT_FIRST)
    could_come = [
        el("h3", f"How it splits {digits(facts['before'])} words"),
        outcomes(found, spelling, most, marked=facts["pattern"]),
        el("div", more_button("outcomes", most, len(found)), cls="cluster"),
    ]
    words = "word" if facts["left"] == 1 else counted(facts["left"], "word")
    still_fitted = [
        el("h3", f"The {words} that still fitted"),
        word_chips(
            "left", facts["words"], spelling, unfolded, facts["avoided"], used=facts["used"]
        ),
    ]
    return [
        could_come if facts["before"] > 1 else None,
        None if is_all_green(facts["pattern"]) else still_fitted,
    ]


def totals(state: Reviewing, shared: Shared, ask: Ask) -> tuple[str, Node]:
    found = findings_for(state, shared, ask)
    if not (report := found.report):
        return "The figures", pending(found.reply, "Reviewing…")
    shown, proven, par_proven = report["rounded"], report["proven"], report["par_proven"]
    named: list[tuple[str, Node]] = [("Guesses", len(report["rows"]))]
    if report["status"] != "won":
        named.append(("Still to go", _guesses(shown["remaining"], proven)))
    named.append(("Par", _guesses(shown["par"], par_proven)))
    named.append(("Cost", _guesses(shown["loss"], proven and par_proven)))
    named.append(("Luck", _guesses(shown["luck"], proven, "+")))
    return "The figures", [
        el("p", report["sentence"], data_testid="review-sentence"),
        el("div", stats(*named), cls="review-stats", data_testid="figures"),
        el("p", report["summary"]),
        fine(_TERMS),
        fine(_SCALES),
        None if proven and par_proven else fine(_UNPROVEN),
        None if proven else _proving(found.proof),
    ]


def _proving(proof: Reply[object, object] | None) -> Node:
    if not proof:
        return button("Search deeper", act(_set_proving, True))
    if proof.is_busy:
        return progress(proof, "Searching deeper…", act(_set_proving, False))
    return pending(proof)


def _set_proving(state: Reviewing, is_on: bool) -> Reviewing:
    return replace(state, is_proving=is_on)


def _guesses(value: float, proven: bool, plus: str = "") -> Node:
    """A number of guesses, with a star unless it is proven."""
    figure = f"{abs(value):.2f}"
    sign = "" if figure == "0.00" else "−" if value < 0 else plus
    star = [el("span", "*", aria_hidden="true"), el("span", " (not proven)", cls="visually-hidden")]
    return [sign + figure, None if proven else star]


def beside_the_solver(state: Reviewing, shared: Shared, ask: Ask) -> tuple[str, Node]:
    found = findings_for(state, shared, ask)
    content = ways(state.game, found.report, found.spelling) if found.report else None
    return "Beside the solver", content or pending(found.reply, "Reviewing…")


def ways(game: GameToReview, report: Review, spelling: Spelling) -> Node:
    """The game beside two other ways to its answer: the solver's, and the luck-free one."""

    def way(title: str, rows: Position | None, name: str) -> Node:
        drawn = [tiles(word, pattern, spelling.alphabet) for word, pattern in rows or ()]
        return el("div", el("h3", title), drawn or fine("None fits in six rows."), data_way=name)

    if not report["answer"]:
        return el("p", "Tap the title and give the answer, to see how the solver would play.")
    columns = [
        way("This game", game.rows, "game"),
        way("The solver", report["engine"], "engine"),
        way("Luck-free", report["luck_free"], "luck-free"),
    ]
    return [el("div", columns, cls="review-ways"), fine(_WAYS)]
