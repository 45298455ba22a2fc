"""The group's table in Review."""

import json
from pathlib import Path

from wordle.game import group

LINK, KEY = "#review?group=1", "wordpath:group"
SAMPLE = (Path(__file__).parent.parent / "samples/group-v1.json").read_text("utf-8")


def chat(puzzles, **scores):
    return "".join(
        f"[28.01.25, 10:53:53] {name}: Wordle {puzzle} {score}/6\n\nmy secret\n"
        for puzzle in puzzles
        for name, score in scores.items()
    )


def standings(page):
    rows = page["group"].one("tbody").all("tr")
    return [" ".join([row.one("bdi").text, *(cell.text for cell in row.all("td"))]) for row in rows]


def test_a_later_export_adds_to_the_table_and_only_results_are_kept(device):
    page = device.open("#review").click("Your group's table")
    page.give_file(page["chat-input"], chat(range(900, 910), Ann=3, Bob=4).encode())
    page.paste(chat(range(905, 912), Ann=3, Bob=4))
    assert page.toast == "Added 4 results."
    assert standings(page.reload()) == ["Ann 12 3.00 +0.46", "Bob 12 4.00 -0.46"]
    assert "secret" not in json.dumps([device.storage, page.tab_storage])
    page.click("Last 7").reload().click("Share")
    assert (page.link, standings(page)[0]) == (LINK + "&last=7", "Ann 7 3.00 +0.44")
    assert "Ann leads Bob by 1.00" in page.shared[0]
    assert "Ann0–71.00 behind" in page.click("2Bob")["player"].text


def test_several_peoples_shares_lead_from_review_to_the_table(device):
    page = device.open("#review").paste(chat([900, 901], Ann=3))
    assert page.link == "#review" and KEY not in device.storage
    page.paste(chat(range(700, 900), Ann=3, Bob="X"))
    assert (page.link, len(standings(page))) == (LINK, 2)
    assert page.back().field("Your guesses")["value"] == ""


def test_names_are_joined_and_separated_in_every_tab(device):
    page = device.open(LINK).paste(chat([900], Ann=3, Bob=4) + chat([901], Annie=5))
    other = device.open(LINK)
    page.click("–Annie").set("Same player as", "Ann")
    assert standings(other.come_back())[0].startswith("Ann 2 4.00")
    assert len(standings(page.click("Separate"))) == 3


def test_the_table_is_exported_erased_and_imported(device):
    device.storage[KEY] = SAMPLE
    page = device.open(LINK)
    before = standings(page)
    page.click("Settings").click("Your data").click("Export").go(LINK + "&last=7")
    page.click("Erase the table").click("Erase")
    assert KEY not in device.storage and not page.has("group")
    page.click("Settings").click("Your data").give_file("Import", page.downloads[0][1].encode())
    assert "Added 7 results to your group's table." in page.text
    assert json.loads(device.storage[KEY]) == json.loads(SAMPLE)
    assert standings(page.go(LINK + "&last=30")) == before


def test_a_refused_chat_says_why_and_changes_nothing(device):
    device.storage[KEY] = SAMPLE
    page = device.open(LINK)
    assert "no senders" in page.paste("Wordle 900 3/6").text
    page.give_file(page["chat-input"], bytes(group.MAX_CHAT_BYTES + 1))
    assert "without its media" in page.text
    assert "at most 200 names" in page.paste(chat([1], **{f"P{n}": 3 for n in range(199)})).text
    assert device.storage[KEY] == SAMPLE
