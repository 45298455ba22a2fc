import re

import pytest
from playwright.sync_api import expect

RHYMES = "BIGHT;FIGHT;LIGHT;MIGHT"


def figures(page, label):
    return page.get_by_test_id("opener-figures").get_by_role("row").filter(has_text=label)


def upload(page, label, content):
    file = {"name": "<b>mine.txt", "mimeType": "text/plain", "buffer": content}
    page.get_by_label(label).set_input_files(file)


def test_the_ranking_and_a_comparison(warm):
    page = warm.go("#openers?list=original").page
    ranking = page.get_by_test_id("ranking")
    expect(ranking.get_by_role("row").nth(1)).to_have_text(re.compile(r"1salet\s*3.4212\s*proven"))
    expect(ranking.get_by_role("button")).to_have_count(25)
    ranking.get_by_role("button", name="crane").click()
    field = page.get_by_label("An opener, or a fixed pair")
    field.fill("cat")
    field.press("Enter")
    expect(page.locator("#openers-fault")).to_contain_text("has 3 letters")
    field.fill("AROSE then until")
    field.press("Enter")
    expect(figures(page, "Average").locator("b")).to_have_text(["3.737", "3.425", "3.421"])
    expect(figures(page, "Largest").get_by_role("cell")).to_have_text(["29", "263", "221"])
    assert page.url.endswith("#openers?list=original&openers=arose-until,crane")
    crane = page.get_by_role("region", name="CRANE")
    expect(crane.get_by_role("img")).to_have_accessible_name(re.compile("142 buckets"))
    crane.get_by_text("and their words").click()
    crane.locator(".openers-bucket summary").first.click()
    expect(crane.get_by_text("built", exact=True)).to_be_visible()
    page.set_viewport_size({"width": 320, "height": 640})
    assert not warm.scrolls_sideways()
    warm.axe()
    page.get_by_role("button", name="Remove CRANE").click()
    expect(crane).to_have_count(0)
    page.get_by_label("Hard mode").check()
    expect(page.get_by_text("Hard mode rules out a fixed second word")).to_be_visible()


def test_commas_part_openers_and_a_misspelt_one_is_offered_valid_words(warm):
    page = warm.go("#openers?list=original").page
    page.set_viewport_size({"width": 320, "height": 640})
    field, table = page.get_by_label("An opener, or a fixed"), page.get_by_test_id("opener-figures")
    field.fill("adieu, crane, slate, trace, crate, least, stare")
    field.press("Enter")
    expect(page.locator("#openers-fault")).to_have_text(
        "That is 7 openers, but there is room for six."
    )
    field.fill("adiue, crane, slate")
    field.press("Enter")
    card = page.get_by_role("region", name="ADIUE")
    expect(card).to_contain_text("Did you mean")
    expect(card.get_by_role("button", name="Make it my opener")).to_be_hidden()
    card.get_by_role("button", name="adieu").click()
    assert page.url.endswith("openers=adieu,crane,slate")
    card = page.get_by_role("region", name="ADIEU")
    expect(card.get_by_role("button", name="Make it my opener")).to_be_visible()
    page.get_by_role("button", name="Remove ADIEU").click()
    field.fill("trace")
    field.press("Enter")
    expect(table.get_by_role("columnheader")).to_have_text(["TRACE", "CRANE", "SLATE", "SALET"])
    assert table.evaluate("(table) => table.scrollWidth <= table.clientWidth")


def test_a_link_to_an_own_list_that_this_browser_lacks_says_so(warm):
    page = warm.page
    for link in ("#openers?", "#paths?word=watch&", "#review?", "#review?rows=about:ggggg&"):
        warm.go(link + "list=own&own=0123abcd")
        expect(page.locator("#banners").get_by_role("button", name="Load a list")).to_be_visible()
    warm.go("#review?list=likely")


def test_long_work_can_be_cancelled(warm):
    page = warm.go("#openers?list=today&hard=1&openers=fuzzy").page
    expect(page.get_by_text("Searching after FUZZY")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("button", name="Resume")).to_be_focused()
    warm.pause()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Cancel")).to_be_focused()
    warm.pause()
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Find the best 5").click()
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("button", name="Find the best 5")).to_be_focused()


def test_letters_of_a_position(warm):
    page = warm.go("#openers?tab=letters&list=dictionary&rows=arose:--y-g&split=until").page
    expect(page.get_by_test_id("words-left")).to_have_text("107 words left on the dictionary list")
    expect(page.get_by_test_id("method")).to_contain_text("Average guesses3.3182.879")
    breakdown = page.get_by_test_id("breakdown")
    breakdown.locator("summary").filter(has_text="none").click()
    expect(breakdown.get_by_text("dodge")).to_be_visible()
    page.get_by_label("One or more words").fill("until dumpy")
    page.get_by_role("button", name="Count").click()
    expect(page.get_by_test_id("coverage")).to_contain_text("of 107 words")
    page.set_viewport_size({"width": 320, "height": 640})
    assert not warm.scrolls_sideways()
    warm.axe()
    rows = page.get_by_label("Only the words left")
    rows.fill("crane ggggy")
    rows.press("Enter")
    expect(page.get_by_test_id("words-left")).to_have_text("No words to count")
    rows.fill("")
    rows.press("Enter")
    expect(page.get_by_test_id("letter-counts").get_by_role("row").first).to_have_text("S5,831")
    expect(page.get_by_test_id("letter-places")).to_contain_text("3,438")
    warm.go("#openers?tab=nothing")
    expect(page.get_by_role("alert")).to_contain_text('no topic called "nothing"')


@pytest.mark.slow
def test_an_own_list_and_an_own_opener_serve_solve_after_a_reload(tab):
    page = tab.open("#solve?list=original").page
    suggestion, dialog = page.get_by_test_id("suggestion"), page.get_by_role("dialog")
    page.get_by_label("Word list").select_option("own")
    page.get_by_label("Or paste the words").fill("crane, slate")
    page.get_by_role("button", name="Use pasted words").click()
    expect(page.get_by_test_id("own-list")).to_contain_text("2 answers from pasted text")
    page.get_by_role("button", name="Done").click()
    expect(suggestion).to_have_text(re.compile("crane|slate", re.I))

    page.get_by_role("button", name="Edit list").click()
    upload(page, "Choose a file", bytes(range(256)))
    expect(dialog).to_contain_text(
        "The file is not text: save it as UTF-8. Your list is unchanged."
    )
    upload(page, "Choose a file", f"Words\n{RHYMES};CAT".encode("utf-16"))
    expect(dialog).to_contain_text("Read 4 words. Skipped 2 lines or entries")
    expect(dialog).to_contain_text("4 answers from <b>mine.txt")
    upload(page, "Add valid guesses", b"flamb")
    expect(dialog).to_contain_text("and 1 guess from")
    tab.axe()
    page.keyboard.press("Escape")
    expect(suggestion).to_have_text(re.compile("flamb", re.I))

    tab.go("#openers?list=own&own=0123abcd")
    expect(page.locator("#banners")).to_contain_text("The lists differ")
    tab.go("#openers?list=own&openers=might")
    page.get_by_role("button", name="Find the best 5").click()
    expect(page.get_by_test_id("ranking").get_by_role("button").first).to_have_text("flamb")
    card = page.get_by_role("region", name="MIGHT")
    card.get_by_role("button", name="Make it my opener").click()
    card.get_by_role("link", name="Open in Solve").click()
    tab.reload()
    expect(suggestion).to_have_text(re.compile("might", re.I))
    expect(page.get_by_label("Word list")).to_have_value("own")

    tab.go("#review?list=own")
    page.get_by_label("Your guesses").fill("bight might")
    page.get_by_role("button", name="Review", exact=True).click()
    expect(page.locator("[data-figure=left]").first).to_have_text("4 → 3")
    assert re.search("&own=[0-9a-f]{8}", page.url)

    page.get_by_role("button", name="Edit list").click()
    tab.pause()
    page.get_by_role("button", name="Remove list").click()
    expect(page.get_by_role("combobox", name="Word list")).to_have_value("today")
    tab.go("#openers")  # which starts from the list that Solve remembers
    expect(page.get_by_label("Word list")).to_have_value("today")
    assert page.evaluate("localStorage.getItem('wordpath:own-list')") is None


def test_an_opener_s_best_second_word_is_found_on_request(warm):
    page = warm.go("#openers?list=original&openers=salet").page
    partner = page.get_by_role("region", name="SALET").get_by_test_id("partner")
    offer = partner.get_by_role("button", name="Find its best second word")
    offer.press("Enter")
    partner.get_by_role("button", name="Cancel").click()
    expect(offer).to_be_focused()
    warm.pause()
    offer.press("Enter")
    expect(partner).to_contain_text("The best second word found is CORNI.")
    partner.get_by_role("button", name="Compare the pair").click()
    assert page.url.endswith("openers=salet-corni,salet")
    page.get_by_label("Hard mode").check()
    expect(page.get_by_role("button", name="Make it my opener").first).to_be_visible()
    expect(page.get_by_test_id("partner")).to_have_count(0)
