"""Play in a browser: real keys, motion, layout and time zones. tests/page/ has its behaviour."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import DESKTOP
from tests.e2e.playing import MISS, Player, challenge, start, storing, word_of
from tests.page.playing import own_list
from wordle.game import saves
from wordle.game.kinds import BY_BOARDS
from wordle.game.state import Game
from wordle.rules import ALPHABET

WORD = word_of("2026-03-06")
NARROW, SIDEWAYS = {"width": 320, "height": 568}, {"width": 740, "height": 320}
LOOK = (
    "(tile) => [getComputedStyle(tile).backgroundColor, getComputedStyle(tile.parentNode).filter]"
)


def test_a_first_visit_takes_keys_before_any_list_has_come(tab):
    held = []
    tab.without_engine().context.route("**/valid-guesses.txt", lambda route: held.append(route))
    player = Player(tab, tab.open(challenge("heron"), engine=False).page)
    expect(player.page.get_by_role("dialog", name="How to play")).to_be_visible()
    player.guess("error")
    assert player.rows() == ["error:?????"]
    held.pop().fulfill(body="<html>Please log in</html>")
    expect(player.page.get_by_role("alert")).to_contain_text("words could not be loaded")
    tab.axe()
    tab.context.unroute("**/valid-guesses.txt")
    player.press("Retry")
    player.ready().page.keyboard.type("h")
    assert player.rows() == player.reload().rows() == ["error:y-gg-", "h:?"]
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def test_keys_work_while_rows_flip(new_tab):
    player = start(new_tab(reduced_motion="no-preference", has_touch=True), challenge("abbot"))
    page, keyboard = player.page, player.page.keyboard
    for key in ("Control+b", "Meta+b", "Alt+b", "Shift", "CapsLock", "1", "Enter"):
        keyboard.press(key)
    assert player.rows() == []
    player.press("How to play")
    keyboard.press("Escape")
    player.guess("BOBBY", "blimp")  # the second is typed while the first is still flipping
    assert player.rows() == ["bobby:yyg--", "blimp:y----"]
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("#announcer")).to_contain_text("BLIMP: B in another place, L absent")
    page.get_by_role("button", name="Statistics").focus()
    keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="Statistics")).to_be_visible()
    keyboard.press("Escape")
    for key in ("Tab", "Tab", "ArrowRight"):
        keyboard.press(key)
    expect(page.locator("[data-key=z]")).to_be_focused()
    for key in [*"abbot", "enter"]:
        page.locator(f"[data-key={key}]").tap()
    expect(player.ending.get_by_text("ABBOT in 3/6")).to_be_visible()
    expect(page.locator(".keyboard")).to_be_hidden()


def test_a_double_tap_costs_no_game_and_a_refused_share_is_shown(tab):
    refusing = """
      navigator.share = (data) => { window.shared = data.text; return Promise.reject(Error()) };
      if (navigator.clipboard) navigator.clipboard.writeText = () => Promise.reject(Error());"""
    player = start(tab, "#play?game=unlimited", script=refusing)
    player.guess("aeons")
    player.press("Give up")
    tab.pause()
    tab.axe()
    player.press("Show the word")
    expect(player.ending).to_be_focused()
    tab.pause()
    player.press("Share")
    text = player.page.get_by_label("Text to copy").input_value()
    assert re.fullmatch("Wordpath Unlimited X/6\n\n[⬛🟨🟩]{5}", text)
    assert player.page.evaluate("shared") == text
    player.page.keyboard.press("Escape")
    tab.pause()
    tab.double_tap(player.page.get_by_role("button", name="New word"))
    expect(player.ending).to_be_hidden()
    assert (player.rows(), player.statistics("Unlimited")) == ([], "1 0% 0 0")


def test_the_coach_never_pushes_the_keys_off_and_a_times_puzzle_plays(tab):
    tab.context.add_init_script(storing({"wordpath:history-1-day-2026-03-02": "grill"}))
    player = Player(tab, tab.open("#play").page).ready()
    page, hints = player.page, player.page.get_by_test_id("hints")
    page.keyboard.press("Escape")
    player.choose("Archive")
    tab.pause()
    player.press("The Times'")
    page.get_by_label("Date or number").fill("2 March 2026")
    tab.axe()
    page.keyboard.press("Enter")
    expect(player.title).to_contain_text("Times puzzle 1,717")
    player.guess("trill")
    player.press("Coach")
    for count, step in enumerate(("Words left", "A letter", "Best guess"), 1):
        tab.pause()
        tab.double_tap(page.get_by_role("button", name="Hint: " + step))
        expect(hints).to_have_attribute("aria-busy", "false")
        expect(hints.locator("p")).to_have_count(count)
    for size in ({"width": 375, "height": 553}, SIDEWAYS, NARROW):
        page.set_viewport_size(size)
        expect(page.locator("[data-key=enter]")).to_be_in_viewport(ratio=1)
        expect(hints.locator("p").last).to_be_in_viewport(ratio=0.9)
        assert not tab.scrolls_sideways()
    tab.axe()


def test_every_screen_is_accessible_and_fits_a_narrow_phone(new_tab):
    tab = new_tab(viewport=NARROW)
    player = start(tab)
    page = player.page
    player.guess(*[MISS] * 5, WORD)
    expect(page.get_by_role("link", name="Play more")).to_be_in_viewport(ratio=0.9)
    tab.axe()
    openings = [partial(player.press, name) for name in ("How to play", "Statistics")]
    openings += [partial(player.choose, name) for name in ("Archive", "Challenge")]
    for open_dialog in (*openings, player.title.click):
        tab.pause()
        open_dialog()
        tab.axe()
        assert not tab.scrolls_sideways()
        assert page.locator(".dialog-body").last.evaluate("e => e.scrollWidth <= e.clientWidth")
        for left in reversed(range(page.locator("dialog").count())):
            page.keyboard.press("Escape")
            expect(page.locator("dialog")).to_have_count(left)


def test_variants_fit_and_a_solved_board_keeps_its_colours(tab):
    words = "heron crane blink watch mount fjord pudgy waltz"
    game = Game(BY_BOARDS[8], "20260305120000000", words, guesses=("error", "heron"))
    entries = {"wordpath:games-2:boards-8:202603": saves.encoded({game.id: game}, {})}
    player = start(tab, "#play?game=unlimited&boards=8", script=storing(entries))
    page = player.page
    solved, open_one = (page.get_by_test_id("board").nth(index) for index in (0, 1))
    looks = [b.locator("[data-state=correct]").first.evaluate(LOOK) for b in (solved, open_one)]
    assert looks[0] == looks[1]
    tab.axe()
    for link in ("boards=8", "list=english-8"):
        tab.go("#play?game=unlimited&" + link)
        for size in (NARROW, SIDEWAYS, DESKTOP):
            page.set_viewport_size(size)
            assert not tab.scrolls_sideways()
            expect(page.locator('[data-key="enter"]')).to_be_in_viewport(ratio=1)
            expect(page.locator(".tile:visible").last).to_be_in_viewport(ratio=0.9)
    page.set_viewport_size(NARROW)
    tab.go("#play?game=adversary")
    player.ready().guess("salet", *["groin"] * 9)
    expect(page.get_by_role("group", name="Row 11")).to_be_in_viewport(ratio=0.9)


@pytest.mark.slow
def test_an_own_list_takes_dead_keys(tab):
    script = storing({"wordpath:own-list": own_list("niño", "baño cafe", ALPHABET + "ñ")})
    player = start(tab, "#play?game=unlimited&list=own", script=script)
    for key in ["C", "Dead", "a", "f", "é", "Enter", "b", "a", "Dead", "n"]:
        player.page.dispatch_event("body", "keydown", {"key": key})
    player.reload().guess("o")
    assert player.rows() == ["CAFE:----", "BAÑO:--gg"]


@pytest.mark.slow
def test_six_letters_play_offline(new_tab):
    tab = new_tab(service_workers="allow").open(challenge("planet"))
    player = Player(tab, tab.page).ready()
    player.guess("stream")
    expect(player.page.locator("html")).to_have_attribute("data-offline", "ready")
    player.page.wait_for_load_state("networkidle")
    tab.context.set_offline(True)
    player.reload().guess("planet")
    expect(player.ending).to_contain_text("You found PLANET in 2/6.")


@pytest.mark.parametrize(
    ("zone", "day", "next_day", "first_minute", "last_minute", "midnight"),
    [
        # A day of 23 hours, one of 25, one with no 00:00, and the earliest zone of all.
        ("America/New_York", "03-08", "03-09", "00:00-05:00", "23:59-04:00", "00:00-04:00"),
        ("Europe/London", "10-25", "10-26", "00:00+01:00", "23:59+00:00", "00:00+00:00"),
        ("America/Santiago", "09-05", "09-06", "00:00-04:00", "23:59-04:00", "01:00-03:00"),
        ("Pacific/Kiritimati", "02-28", "03-01", "00:00+14:00", "23:59+14:00", "00:00+14:00"),
    ],
)
def test_the_day_is_the_local_date(
    new_tab, zone, day, next_day, first_minute, last_minute, midnight
):
    day, next_day = "2026-" + day, "2026-" + next_day
    player = start(new_tab(timezone_id=zone), now=f"{day}T{first_minute}")
    player.guess(word_of(day))
    player.come_back(f"{day}T{last_minute}")
    expect(player.ending).to_contain_text("1/6")
    player.come_back(f"{next_day}T{midnight}")
    assert player.rows() == []
    player.guess(word_of(next_day))
    assert player.statistics() == "2 100% 2 2"
