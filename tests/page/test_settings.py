"""The pages of Settings."""

import json
from pathlib import Path

import pytest

from wordle.game import saves

SAMPLES = Path(__file__).parents[1] / "samples"
EXPORT = (SAMPLES / "export-v1.json").read_text()
STORED = json.loads((SAMPLES / "storage-v1.json").read_text())
# A column of guesses and one of answers, neither of which the headings give away.
TABLE = "day,one,two\n2025-09-30,slate,resod\n2025-10-01,crane,qqqqq"


def settings(page, name):
    return page.click("Settings").click(name)


def test_back_leads_from_a_page_to_the_first_and_close_leaves_them_all(device):
    page = settings(device.open("#solve", engine=False), "Look")
    assert (page.back().dialog, page.back().dialog, page.link) == ("Settings", None, "#solve")
    assert settings(page, "Look").click("Back").dialog == "Settings"
    assert page.click("Look").click("Close").dialog is None


def test_the_look_is_kept_for_the_first_paint_and_follows_in_other_tabs(device):
    other = settings(device.open("#solve", engine=False), "Look")
    settings(device.open("#solve", engine=False), "Look").set("Dark").set("Colour-blind tiles")
    look = {"version": 1, "view": "solve", "theme": "dark", "contrast": "high"}
    assert json.loads(device.storage["wordpath:look"]) == look
    assert other.field("Colour-blind tiles")["checked"]


def test_the_players_opener_is_checked_and_kept(device):
    page = settings(device.open("#solve", engine=False), "Your opener")
    assert "not in the word list" in page.set("Your first word", "qqqqq").click("Save").text
    assert "starts with ADIEU" in page.set("Your first word", "Adieu ").click("Save").text
    assert page.reload()["suggestion"].text == "adieu"
    settings(page, "Your opener").set("Your first word", "").click("Save")
    assert page.click("Close")["suggestion"].text == "tarse"


def test_an_import_marks_its_word_as_used_until_it_is_undone(device):
    page = device.open("#solve?rows=crate:-y--y,opsin:y-g--")

    def is_used():
        return "used" in next(b for b in page.body.all(cls="chip") if "resod" in b.text).text

    assert not is_used()
    settings(page, "Past answers").click("Import past answers")
    assert "Paste some answers first" in page.click("Add pasted answers").text
    page.set("Paste past answers", TABLE).click("Add pasted answers").click("two")
    assert "QQQQQ is not a valid guess. Nothing was imported." in page["history-message"].text
    assert "Added 1 answer and 1 date." in page.click("Import without unknown words").text
    assert "up to 1 October 2025" in page.click("Back")["history"].text and is_used()

    settings(page.reload(), "Past answers").set("Has this word", "Resod").click("Look up")
    assert is_used() and "on 30 September 2025" in page["history-finding"].text
    assert "up to 29 September 2025" in page.click("Undo the last import")["history"].text
    assert not is_used() and "30 September" not in page["history-finding"].text


def test_a_recorded_answer_is_removed_and_travels_in_an_export(device):
    device.storage["wordpath:history-1-day-2026-02-01"] = "pecan"
    page = settings(device.open("#solve"), "Your data").click("Export")
    page.click("Back").click("Past answers").click("Remove PECAN of 1 February 2026")
    assert "history" not in str(device.storage)
    page.click("Back").click("Your data").give_file("Import", page.downloads[0][1])
    assert "The history gained 1 recorded answer." in page.text


def test_the_first_stored_format_is_exported_whole(device):
    device.storage.update(STORED)
    page = settings(device.open("#solve", engine=False), "Your data").click("Export")
    assert saves.decoded(page.downloads[0][1]) == saves.decoded(EXPORT)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (EXPORT.replace(",", " "), "damaged"),
        ('{"gamesPlayed": 3}', "not a Wordpath save"),
        (EXPORT.replace('"version":1', '"version":99'), "newer version"),
        (EXPORT.replace('"answer":"dread"', '"answer":"🟩🟩🟩🟩🟩"'), 'game 9 has a damaged "ans'),
        (EXPORT + " " * saves.MAX_SIZE, "larger than 4 MB"),
    ],
    ids=["broken", "another app's", "newer", "a damaged game", "too large"],
)
def test_a_bad_file_changes_nothing(device, text, reason):
    page = settings(device.open("#solve", engine=False), "Your data")
    before = dict(device.storage)
    assert reason in page.give_file("Import", text).text and device.storage == before


def test_an_import_merges_once_and_a_second_still_offers_the_players_own_settings(device):
    page = settings(device.open("#solve", engine=False), "Your data")
    assert "Imported 9 games." in page.give_file("Import", EXPORT).text
    assert "your opener: CRANE" in page.text
    assert "already here" in page.give_file("Import", EXPORT).text
    page.click("Keep my settings")
    assert page.module("stores.settings").text("opener") == ""
    assert not page.controls("Keep my settings")


def test_an_import_that_cannot_be_stored_says_so(device):
    page = settings(device.open("#solve", engine=False), "Your data")
    device.storage_error = "QuotaExceededError"
    assert "keep the file" in page.give_file("Import", EXPORT).text


def test_damaged_data_is_set_aside_and_can_be_downloaded(device):
    device.storage["wordpath:settings"] = damaged = STORED["wordpath:settings"][:50]
    page = device.open("#solve", engine=False)
    assert "set aside" in page.banners
    assert settings(page, "Your data").click("Download damaged data").downloads[0][1] == damaged


def test_erasing_asks_first_and_spares_other_sites(device):
    device.storage.update({**STORED, "another-project": "theirs"})
    page = settings(device.open("#solve?rows=crane:--y-g", engine=False), "Your data")
    before = dict(device.storage)
    assert page.click("Erase everything").click("Keep it all").dialog == "Your data"
    assert device.storage == before
    page.click("Erase everything").click("Erase")
    assert (device.storage, page.link) == ({"another-project": "theirs"}, "")
    assert ("reload",) in page.effects
