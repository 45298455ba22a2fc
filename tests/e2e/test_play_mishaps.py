"""No game is lost or spent unseen: Back, double taps, imports, a failing host, a small screen."""

from playwright.sync_api import expect

from tests.e2e.playing import MISS, Player, challenge, import_text, start, word_of
from wordle.game import saves
from wordle.game.kinds import DAILY, UNLIMITED
from wordle.game.state import Game

TODAY = "2026-03-06"


def file_of(*games, **settings):
    return saves.encoded({game.id: game for game in games}, settings)


def test_back_double_taps_and_a_tap_on_daily_cost_no_game(tab):
    player = start(tab)
    page = player.page
    player.guess(MISS)
    page.keyboard.type("cr")
    player.press("Unlimited", "link")
    player.press("Give up")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.go_back()
    expect(player.title).to_have_text("No. 65 · 6 Mar")
    assert [row[:5] for row in player.reload().rows()] == [MISS, "cr:??"]

    player.press("Unlimited", "link")
    player.press("Give up")
    player.press("Show the word")
    tab.pause()
    tab.double_tap(page.get_by_role("button", name="New word"))
    expect(player.ending).to_be_hidden()
    assert player.rows() == []
    assert (player.statistics("Unlimited"), player.statistics()) == ("1 0% 0 0", "0 0% 0 0")

    for tail in (".", "&fbclid=IwAR0"):
        tab.go("#play").go(challenge("heron") + tail)
        expect(player.title).to_have_text("A friend's word")
    player.guess("error")
    player.press("Daily", "link")
    player.reload().press("Challenge")
    player.press("Continue after ERROR", "link")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert player.rows() == ["error:y-gg-"]


def test_enter_without_the_words_plays_only_the_row_that_shows(tab):
    tab.without_engine().context.route("**/valid-guesses.txt", lambda r: r.fulfill(status=503))
    player = Player(tab, tab.open(challenge("heron"), engine=False).page)
    expect(player.banners).to_contain_text("words could not be loaded")
    player.guess("crane", "crane", "crane")
    expect(player.toast).to_contain_text("The words have not loaded yet.")
    expect(player.banners).to_contain_text("words could not be loaded")
    assert player.rows() == ["crane:?????"]
    tab.context.unroute("**/valid-guesses.txt")
    player.press("Retry")
    assert player.ready().rows() == ["crane:-y-yy"]


def test_an_import_says_what_it_did_and_its_games_can_be_continued(tab):
    player = start(tab)
    word, dialog = word_of(TODAY), player.page.get_by_role("dialog")
    player.guess(word)
    player.press("Unlimited", "link")
    player.press("Settings")
    longer = Game(DAILY, TODAY, word, guesses=(MISS, word))
    unfinished = Game(UNLIMITED, "20260101120000000", "heron", guesses=("error",))
    import_text(player, file_of(longer, unfinished, mode="hard", coach=True, theme="system"))
    expect(dialog).to_contain_text("1 game went differently in the file")
    expect(dialog).to_contain_text("under Unlimited.")
    expect(dialog).to_contain_text("It set coach: on; mode in Play: hard.")
    expect(dialog.get_by_label("Coach")).to_be_checked()
    player.press("Keep my settings")
    expect(dialog.get_by_label("Coach")).not_to_be_checked()
    expect(dialog.get_by_label("Normal")).to_be_checked()
    expect(dialog.get_by_test_id("offline")).to_contain_text("ffline")
    player.page.keyboard.press("Escape")
    assert player.rows() == player.reload().rows() == ["error:y-gg-"]
    player.press("Daily", "link")
    expect(player.ending).to_contain_text("2/6")


def test_the_browser_is_asked_to_keep_games_once_there_are_some(tab):
    asking = """if (navigator.storage) navigator.storage.persist =
      async () => { window.asked = (window.asked ?? 0) + 1; return Boolean(window.agrees) }"""
    player = start(tab, script=asking)
    for day, asked in (("06", None), ("07", None), ("08", 1), ("09", 1)):
        player.come_back(f"2026-03-{day}T12:00Z")
        player.guess(word_of("2026-03-" + day))
        assert player.page.evaluate("window.asked") == asked
    expect(player.banners).to_contain_text("may clear your games")
    player.press("Settings")
    expect(player.page.get_by_test_id("keeping")).to_contain_text("Home Screen")
    player.page.keyboard.press("Escape")
    player.page.evaluate("window.agrees = true")
    player.press("Settings")
    expect(player.page.get_by_test_id("keeping")).to_contain_text("has agreed to keep them")
