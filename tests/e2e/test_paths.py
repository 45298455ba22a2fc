"""What of Paths needs a real browser. tests/page/ has its behaviour."""

from playwright.sync_api import expect

from tests.e2e.harness import DESKTOP

NARROW = {"width": 320, "height": 640}


def test_a_word_is_completed_by_key_or_by_finger(warm):
    page = warm.go("#paths").page
    field = page.get_by_role("combobox", name="Find the way to")
    field.press_sequentially("blin")
    expect(page.get_by_role("option").nth(1)).to_have_text("blink")
    for key in ("ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    warm.axe()
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("path")).to_have_text("SLATE, BACKS, BLINK")
    field.fill("ride")
    page.get_by_role("option", name="rider").click()
    expect(page.get_by_test_id("path")).to_have_text("SLATE, RADIO, RIDER")
    warm.pause()
    page.get_by_test_id("trail").get_by_role("button").first.click()
    expect(page.get_by_test_id("explanation").get_by_role("heading")).to_be_in_viewport()
    warm.axe()


def test_the_table_fits_a_phone_and_next_and_back_keep_the_players_place(warm):
    warm.page.set_viewport_size(NARROW)
    page = warm.go("#paths?show=table").page
    links = page.get_by_test_id("paths-table").get_by_role("link")
    expect(page.get_by_test_id("histogram")).to_contain_text("As the solver plays")
    page.get_by_role("button", name="Next").click()
    expect(page.get_by_text("26 to 50 of")).to_be_attached()
    expect(links.first).to_be_in_viewport()
    assert not warm.scrolls_sideways()
    warm.axe()
    warm.pause()
    links.nth(20).click()
    expect(page.get_by_test_id("trail")).to_be_in_viewport()
    page.go_back()
    expect(links.nth(20)).to_be_focused()
    expect(links.nth(20)).to_be_in_viewport()


def test_the_table_shows_luck_free_paths_before_the_strategy_is_found(warm):
    page = warm.go("#paths?show=table&hard=1&search=haste").page
    expect(page.get_by_test_id("paths-table").get_by_role("cell").first).to_have_text("none")
    expect(page.locator("#view")).to_contain_text("reaches BASTE, CASTE, HASTE, WASTE")
    warm.go("#paths")


def test_the_tree_grows_down_a_phone_and_across_a_desktop(warm):
    warm.page.set_viewport_size(NARROW)
    page = warm.go("#paths?show=tree&rows=slate:-g---").page
    followed, last = page.locator("[aria-current=step]"), page.locator(".last .paths-node").first
    expect(followed).to_contain_text("BUNCO")
    assert last.bounding_box()["y"] > followed.bounding_box()["y"] and not warm.scrolls_sideways()
    warm.axe()
    page.set_viewport_size(DESKTOP)
    parent, child = followed.bounding_box(), last.bounding_box()
    assert child["y"] == parent["y"] and child["x"] > parent["x"] + parent["width"]
