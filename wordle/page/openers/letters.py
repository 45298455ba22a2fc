"""The letters of a list or a position: counts, coverage, a breakdown and the frequency method."""

from __future__ import annotations

from wordle.list_names import the_list
from wordle.page import questions
from wordle.page.core.tree import el, kept
from wordle.page.openers import groups
from wordle.page.openers import state as states
from wordle.page.parts.charts import bar_chart, table
from wordle.page.parts.controls import WORD_FIELD, field, link_button, submit_button
from wordle.page.parts.layout import card, fine
from wordle.page.parts.replies import pending
from wordle.page.parts.tiles import tiles
from wordle.page.parts.words import word_chips
from wordle.page.phrases import digits
from wordle.rules import ORDINALS
from wordle.text import counted, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Action, Node
    from wordle.page.openers.state import Studying
    from wordle.page.parts.words import Unfolded
    from wordle.page.spelling import Spelling
    from wordle.reports.openers.letters import Counts, Coverage, LetterGroup, Record, Split
    from wordle.reports.settings import Setting

_EXAMPLES = 8
_METHOD = (
    "Play the word with the commonest letters.",
    "Play the word with the next commonest.",
    "From then on, or once only two words fit, play a word that fits every clue and adds the"
    " commonest untried letters.",
)


def pane(head: Node, state: Studying, setting: Setting, spelling: Spelling, ask: Ask) -> Node:
    counting = ask(questions.openers.letters.count(setting, rows=state.topic.rows))
    counts, cards = counting.answer, None
    title = "No words to count" if counting.failure else "Counting…"
    if counts:
        words = counted(counts["words"], "word" if counts["listed"] else "rarer word")
        title = f"{words}{' left' if counts['rows'] else ''} on {the_list(counts['list'])}"
        cards = [
            kept(_counts, counts, spelling),
            kept(_places, counts, spelling),
            kept(_commonest, counts, spelling, state.unfolded),
            _coverage(state, setting, spelling, ask),
            _breakdown(state, setting, spelling, ask),
            _method(state, setting, spelling, ask),
        ]
    position = card(
        el("span", title, data_testid="words-left"),
        _position(state, setting, spelling, ask),
        pending(counting, "Counting…"),
    )
    return el(
        "section",
        head,
        position,
        el("div", cards, cls="openers-cards"),
        cls="screen stack openers wide",
    )


def _position(state: Studying, setting: Setting, spelling: Spelling, ask: Ask) -> Node:
    reading = None
    if state.is_sent:
        reading = ask(questions.inputs.rows.read(setting, text=state.typed), then=states.take_rows)
    example = "arose --y-g" if spelling.is_classic else None
    entry = el(
        "input", value=state.typed, placeholder=example, on_input=states.type_text, **WORD_FIELD
    )
    rows = [tiles(word, pattern, spelling.alphabet, "small") for word, pattern in state.topic.rows]
    return [
        el("div", rows, cls="stack tight"),
        el(
            "form",
            field("Count only the words that fit these rows", entry),
            submit_button("Apply"),
            cls="entry",
            on_submit=states.send,
        ),
        pending(reading, "Reading…") if reading else None,
        state.in_solve
        and link_button("Use the rows from Solve", state.in_solve.link(), "quiet small"),
    ]


def _occurring(counts: Counts) -> list[str]:
    return [letter for letter in counts["order"] if counts["counts"][letter]]


def _counts(counts: Counts, spelling: Spelling) -> Node:
    bars = [(spelling.capitals(letter), counts["counts"][letter]) for letter in _occurring(counts)]
    chart = bar_chart("How often each letter occurs, counting repeats within a word", bars)
    return card("Letter counts", chart, data_testid="letter-counts")


def _places(counts: Counts, spelling: Spelling) -> Node:
    """A heat map that is also a table of its figures."""
    places = counts["places"]
    most = max(max(row) for row in places.values())
    rows = [
        el(
            "tr",
            el("th", spelling.capitals(letter), scope="row"),
            [el("td", digits(n), style={"--heat": (n / most) ** 0.7}) for n in places[letter]],
        )
        for letter in _occurring(counts)
    ]
    head = el("tr", el("td"), [el("th", each, scope="col") for each in ORDINALS[: spelling.length]])
    heat = el(
        "table",
        el("thead", head),
        el("tbody", rows),
        cls="openers-heat",
        data_length=spelling.length,
    )
    return card("Letters by place", heat, data_testid="letter-places")


def _commonest(counts: Counts, spelling: Spelling, unfolded: Unfolded) -> Node:
    def group(number: int, found: LetterGroup) -> Node:
        letters, repeats, first = (
            found["letters"],
            found["with_repeats"],
            1 + spelling.length * number,
        )
        span = (
            f"letters {first} to {first + len(letters) - 1}"
            if len(letters) > 1
            else f"letter {first}"
        )
        words = found["words"] or found["nearest"]
        return el(
            "div",
            el(
                "h3",
                spelling.capitals(" ".join(letters)),
                " ",
                el("small", "· " + span, cls="fine"),
            ),
            None
            if found["words"]
            else fine("No word has exactly these letters. These come nearest:"),
            word_chips(letters, words, spelling, unfolded, (), at_first=_EXAMPLES),
            _folded(
                f"{digits(len(repeats))} with a repeated letter", repeats, (), spelling, unfolded
            ),
            cls="stack tight",
        )

    drawn = [group(number, found) for number, found in enumerate(counts["groups"])]
    return card("Words of the commonest letters", drawn, data_testid="letter-groups")


def _folded(
    summary: str,
    words: Sequence[str],
    avoided: Sequence[str],
    spelling: Spelling,
    unfolded: Unfolded,
) -> Node:
    chips = word_chips(summary, words, spelling, unfolded, avoided, at_first=_EXAMPLES)
    return el("details", el("summary", summary), chips) if words else None


def _form(label: str, name: str, text: str, verb: str, action: Action) -> Node:
    shown = " ".join(text.replace(",", " ").split())
    entry = el("input", name=name, cls="word", key=shown, defaultValue=shown, **WORD_FIELD)
    return el("form", field(label, entry), submit_button(verb), cls="entry", on_submit=action)


def _coverage(state: Studying, setting: Setting, spelling: Spelling, ask: Ask) -> Node:
    text, result = state.topic.cover, None
    if text:
        reply = ask(questions.openers.letters.cover(setting, text=text, rows=state.topic.rows))
        result = (
            _covered(reply.answer, spelling, state.unfolded) if reply.answer else pending(reply)
        )
    return card(
        "Coverage",
        fine("How many words share a letter with your guesses, and which share none."),
        _form("One or more words", "cover", text, "Count", states.set_cover),
        el("div", result, cls="stack tight", data_testid="coverage"),
    )


def _covered(report: Coverage, spelling: Spelling, unfolded: Unfolded) -> Node:
    words, covered, missed = report["words"], report["covered"], report["uncovered"]
    bars = [(spelling.capitals(word), report["covered_by"][word]) for word in report["cover"]]
    bars += [("Any", covered)] * (len(bars) > 1)
    none = f"{counted(len(missed), 'word')} {'shares' if len(missed) == 1 else 'share'} none:"
    return [
        el(
            "p",
            f"{digits(covered)} of {counted(words, 'word')} ({percent(covered / words)}) covered.",
            role="status",
        ),
        bar_chart("Words that share a letter", bars, scale=words),
        el("p", none) if missed else None,
        word_chips("missed", missed, spelling, unfolded, report["avoided"]),
    ]


def _breakdown(state: Studying, setting: Setting, spelling: Spelling, ask: Ask) -> Node:
    text, result = state.topic.split, None
    if text:
        reply = ask(questions.openers.letters.split(setting, text=text, rows=state.topic.rows))
        result = _broken_down(reply.answer, state, spelling) if reply.answer else pending(reply)
    return card(
        "Breakdown",
        fine("How a guess sorts the words into groups that it cannot tell apart."),
        _form("A guess", "split", text, "Break down", states.set_split),
        el("div", result, cls="stack tight", data_testid="breakdown"),
    )


def _broken_down(report: Split, state: Studying, spelling: Spelling) -> Node:
    subsets, patterns = report["subsets"], report["patterns"]
    avoided = [word for part in patterns for word in part["avoided"]]

    def by_letters(index: int) -> groups.Group:
        letters = subsets[index]["letters"]
        words = [word for part in patterns if part["letters"] == letters for word in part["words"]]
        return el("b", spelling.capitals(letters)) if letters else "none", sorted(words)

    def by_colours(index: int) -> groups.Group:
        part = patterns[index]
        return tiles(report["guess"], part["pattern"], spelling.alphabet, "tiny"), part["words"]

    return [
        el(
            "h3",
            spelling.capitals(report["guess"]),
            f", by the letters that match: {counted(len(subsets), 'group')}",
        ),
        groups.bars("letters", len(subsets), by_letters, avoided, state, spelling),
        el("h3", f"By colours: {counted(len(patterns), 'group')}"),
        groups.bars("colours", len(patterns), by_colours, avoided, state, spelling),
    ]


def _method(state: Studying, setting: Setting, spelling: Spelling, ask: Ask) -> Node:
    rows = state.topic.rows
    reply = ask(questions.openers.letters.method(setting, rows=rows))
    played, result = reply.answer, None
    if played:
        reply = ask(questions.openers.letters.optimum(setting, rows=rows))
        result = _beside_best(played, reply.answer, spelling, state.unfolded)
    return card(
        "The frequency method",
        el("ol", [el("li", step) for step in _METHOD], cls="openers-steps"),
        el("div", result, cls="stack tight", data_testid="method"),
        pending(reply, "Playing every word…", can_stop=True),
    )


def _beside_best(
    played: Record, best: Record | None, spelling: Spelling, unfolded: Unfolded
) -> Node:
    def figures(play: Record | None) -> list[Node]:
        if not play:
            return ["…"] * 4
        return [
            spelling.capitals(play["guess"]),
            f"{play['mean']:.3f}",
            play["worst"],
            digits(play["losses"]),
        ]

    labels = ("Starts with", "Average guesses", "At worst", "Games lost")
    rows = list(zip(labels, figures(played), figures(best)))  # noqa: B905 (MicroPython)
    title = "Proven best" if best and best.get("proven") else "Best found"
    then = f", then {spelling.capitals(played['then'])}" if played["then"] else ""
    return [
        el("p", f"Here that is {spelling.capitals(played['guess'])}{then}."),
        table([el("span", "Figure", cls="visually-hidden"), "This method", title], rows),
        _folded("The words that it loses", played["lost"], played["avoided"], spelling, unfolded),
    ]
