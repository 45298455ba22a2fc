"""The released links, as the manual gives them. People keep them: only add to this."""

import re

from playwright.sync_api import expect

SUGGESTION = "[data-testid=suggestion][aria-busy=false]"
PATH = "[data-testid=path]"
FIGURES = "[data-testid=opener-figures]"
VIEW = "main"
MARKS = {"correct": "g", "present": "y", "absent": "-"}

# A link, where to look, and patterns for the words that must show there.
LINKS = [
    ("#solve?rows=crate:-y--y,opsin:y-g--&list=original&other=1", SUGGESTION, ["LOSER"]),
    ("#solve?list=likely", SUGGESTION, ["TARSE"]),
    ("#solve?rows=trill:-gggg&list=original&hard=1", SUGGESTION, ["DRILL"]),
    ("#solve?rows=slate:-g---,kombu:y--y-&list=original&hard=1", VIEW, ["BLINK", "breaks hard"]),
    ("#solve?rows=trill:-gggg&list=original&hard=1&max=3", VIEW, ["wins 50%"]),
    ("#paths?word=rider", PATH, ["SLATE, RADIO, RIDER"]),
    ("#paths?word=blink&list=likely&hard=1&opener=crane", PATH, ["CRANE, BLANK, BLINK"]),
    ("#paths?path=slate,water,eater", VIEW, ["SLATE, WATER, EATER", "Lucky", "CATER"]),
    ("#paths?show=table&search=ight", VIEW, ["EIGHT.*FIGHT.*LIGHT.*MIGHT", "6,915"]),
    ("#paths?show=table&search=ight&sort=strategy&descending=1", VIEW, ["MIGHT.*EIGHT"]),
    ("#paths?show=table&search=slat&sort=luck-free&descending=1", VIEW, ["1 SLATE"]),
    ("#paths?show=tree&rows=slate:-g---", VIEW, ["BUNCO", "BLIMP"]),
    ("#review?example=1", VIEW, ["WATCH in four"]),
    (
        "#openers?list=original&openers=crane,arose-until",
        FIGURES,
        [r"CRANE.*AROSE.*UNTIL.*SALET", r"3\.425.*3\.737.*3\.421"],
    ),
    ("#openers?list=original&openers=salet&hard=1", FIGURES, [r"SALET.*3\.5\d\d"]),
    (
        "#openers?tab=letters&list=original&rows=trill:-gggg&cover=dumpy,gecko&split=fudge",
        VIEW,
        ["4 words left", "3 of 4", "FRILL", "FUDGE"],
    ),
]
# Each of these first asks whether to show the answer.
REVIEWS = [
    ("#review?rows=slate:-g---,crony:---g-&list=original&hard=1&answer=blink", "breaks hard mode"),
    (
        "#review?rows=salet:--y--,courd:-----&list=original&answer=blink",
        "Original answers.*BLINK.* left",
    ),
    ("#review?rows=gnefr:-----,pyhax:-g-gg,oyvax:ggggg&list=likely&cipher=rot13", "BLINK in three"),
]
GAMES = [
    ("#play?day=2026-03-01", "No. 60"),
    ("#play?game=unlimited", "Unlimited"),
    ("#play?challenge=1fcd185429f", "Challenge"),
]


def shows(page, where, *patterns):
    for pattern in patterns:
        expect(page.locator(where)).to_contain_text(re.compile(pattern, re.S), use_inner_text=True)


def colours(page):
    tiles = page.get_by_test_id("board").locator("[data-state]")
    states = tiles.evaluate_all("(tiles) => tiles.map((tile) => tile.dataset.state)")
    return "".join(MARKS.get(state, "") for state in states)


def test_the_links_of_solve_paths_review_and_openers(warm):
    for link, where, patterns in LINKS:
        shows(warm.go(link).page, where, *patterns)
    for link, words in REVIEWS:
        warm.go(link).pause()
        warm.page.get_by_role("button", name="Show the review").click()
        shows(warm.page, VIEW, words)
    shows(warm.go(LINKS[0][0]).page, SUGGESTION, "LOSER")
    assert colours(warm.page).startswith("-y--y" + "y-g--")


def test_the_links_of_play(tab):
    """In a tab of its own, since these links store games."""
    page = tab.without_engine().open("#play", engine=False).page
    page.keyboard.press("Escape")
    shows(page, VIEW, r"No\. \d+")
    for link, words in GAMES:
        shows(tab.go(link).page, VIEW, words)
    page.keyboard.type("fjord\n")
    expect(page.get_by_test_id("board").locator("[data-state=correct]")).to_have_count(5)
