"""A player at the Play screen of tests/page/driver.py."""

import json

from tests.e2e.playing import challenge as challenge
from tests.e2e.playing import word_of as word_of
from wordle.game import saves

TODAY, MISS = "2026-03-06", "xylyl"
UNLIMITED_LINK = "#play?game=unlimited"


def start(device, link="#play", today=TODAY, engine=False, **settings):
    """Open Play on a device that has seen the help."""
    device.today = today
    device.storage.setdefault(
        "wordpath:settings", saves.encoded({}, {"help_seen": True, **settings})
    )
    return device.open(link, engine)


def guess(page, *words):
    return page.type("".join(word + "\n" for word in words))


def rows(page, board=0):
    return [row for row in page.body.all(testid="board")[board].rows() if row]


def title(page):
    return page.body.one(testid="options").text.strip()


def choose(page, name):
    return page.click(page["options"]).click(name)


def on_day(page, day):
    page.device.today = day
    return page.come_back()


def statistics(page, kind="Daily"):
    """Played, win rate, current streak and longest streak."""
    page.click("Statistics").click(kind)
    figures = " ".join(figure.text for figure in page["statistics"].all("dd"))
    page.click("Close")
    return figures


def stored_games(device):
    batches = [text for name, text in device.storage.items() if ":games-2:" in name]
    return {name: game for text in batches for name, game in saves.decoded(text)[0].items()}


def answers(device, kind):
    """The words of the latest game of the kind with this name."""
    games = stored_games(device)
    return games[max(name for name in games if name.startswith(kind + ":"))].answers


def own_list(words, guesses="", alphabet=None):
    own = {"version": 2, "length": len(words.split()[0]), "alphabet": alphabet}
    own["answers"] = {"name": "mine", "words": words}
    return json.dumps(own | ({"guesses": {"name": "more", "words": guesses}} if guesses else {}))


def import_games(page, *games):
    sentence = page.call("stores.games", "take_import", {game.id: game for game in games})
    page.come_back()
    return sentence
