"""The Review view."""

import json
from decimal import Decimal

import pytest
from playwright.sync_api import expect

from wordle.game.challenge import code_of

SHARE = "Wordle 1,590 3/6*\n\n⬛🟩⬛⬛⬛\n⬛🟩⬛🟩🟩\n🟩🟩🟩🟩🟩"
LOST = (
    "#review?rows=slate:--yy-,round:-----,batch:-gggg,catch:-gggg,match:-gggg,patch:-gggg"
    "&list=original&answer=watch"
)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def settled(page):
    review = page.get_by_test_id("review")
    expect(review).to_be_visible()  # while the form is checked, it still holds the last review
    expect(review.locator('[data-part="summary"]')).to_contain_text("best play averages")
    expect(review).to_have_attribute("aria-busy", "false")
    return review


@pytest.fixture
def form(warm):
    page = warm.go("#review?list=likely").page
    if button(page, "Start again").is_visible():
        button(page, "Start again").click()
    page.get_by_label("The answer").fill("")
    page.locator("[data-part=figures]").evaluate("details => details.open = false")
    return page


def submit(page, text):
    page.get_by_label("Your guesses").fill(text)
    button(page, "Review").click()


def test_typed_guesses_get_the_commands_figures(form, cli):
    submit(form, "Slate crony\nBLINK")
    review = settled(form)
    report = json.loads(cli("review", "slate crony blink", "--list", "likely", "--json").out)
    for card, turn in zip(review.get_by_test_id("turn").all(), report["turns"], strict=True):
        expect(card.locator("[data-figure=best]")).to_have_text(turn["best"])
        expect(card.locator("[data-figure=loss]")).to_contain_text(f"{turn['loss']:.2f}")
        expect(card.locator("[data-figure=luck]")).to_contain_text(f"{abs(turn['luck']):.2f}")
    expect(review.get_by_test_id("skill")).to_have_text(str(report["skill"]))
    expect(review.get_by_test_id("luck-score")).to_have_text(str(report["luck_score"]))
    expect(review.get_by_test_id("review-sentence")).to_have_text(report["sentence"])
    assert "*" not in review.inner_text() and "loss" not in review.inner_text().lower()
    expect(review.locator("[data-figure=par]")).to_have_text("3.55")
    for way, key in ("engine", "engine"), ("luck-free", "luck_free"):
        shown = review.locator(f"[data-way={way}] .tiles")
        expect(shown).to_have_text([guess for guess, _ in report[key]])
    second = review.get_by_test_id("turn").nth(1)
    expect(second).to_contain_text("CRONY ignored a clue")
    expect(second.locator(".review-bars .came")).to_have_count(1)
    second.get_by_text("still fitted").last.click()
    expect(second.locator(".words li")).to_have_text(report["turns"][1]["words"])
    assert "blink" not in form.url and "cipher=rot13" in form.url
    button(form, "Edit").click()
    expect(form.get_by_label("Your guesses")).to_have_value("slate\ncrony\nblink")
    form.go_back()
    settled(form)


def test_a_plain_share_asks_for_its_words_and_names_a_wrong_row(form, warm):
    submit(form, SHARE)
    expect(form.get_by_label("Word of row 1")).to_be_focused()
    form.keyboard.type("slatecronyblink\n")
    expect(form.locator("#review-error")).to_contain_text("Row 2 (CRONY) shows")
    expect(form.locator("#review-error .tiles").first).to_have_accessible_name(
        "absent, correct, absent, correct, correct"
    )
    expect(form.locator("#review-error")).not_to_contain_text("-g")
    expect(form.get_by_label("Word of row 2")).to_be_focused()
    warm.axe()
    form.get_by_label("Word of row 2").fill("clunk")
    form.keyboard.press("Enter")
    expect(settled(form).get_by_label("Hard mode")).to_be_checked()


def test_a_refusal_is_text_and_loses_nothing(form):
    submit(form, "slate <img")
    expect(form.locator("#review-error")).to_contain_text('Row 2: "<img" holds "<"')
    expect(form.get_by_label("Your guesses")).to_have_value("slate <img")


def test_a_link_warns_first_and_a_lost_game_is_reviewed(warm):
    page = warm.go(LOST).page
    expect(page.get_by_role("heading", name="This review shows the answer")).to_be_visible()
    page.get_by_role("link", name="Paths", exact=True).click()
    page.get_by_role("link", name="Review", exact=True).click()
    expect(button(page, "Show the review")).to_be_visible()
    assert "atch" not in page.locator("#view").inner_text().lower()
    button(page, "Show the review").click()
    review = settled(page)
    expect(review).to_contain_text("the answer was WATCH")
    expect(review.locator(".notice.error")).to_contain_text("MATCH gave up a sure win")
    review.get_by_text("All 9 sets of colours").click()
    page.set_viewport_size({"width": 320, "height": 640})
    assert not warm.scrolls_sideways()
    warm.axe()
    review.get_by_label("Hard mode").click()
    expect(page.locator("#review-error")).to_contain_text("Row 2 (ROUND) breaks hard mode")
    expect(page.get_by_label("The answer")).to_have_value("watch")


def test_an_assumed_answer_is_named_and_denied_and_the_lost_game_adds_up(form, warm):
    form.get_by_label("Word list").first.select_option("original")
    submit(form, "slate batch catch hatch match patch")
    review = settled(form)
    assumption = review.get_by_text("Your last guess, PATCH, was taken as the answer.")
    expect(assumption).to_be_visible()
    expect(review.locator("[data-figure=remaining]")).to_have_count(0)
    button(form, "It was not").click()
    expect(form.get_by_label("The answer")).to_be_focused()
    form.go_back()
    expect(assumption).to_be_visible()
    warm.pause()
    button(form, "It was not").click()
    form.keyboard.type("watch\n")
    expect(review).to_contain_text("Not solved: the answer was WATCH")
    expect(assumption).to_be_hidden()
    shown = settled(form).locator("[data-part=totals] dd").all_text_contents()
    played, to_go, par, loss, luck = (Decimal(s.split("*")[0].replace("−", "-")) for s in shown)
    assert played + to_go == par + loss - luck > 6


def test_a_remark_after_a_share_is_no_guess(form):
    submit(form, SHARE + "\nTough today")
    expect(form.get_by_label("Word of row 1")).to_be_focused()
    expect(form.get_by_label("Word of row 3")).to_have_value("")
    button(form, "Start again").click()


def test_a_deeper_search_can_be_cancelled_and_keeps_the_figures(form):
    submit(form, "fuzzy blink")  # an opener that the book lacks
    loss = settled(form).locator("[data-figure=loss]").first.text_content()
    form.locator("[data-part=figures]").evaluate("details => details.open = true")
    button(form, "Search deeper").click()
    button(form, "Cancel").click()
    expect(settled(form).locator("[data-figure=loss]").first).to_have_text(loss)
    expect(button(form, "Search deeper")).to_be_visible()


def test_a_par_that_is_not_proven_has_a_star(warm):
    page = warm.go("#review?rows=tarse:ggggg&list=likely&hard=1").page
    button(page, "Show the review").click()
    review = settled(page)
    expect(review.locator("[data-figure=par]")).to_contain_text("3.68*")
    expect(review).to_contain_text("not proven")


def test_a_game_finished_in_solve_is_one_tap_away(warm):
    page = warm.go("#solve?rows=slate:-g---,blimp:ggg--,blink:ggggg&list=original").page
    page.locator("#view").get_by_role("link", name="Review").click()
    expect(settled(page).get_by_role("heading", name="BLINK in 3 guesses")).to_be_visible()


def test_a_damaged_link_gives_a_message_and_the_form(warm):
    page = warm.go("#review?rows=slate:-g---&answer=blinks").page
    expect(page.locator("#banners")).to_contain_text("has 6 letters")
    expect(button(page, "Review")).to_be_visible()


def test_ones_own_game_needs_no_warning_but_its_link_warns_a_friend(new_tab):
    own = new_tab(permissions=["clipboard-read", "clipboard-write"]).without_engine()
    page = own.open("#play?challenge=" + code_of("blink"), engine=False).page
    page.keyboard.press("Escape")
    page.keyboard.type("blink\n")
    page.locator("#view").get_by_role("link", name="Review").click()
    expect(page.get_by_test_id("review")).to_be_visible()
    own.reload(engine=False)
    button(page, "Copy link").click()
    expect(page.locator("#toast")).to_contain_text("Copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == own.url + "#review?rows=oyvax:ggggg&list=likely&cipher=rot13"
    friend = new_tab().without_engine().open(link.removeprefix(own.url), engine=False)
    friend.axe()
    button(friend.page, "Show the review").click()
    expect(friend.page.locator("[data-way=game]")).to_contain_text("blink")
