"""The player's own list is never lost unseen."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.solving import Solve

TWO_LISTS = b'{"spring": ["tulip", "daisy"], "autumn": ["maple", "acorn", "gourd"]}'
REFUSE_THE_LIST = """() => {
  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, value) {
    if (key.endsWith("own-list")) throw new DOMException("", "QuotaExceededError");
    setItem.call(this, key, value);
  };
}"""


def upload(page, label, content):
    file = {"name": "mine.txt", "mimeType": "text/plain", "buffer": content}
    page.get_by_label(label).set_input_files(file)


def test_the_list_is_edited_downloaded_removed_and_told_apart(tab):
    solve, page = Solve(tab.open("#solve")), tab.page
    dialog, field = page.get_by_role("dialog"), page.get_by_label("Or paste the words")

    def press(name):
        tab.pause()
        solve.button(name).click()

    page.get_by_label("Word list").select_option("own")
    field.fill("Apple, grape, lemon")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    page.get_by_label("Word list").select_option("own")
    expect(field).to_have_value("Apple, grape, lemon")
    press("Done")
    expect(solve.part("count")).to_have_text("3")
    first_link = solve.link()

    press("Edit list")
    expect(field).to_have_value("apple grape lemon")
    field.fill("mango")
    press("Use pasted words")
    expect(dialog).to_contain_text("1 answer from")
    dialog.get_by_role("button", name="Undo").click()
    expect(field).to_have_value("apple grape lemon")
    with page.expect_download() as download:
        press("Download")
    assert download.value.path().read_text() == "apple\ngrape\nlemon\n"
    press("Remove list")
    expect(page.get_by_label("Word list")).to_have_value("today")
    tab.pause()
    page.locator("#banners").get_by_role("button", name="Undo").click()
    expect(solve.part("count")).to_have_text("3")
    assert solve.link() == first_link

    press("Edit list")
    upload(page, "Choose a file", TWO_LISTS)
    expect(dialog).to_contain_text("several lists")
    tab.axe()
    press("spring")
    expect(dialog).to_contain_text("2 answers from mine.txt")
    press("Done")
    expect(solve.part("count")).to_have_text("2")

    tab.go(first_link)
    expect(page.locator("#banners")).to_contain_text("The lists differ")
    press("Load a list")
    field.fill("lemon apple grape")
    press("Done")
    expect(solve.part("count")).to_have_text("3")
    expect(page.locator("#banners")).not_to_contain_text("The lists differ")

    page.evaluate(REFUSE_THE_LIST)
    press("Edit list")
    field.fill("peach")
    press("Done")
    expect(dialog).to_contain_text("The list was not saved")
    press("Remove list")  # the one that was not saved, and not the one that was
    expect(solve.part("count")).to_have_text("3")


@pytest.mark.slow
def test_guesses_added_in_one_tab_join_the_list_of_another(tab):
    stored = '{"version": 1, "answers": {"name": "%s", "words": "%s"}}'
    other = tab.context.new_page()
    other.goto(tab.url + "licences.txt")
    put = "(text) => localStorage.setItem('wordpath:own-list', text)"
    other.evaluate(put, stored % ("old", "cigar rebut"))
    solve = Solve(tab.open("#solve?list=own"))
    expect(solve.part("count")).to_have_text("2")
    solve.button("Edit list").click()
    other.evaluate(put, stored % ("new", "apple grape lemon"))
    expect(solve.part("count")).to_have_text("3")
    upload(tab.page, "Add valid guesses", b"flamb")
    expect(tab.page.get_by_role("dialog")).to_contain_text("3 answers from new, and 1 guess")

    dialog, field = tab.page.get_by_role("dialog"), tab.page.get_by_label("Or paste the words")
    field.fill("apple grape lemon melon")
    tab.page.keyboard.press("Escape")  # an edit that is left, and taken up again
    tab.pause()
    solve.button("Edit list").click()
    expect(dialog).to_contain_text("3 answers from new")
    tab.pause()
    solve.button("Use pasted words").click()
    expect(dialog).to_contain_text(re.compile("4 answers from .*, and 1 guess"))

    other.evaluate(put, stored % ("newest", "tulip"))
    expect(solve.part("count")).to_have_text("1")
    field.fill("apple")
    tab.pause()
    solve.button("Use pasted words").click()
    expect(dialog).to_contain_text("Another tab has changed the list")
    expect(dialog).to_contain_text("1 answer from newest")
