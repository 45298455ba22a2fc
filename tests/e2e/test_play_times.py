"""A past Times puzzle, from the import of its date to its review and an export."""

import json

from playwright.sync_api import expect

from tests.e2e.playing import SAMPLES, Player, import_text, start, storing
from wordle.game import saves

TODAY = "2026-03-06T12:00Z"
ANSWERS = "2026-03-01 heron\n2026-03-02 watch\n2026-03-03 blink\n2026-03-06 crane"
STORED = json.loads((SAMPLES / "storage-v2.json").read_text())
COUNT_REQUESTS = """if (navigator.storage) navigator.storage.persist =
  async () => { window.asked = (window.asked ?? 0) + 1; return false }"""


def test_a_times_puzzle_is_played_apart_from_the_streak_and_reviewed(tab, new_tab):
    tab.context.clock.set_fixed_time(TODAY)
    tab.context.add_init_script(storing(STORED) + ";" + COUNT_REQUESTS)
    page = tab.open("#play").page
    player, dialog = Player(tab, page).ready(), page.get_by_role("dialog").last
    before = player.statistics()

    player.press("Archive")
    player.press("The Times'")
    expect(dialog).to_contain_text("none to play yet")
    tab.pause()
    player.press("Add past answers")
    dialog.get_by_label("Paste past answers").fill(ANSWERS)
    assert page.evaluate("window.asked") is None
    player.press("Add pasted answers")
    expect(dialog).to_contain_text("Undo the last import")
    assert page.evaluate("window.asked") == 1
    page.keyboard.press("Escape")
    expect(dialog.get_by_role("link")).to_have_count(3)
    for typed, reason in (
        ("1721", "has not ended"),
        ("1,700", "lacks the Times' puzzle 1,700"),
        ("14 February 2026 (no. 1,701)", "lacks the Times' puzzle 1,701"),
    ):
        dialog.get_by_label("Date or number").fill(typed)
        dialog.get_by_role("button", name="Play").click()
        expect(dialog).to_contain_text(reason)
    tab.go("#play?times=1700")
    expect(player.banners).to_contain_text("lacks the Times' puzzle 1,700, of 13 February 2026")

    player.press("Archive")
    player.press("The Times'")
    dialog.get_by_role("link", name="2 March 2026").click()
    expect(player.title).to_have_text("Times puzzle 1,717")
    player.guess("tarse")
    expect(page.locator(".board .tile").first).to_have_attribute("data-state", "present")
    page.get_by_role("button", name="Hint").click()
    expect(page.get_by_test_id("hints")).to_contain_text("words")
    assert "watch" not in (page.url + page.locator("#view").inner_html()).lower()

    tab.without_engine()
    assert player.reload().rows() == ["tarse:yg---"]
    player.guess("watch")
    expect(player.ending).to_contain_text("WATCH in 2/6")
    assert player.statistics() == before
    expect(page.locator("html")).not_to_have_attribute("data-engine", "ready")
    tab.context.unroute("**/start_engine.py")

    player.ending.get_by_role("link", name="Review").click()
    assert "day=2026-03-02" in page.url and "list=today" in page.url
    expect(page.get_by_test_id("journal-status")).to_contain_text("In your journal")

    player.press("Settings")
    with page.expect_download() as download:
        player.press("Export")
    exported = download.value.path().read_text()
    assert tuple(saves.decoded_export(exported)[2]) == saves.PARTS
    other = start(new_tab())
    other.press("Settings")
    import_text(other, exported)
    note = other.page.locator("[data-part=backup-note]")
    for text in ("Imported 10 games.", "1 imported list", "journal"):
        expect(note).to_contain_text(text)
    stored = other.storage()
    import_text(other, exported)
    expect(note).to_contain_text("already here")
    expect(note).not_to_contain_text("gained")
    assert other.storage() == stored
