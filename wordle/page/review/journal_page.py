"""The journal: the trend, what to improve, and each game to reopen or remove."""

from __future__ import annotations

from wordle.alphabets import capitals
from wordle.game import journal
from wordle.game.journal_summary import summary
from wordle.list_names import LABELS, OWN, TODAY
from wordle.page.core import effects
from wordle.page.core.addresses import link_to
from wordle.page.core.tree import act, el, kept
from wordle.page.core.values import replace
from wordle.page.parts.charts import stats, table
from wordle.page.parts.controls import button, icon_button, link_button
from wordle.page.parts.layout import card, fine
from wordle.page.parts.line_chart import GUESS_TICKS, legend, line_chart
from wordle.page.parts.words import more_button
from wordle.page.phrases import digits, short_date
from wordle.page.review.game import game_in_entry, params_of
from wordle.page.review.result import outcome
from wordle.page.review.state import JOURNAL
from wordle.page.stores import journal as journal_store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.game.journal import JournalEntry
    from wordle.game.journal_summary import Period, Summary
    from wordle.page.core.tree import Node
    from wordle.page.review.state import Reviewing
    from wordle.page.shared import Shared

_FIRST_GAMES, _MORE_GAMES, _OPENERS = 14, 100, 6
_SKILL_TICKS = ((0, "0"), (50, "50"), (99, "99"))
_PURPOSE = (
    "Each finished game that you review is kept here, in this browser. Over time it shows your"
    " skill, your openers and what to improve."
)


def journal_page(state: Reviewing, shared: Shared, head: Node) -> Node:
    if not (state.entries or state.removed):
        return el(
            "section",
            head,
            el("h2", "Your journal is empty", cls="headline"),
            el("p", _PURPOSE, cls="muted"),
            link_button("Review a game", "#review", "primary"),
            cls="screen stack",
            data_testid="journal",
            key=JOURNAL,
        )
    report = summary(state.entries)
    return el(
        "section",
        el("div", head, kept(_trend, report), cls="stack"),
        el("div", _games(state, shared), kept(_habits, report), cls="stack"),
        cls="screen split review",
        data_testid="journal",
        key=JOURNAL,
    )


def _trend(report: Summary) -> Node:
    overall, periods, habit = report["overall"], report["trend"], report["habit"]
    if not overall:
        return None
    averages = stats(
        ("Games", digits(overall["games"])),
        ("Average guesses", f"{overall['guesses']:.2f}"),
        ("Average luck", round(overall["luck_score"])),
    )
    skills = [period["skill"] for period in periods]
    advice = habit["text"] if habit else "Your choices have cost you nothing so far."
    return [
        el("h2", f"Your skill averages {round(overall['skill'])}", cls="headline"),
        card(
            None,
            _chart("Skill", _SKILL_TICKS, periods, skills)
            if len(periods) > 1
            else fine("A chart appears with your second game."),
            averages,
            data_testid="trend",
        ),
        card("What to improve", el("p", advice), data_testid="habit"),
    ]


def _habits(report: Summary) -> Node:
    periods, versus = report["trend"], report["versus"]
    own, solver = [each["guesses"] for each in periods], [each["adviser"] for each in periods]
    chart = _chart("Guesses", GUESS_TICKS, periods, own, solver) if len(periods) > 1 else None
    openers = [
        (capitals(opener["word"]), digits(opener["games"]), f"{opener['cost']:.2f}")
        for opener in report["openers"][:_OPENERS]
    ]
    return [
        card(
            "You and the solver",
            el("p", versus["text"]) if versus else None,
            chart,
            aside=legend("you", "solver") if chart else None,
        )
        if versus or chart
        else None,
        card("Your openers", table(("Opener", "Games", "Cost in guesses"), openers))
        if openers
        else None,
    ]


def _chart(
    name: str,
    ticks: Sequence[tuple[int, str]],
    periods: Sequence[Period],
    own: Sequence[float],
    other: Sequence[float | None] = (),
) -> Node:
    size = periods[-1]["games"]
    first, last = short_date(periods[0]["first"]), short_date(periods[-1]["last"])
    caption = [first, f"{size} games a point" if size > 1 else "", last]
    return line_chart(name, ticks, caption, own, other)


def _games(state: Reviewing, shared: Shared) -> Node:
    keys = {journal.key_of(entry) for entry in state.entries}
    removed = tuple(entry for entry in state.removed if journal.key_of(entry) not in keys)
    entries = journal.in_order(state.entries + removed)
    shown = entries[-state.unfolded.count("games", _FIRST_GAMES) :]
    lines = [_line(entry, entry in removed, shared) for entry in reversed(shown)]
    more = more_button("games", len(shown), len(entries), _MORE_GAMES)
    return card("Games", el("ol", lines, cls="journal-games"), more, aside=fine("Skill"))


def _line(entry: JournalEntry, is_removed: bool, shared: Shared) -> Node:
    game = game_in_entry(entry)
    name = outcome(game, shared.spelling(game.list_name))
    if is_removed:
        undo = button("Undo", act(_put_back, entry, name), "small")
        return el("li", el("span", "Removed: " + name, cls="muted"), undo)
    facts = [short_date(game.day)]
    facts += [] if entry["number"] is None else ["No. " + digits(entry["number"])]
    facts += [] if game.list_name == TODAY else [LABELS[game.list_name]]
    facts += ["Hard"] if game.hard else []
    own = shared.own_list.fingerprint if game.list_name == OWN else None
    link = link_to("review", params_of(game, own))
    return el(
        "li",
        el("a", el("b", name), " ", el("small", " · ".join(facts)), href=link),
        el("b", el("span", " skill ", cls="visually-hidden"), entry["skill"], cls="figure"),
        icon_button("x", "Remove " + name, act(_remove, entry, name)),
        data_testid="journal-game",
    )


def _remove(state: Reviewing, entry: JournalEntry, name: str) -> Reviewing:
    journal_store.remove(entry)
    effects.announce(name + " is removed.")
    return replace(state, removed=state.removed + (entry,))  # noqa: RUF005 (MicroPython)


def _put_back(state: Reviewing, entry: JournalEntry, name: str) -> Reviewing:
    journal_store.put(entry, entry)
    effects.announce(name + " is back.")
    return replace(state, removed=tuple(each for each in state.removed if each != entry))
