"""The player's own history, from Settings to the words of Solve."""

import pytest
from playwright.sync_api import expect

# A column of guesses and one of answers, neither of which the headings give away.
TABLE = "day,one,two\n2025-09-30,slate,resod\n2025-10-01,crane,qqqqq"


@pytest.mark.slow
def test_an_import_marks_its_word_as_used_until_it_is_undone(tab):
    page = tab.open("#solve?rows=crate:-y--y,opsin:y-g--").page
    word = page.locator(".words li", has_text="resod")
    message, extent = page.get_by_test_id("history-message"), page.get_by_test_id("history")
    expect(word).to_have_count(1)
    expect(word).not_to_contain_text("used")

    page.click("#open-settings")
    page.get_by_text("Import past answers").click()
    page.get_by_label("Paste past answers").fill(TABLE)
    page.get_by_role("button", name="Add pasted answers").click()
    page.get_by_role("button", name="two").click()
    expect(message).to_contain_text("QQQQQ is not a valid guess. Nothing was imported.")
    tab.pause()
    page.get_by_role("button", name="Import without unknown words").click()
    expect(message).to_contain_text("Added 1 answer and 1 date.")
    expect(extent).to_contain_text("up to 1 October 2025")
    expect(word).to_contain_text("used")

    tab.reload()
    expect(word).to_contain_text("used")
    page.click("#open-settings")
    page.get_by_label("Has this word been the answer?").fill("Resod")
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("history-finding")).to_contain_text("on 30 September 2025")
    page.get_by_role("button", name="Undo the last import").click()
    expect(extent).to_contain_text("up to 29 September 2025")
    expect(word).not_to_contain_text("used")
