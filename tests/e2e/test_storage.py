"""Nothing is lost: old formats, two tabs, faulty storage, export and import."""

import json

from playwright.sync_api import expect

from tests.e2e.playing import MISS, SAMPLES, challenge, import_text, start, storing, word_of
from wordle.game import saves

WORD = word_of("2026-03-06")
EXPORT = (SAMPLES / "export-v1.json").read_text()
STORED = json.loads((SAMPLES / "storage-v1.json").read_text())
MARCH = "localStorage['wordpath:games-2:daily:2026-03']"
# The summary goes first, since the page would give it up to make room for a few guesses.
_FILL_STORAGE = """() => {
  localStorage.removeItem("wordpath:games-summary-1:daily:2026");
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem("filler" + n++, "x".repeat(size)) } catch { size >>= 1 }
  }
}"""


def open_data(player):
    player.press("Settings")
    player.tab.pause()
    player.page.get_by_role("button", name="Your data").click()
    player.tab.pause()


def downloaded(player, button):
    with player.page.expect_download() as download:
        player.press(button)
    return download.value.path().read_text()


def test_the_first_stored_format_still_opens(tab):
    player = start(tab, script=storing(STORED))
    assert player.rows() == ["bobby:yyg--"], "the stored answer colours it, not the schedule's"
    assert (player.statistics(), player.statistics("Unlimited")) == ("5 80% 1 3", "2 50% 1 1")
    expect(player.page.locator("html")).to_have_attribute("data-contrast", "high")
    open_data(player)
    assert saves.decoded(downloaded(player, "Export")) == saves.decoded(EXPORT)


def test_import_merges_once_and_a_bad_file_changes_nothing(tab):
    player = start(tab, now="2026-03-04T12:00Z")
    player.guess(word_of("2026-03-04"))
    open_data(player)
    dialog, before = player.page.get_by_role("dialog").last, player.storage()
    assert all(key.startswith("wordpath:") for key in before)
    refusals = {
        EXPORT.replace(",", " "): "damaged",  # which MicroPython's own reader would accept
        '{"gamesPlayed": 3}': "not a Wordpath save",
        EXPORT.replace('"version":1', '"version":99'): "newer version",
        EXPORT.replace(
            '"answer":"dread"', '"answer":"🟩🟩🟩🟩🟩"'
        ): 'game 9 has a damaged "answer"',
    }
    for text, reason in refusals.items():
        import_text(player, text)
        expect(dialog).to_contain_text(reason)
        assert player.storage() == before
    for summary in ("Imported 9 games.", "already here"):
        import_text(player, EXPORT)
        expect(dialog).to_contain_text(summary)
    assert saves.decoded(player.storage()["wordpath:settings"])[1]["opener"] == "crane"
    assert player.reload().statistics() == "6 83% 5 5"


def test_two_tabs_keep_each_others_results(tab):
    first = start(tab)
    second = first.second_tab()
    first.guess(MISS)
    expect(second.page.get_by_test_id("board")).to_contain_text(MISS)
    second.guess(WORD)
    expect(first.ending).to_contain_text("2/6")
    tab.go(challenge("heron"))
    first.guess("heron")
    second.press("How to play")
    tab.pause()
    second.page.get_by_label("Colour-blind tiles").check()
    expect(first.page.locator("html")).to_have_attribute("data-contrast", "high")
    # A write that raced with the first tab's, and so lacks its games.
    second.page.goto(tab.url + "licences.txt")
    second.page.evaluate(f"text => {{ {MARCH} = text }}", saves.encoded({}, {}))
    first.page.wait_for_function(f"{MARCH}.includes('{WORD}')")
    # A move in a tab of the first release, which keeps every game in one entry.
    second.page.evaluate("text => { localStorage['wordpath:games'] = text }", EXPORT)
    first.page.wait_for_function("!localStorage['wordpath:games']")
    assert first.reload().statistics("Unlimited") == "2 50% 1 1"
    assert first.statistics() == "6 83% 2 3"
    assert first.rows() == ["heron:ggggg"]


def test_damaged_data_is_set_aside_and_newer_data_left_alone(tab):
    damaged = STORED["wordpath:games"][:150]
    newer = STORED["wordpath:settings"].replace('"version":1', '"version":99')
    entries = {"wordpath:games": damaged, "wordpath:settings": newer, "wordpath:look": "{"}
    player = start(tab, script=storing(entries))
    expect(player.banners).to_contain_text("set aside")
    expect(player.banners).to_contain_text("newer version")
    player.guess(WORD)
    player.reload().page.keyboard.press("Escape")
    assert player.statistics() == "1 100% 1 1"
    assert player.storage()["wordpath:settings"] == newer
    open_data(player)
    assert downloaded(player, "Download damaged data") == damaged


def test_blocked_storage_still_gives_a_game_and_an_export(tab):
    blocking = """Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("", "SecurityError") } })"""
    player = start(tab, script=blocking)
    expect(player.banners).to_contain_text("storage is blocked")
    player.guess(MISS, WORD)
    assert player.statistics() == "1 100% 1 1"
    open_data(player)
    assert saves.decoded(downloaded(player, "Export"))[0]["daily:2026-03-06"].is_won


def test_full_storage_loses_nothing_and_overwrites_nothing(tab):
    player = start(tab)
    player.guess(MISS)
    player.page.evaluate(_FILL_STORAGE)
    player.guess(MISS, MISS, MISS)
    expect(player.banners).to_contain_text("storage is full")
    player.page.evaluate("localStorage.removeItem('filler0')")
    player.guess(MISS)
    expect(player.banners).not_to_contain_text("storage is full")
    assert len(player.reload().rows()) == 5

    player.page.evaluate(MARCH + " = 'damaged '.repeat(100)")
    player.page.evaluate(_FILL_STORAGE)
    player.reload().guess(WORD)
    expect(player.banners).to_contain_text("no room to set the damaged data aside")
    expect(player.ending).to_contain_text("1/6")
    assert player.page.evaluate(MARCH) == "damaged " * 100
