"""A review: the result, the two scores, the graded trail and one thing to learn."""

from __future__ import annotations

from wordle.game.review_share import review_text
from wordle.list_names import TODAY
from wordle.page.core import dialogs, effects, router
from wordle.page.core.tree import act, does, el, kept
from wordle.page.core.values import replace
from wordle.page.parts.answer_offer import answer_offer
from wordle.page.parts.controls import button, icon, menu, menu_row
from wordle.page.parts.layout import card, fine, notice, spoken
from wordle.page.parts.outcomes import grade, side_by_side
from wordle.page.parts.replies import failure_notice, pending
from wordle.page.parts.tiles import tiles
from wordle.page.parts.trail import step, trail
from wordle.page.phrases import digits
from wordle.page.review import details, form, keeping, options
from wordle.page.review.findings import findings_for
from wordle.page.review.state import RESULT, game_link
from wordle.rules import hard_mode_fault, is_all_green, status_of
from wordle.text import spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.errors import Failure
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.review.findings import Findings
    from wordle.page.review.game import GameToReview
    from wordle.page.review.state import Reviewing
    from wordle.page.shared import Shared
    from wordle.page.spelling import Spelling
    from wordle.reports.review import Lesson, Review, TurnFacts, TurnFigures

_TOP_SCORE = 99


def result(state: Reviewing, shared: Shared, ask: Ask, head: Node) -> Node:
    game, found = state.game, findings_for(state, shared, ask)
    report, failure, spelling = found.report, found.reply.failure, found.spelling
    own = game_link(state, game)["own"]
    lead = el(
        "div",
        head,
        el("h2", outcome(game, spelling), cls="headline", data_testid="review-headline"),
        _refusal(game, failure, found) if failure else kept(_scores, report),
        _doubt(game, found.doubt),
        _trail(game, found),
        None if failure else pending(found.reply, "Reviewing…", can_stop=True),
        _assumption(game, spelling) if game.is_assumed else None,
        [fine(note) for note in found.notes],
        cls="stack",
    )
    side = el(
        "div",
        kept(_lesson, report["lesson"], game, own, spelling) if report else None,
        card("Beside the solver", kept(details.ways, game, report, spelling), cls="wide-only")
        if report
        else None,
        cls="stack review-side",
    )
    onward = None if failure else [_buttons(game, report, shared), _more(state, found, shared, ask)]
    said = report and f"Skill {report['skill']}, luck {report['luck_score']}. {report['sentence']}"
    return el(
        "section",
        lead,
        side,
        el("div", onward, cls="stack"),
        spoken(said or ""),
        cls="screen split review",
        aria_busy="true" if found.reply.is_busy else "false",
        data_testid="review",
        key=RESULT,
    )


def outcome(game: GameToReview, spelling: Spelling) -> str:
    """How the game ended, as in "WATCH in four"."""
    answer, status = spelling.capitals(game.answer or ""), status_of(game.rows)
    if status == "won":
        return f"{answer} in {spelled(len(game.rows))}"
    if status == "lost":
        return f"{answer} got away" if answer else "Not solved"
    return f"{answer}, unfinished" if answer else "Unfinished"


def _refusal(game: GameToReview, failure: Failure, found: Findings) -> Node:
    rows, alphabet = game.rows, found.spelling.alphabet
    breaks_hard_mode = game.hard and any(
        hard_mode_fault(word, rows[:index], alphabet=alphabet)
        for index, word in enumerate(game.words)
    )
    relax = button("Use normal mode", act(options.set_hard, False), "small")
    edit = button("Edit the words", act(form.edit, True), "small")
    return failure_notice(failure, found.reply.retry, relax if breaks_hard_mode else None, edit)


def _scores(report: Review | None) -> Node:
    skill, luck = (report["skill"], report["luck_score"]) if report else (None, None)
    return el(
        "div",
        _score("Skill", skill, report["skill_words"] if report else "", "skill"),
        _score("Luck", luck, report["luck_words"] if report else "", "luck-score"),
        cls="review-scores",
    )


def _score(name: str, points: int | None, words: str, testid: str) -> Node:
    share = {"--share": (points or 0) / _TOP_SCORE}
    ring = el("span", "…" if points is None else points, style=share, data_testid=testid)
    return el("p", el("span", el("b", name), " ", el("small", words)), " ", ring)


def _doubt(game: GameToReview, doubt: str | None) -> Node:
    if not doubt:
        return None
    edit = button("Edit the words", form.edit, "small")
    has_day = game.is_dated and game.list_name == TODAY
    redate = button("Change the day", does(options.open_sheet), "small") if has_day else None
    return notice(el("p", doubt), redate, edit, role="status", data_testid="review-doubt")


def _trail(game: GameToReview, found: Findings) -> Node:
    steps = []
    for index, (word, pattern) in enumerate(game.rows):
        facts, figures = found.turn(index)
        steps.append(kept(_step, index, word, pattern, facts, figures, found.spelling))
    return el("div", trail(steps, len(game.words[0]), "small"), cls="card review-trail")


def _step(
    index: int,
    word: str,
    pattern: str,
    facts: TurnFacts | None,
    figures: TurnFigures | None,
    spelling: Spelling,
) -> Node:
    row = tiles(word, pattern, spelling.alphabet)
    if not facts:
        return step(row, None, data_testid="turn")
    beside = el(
        "button",
        el("b", "Won" if is_all_green(pattern) else digits(facts["left"]) + " left"),
        " ",
        grade(figures["grade"]) if figures else None,
        " ",
        el("small", _remark(facts, figures, spelling) if figures else "Working it out…"),
        type="button",
        aria_haspopup="dialog",
        on_click=act(details.open_row, index),
    )
    return step(row, beside, data_testid="turn")


def _remark(facts: TurnFacts, figures: TurnFigures, spelling: Spelling) -> str:
    """A few words on a row. A better everyday word comes before all else."""
    everyday = figures["everyday"]
    better = spelling.capitals(everyday["guess"])
    saves = f"{everyday['saves']:.2f}"
    if not everyday["is_better"]:
        return "The only word left" if facts["before"] == 1 else figures["fortune"]
    if saves != "0.00":
        return f"{better} saves {saves}"
    return f"{better} was better" if figures["added_risk"] > 0 else f"Close to {better}"


def _assumption(game: GameToReview, spelling: Spelling) -> Node:
    said = f"{spelling.capitals(game.words[-1])} was taken as the answer."
    deny = button("It was not", options.deny_answer, "small quiet")
    return el("div", fine(said), deny, cls="review-line", data_testid="assumed")


def _lesson(lesson: Lesson, game: GameToReview, own: object, spelling: Spelling) -> Node:
    index = lesson["index"]
    if index is None:
        return card(None, el("p", lesson["sentence"]), data_testid="lesson")
    played, better = lesson["sides"]
    return card(
        "One thing to learn",
        el("p", lesson["sentence"]),
        side_by_side([("You played", played), ("Better", better)], spelling, game.rows[index][1]),
        details.try_again(game, index, own),
        aside=fine(f"Guess {index + 1}"),
        data_testid="lesson",
    )


def _buttons(game: GameToReview, report: Review | None, shared: Shared) -> Node:
    text = report and review_text(report, game.number, shared.flag("contrast"))
    beside = does(dialogs.show, details.beside_the_solver) if report else None
    return el(
        "div",
        button([icon("share"), "Share"], does(effects.share, text) if text else None, "primary"),
        button("Beside the solver", beside, "narrow-only"),
        cls="buttons",
    )


def _more(state: Reviewing, found: Findings, shared: Shared, ask: Ask) -> Node:
    game, figures = state.game, does(dialogs.show, details.totals)
    is_times = game.list_name == TODAY and not (game.is_from_play or state.is_denied)
    return [
        el(
            "div",
            _journal_line(state, found.report),
            answer_offer(game.answer, game.day, keeping.set_day, shared, ask)
            if is_times and game.answer
            else None,
            cls="stack review-kept",
        ),
        menu(
            menu_row("scale", "The figures", "Par, cost and luck, in guesses", figures),
            menu_row("send", "Copy link", "It hides the words until it is opened", _copy_link),
            menu_row("pencil", "Edit the words", None, form.edit),
        ),
    ]


def _journal_line(state: Reviewing, report: Review | None) -> Node:
    if state.entry:
        status = "In your journal" if state.is_saved else "Kept only in this tab"
        change = button("Remove", keeping.take_out, "small quiet")
    elif report and report["status"] != "open" and not state.is_denied:
        status = "Not in your journal"
        change = button("Add it", act(keeping.put_in, report), "small quiet")
    else:
        return None
    line = fine(status, role="status", data_testid="journal-status")
    return el("div", line, change, cls="review-line")


def _copy_link(state: Reviewing) -> Reviewing:
    game = replace(state.game, is_assumed=False)
    effects.copy(router.full_link("review", game_link(state, game)))
    return state
