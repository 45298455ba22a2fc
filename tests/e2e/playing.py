"""A player at the Play view, for its tests. The clock is theirs to set, and the engine is off."""

import json
from datetime import date, datetime
from pathlib import Path

from playwright.sync_api import expect

from wordle.engine.words.data_files import words_in
from wordle.game.challenge import code_of
from wordle.text import rot13

SAMPLES = Path(__file__).parent.parent / "samples"
MISS = "xylyl"
_MARKS = {"correct": "g", "present": "y", "absent": "-", "typed": "?"}
_READ_ROWS = """(rows) => rows.map((row) =>
  [...row.children].map((tile) => [tile.textContent, tile.dataset.state]))"""


def word_of(day):
    return rot13(words_in("schedule.rot13")[(date.fromisoformat(day) - date(2026, 1, 1)).days])


def challenge(word):
    return "#play?challenge=" + code_of(word)


def start(tab, link="#play", now="2026-03-06T12:00Z", script=None):
    """Open Play for the first time. `script` runs ahead of the page, on every load."""
    tab.without_engine().context.clock.set_fixed_time(datetime.fromisoformat(now))
    if script:
        tab.context.add_init_script(script)
    player = Player(tab, tab.open(link, engine=False).page)
    player.page.keyboard.press("Escape")
    return player.ready()


def storing(entries):
    """A script that fills the storage once."""
    fill = f"Object.assign(localStorage, {json.dumps(entries)}, {{filled: 1}})"
    return f"if (location.protocol == 'http:' && !localStorage.filled) {fill}"


def import_text(player, text):
    file = {"name": "games.json", "mimeType": "application/json", "buffer": text.encode()}
    player.page.get_by_role("dialog").get_by_label("Import").set_input_files(file)


class Player:
    def __init__(self, tab, page):
        self.tab, self.page = tab, page
        self.title, self.ending = (
            page.locator(".play").get_by_test_id("options"),
            page.get_by_test_id("ending"),
        )
        self.toast, self.banners = page.locator("#toast"), page.locator("#banners")

    def ready(self):
        expect(self.title).not_to_be_empty()
        expect(self.page.locator(".play")).to_have_attribute("data-words", "ready")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def second_tab(self, link="#play"):
        page = self.tab.context.new_page()
        page.goto(self.tab.url + link)
        return Player(self.tab, page).ready()

    def guess(self, *words):
        self.page.keyboard.type("".join(word + "\n" for word in words))

    def erase(self):
        for _ in range(5):
            self.page.keyboard.press("Backspace")

    def press(self, name, role="button"):
        self.page.get_by_role(role, name=name, exact=True).click()

    def choose(self, name):
        """Pick a game in the sheet behind the title."""
        self.title.click()
        self.tab.pause()
        self.page.get_by_role("dialog").locator("a, button").filter(has_text=name).first.click()

    def rows(self):
        """The rows that hold letters, as "crane:--y-g", with ? for a tile that is only typed."""
        rows = self.page.get_by_test_id("board").locator(".tiles").evaluate_all(_READ_ROWS)
        return [
            "".join(letter for letter, _ in row) + ":" + "".join(_MARKS.get(s, "") for _, s in row)
            for row in rows
            if row[0][0]
        ]

    def statistics(self, kind="Daily"):
        """Played, win rate, current streak and longest streak."""
        self.press("Statistics")
        self.tab.pause()
        self.page.get_by_role("dialog").get_by_role("button", name=kind).click()
        figures = self.page.get_by_test_id("statistics").locator("dd").all_text_contents()
        self.page.keyboard.press("Escape")
        return " ".join(figures)

    def set_time(self, now):
        self.tab.context.clock.set_fixed_time(datetime.fromisoformat(now))

    def come_back(self, now):
        self.set_time(now)
        self.page.evaluate("dispatchEvent(new Event('focus'))")

    def storage(self):
        return self.page.evaluate("({...localStorage})")
