"""Play with one board: keys, modes, the ending, sharing, challenges, the coach and failed lists."""

import re

import pytest

from tests.page.driver import SITE
from tests.page.playing import (
    MISS,
    TODAY,
    UNLIMITED_LINK,
    challenge,
    choose,
    guess,
    import_games,
    on_day,
    rows,
    start,
    statistics,
    stored_games,
    title,
    word_of,
)
from wordle.game.kinds import DAILY, UNLIMITED
from wordle.game.state import Game

WORD = word_of(TODAY)
FAILED = "words could not be loaded"


def link_of(page, name):
    return page.controls(name)[0]["href"]


def test_a_first_visit_explains_once_and_a_letter_starts_the_game(device):
    page = device.open(challenge("heron"), engine=False)
    assert page.dialog == "How to play"
    assert page.top.rows() == ["p:g", "o:y", "r:-"]
    assert "not as often as you played it" in page.text
    assert "not affiliated with the New York Times" in page.text
    page.set("Colour-blind tiles")
    assert '"contrast": "high"' in device.storage["wordpath:look"]
    page.type("errox\br\nh")
    assert page.dialog is None
    assert rows(page) == rows(page.reload()) == ["error:y-gg-", "h"]
    assert page.dialog is None
    assert page.click("How to play").type("\x1b").dialog is None


def test_a_refused_row_stays_and_says_why(device):
    page = start(device, challenge("abbot")).type("\n")
    assert page.toast == "Not enough letters."
    guess(page, "qqqqqq")
    assert (page.toast, rows(page)) == ("QQQQQ is not in the word list.", ["qqqqq"])
    assert page.effects[-1] == ("animate", '.play [data-row="0"]', "shake")


def test_the_keys_take_colours_and_are_one_tab_stop(device):
    page = guess(start(device, challenge("abbot")), "bobby", "blimp")
    assert rows(page) == ["bobby:yyg--", "blimp:y----"]
    assert page.spoken[-1].startswith("BLIMP: B in another place, L absent")
    keys = {key["data_key"]: key for key in page.top.all(cls="key")}
    assert (keys["l"]["data_state"], keys["b"]["data_state"]) == ("absent", "correct")
    assert sorted(key["tabindex"] for key in keys.values()) == [-1] * 27 + [0]
    for key in [*"abbot", "enter"]:
        page.click(page.top.one(data_key=key))
    assert "ABBOT in 3/6" in page["ending"].text


def test_modes_are_fixed_by_the_first_guess_and_last_through_a_reload(device):
    page = start(device, challenge("catch"))
    page.click(page["options"]).set("Hard").click("Close")
    guess(page, "cecum")
    page.click(page["options"]).set("Strict")
    assert "began in hard mode" in page.text
    guess(page.click("Close").reload(), "candy")
    assert (title(page), page.toast) == (
        "Challenge Hard",
        "Hard mode: the guess must contain two Cs.",
    )
    guess(page.type("\b" * 5), "cecum", "catch")
    played = "cecum:g-y--,cecum:g-y--,catch:ggggg"
    assert (
        page["ending"].one("a", href=f"#review?rows={played}&list=likely&hard=1&play=1").text
        == "Review"
    )
    guess(page.go(challenge("cameo")), "tarse", "pagle")
    assert page.toast == "Strict mode: the 5th letter cannot be E."


def test_a_win_on_the_sixth_row_then_a_loss(device):
    page = guess(start(device), *[MISS] * 5, WORD)
    ending = page["ending"]
    assert f"Just in time! You found {WORD.upper()} in 6/6." in ending.text
    assert [figure.text for figure in ending.all("dd")] == ["1", "100%", "1", "1"]
    assert ending.one("tr", aria_current="true").text == "61"
    page.click("Share").click("Copy")
    assert re.fullmatch("Wordpath 65 6/6\n\n([⬛🟨🟩]{5}\n){5}🟩{5}", page.shared[0])
    assert (page.copied, page.toast) == (page.shared, "Copied to the clipboard.")

    answer = word_of("2026-03-07")
    guess(on_day(page, "2026-03-07"), WORD, *[MISS] * 5, answer)
    guess(page.reload(), answer)
    assert [row[:5] for row in rows(page)] == [WORD, *[MISS] * 5]
    assert f"The word was {answer.upper()}." in page["ending"].text
    assert statistics(page) == "2 50% 0 1"
    assert page["ending"].all("a")[0]["href"].endswith(f"&list=original&answer={answer}&play=1")
    assert link_of(page, "Paths to " + answer.upper()) == "#paths?word=" + answer


def test_unlimited_games_can_be_given_up_and_are_counted_apart(device):
    page, endings = choose(start(device, contrast=True), "Unlimited"), set()
    assert (title(page), page.link) == ("Unlimited", UNLIMITED_LINK)
    for _ in range(2):
        guess(page, "aeons").click("Give up").click("Keep playing")
        page.click("Give up").click("Show the word").click("Share")
        endings.add(page["ending"].one("h2").text)
        assert re.fullmatch("Wordpath Unlimited X/6\n\n[⬛🟦🟧]{5}", page.shared[-1])
        assert rows(page.click("New word")) == []
    assert len(endings) == 2
    assert (statistics(page, "Unlimited"), statistics(page)) == ("2 0% 0 0", "0 0% 0 0")


def test_back_closes_a_question_and_costs_no_game(device):
    page = choose(guess(start(device), MISS).type("cr"), "Unlimited")
    assert page.click("Give up").back().dialog is None
    assert title(page.back()) == "Daily No. 65"
    assert [row[:5] for row in rows(page.reload())] == [MISS, "cr"]
    assert not any(game.is_over for game in stored_games(device).values())


def test_a_challenge_link_hides_its_word_and_the_game_can_be_found_again(device):
    page = choose(start(device), "Challenge")
    for typed, fault in (("r2d2", "not one word"), ("ab", "needs four to eight")):
        assert fault in page.set("Your word", typed).click("Make link").text
    page.set("Your word", " Heron ").click("Make link").click("Copy link")
    assert page.copied == [page.field("Challenge link")["value"]] == [SITE + challenge("heron")]
    guess(page.go(challenge("heron") + "&fbclid=IwAR0"), "error")
    choose(choose(page, "Daily").reload(), "Challenge").click("Continue after ERROR")
    assert (page.dialog, rows(page)) == (None, ["error:y-gg-"])
    guess(page, "heron").click("Share")
    assert page.shared[0].endswith(SITE + challenge("heron"))
    assert link_of(page, "Paths to HERON") == "#paths?word=heron&list=likely"


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (challenge("heron")[:-1], "damaged or cut short"),
        ("#play?challenge=herons", "damaged or cut short"),
        (challenge("qqqqq"), "not in the word list"),
        (challenge("qqqq"), "not in the word list"),
        ("#play?word=<b>", "damaged"),
        ("#play?game=times", "no game called"),
        ("#play?day=2026-03-07", "not out yet"),
        ("#play?times=" + TODAY, "has not ended"),
        ("#play?list=own", "no list of your own"),
        *(
            ("#play?" + keys, "2, 4 or 8 boards")
            for keys in ("boards=3", "list=likely", "boards=4&list=own", "game=daily&boards=4")
        ),
    ],
)
def test_a_bad_link_says_why_and_gives_todays_puzzle(device, link, cause):
    page = start(device, link)
    assert cause in page.banners
    assert (title(page), page.link) == ("Daily No. 65", "#play")
    assert "1/6" in guess(page, WORD)["ending"].text


def test_enter_without_the_words_plays_only_the_row_that_shows(device):
    device.is_missing = lambda path: "valid-guesses" in path
    page = guess(start(device, challenge("heron")), "crane", "crane", "crane")
    assert page.toast.startswith("The words have not loaded yet.")
    assert (FAILED in page.text, rows(page)) == (True, ["crane"])
    assert not page.top.all(data_words="ready")
    device.is_missing = lambda path: False
    assert rows(page.click("Retry")) == ["crane:-y-yy"]
    assert page.top.all(data_words="ready")
    assert FAILED not in page.text


def test_a_failed_list_keeps_its_error_and_its_title_to_itself(device):
    device.is_missing = lambda path: "english-" in path
    page = start(device, UNLIMITED_LINK + "&list=english-7")
    assert (title(page), FAILED in page.text) == ("Unlimited 7 letters", True)
    assert title(page.go(challenge("moon"))) == "Challenge 4 letters"
    assert FAILED not in choose(page, "Daily").text

    choose(page, "Challenge").set("Your word", "planet").click("Make link")
    assert (page.dialog, FAILED in page.text) == ("Challenge a friend", True)
    assert page.body.text.count(FAILED) == 1
    device.is_missing = lambda path: False
    assert page.click("Retry").field("Challenge link")["value"] == SITE + challenge("planet")


def test_the_coach_speaks_only_when_asked_and_the_share_says_so(device):
    page = guess(start(device, challenge("grill"), engine=True), "trill")
    assert not page.has("hints")
    assert page.click("Coach")["hints"].text == "Stuck? Ask the coach."
    steps = {"Words left": "of the likely list are left", "A letter": "Try", "Best guess": "best"}
    for count, (step, text) in enumerate(steps.items(), 1):
        lines = page.click("Hint: " + step)["hints"].all("p")
        assert (len(lines), text in lines[-1].text) == (count, True)
    assert len(page.reload()["hints"].all("p")) == 3
    assert guess(page, "drill")["hints"].text == "Stuck? Ask the coach."
    guess(page, "grill").click("Share")
    assert page.shared[0].endswith("Hints used: 3\n" + SITE + challenge("grill"))


def test_a_hint_that_never_came_is_not_counted_and_a_failed_engine_says_so(device):
    page = guess(start(device, challenge("grill"), coach=True), "trill").click("Hint: Words left")
    assert page["hints"].text == "Loading the solver…"
    assert page.fail_engine()["hints"].text == "The solver could not be loaded.Retry"
    guess(page, "drill").start_engine()
    assert page["hints"].text == "Stuck? Ask the coach."
    assert not any(any(game.hints) for game in stored_games(device).values())


def test_the_coach_does_not_call_one_of_eight_words_the_one_word_left(device):
    page = guess(start(device, challenge("xylyl"), engine=True, coach=True), "slate", "lymph")
    hints = page.click("Hint: Words left").click("Hint: A letter")["hints"].all("p")
    assert [hint.text for hint in hints] == [
        "1 word of the likely list is left, and 7 rarer.",
        "Try O: it is in the one listed word left.",
    ]


def test_every_imported_unlimited_game_gets_its_turn(device):
    page = guess(start(device), WORD).go(UNLIMITED_LINK)
    drawn = set(stored_games(device))
    begun = {"20260102120000000": "slate", "20251231120000000": "mount"}
    longer = Game(DAILY, TODAY, WORD, guesses=(MISS, WORD))
    waiting = [Game(UNLIMITED, key, "crane", guesses=(word,)) for key, word in begun.items()]
    sentence = import_games(page, longer, *waiting)
    assert "1 game went differently in the file" in sentence
    assert sentence.endswith("under Unlimited.")
    for word in begun.values():
        assert rows(page)[0].startswith(word)
        page.click("Give up").click("Show the word").click("New word")
    assert rows(page) == []
    assert set(stored_games(device)) == drawn | {game.id for game in waiting}
    assert "2/6" in choose(page, "Daily")["ending"].text


def test_a_row_is_not_played_into_a_game_that_went_on_in_another_tab(device):
    page = start(device).type("crane")
    before, device.pages = device.pages, []  # so that this tab hears nothing of the other
    guess(start(device), MISS)
    device.pages += before
    page.type("\n")
    assert page.toast == "This game went on in another tab."
    assert [row[:5] for row in rows(page)] == [MISS, "crane"]
    assert [game.guesses for game in stored_games(device).values()] == [(MISS,)]


@pytest.mark.parametrize("agrees", [False, True])
def test_a_browser_that_may_clear_the_games_is_told_of_once_there_are_some(device, agrees):
    device.keeps_storage, page = agrees, start(device)
    for day, is_told in (("06", False), ("07", False), ("08", not agrees), ("09", False)):
        guess(on_day(page, "2026-03-" + day), word_of("2026-03-" + day))
        assert ("may clear your games" in page.banners) == is_told
        page.reload()


def challenge_link(device, word, clue=""):
    page = choose(start(device), "Challenge").set("Your word", word).set("A clue", clue)
    assert f"{word} is on no list" in page.click("Make link").text
    return page.field("Challenge link")["value"].removeprefix(SITE)


def test_a_challenge_with_a_name_and_a_clue(device):
    page = start(device, coach=True).go(challenge_link(device, "EMILY", "<b>A poet</b>"))
    assert page["clue"].text.startswith("Clue <b>A poet</b>The word is on no list")
    assert not (page.has("hints") or page.controls("Coach"))
    assert "not in the word list" in guess(page, "qqqqq").toast
    guess(page.type("\b" * 5), "emily").reload()
    assert "You found EMILY in 1/6" in page.text and not page["ending"].all("a", cls="quiet")


def test_a_challenge_in_another_alphabet_takes_any_letters(device):
    page = guess(start(device, challenge_link(device, "NIÑOS")), "ñññññ").reload()
    assert rows(page) == ["ÑÑÑÑÑ:--g--"]
    assert "You found NIÑOS in 2/6" in guess(page, "niños").text
