"""Several boards, the adversary, other lengths and an own list, in Play."""

from pathlib import Path

import pytest

from tests.page.playing import (
    MISS,
    UNLIMITED_LINK,
    answers,
    challenge,
    choose,
    guess,
    import_games,
    own_list,
    rows,
    start,
    statistics,
    title,
)
from wordle.game import saves
from wordle.rules import ALPHABET

EXPORT = (Path(__file__).parent.parent / "samples/export-v3.json").read_text()
OWN_LINK, OWN_LIST = UNLIMITED_LINK + "&list=own", "wordpath:own-list"


def test_four_boards_last_through_a_reload_and_a_solved_one_stops(device):
    page = choose(start(device), "4 boards")
    first, second, third, fourth = answers(device, "boards-4")
    guess(page, MISS, second).type(first[:2]).reload()
    assert title(page) == "4 boards Guess 3 of 9"
    assert page.top.one(aria_label="Board 2, solved").text == MISS + second
    assert page.top.one(aria_label="Board 4").text == MISS + second + first[:2]
    guess(page, first[2:], third)
    assert "Board 3: solved." in page.spoken[-1]
    assert "You found all 4 words in 5/9." in guess(page, fourth)["ending"].text
    assert page["ending"].all("a") == []
    assert statistics(page, "Unlimited") == "0 0% 0 0"
    assert page.click("Statistics")["statistics"].one("tr", aria_current="true").text == "51"
    assert page.set("Game", "unlimited")["statistics"].all("dd")[0].text == "0"


@pytest.mark.parametrize("boards", [2, 4, 8])
def test_boards_have_five_more_rows_no_hard_mode_and_statistics_of_their_own(device, boards):
    page = start(device, f"{UNLIMITED_LINK}&boards={boards}", mode="hard", coach=True)
    words = answers(device, f"boards-{boards}")
    assert (len(set(words)), page.has("hints")) == (boards, False)
    assert "Just in time!" in guess(page, *[MISS] * 5, *words)["ending"].text
    page.click("New game")
    first, *others = answers(device, f"boards-{boards}")
    ending = guess(page, first, *[MISS] * (boards + 4))["ending"]
    assert ending.one("h2").text == f"You missed {', '.join(others).upper()}."
    bars = [f"{boards + more}{more // 5}" for more in range(6)]
    assert [row.text for row in ending.all("tr")] == [*bars, "X1"]
    assert ending.one("tr", aria_current="true").text == "X1"


def test_an_import_reaches_both_tabs_and_each_key_speaks_of_each_board(device):
    page, other = (start(device, UNLIMITED_LINK + "&boards=4") for _ in range(2))
    assert "under 4 boards, Challenge" in import_games(page, *saves.decoded(EXPORT)[0].values())
    guess(page, "rebut")
    for each in (page, other):
        assert each.top.one(data_key="r").name == "R in another place on board 1; absent on board 4"
    assert choose(page, "8 letters").top.one(data_key="r").name == "R absent"
    assert not page.top.all(cls="key-marks")


def test_the_adversary_has_no_last_row_and_goes_on_in_another_tab(device):
    page = guess(choose(start(device), "Adversary"), "salet", *["groin"] * 14)
    played = rows(page)
    guess(start(device, page.link), "dumpy", "chuck")
    assert rows(page) == [*played, "dumpy:-y---", "chuck:ggggg"]
    assert "You cornered CHUCK in 17." in page["ending"].text
    assert [row.text for row in page["ending"].all("tr")][-2:] == ["12+1", "X0"]
    assert page.click("Share").shared[0].startswith("Wordpath Adversary 17/∞")


def test_a_shortest_win_against_the_adversary_is_found(device):
    page = start(device, "#play?game=adversary", engine=True)
    guess(page, "salet", "groin", "groin", "dumpy", "chuck")
    assert page["shortest-win"].text.startswith("A shortest win takes 4: SALET, ")
    guess(page.click("New game"), "salet", "groin", "dumpy", "chuck")
    assert page["shortest-win"].text == "No win from SALET is shorter."


def test_six_letters_fetch_only_their_own_list_and_have_a_coach(device):
    fetched = []
    device.is_missing = fetched.append
    page = choose(start(device, coach=True), "Adversary")
    assert not any("english-" in path for path in fetched)
    assert guess(choose(page, "6 letters"), MISS).toast == "Not enough letters."
    assert "in 2/6" in guess(page, "s", *answers(device, "english-6"))["ending"].text
    guess(page.go(challenge("planet")), "stream").start_engine()
    assert "english-6 list" in page.click("Hint: Words left")["hints"].text
    assert rows(guess(page, "planet")) == ["stream:-y-yy-", "planet:gggggg"]
    assert not any("english-7" in path for path in fetched)


def test_a_row_typed_before_a_variants_words_arrive_is_played(device):
    device.is_missing = lambda path: "english-7-guesses" in path
    page = guess(start(device, UNLIMITED_LINK + "&list=english-7"), "planets")
    device.is_missing = lambda path: False
    assert rows(page.click("Retry"))[0].startswith("planets:")


def test_an_own_list_brings_its_keys_and_leaves_with_them(device):
    device.storage[OWN_LIST] = own_list("niño", "baño cafe", ALPHABET + "ñ")
    page = guess(choose(start(device), "Your own list"), "cafe").type("bañ")
    guess(guess(page.reload(), "o").type("ni").click("Ñ correct"), "o")
    assert rows(page) == ["CAFE:----", "BAÑO:--gg", "NIÑO:gggg"]
    assert "You found NIÑO in 3/6." in page["ending"].text
    del device.storage[OWN_LIST]
    assert "no list of your own" in page.come_back().banners
    assert (page.link, page.top.all(data_key="ñ")) == ("#play", [])


def test_a_game_waits_while_its_own_list_is_replaced(device):
    device.storage[OWN_LIST] = turkish = own_list("ılık", "ilik", "iklı")
    page = guess(start(device, OWN_LINK), "ilik")
    begun, device.storage[OWN_LIST] = rows(page), own_list("moon")
    assert (rows(page.come_back()), answers(device, "own-4")) == ([], ["moon"])
    device.storage[OWN_LIST] = turkish
    assert rows(page.come_back()) == begun == ["İLİK:-g-g"]


def test_a_damaged_own_list_says_so(device):
    device.storage[OWN_LIST] = '{"version": 2, "answers": 5}'
    assert "list is damaged" in start(device, OWN_LINK).banners
