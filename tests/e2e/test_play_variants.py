"""Several boards, the adversary, other lengths and an own list, in Play."""

import json

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import DESKTOP
from tests.e2e.playing import SAMPLES, Player, challenge, import_text, start, storing
from wordle.rules import ALPHABET

EXPORT = (SAMPLES / "export-v3.json").read_text()
NARROW = {"width": 320, "height": 568}


def answers(player, kind):
    batches = [text for name, text in player.storage().items() if f"games-2:{kind}:" in name]
    return json.loads(batches[-1])["games"][-1]["answer"].split()


def choose(player, name):
    player.press("Games")
    player.tab.pause()
    player.press(name, "link")
    expect(player.title).to_have_text(name)
    player.ready()


def test_four_boards_with_a_reload_then_the_adversary_six_letters_and_a_challenge(tab):
    fetched = []
    tab.context.on("request", lambda request: fetched.append(request.url))
    player = start(tab, "#play?game=unlimited")
    page = player.page
    choose(player, "4 boards")
    first, second, third, fourth = answers(player, "boards-4")
    player.guess("xylyl", second)
    page.keyboard.type(first[:2])
    player.reload()
    expect(page.get_by_text("Guess 3 of 9")).to_be_visible()
    expect(page.get_by_role("group", name="Board 2, solved")).to_have_text("xylyl" + second)
    expect(page.get_by_role("group", name="Board 4")).to_have_text("xylyl" + second + first[:2])
    for letter in first[2:]:
        page.locator(f'[data-key="{letter}"]').click()
    player.guess("", third)
    expect(page.locator("#announcer")).to_contain_text("Board 3: solved.")
    player.guess(fourth)
    expect(player.ending).to_contain_text("You found all 4 words in 5/9.")
    expect(player.ending.get_by_role("link")).to_have_count(0)
    assert player.statistics("Unlimited") == "0 0% 0 0"
    player.press("Statistics")
    expect(page.get_by_test_id("statistics").locator("[aria-current]")).to_have_text("51")
    page.keyboard.press("Escape")

    choose(player, "Adversary")
    player.guess("salet", "groin", "dumpy", "chuck")
    expect(player.ending).to_contain_text("You cornered CHUCK in 4.")
    assert not any("english-" in url for url in fetched)

    choose(player, "6 letters")
    player.guess("xylyl")
    expect(player.toast).to_have_text("Not enough letters.")
    player.guess("s", *answers(player, "english-6"))
    expect(player.ending).to_contain_text("in 2/6")
    player.press("Challenge")
    page.get_by_label("Your word").fill("Planet")
    player.press("Make link")
    friend = player.second_tab(
        "#" + page.get_by_label("Challenge link").input_value().split("#")[1]
    )
    friend.guess("stream", "planet")
    assert friend.rows() == ["stream:-y-yy-", "planet:gggggg"]
    assert not any("english-7" in url for url in fetched)


@pytest.mark.slow
def test_the_adversary_outlasts_six_rows_and_a_shortest_win_is_found(tab):
    player = Player(tab, tab.open("#play?game=adversary").page)
    player.page.keyboard.press("Escape")
    player.ready().guess("salet", *["groin"] * 7)
    player.reload().guess("dumpy", "chuck")
    assert player.rows()[-2:] == ["dumpy:-y---", "chuck:ggggg"]
    expect(player.ending).to_contain_text("You cornered CHUCK in 10.")
    expect(player.ending).to_contain_text("A shortest win takes 4: SALET, ")
    tab.axe()
    player.press("New game")
    player.guess("salet", "groin", "dumpy", "chuck")
    expect(player.ending).to_contain_text("No win from SALET is shorter.")


@pytest.mark.slow
def test_an_import_brings_variants_whose_keys_speak_and_whose_boards_fit(tab):
    player = start(tab, "#play?game=unlimited&boards=4")
    page = player.page
    other = player.second_tab("#play?game=unlimited&boards=4")
    player.press("Settings")
    import_text(player, EXPORT)
    expect(page.get_by_role("dialog")).to_contain_text("under Challenge and Unlimited")
    page.keyboard.press("Escape")
    player.guess("rebut")
    spoken = "R in another place on board 1; absent on board 4"
    for each in (player, other):
        expect(each.page.locator('[data-key="r"]')).to_have_accessible_name(spoken)
    tab.axe()
    for name in ("8 boards", "8 letters"):
        choose(player, name)
        for size in (NARROW, DESKTOP):
            page.set_viewport_size(size)
            assert not tab.scrolls_sideways()
            expect(page.locator('[data-key="enter"]')).to_be_in_viewport(ratio=1)
            expect(page.locator(".tile:visible").last).to_be_in_viewport(ratio=0.9)
    expect(page.locator('[data-key="r"]')).to_have_attribute("aria-label", "R absent")
    expect(page.locator(".key-marks")).to_have_count(0)


@pytest.mark.slow
def test_an_own_list_brings_its_keys_and_takes_dead_keys(tab):
    own = {"version": 2, "length": 4, "alphabet": ALPHABET + "ñ"}
    own["answers"] = {"name": "es", "words": "niño"}
    own["guesses"] = {"name": "more", "words": "baño cafe"}
    script = storing({"wordpath:own-list": json.dumps(own)})
    player = start(tab, "#play?game=unlimited&list=own", script=script)
    page = player.page
    for key in ["C", "Dead", "a", "f", "é", "Enter", "b", "a", "Dead", "n"]:
        page.dispatch_event("body", "keydown", {"key": key})
    player.reload().guess("o")
    page.keyboard.type("ni")
    player.press("Ñ correct")
    player.guess("o")
    assert player.rows() == ["CAFE:----", "BAÑO:--gg", "NIÑO:gggg"]
    expect(player.ending).to_contain_text("You found NIÑO in 3/6.")
    player.second_tab().page.evaluate("localStorage.removeItem('wordpath:own-list')")
    expect(player.banners).to_contain_text("no list of your own")
    expect(page.locator('[data-key="ñ"]')).to_have_count(0)


@pytest.mark.slow
def test_a_row_typed_before_a_variants_words_arrive_is_played(tab):
    held = []
    tab.context.route("**/english-7-guesses.txt", lambda route: held.append(route))
    player = start(tab)
    tab.go("#play?game=unlimited&list=english-7")
    player.guess("planets")
    expect(player.toast).to_contain_text("have not loaded yet")
    held.pop().fulfill(body="<html>Please log in</html>")
    with tab.context.expect_event("request"):
        player.press("Retry")
    tab.context.unroute("**/english-7-guesses.txt")
    for route in held:
        route.continue_()
    expect(player.page.locator(".board .tile").nth(6)).not_to_have_attribute("data-state", "typed")
    assert player.rows()[0].startswith("planets:")


@pytest.mark.slow
def test_six_letters_have_a_coach_and_play_offline(new_tab):
    tab = new_tab(service_workers="allow").open(challenge("planet"))
    player = Player(tab, tab.page)
    player.page.keyboard.press("Escape")
    player.ready().choose("Coach")
    player.guess("stream")
    player.press("Hint: Words left")
    expect(player.page.get_by_test_id("hints")).to_contain_text("english-6 list")
    expect(player.page.locator("html")).to_have_attribute("data-offline", "ready")
    player.page.wait_for_load_state("networkidle")
    tab.context.set_offline(True)
    player.reload().guess("planet")
    expect(player.ending).to_contain_text("You found PLANET in 2/6.")
