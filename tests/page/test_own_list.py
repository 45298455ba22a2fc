"""The player's own list is never lost unseen."""

from pathlib import Path

import pytest

SAMPLES = Path(__file__).parents[1] / "samples"
TWO_LISTS = '{"spring": ["tulip", "daisy"], "autumn": ["maple", "acorn", "gourd"]}'
SPANISH = "palabra,veces\nseñor,3\nárbol,40\nsueño,2\nperro,5\nmañana,9\n"
STORED = '{"version": 1, "answers": {"name": "%s", "words": "%s"}}'
KEY = "wordpath:own-list"


def editor(page):
    page.click(page["options"])
    return page.click("Edit list" if page.controls("Edit list") else "Your own list")


def typed(page):
    return page.field("Paste")["value"]


def count(page):
    return int(page["board"].one(cls="beside").one("b").text)


def with_alphabet(page, text, code):
    return editor(page).give_file("Choose a file", text, "mine.csv").set("Alphabet", code)


def test_the_list_is_pasted_edited_downloaded_removed_and_brought_back(device):
    page = editor(device.open("#solve")).set("Paste", "Apple, grape, lemon").click("Close")
    assert typed(editor(page)) == "Apple, grape, lemon"
    assert (count(page.click("Done")), page.dialog) == (3, None)
    link = page.link

    assert typed(editor(page)) == "apple grape lemon"
    assert "1 answer from" in page.set("Paste", "mango").click("Use pasted words").text
    assert typed(page.click("Undo")) == "apple grape lemon"
    assert "3 answers" in page["own-list"].text and "Read 1 word" not in page.text
    assert page.click("Download").downloads == [("wordpath-list.txt", "apple\ngrape\nlemon\n")]

    page.click("Remove list")
    assert "was removed" in page.text and not page.has("own-list") and typed(page) == ""
    assert page.click("Done").link == "#solve"
    editor(page).click("Undo")
    assert "was removed" not in page.text and "3 answers" in page["own-list"].text
    assert page.click("Done").link == link


def test_a_file_of_two_lists_asks_and_a_link_to_another_list_says_so(device):
    device.storage[KEY] = STORED % ("old", "apple grape lemon")
    page = device.open("#solve?list=own")
    link = page.link
    assert "several lists" in editor(page).give_file("Choose a file", TWO_LISTS).text
    assert "2 answers from file.txt" in page.click("spring").text
    assert count(page.click("Done")) == 2
    assert "The lists differ" in page.go(link).reload().text
    page.click("Load a list").set("Paste", "lemon apple grape").click("Done")
    assert (count(page), page.link) == (3, link) and "The lists differ" not in page.text
    del device.storage[KEY]
    assert "this browser has none" in device.open(link).text


def test_a_list_that_the_storage_refuses_serves_and_removing_it_spares_the_stored_one(device):
    device.storage[KEY] = stored = STORED % ("old", "apple grape lemon")
    page = device.open("#solve?list=own")
    device.storage_error = "QuotaExceededError"
    assert "was not saved" in editor(page).set("Paste", "peach").click("Done").text
    assert count(page.click("Remove list").click("Done")) == 3 and device.storage[KEY] == stored


def test_guesses_added_in_one_tab_join_the_list_of_another(device):
    device.storage[KEY] = STORED % ("old", "cigar rebut")
    page = editor(device.open("#solve?list=own"))
    device.storage[KEY] = STORED % ("new", "apple grape lemon")
    page.come_back().give_file("Add valid guesses", "flamb")
    assert "3 answers from new, and 1 guess" in page.text
    page.set("Paste", "apple grape lemon melon").click("Close")
    assert "4 answers from pasted text, and 1 guess" in editor(page).click("Use pasted words").text

    page.set("Paste", "apple")
    device.storage[KEY] = STORED % ("newest", "tulip")
    page.come_back().click("Use pasted words")
    assert "Another tab has changed" in page.text and "1 answer from newest" in page.text
    assert "1 answer from pasted text" in page.click("Use pasted words").text


def test_a_spanish_list_is_solved_and_its_download_keeps_the_alphabet(device):
    page = editor(device.open("#solve")).give_file("Choose a file", SPANISH, "mine.csv")
    assert "The numbers beside the words were not used" in page.text
    assert "4 answers from mine.csv" in page.set("Alphabet", "es").text
    assert len(page.field("Word length").children) == 2
    assert "4 weighted answers" in page.set("Use the numbers as weights").text
    name, text = page.click("Download").downloads[0]
    assert page.click("Done")["suggestion"].text == "arbol"
    page.type("sueñog-yyy\nseñorggggg\n")
    assert page.link.startswith("#solve?rows=sue%C3%B1o:g-yyy,se%C3%B1or:ggggg&list=own")

    editor(page).click("Remove list").give_file("Choose a file", text, name)
    assert typed(page) == "arbol perro señor sueño" and "Which alphabet" not in page.text


def test_the_sample_of_a_download_opens_and_a_newer_one_is_refused(device):
    sample = (SAMPLES / "list-download-v1.json").read_text("utf-8")
    page = editor(device.open("#solve")).give_file("Choose a file", sample)
    assert typed(page) == "arbol señor"
    page.give_file("Choose a file", sample.replace('"version": 1', '"version": 2'))
    assert "newer version" in page.text and typed(page) == "arbol señor"


@pytest.mark.parametrize(("version", "opener"), [(1, "cigar"), (2, "mañana")])
def test_a_stored_list_opens_unchanged(device, version, opener):
    device.storage[KEY] = stored = (SAMPLES / f"own-list-v{version}.json").read_text("utf-8")
    assert device.open("#solve?list=own")["suggestion"].text == opener
    assert device.storage[KEY] == stored


def test_a_damaged_list_says_so_and_can_be_replaced(device):
    device.storage[KEY] = "{"
    page = device.open("#solve?list=own")
    assert "damaged" in page["problem"].text and "damaged" in editor(page).text
    assert count(page.set("Paste", "apple grape").click("Done")) == 2


def test_a_bad_weight_is_named_by_its_line(device):
    page = editor(device.open("#solve"))
    page.give_file("Choose a file", "word,count\napple,5\ngrape,0\nlemon,2\n", "mine.csv")
    assert 'Line 3: "grape" weighs 0' in page.set("Use the numbers as weights").text
    assert "3 answers from mine.csv" in page.text
