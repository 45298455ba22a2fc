"""What the first opening is worth: a sentence, its place among the best, and how it splits."""

from __future__ import annotations

from wordle.game.saves import is_word
from wordle.page import links, questions
from wordle.page.core.tree import act, el, kept
from wordle.page.openers import groups
from wordle.page.openers import state as states
from wordle.page.openers.state import name_of
from wordle.page.parts.controls import button, link_button
from wordle.page.parts.layout import card, fine, notice, spoken
from wordle.page.parts.replies import failure_notice, pending, progress
from wordle.page.parts.tiles import tiles
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.openers.comparison import Rated
    from wordle.page.openers.state import Studying
    from wordle.page.spelling import Spelling
    from wordle.reports.openers.first_words import Description, Verdict
    from wordle.reports.settings import Setting

_WIDTH_OF_SCALE = 0.3  # in guesses, which takes in nearly every word that people open with


def of_first(
    found: Rated, state: Studying, own: str, setting: Setting, spelling: Spelling, ask: Ask
) -> Node:
    """`own` is the opener in the player's settings."""
    searching = pending(found.under_way, "Searching…", can_stop=True) if found.under_way else None
    if not found.openings:
        return searching
    opening = found.openings[0]
    describing = ask(questions.openers.first_words.describe(setting, words=opening.split("-")))
    if describing.failure and describing.failure["kind"] == "input":
        return [failure_notice(describing.failure), searching]
    shape, cost, name = describing.answer, found.costs[opening].answer, name_of(opening, spelling)
    verdict = None
    if cost and found.best:
        verdict = ask(
            questions.openers.first_words.verdict(setting, cost=cost, best=found.best)
        ).answer
    can_pair = shape and shape["valid"] and "-" not in opening and not state.topic.hard
    return [
        el(
            "h2",
            name,
            verdict and " " + verdict["headline"],
            cls="headline",
            data_testid="opener-verdict",
        ),
        el("p", verdict["sentence"], cls="muted") if verdict else None,
        _scale(verdict) if verdict else None,
        spoken(f"{name} {verdict['headline']}. {verdict['sentence']}" if verdict else ""),
        searching,
        _spelling_notes(shape, spelling) if shape else None,
        _split(shape, name, state, spelling) if shape else None,
        _uses(opening, own, shape["valid"], state) if shape and "-" not in opening else None,
        _partner(opening, state, setting, spelling, ask) if can_pair else None,
    ]


def _scale(verdict: Verdict) -> Node:
    """A line from the best opener to a poor one, with a tick for each of the ranked."""

    def at(extra: float) -> dict[str, float]:
        return {"--share": min(max(extra, 0) / _WIDTH_OF_SCALE, 1)}

    line = el(
        "div",
        [el("i", style=at(each)) for each in verdict["ranked"]],
        el("b", style=at(verdict["extra"])),
    )
    ends = el(
        "p", el("span", "The best"), el("span", f"{_WIDTH_OF_SCALE} guesses more"), cls="fine"
    )
    return el("div", line, ends, cls="openers-scale", aria_hidden="true")


def _spelling_notes(shape: Description, spelling: Spelling) -> Node:
    nearest = shape["nearest"] if len(shape["words"]) == 1 else []
    offers = [button(spelling.capitals(word), act(states.mend, word), "small") for word in nearest]
    question = (
        [el("p", "Did you mean one of these?"), el("div", offers, cls="cluster")]
        if offers
        else None
    )
    lines = [el("p", text) for text in shape["notes"]]
    return notice(lines, question, cls="notice stack tight") if lines else None


def _split(shape: Description, name: str, state: Studying, spelling: Spelling) -> Node:
    words, buckets = shape["words"], shape["buckets"]

    def group(index: int) -> groups.Group:
        patterns = buckets[index]["patterns"]
        label = [
            tiles(word, patterns[i], spelling.alphabet, "tiny") for i, word in enumerate(words)
        ]
        return label, buckets[index]["words"]

    listed = groups.bars("split", len(buckets), group, shape["avoided"], state, spelling)
    return card(
        f"How {name} splits the words",
        kept(groups.picture, shape),
        fine("Each box is a group of words that get the same colours. Smaller boxes are better."),
        el("details", el("summary", f"{counted(len(buckets), 'group')} and their words"), listed),
        data_testid="opener-split",
    )


def _uses(word: str, own: str, is_valid: bool, state: Studying) -> Node:
    topic = state.topic
    to_solve = link_button(
        "Open in Solve", links.to_solve(topic.list, topic.hard, topic.own, (), word)
    )
    adopt = None
    if word == own:
        adopt = button("Stop opening with it", act(states.make_own, ""))
    elif is_valid and is_word(word):  # the setting holds five letters from A to Z
        adopt = button("Make it my opener", act(states.make_own, word), "primary")
    return el("div", to_solve, adopt, cls="buttons")


def _partner(opener: str, state: Studying, setting: Setting, spelling: Spelling, ask: Ask) -> Node:
    content: Node = button(
        "Find its best second word", act(states.seek_partner, True), "quiet small"
    )
    if state.seeks_partner:
        search = ask(questions.openers.partners.rank(setting, after=opener, top=1))
        content = pending(search)
        if found := search.answer:
            best, sure = found["openers"][0], "" if found["complete"] else " found"
            said = (
                f"The best second word{sure} is {spelling.capitals(best['word'])}."
                + f" The pair takes {best['expected']:.3f} guesses on average."
            )
            pair = act(states.study, opener + "-" + best["word"])
            content = [el("p", said), button("Compare the pair", pair, "small")]
        elif search.is_busy:
            so_far = search.draft and fine(f"So far: {spelling.capitals(search.draft)}.")
            content = [
                so_far,
                progress(search, "Screening every second word…", act(states.seek_partner, False)),
            ]
    return el("div", content, cls="stack tight start", role="status", data_testid="partner")
