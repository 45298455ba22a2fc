"""The cards of advice: the best guess and its outcomes, the player's own word, and any fault."""

from __future__ import annotations

from wordle.page import questions
from wordle.page.core.tree import act, el, kept
from wordle.page.parts.controls import button
from wordle.page.parts.layout import badge, card, fine, notice
from wordle.page.parts.outcomes import outcomes
from wordle.page.parts.replies import failure_notice, pending, progress
from wordle.page.parts.words import more_button
from wordle.page.solve import actions, wording
from wordle.text import percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.errors import Repair
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.parts.words import Unfolded
    from wordle.page.shared import Shared
    from wordle.page.solve.findings import Findings
    from wordle.page.solve.sheet import Sheet
    from wordle.page.solve.state import Solving
    from wordle.page.spelling import Spelling
    from wordle.reports.boards import BoardsAdvice
    from wordle.reports.outcomes import Outcome
    from wordle.reports.solve import Advice

_MEND_BY_HAND = "Check the marked rows. Tap a tile to change its colour."
_MOST_REPAIRS = 6
_FIRST_ON_PHONE, _FIRST_ON_DESKTOP = 4, 7  # outcomes


def beside(state: Solving, sheet: Sheet, found: Findings, shared: Shared, ask: Ask) -> Node:
    """All that stands under the board on a phone, and beside it on a desktop."""
    cards: list[Node] = [None] * 4
    if not sheet.is_open():
        from wordle.page.solve.ending import ending  # kept out of the start-up, like those below

        cards[0] = ending(state, found, shared, ask)
    if sheet.boards == 1 and not sheet.is_won():
        typed = sheet.entry()["word"] if sheet.has_next_row() and not sheet.is_editing() else ""
        is_own = len(typed) == sheet.length and typed != found.suggestion
        if is_own and not found.reply.failure:
            cards[1] = _own_word(state, typed, found, ask)
        if not state.nudge:
            can_enter = sheet.has_next_row() and not (is_own or sheet.is_editing())
            split = _outcomes_of(found.suggestion, state, found, ask) if can_enter else None
            cards[2] = kept(_best_guess, found, bool(sheet.rows), split, state.unfolded, is_own)
        elif sheet.has_next_row() and not found.reply.failure:
            from wordle.page.solve.nudge import hints

            cards[2] = hints(state, found, ask)
    if sheet.rows and not sheet.is_won() and (found.advice or found.joint):
        from wordle.page.solve.words_left import words_left

        cards[3] = kept(words_left, found, state.unfolded, shared.today)
    elif found.advice and not sheet.rows:
        from wordle.page.solve.words_left import other_openers

        cards[3] = kept(other_openers, found)
    return cards


def opening(found: Findings) -> Node:
    return el("h2", _headline(found, "Start with "), cls="headline")


def for_boards(found: Findings) -> Node:
    joint = found.joint
    is_in_doubt = joint is not None and not all(board["listed"] for board in joint["boards"])
    return card(
        _headline(found, ""),
        el("p", _joint_outlook(joint, is_in_doubt), cls="muted") if joint else None,
        [notice(note) for note in joint["notes"]] if joint else None,
        None if joint or found.reply.failure else pending(found.reply),
        aside=joint and _badge(wording.standing(joint, is_in_doubt, found.is_own_opener)),
        data_testid="advice",
        hidden=bool(found.reply.failure),
    )


def _joint_outlook(joint: BoardsAdvice, is_in_doubt: bool) -> Node:
    expected, win = joint["expected"], joint["win"]
    if expected is None or win is None:
        return "Working out how it plays."
    chance = percent(win, in_sentence=True)
    return [
        "If the colours are right, expect " if is_in_doubt else "Expect ",
        "about " if joint["estimated"] else None,
        el("b", f"{expected:.1f}", data_testid="expected"),
        " more guesses. " if expected > 1 else " more guess. ",
        ["The chance of finishing in time is ", el("b", chance), ". "]
        if joint["status"] == "open"
        else None,
        joint["outlook"][0],
    ]


def faults(found: Findings) -> Node:
    """The colours cannot be right, or may not be. A mistyped tile is likelier than a rare word."""
    if failure := found.reply.failure:
        fixes = failure.get("repairs")
        repairs = el("p", _MEND_BY_HAND) if fixes == [] else _repairs(fixes or [])
        return el("div", failure_notice(failure, found.reply.retry, repairs), data_testid="problem")
    each = found.joint["boards"] if found.joint else [found.standing] if found.standing else []
    doubted = [index for index, board in enumerate(each) if not board["listed"]]
    if not doubted:
        return None
    index = ([index for index in doubted if each[index]["repairs"]] or doubted)[0]
    board = each[index]
    fault, otherwise = wording.doubt(board["list"], board.get("left"))  # type: ignore[arg-type]
    where = f"Board {index + 1}: " if found.joint else ""
    content = el("p", where + fault), _repairs(board["repairs"]), el("p", otherwise)
    return notice(*content, role="alert", cls="notice stack tight", data_testid="problem")


def _repairs(repairs: Sequence[Repair]) -> Node:
    buttons = [
        button(fix["text"], act(actions.repair, fix), "small") for fix in repairs[:_MOST_REPAIRS]
    ]
    return el("div", buttons, cls="cluster solve-repairs", data_testid="repairs")


def _headline(found: Findings, meanwhile: str) -> Node:
    best = found.headline or found.joint
    is_busy = not best["settled"] if best else found.reply.is_busy
    word = el(
        "span",
        found.spelling.face(found.suggestion),
        cls="word",
        aria_busy="true" if is_busy else "false",
        data_testid="suggestion",
    )
    return [wording.lead(best, found.is_own_opener) if best else meanwhile or "Best guess", word]


def _badge(text: str) -> Node:
    return text and badge(text, "good" if text == wording.PROVEN else "", data_testid="standing")


def _outcomes_of(word: str, state: Solving, found: Findings, ask: Ask) -> list[Outcome] | None:
    if not word:
        return None
    return ask(questions.outcomes.of_guess(found.setting, rows=state.sheet.rows, word=word)).answer


def _best_guess(
    found: Findings, has_rows: bool, split: list[Outcome] | None, unfolded: Unfolded, is_aside: bool
) -> Node:
    """`is_aside` while the next row has a word of the player's own."""
    best, spelling = found.headline, found.spelling
    title = _headline(found, "")
    if not has_rows:  # the headline stands above the board
        title = "What " + spelling.capitals(found.suggestion) + " can get" if best else None
    if not best:
        waiting = None if found.reply.failure else pending(found.reply)
        return card(title, waiting, cls="solve-best", data_testid="advice", hidden=not waiting)
    word = spelling.capitals(found.suggestion)
    return card(
        title,
        el("p", _outlook(best), " Tap what you got:" if split else None, cls="muted"),
        _notes(best),
        _outcome_list(found.suggestion, split, spelling, unfolded),
        button(f"Use {word}", actions.drop_draft, "small") if is_aside else None,
        _everyday(found.advice, spelling),
        _proof(found),
        aside=_badge(wording.standing(best, not best["listed"], found.is_own_opener)),
        cls="solve-best",
        data_testid="advice",
    )


def _outlook(best: Advice) -> Node:
    expected, worst = best["expected"], best.get("worst")
    if expected is None:
        return "Working out how it plays."
    return [
        "Expect " if best["listed"] else "If the colours are right, expect ",
        el("b", f"{expected:.1f}", data_testid="expected"),
        " more guesses" if expected > 1 else " more guess",
        [", ", el("b", worst), " at worst"] if worst and worst > 1 else None,
        "." if best["chance"] else ". It is a test word, not a likely answer.",
    ]


def _notes(best: Advice) -> Node:
    risk = wording.risk(best["win"], best["proven"]) if best["status"] == "open" else ""
    # The notice under the board has said that no listed answer fits.
    notes = best["notes"] if best["listed"] else best["notes"][:-1]
    return [notice(text) for text in [risk] + notes if text]  # noqa: RUF005 (MicroPython)


def _outcome_list(
    word: str, split: list[Outcome] | None, spelling: Spelling, unfolded: Unfolded
) -> Node:
    if not split:
        return None
    # A phone shows fewer at first, by the style sheet. A button for one more would save no room.
    shown = unfolded.count("outcomes", _FIRST_ON_DESKTOP)
    is_folded = shown == _FIRST_ON_DESKTOP and len(split) > _FIRST_ON_PHONE + 1
    on_phone = _FIRST_ON_PHONE if is_folded else shown
    return el(
        "div",
        outcomes(split, spelling, shown, act(actions.enter_outcome, word)),
        el("div", more_button("outcomes", on_phone, len(split)), cls="narrow-only"),
        el("div", more_button("outcomes", shown, len(split)), cls="wide-only"),
        cls="solve-outcomes folded" if is_folded else "solve-outcomes",
    )


def _everyday(advice: Advice | None, spelling: Spelling) -> Node:
    rating = advice["everyday"] if advice and advice["status"] == "open" else None
    if not (advice and rating):
        return None
    word = spelling.capitals(rating["guess"])
    text = f"The best everyday word is {word}. " + wording.comparison(rating, advice, spelling)
    use = button(f"Use {word}", act(actions.pick, rating["guess"]), "small")
    return el("div", el("p", text), use, cls="offer", data_testid="everyday")


def _proof(found: Findings) -> Node:
    """An opener gets no such offer: proving it best means solving the game for every other one."""
    advice, proof = found.advice, found.proof
    if (
        not (advice and advice["settled"] and advice["rows"] and advice["listed"])
        or advice["proven"]
    ):
        return None
    if proof and proof.failure:
        return failure_notice(proof.failure, proof.retry)
    if proof:
        return progress(proof, "Trying every guess…", act(actions.set_proving, False))
    prove = button("Prove it", act(actions.set_proving, True), "small")
    return el("div", fine("The most promising guesses were tried, not all."), prove, cls="offer")


def _own_word(state: Solving, word: str, found: Findings, ask: Ask) -> Node:
    """Nudge gives an opinion that names no other word, and no outcomes."""
    rows, spelling = state.sheet.rows, found.spelling
    verdict: Node = button("Is this a good guess?", act(actions.rate, word), "small")
    if state.rated == word and state.nudge:
        opinion = ask(questions.hints.opinion(found.setting, rows=rows, word=word))
        verdict = el("p", opinion.answer) if opinion.is_done else pending(opinion)
    elif state.rated == word:
        reply = ask(questions.guess.rate(found.setting, rows=rows, word=word, any_word=True))
        verdict = pending(reply)
        if rating := reply.answer:
            beside_best = wording.comparison(rating, found.advice, spelling) if found.advice else ""
            verdict = [
                el(
                    "p",
                    el("b", beside_best),
                    " ",
                    " ".join(rating["outlook"][: 2 if beside_best else 3]),
                ),
                [fine(note) for note in rating["notes"]],
            ]
    split = None if state.nudge else _outcomes_of(word, state, found, ask)
    return card(
        ["Your word, ", spelling.capitals(word)],
        el("div", verdict, cls="stack tight start", role="status", data_testid="rating"),
        el("p", "Tap what you got:", cls="muted") if split else None,
        kept(_outcome_list, word, split, spelling, state.unfolded),
    )
