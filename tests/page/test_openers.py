"""Openers with the real engine."""

import pytest


def enter(page, text, label="An opener, or a fixed pair of words"):
    field = page.set(label, text).field(label)
    form = next(form for form in page.top.all("form") if field in form.all())
    return page.fire(form, "submit", {field["name"]: text})


def figures(page, table=0):
    rows = page["opener-figures"].all("tbody")[table].children
    return [[cell.text for cell in row.children] for row in rows]


def test_it_first_says_whether_an_opener_is_good(device):
    page = device.open("#openers?list=original")
    assert page["opener-verdict"].text == "SALET is the top opener"
    assert enter(page, "crane")["opener-verdict"].text == "CRANE is among the best"
    assert "3.43 guesses on average, about as few as SALET. It is number 6 of all" in page.text
    assert page["opener-split"].one(role="img", cls="openers-map").name.startswith("142 groups")
    assert "Entropy is" not in page.text
    enter(page, "adieu")
    assert page["opener-verdict"].text == "ADIEU is fair"
    assert "0.19 more than SALET. It is not among the best 25." in page.text


def test_the_ranking_and_a_comparison(device):
    page = device.open("#openers?list=original").click("Show 20 more")
    places = page["ranking"].one("tbody").children
    assert (len(places), places[0].text) == (25, "1SALET3.4212proven")
    page.click(next(button for button in page["ranking"].all("button") if button.text == "CRANE"))
    assert "has 3 letters" in enter(page, "cat").text
    enter(page, "AROSE then until")
    assert page.link == "#openers?list=original&openers=arose-until,crane"
    assert [row[1][:5] for row in figures(page)] == ["3.737", "3.425", "3.421"]
    page.fire(page["opener-figures"].one("details"), "toggle", True)
    assert [row[1] for row in figures(page, 1)] == ["29", "263", "221"]
    page.click(page.click("CRANE")["opener-split"].all(cls="openers-group")[0])
    assert "built" in page["opener-split"].text
    page.click("Remove CRANE").click(page["options"]).set("Hard mode").click("Close")
    assert "Hard mode rules out a fixed second word" in page.text


def test_commas_part_openers_and_a_misspelt_one_is_offered_valid_words(device):
    page = enter(
        device.open("#openers?list=original"), "adieu, crane, slate, trace, crate, least, stare"
    )
    assert page.toast == "That is 7 openers, but there is room for six."
    enter(page, "adiue, crane, slate")
    assert "Did you mean" in page.text and not page.controls("Make it my opener")
    assert page.click("ADIEU").link.endswith("openers=adieu,crane,slate")
    enter(page.click("Remove ADIEU"), "trace")
    assert [row[0] for row in figures(page)] == ["TRACE", "CRANE", "SLATE", "SALET"]


def test_an_own_opener_serves_solve_and_is_what_the_screen_opens_with(device):
    page = device.open("#openers?list=original&openers=crane").click("Make it my opener")
    assert page.go("#solve")["suggestion"].text == "crane"
    assert page.go("#openers?list=original")["opener-verdict"].text.startswith("CRANE")
    assert page.click("Stop opening with it")["opener-verdict"].text.startswith("SALET")


@pytest.mark.parametrize("link", ["#openers?", "#paths?word=watch&", "#solve?"])
def test_a_link_to_an_own_list_that_this_browser_lacks_says_so(device, link):
    assert device.open(link + "list=own&own=0123abcd").controls("Load a list")


def test_an_own_list_is_ranked_on_request_and_its_removal_leads_back_to_the_default(device):
    page = device.open("#openers")
    page.click(page["options"]).click("Your own list").set("Paste", "bight fight light might")
    page.click("Use pasted words").give_file("Add valid guesses", "flamb").click("Done")
    assert page.click("Find the best 5")["ranking"].all("button")[0].text == "FLAMB"
    page.click(page["options"]).click("Edit list").click("Remove list").click("Done")
    assert page.link == "#openers?list=today"


def test_long_work_can_be_cancelled(device):
    page = device.open("#openers?list=original&openers=salet")
    page.holds_replies = True
    assert (
        page.click("Find its best second word")
        .click("Cancel")
        .controls("Find its best second word")
    )
    page.go("#openers?list=today&hard=1&openers=fuzzy").click("Cancel")
    assert page.click("Resume").controls("Cancel")


def test_an_openers_best_second_word_is_found_on_request(device):
    page = device.open("#openers?list=original&openers=salet").click("Find its best second word")
    assert "The best second word found is CORNI." in page["partner"].text
    assert page.click("Compare the pair").link.endswith("openers=salet-corni,salet")
    assert not page.go("#openers?list=original&hard=1").has("partner")


def test_letters_of_a_position(device):
    page = device.open("#openers?tab=letters&list=dictionary&rows=arose:--y-g&split=until")
    assert page["words-left"].text == "107 words left on the dictionary list"
    assert "Average guesses3.3182.879" in page["method"].text
    assert "counting repeats" in page["letter-counts"].text
    page.click(next(b for b in page["breakdown"].all("button") if b.text.startswith("none")))
    assert "dodge" in page["breakdown"].text
    assert "of 107 words" in enter(page, "until dumpy", "One or more words")["coverage"].text
    assert (
        enter(page, "crane ggggy", "Count only the words")["words-left"].text == "No words to count"
    )
    assert 'no topic called "nothing"' in page.go("#openers?tab=nothing").banners


def test_letters_take_the_rows_from_solve(device):
    page = device.open("#solve?rows=trill:-gggg&list=original")
    page.holds_replies = True
    page.go("#openers?tab=letters").click("Use the rows from Solve").holds_replies = False
    assert page.settle()["words-left"].text == "4 words left on the original list"
    assert not page.controls("Use the rows from Solve")
