"""The group's page: the way in for a chat, the table, and one player's figures."""

from __future__ import annotations

from wordle.game.group import LOST
from wordle.page import questions
from wordle.page.core import dialogs, effects
from wordle.page.core.tree import act, does, el, kept, on_file, on_paste
from wordle.page.parts import controls
from wordle.page.parts.charts import bar_chart, stats, table
from wordle.page.parts.controls import button, icon, icon_button
from wordle.page.parts.layout import badge, card, fine, title_bar
from wordle.page.parts.line_chart import GUESS_TICKS, legend, line_chart
from wordle.page.parts.replies import failure_notice, pending, progress
from wordle.page.phrases import digits, short_date
from wordle.page.review.group import actions
from wordle.page.review.state import GROUP
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.review.state import Grouping
    from wordle.reports.group import Pair, Player, Table

_SPANS = ((7, "Last 7"), (30, "Last 30"), (None, "All"))
_PITCH = "Paste your group's chat, or give its export from WhatsApp or Telegram."
_PRIVACY = "Only names and results are kept, and nothing leaves this device."
_EDGE = "The edge is the guesses saved against the group, on the same puzzles. A loss counts seven."


def group_page(state: Grouping, ask: Ask) -> Node:
    listeners = [on_paste(actions.take_chat), on_file(actions.take_chat), _chooser()]
    if not state.results["results"]:
        return el(
            "section",
            title_bar("Your group", "", None),
            el("h2", "Who is really best?", cls="headline"),
            el("p", _PITCH, cls="muted"),
            _form(),
            _reading(state, ask),
            listeners,
            cls="screen stack",
            key=GROUP,
        )
    reply = ask(questions.group.table(group=state.results, last=state.last))
    report = reply.answer
    add = icon_button("x" if state.is_adding else "plus", "Add a chat", actions.toggle_adding)
    erase = icon_button("trash", "Erase the table", does(dialogs.show, _confirmation))
    return el(
        "section",
        el(
            "div",
            title_bar("Your group", "", None, add, erase),
            _form() if state.is_adding else None,
            _reading(state, ask),
            controls.segmented("Puzzles", _SPANS, state.last, actions.choose_span),
            kept(_standings, report, state.chosen) if report else pending(reply, "Ranking…"),
            listeners,
            cls="stack",
        ),
        el("div", report and [kept(_player, report, state.chosen), _hardest(report)], cls="stack"),
        cls="screen split group",
        key=GROUP,
    )


def _chooser() -> Node:
    return el(
        "input", type="file", hidden=True, data_testid="chat-input", on_change=actions.take_chat
    )


def _form() -> Node:
    """The text stays in its field until it is sent, since a chat is too long to draw again."""
    text = el("textarea", name="chat", rows=4, placeholder="Ann: Wordle 1,856 4/6")
    choose = button("Choose a file", does(effects.choose_file, "[data-testid=chat-input]"))
    return el(
        "form",
        controls.field("The chat's messages", text),
        el("div", choose, controls.submit_button("Read it", "primary"), cls="buttons"),
        fine(_PRIVACY),
        cls="card stack",
        on_submit=actions.take_field,
    )


def _reading(state: Grouping, ask: Ask) -> Node:
    if state.chat:
        reply = ask(questions.inputs.chats.read(), actions.take_results, actions.refuse, state.chat)
        return progress(reply, "Reading the chat…", actions.stop_reading)
    return failure_notice(state.failure) if state.failure else None


def _chosen_in(report: Table, name: str) -> Player:
    return ([each for each in report["players"] if each["name"] == name] or report["players"])[0]


def _standings(report: Table, name: str) -> Node:
    def row(player: Player) -> list[Node]:
        opener = el(
            "button",
            el("small", player["rank"] or "–"),
            el("bdi", player["name"]),
            type="button",
            aria_pressed="true" if player is chosen else "false",
            on_click=act(actions.choose_player, player["name"]),
        )
        edge = "–" if player["edge"] is None else f"{round(player['edge'], 2) or 0.0:+.2f}"
        return [opener, digits(player["played"]), f"{player['mean']:.2f}", el("b", edge)]

    chosen = _chosen_in(report, name)
    rows = [row(player) for player in report["players"]]
    return [
        el("h2", report["verdict"], data_testid="group-verdict"),
        card(
            None, table(("Player", "Games", "Mean", "Edge"), rows, data_testid="group"), fine(_EDGE)
        ),
        button([icon("share"), "Share"], does(effects.share, report["share"]), "primary"),
    ]


def _player(report: Table, chosen: str) -> Node:
    player = _chosen_in(report, chosen)
    name, counts = player["name"], player["distribution"]
    bars = [("X" if score == LOST else score, count) for score, count in enumerate(counts, 1)]
    figures: list[tuple[str, Node]] = [
        ("Games", digits(player["played"])),
        ("Won", digits(player["won"])),
        ("Streak", digits(player["streak"])),
        ("Best streak", digits(player["longest_streak"])),
    ]
    if player["skill"] is not None and player["luck"] is not None:
        figures += [("Skill", round(player["skill"])), ("Luck", round(player["luck"]))]
    meetings = [_meeting(p, name) for p in report["pairs"] if name in p["names"] and p["shared"]]
    return card(
        el("bdi", name),
        stats(*figures),
        bar_chart("Guesses", bars),
        _trend(report, player) if report["spans"][1:] else None,
        table(("Against", "Won–lost", "Margin"), meetings) if meetings else None,
        _names(report, player),
        data_testid="player",
    )


def _trend(report: Table, player: Player) -> Node:
    spans, usual = report["spans"], []
    for index in range(len(spans)):
        means = [mean for each in report["players"] if (mean := each["trend"][index])]
        usual.append(sum(means) / len(means))
    caption = [short_date(spans[0][0]), short_date(spans[-1][1])]
    return [
        el("div", el("b", "Over time"), legend("player", "group"), cls="cluster spread"),
        line_chart("Guesses", GUESS_TICKS, caption, player["trend"], usual),
    ]


def _meeting(pair: Pair, name: str) -> list[Node]:
    side = pair["names"].index(name)
    margin = badge("Too close to call")
    if pair["clear"]:
        text = f"{pair['margin']:.2f} {'behind' if side else 'ahead'}"
        margin = badge(text, "bad" if side else "good")
    score = f"{pair['wins'][side]}–{pair['wins'][1 - side]}"
    return [el("bdi", pair["names"][1 - side]), score, margin]


def _names(report: Table, player: Player) -> Node:
    name = player["name"]
    others = [(each["name"], each["name"]) for each in report["players"] if each is not player]
    choices = [("", "Nobody else")] + others  # noqa: RUF005 (MicroPython)
    also = el("p", "Also posts as " + ", ".join(player["also"]))
    apart = button("Separate", act(actions.separate, name), "small")
    return [
        controls.select("Same player as", choices, "", act(actions.join, name)) if others else None,
        el("div", also, apart, cls="offer") if player["also"] else None,
    ]


def _hardest(report: Table) -> Node:
    rows = [
        (each["title"], f"{each['lost']} of {each['played']}", f"{each['mean']:.2f}")
        for each in report["hardest"]
    ]
    count = badge("of " + counted(report["puzzles"], "puzzle"))
    return card("The hardest", table(("Puzzle", "Lost", "Mean"), rows), aside=count)


def _confirmation(*_: object) -> tuple[str, Node]:
    keep, erase = button("Keep it", does(dialogs.close)), button("Erase", actions.erase, "danger")
    return "Erase the table?", [
        el("p", "Your group's names and results are removed from this browser."),
        el("div", keep, erase, cls="buttons"),
    ]
