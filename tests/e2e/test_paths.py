"""The Paths view, in the built site."""

import csv
import re

import pytest
from playwright.sync_api import expect


def word_field(page):
    return page.get_by_role("combobox", name="Find the way to")


def look_up(page, text):
    word_field(page).fill(text)
    word_field(page).press("Enter")


def link_of(page):
    return page.evaluate("location.hash")


def test_a_word_is_completed_looked_up_and_put_in_the_link(warm):
    page = warm.go("#paths").page
    word_field(page).press_sequentially("blin")
    expect(page.get_by_role("listbox").get_by_role("option").nth(1)).to_have_text("blink")
    for key in ("ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    warm.axe()
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("path")).to_have_text("SLATE, BACKS, BLINK")
    expect(page.get_by_test_id("strategy-path")).to_have_text(re.compile("^SLATE, .*BLINK$"))
    expect(page.get_by_role("listbox")).to_be_hidden()
    assert link_of(page) == "#paths?word=blink"

    word_field(page).fill("ride")
    page.get_by_role("option", name="rider").click()
    expect(page.get_by_test_id("path")).to_have_text("SLATE, RADIO, RIDER")
    page.go_back()
    expect(page.get_by_test_id("path")).to_have_text("SLATE, BACKS, BLINK")
    expect(word_field(page)).to_have_value("blink")


def test_a_late_completion_keeps_the_word_that_was_chosen(warm):
    page = warm.go("#paths").page
    options = page.get_by_role("listbox").get_by_role("option")
    word_field(page).fill("bli")
    expect(options.first).to_have_text("blind")
    word_field(page).evaluate("""(field) => {
      field.value = "blin";
      field.dispatchEvent(new Event("input"));
      field.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown" }));
    }""")
    expect(options.filter(has_not_text="blin")).to_have_count(0)
    expect(options.first).to_have_attribute("aria-selected", "true")


def test_a_step_opens_to_its_explanation(warm):
    page = warm.go("#paths?word=blink").page
    expect(page.get_by_test_id("strategy-path")).to_contain_text("BLINK")
    step = page.get_by_role("region", name="Luck-free").get_by_role("button").first
    step.press("Enter")
    explanation = page.get_by_test_id("explanation")
    expect(step).to_have_attribute("aria-expanded", "true")
    expect(explanation).to_contain_text("SLATE leaves 39 words on the original list")
    expect(explanation.locator(".word-list li")).to_have_count(39)
    letters = explanation.get_by_test_id("letters").locator("li").all_text_contents()
    assert letters[:5] == ["c15", "o15", "u15", "f13", "n13"]
    warm.axe()
    page.set_viewport_size({"width": 320, "height": 640})
    boards = [board.bounding_box() for board in page.locator(".paths-pair.card section").all()]
    assert boards[0]["y"] == boards[1]["y"]
    assert not warm.scrolls_sideways()
    step.click()
    expect(explanation).not_to_contain_text("39 words")


def test_opener_list_and_mode_can_be_changed(warm):
    page = warm.go("#paths?word=haste").page
    page.get_by_role("switch", name="Hard mode").check()
    expect(page.get_by_test_id("path")).to_have_text("No path")
    expect(page.locator("#view")).to_contain_text("Hard mode allows no luck-free path from SLATE")
    expect(page.get_by_test_id("strategy-path")).to_contain_text("HASTE")
    page.get_by_label("Opener").fill("CRANE")
    page.get_by_label("Opener").press("Enter")
    page.get_by_label("Word list").select_option("likely")
    assert link_of(page) == "#paths?word=haste&list=likely&hard=1&opener=crane"
    for board in ("path", "strategy-path"):
        expect(page.get_by_test_id(board)).to_have_text(re.compile("^CRANE, .*HASTE$"))


def test_bad_words_get_a_message_that_names_the_cause(warm):
    page = warm.go("#paths").page
    fault = page.locator("#paths-fault")
    look_up(page, "<b>x")
    expect(fault).to_contain_text('"<b>x" holds "<"')
    look_up(page, "ride")
    expect(fault).to_contain_text("has 4 letters")
    expect(word_field(page)).to_have_value("ride")
    look_up(page, "blimk")
    fault.get_by_role("link", name="BLIMP").click()
    expect(page.get_by_test_id("path")).to_contain_text("BLIMP")
    expect(fault).to_be_hidden()
    look_up(page, "roses")
    expect(page.locator("#view")).to_contain_text("ROSES is not an answer on the original list")
    warm.go("#paths?word=blink&opener=zzzzz")
    expect(fault).to_contain_text("Opener: ZZZZZ is not a valid word")
    expect(page.get_by_label("Opener")).to_have_attribute("aria-invalid", "true")
    expect(page.get_by_test_id("path")).to_be_hidden()


@pytest.mark.parametrize(
    "link", ["show=chart", "page=-1", "sort=length", "list=none", "rows=slate:g"]
)
def test_a_damaged_link_is_set_aside(warm, link):
    page = warm.go("#paths?" + link).page
    expect(page.locator("#banners")).to_contain_text("This link is damaged")
    expect(word_field(page)).to_be_visible()


def test_a_typed_path_is_checked(warm):
    page = warm.go("#paths").page
    page.evaluate("document.body.style.overflowAnchor = 'none'")  # as in Safari
    field, own = page.get_by_label("Your guesses, in order"), page.get_by_test_id("own-path")
    field.fill("slate, bumph, zinco, water, eater")
    field.press("Enter")
    expect(own).to_contain_text("Luck-free, but two longer than it need be.")
    left = own.locator(".paths-left").all_text_contents()
    assert left == ["25 left", "17 left", "11 left", "1 left", "solved"]
    expect(page.get_by_test_id("path")).to_have_text("SLATE, AGREE, EATER")
    expect(page.get_by_test_id("strategy-path")).to_contain_text("EATER")
    expect(own.get_by_text("Luck-free, but two longer")).to_be_in_viewport(ratio=1)
    look_up(page, "slate cater eater")
    expect(own).to_contain_text("Still fitting: HATER, WATER.")
    field.fill("slate eater eater")
    field.press("Enter")
    expect(page.locator("#paths-own-fault")).to_contain_text("EATER wins at guess 2")
    expect(field).to_have_value("slate eater eater")
    page.evaluate("document.body.style.overflowAnchor = ''")


def test_the_table_is_searched_sorted_and_downloaded(warm):
    page = warm.go("#paths").page
    page.get_by_role("link", name="All answers").click()
    histogram, table = page.get_by_test_id("histogram"), page.get_by_test_id("paths-table")
    answers = table.locator("tbody th")
    expect(histogram).to_contain_text("2.9870 guesses a word, 6,915 in all")
    expect(histogram).to_contain_text("3.4246 guesses a word, 7,928 in all")
    assert histogram.locator(".figure").all_text_contents()[:3] == ["1", "28", "2,286"]
    page.get_by_role("button", name="Next").click()
    expect(page.get_by_text("26 to 50 of 2,315 answers")).to_be_visible()
    table.get_by_role("button", name="Luck-free").click()
    expect(answers.first).to_have_text("SLATE")
    table.get_by_role("button", name="Answer").click()
    table.get_by_role("button", name="Answer").click()
    page.get_by_role("searchbox").fill("link")
    expect(answers).to_have_text(["SLINK", "CLINK", "BLINK"])
    assert link_of(page) == "#paths?descending=1&search=link&show=table"
    warm.axe()
    page.set_viewport_size({"width": 320, "height": 640})
    assert not warm.scrolls_sideways()

    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    rows = list(csv.DictReader(download.value.path().read_text().splitlines()))
    assert download.value.suggested_filename == "paths-original-slate.csv"
    assert (len(rows), sum(int(row["luck_free_guesses"]) for row in rows)) == (2315, 6915)
    table.get_by_role("link", name="CLINK").click()
    expect(page.get_by_test_id("path")).to_contain_text("CLINK")


def test_back_returns_to_the_place_in_the_table(warm):
    page = warm.go("#paths?show=table&page=999").page
    expect(page.get_by_text("2,301 to 2,315 of 2,315 answers")).to_be_visible()
    page.get_by_role("button", name="Previous").click()
    expect(page.get_by_text("2,276 to 2,300 of")).to_be_visible()
    assert link_of(page) == "#paths?page=92&show=table"
    link = page.get_by_test_id("paths-table").get_by_role("link").nth(20)
    word = link.text_content()
    link.click()
    expect(page.get_by_test_id("path")).to_contain_text(word)
    expect(page.get_by_role("heading", name="Luck-free")).to_be_in_viewport()
    page.go_back()
    expect(link).to_have_text(word)
    expect(link).to_be_focused()
    expect(link).to_be_in_viewport()


def test_the_table_shows_luck_free_paths_before_the_strategy_is_found(warm):
    page = warm.go("#paths?show=table&hard=1&search=haste").page
    expect(
        page.get_by_test_id("histogram").get_by_role("row").filter(has_text="none").first
    ).to_have_text("none4")
    expect(page.get_by_test_id("paths-table").get_by_role("cell").first).to_have_text("none")
    expect(page.locator("#view")).to_contain_text("reaches BASTE, CASTE, HASTE, WASTE")
    warm.go("#paths")


def test_the_tree_is_explored_and_a_node_opens_in_solve(warm):
    page = warm.go("#paths?show=tree").page
    tree = page.get_by_test_id("tree")
    branches = tree.locator("tbody tr")
    expect(tree.get_by_role("heading")).to_have_text("Open with SLATE")
    expect(branches).to_have_count(20)
    tree.get_by_role("button", name="Show more").click()
    expect(branches).to_have_count(70)
    branch = branches.filter(has=page.locator('a[href*="slate:-g---"]'))
    words, guess, mean = branch.locator("td").all_text_contents()
    assert (words, 3 < float(mean) < 4) == ("39", True)
    branch.get_by_role("link").click()
    expect(tree.get_by_role("heading")).to_have_text(f"Then play {guess.upper()}")
    expect(tree.get_by_role("heading")).to_be_focused()
    warm.axe()
    page.set_viewport_size({"width": 320, "height": 640})
    assert not warm.scrolls_sideways()
    assert tree.locator("table").evaluate("(t) => t.offsetWidth < t.parentElement.clientWidth")
    tree.get_by_role("link", name="Open in Solve").click()
    expect(page.get_by_test_id("suggestion")).to_have_text(guess, ignore_case=True)

    warm.go("#paths?show=tree&rows=crane:-----")
    expect(page.locator("#paths-fault")).to_contain_text("never reaches these rows")
    tree.get_by_role("link", name="Start from the opener").click()
    expect(tree.get_by_role("heading")).to_have_text("Open with SLATE")
    warm.pause()
    tree.get_by_role("link", name="Open in Solve").click()
    expect(page.get_by_test_id("board").locator(".tiles").first).to_have_text("slate")


def test_a_live_search_can_be_cancelled_and_resumed(warm):
    page = warm.go("#paths?show=tree&opener=fuzzy").page
    warm.double_tap(page.get_by_role("button", name="Cancel"))
    warm.pause()
    page.get_by_role("button", name="Resume").click()
    expect(page.get_by_role("progressbar", name=re.compile("Searching"))).to_be_visible()
    warm.go("#paths?word=rider")
    expect(page.get_by_test_id("path")).to_have_text("SLATE, RADIO, RIDER")


def test_an_own_list_without_slate_opens_with_one_of_its_words(tab):
    page = tab.open("#paths?word=watch").page
    page.get_by_label("Word list").select_option("own")
    page.get_by_label("Or paste the words").fill("about batch catch watch")
    page.get_by_role("button", name="Use pasted words").click()
    page.get_by_role("button", name="Done").click()
    expect(page.get_by_test_id("path")).to_have_text("ABOUT, CATCH, WATCH")
    expect(page.get_by_label("Opener")).to_have_value("about")
    assert not tab.scrolls_sideways()
