"""Solve with the real engine, driven as a player would."""

import json
import re

import pytest

from tests.e2e.solving import shared_rows
from tests.page.driver import SITE
from wordle import score
from wordle.reports import ahead
from wordle.text import rot13

TWO_ROWS = "rows=slate:-g---,kombu:y--y-"
BLINK = f"#solve?{TWO_ROWS}&list=original"
MISTYPED = "#solve?rows=tarse:----g,lucid:---yy,diode:-y-gg&list=original"
SHARE = "Wordle 1,234 3/6\n\n⬛🟩⬛⬛⬛\n🟨⬛⬛🟨⬛\n🟩🟩🟩🟩🟩"
SPOILERS = re.compile(r"blink|\d (?:rarer )?words? (?:left|fits?)|\d left", re.I)


def suggestion(page):
    assert page["suggestion"]["aria_busy"] == "false"
    return page["suggestion"].text


def paste_in_dialog(page, text):
    return page.set("Your rows, one on each line", text).click("Put on the board")


def test_a_game_is_won_by_tapping_outcomes(device):
    page = device.open("#solve?list=original")
    assert page.top.one("h2", cls="headline").text == "Start with salet"
    assert page.controls("Use a screenshot") and page.controls("Paste your rows")
    while not page.has("ending"):
        pattern = score(suggestion(page), "block")
        if not page.top.all(data_pattern=pattern):
            page.click(next(b for b in page["advice"].all("button") if b.text.startswith("Show")))
        page.click(page.top.one(testid="outcome", data_pattern=pattern))
    assert page["ending"].one("h2").text == "block in three"
    assert page.controls("Review game")[0]["href"] == page.link.replace("#solve", "#review")


def test_the_trail_counts_the_words_left_and_the_win_is_the_first_outcome(device):
    page = device.open("#solve?rows=audio:---y-,stern:g----")
    assert [each.text.strip() for each in page["board"].all(cls="beside")] == [
        "400 left",
        "17 left",
        "next",
    ]
    first, second = page.top.all(testid="outcome")[:2]
    assert (first.text, second.text) == ("SPIKY19%", "SLICK SKILL SKIFF21%")
    assert page["standing"].text == "Proven best"
    assert page["spoken"].text.startswith("Best guess: SPIKY. 17 words left. Expect 1.")
    assert "Past answers end" in page["words"].text and page.text.count("Past answers end") == 1


def test_a_typed_word_gets_its_own_outcomes_and_a_rating(device):
    page = device.open(BLINK).type("crane").click("Is this a good guess?")
    assert "It takes 1.00 guesses more than BLINK." in page["rating"].text
    assert suggestion(page) == "blink"
    assert page.click(page["outcome"]).link.startswith(f"#solve?{TWO_ROWS},crane:---g-&")
    page.go("#solve?rows=trill:-gggg&list=original&hard=1").type("crane")
    assert "the 3rd letter must be I" in page.click("Is this a good guess?")["rating"].text


@pytest.mark.parametrize(
    ("query", "opener", "answer"),
    [("", "adieu", "crypt"), ("list=original", "slate", "metre"), ("hard=1", "audio", "watch")],
    ids=["off the tree", "outside the list", "hard mode"],
)
def test_typing_gets_the_command_lines_words(device, cli, query, opener, answer):
    page = device.open("#solve?" + query)
    flags = {"": [], "list=original": ["--list", "original"], "hard=1": ["--hard"]}[query]
    guess, rows = opener, []
    while guess != answer:
        rows.append(f"{guess}:{score(guess, answer)}")
        guess = suggestion(page.type(rows[-1] + "\n"))
        assert guess == json.loads(cli("solve", *rows, *flags, "--json").out)["guess"]
    assert page.type("22222\n")["answer"].text == answer


def test_the_keys_on_the_screen_type_a_word_and_leave_its_colours_to_come(device):
    page = device.open(BLINK)
    assert not page.top.all(cls="keyboard")
    for word in ("crane", "moist"):
        page.click("Another word")
        assert len(page.top.one(cls="keyboard").all(tabindex=0)) == 1
        for key in [*word, "enter"]:
            page.click(page.top.one(data_key=key))
        assert (page["board"].rows()[2], page.top.all(cls="keyboard")) == (word, [])


def test_rows_are_edited_removed_and_brought_back(device):
    page = device.open("#solve?list=original").go(BLINK).click("Edit row 1").type("plate\n")
    assert page.link == "#solve?rows=plate:-g---,kombu:y--y-&list=original"
    page.click("Edit row 1").click("Remove row 1")
    assert page.link == "#solve?rows=kombu:y--y-&list=original"
    assert suggestion(page.click("More").click("New game")) == "salet"
    assert page.click("Undo")["board"].rows()[0] == "kombu:y--y-"
    assert suggestion(page.back()) == "salet"


def test_a_late_reply_never_stands_beside_a_newer_position(device):
    page = device.open("#solve?list=original")
    page.holds_replies = True
    page.go("#solve?rows=qajaq:-----").go(BLINK)
    assert (page["suggestion"].text, page["suggestion"]["aria_busy"]) == ("", "true")
    page.holds_replies = False
    assert suggestion(page.settle()) == "blink"


def test_impossible_colours_are_pointed_at_and_repaired(device):
    page = device.open("#solve?rows=salet:--yyy,title:-yyyg")
    assert len(page["board"].all(cls="tiles")[1].all(data_fault="")) == 1
    assert "-yyyg" not in page["problem"].text and len(page["problem"].all(cls="tile")) == 5
    page.go("#solve?rows=crane:g----,cloud:-----")
    assert len(page["board"].all(data_mark="fault")) == 2
    page.click(page["repairs"].all("button")[0])
    assert len(suggestion(page)) == 5 and not page.has("problem")


def test_a_mistyped_tile_is_suspected_before_a_rare_word(device):
    page = device.open(MISTYPED)
    assert suggestion(page) == "imide" and "1 rarer word fits" in page["problem"].text
    assert not page.has("standing") and "If the colours are right" in page["advice"].text
    assert page.text.count("Check the colours") == 2  # once for the eye, and once spoken
    fix = next(b for b in page["repairs"].all("button") if "R (3rd tile) in row 1 yellow" in b.text)
    assert suggestion(page.click(fix)) == "pride"


def test_the_last_listed_word_is_certain_only_if_no_rarer_one_fits(device):
    page = device.open("#solve?rows=poser:-gggg&list=original")
    assert "LOSER is likely, not certain" in page["advice"].text


def test_hard_mode_and_the_chance_of_winning(device):
    page = device.open("#solve?rows=trill:-gggg&list=original")
    assert page["expected"].text == "2.0"
    assert page.click(page["options"]).set("Hard mode").click("Close")["expected"].text == "2.5"
    assert page["options"].text == "Original answers Hard"
    page.go("#solve?rows=tares:-----,colin:-----,fuzzy:-g--g,pygmy:y--yg&list=likely&hard=1")
    assert "wins 67% of the time" in page["advice"].text
    assert "Row 4 breaks hard mode" in page["advice"].text


def test_a_word_that_risks_the_win_says_so(device):
    page = device.open("#solve?hard=1&rows=vivid:-----,leant:-y---,scope:--y-y")
    assert re.search(r"fewer than ROWME, but it can lose: it wins \d", page["everyday"].text)
    assert "Wins in time" in page["others"].text


def test_where_no_strategy_always_wins_it_says_so_until_there_are_rows_enough(device):
    page = device.open("#solve?list=original&hard=1&rows=light:-gggg&max=3")
    assert "No play is sure to win" in page["advice"].text
    page.click(page["options"]).set("Rows", "12").click("Close")
    assert page.link.endswith("&max=12") and "sure" not in page["advice"].text
    page.click("Undo").type("might-gggg\nnight-gggg\n")
    assert page["ending"].one("h2").text == "All three rows are used"
    page.go("#solve?list=original&max=20&rows=" + "light:-gggg," * 18 + "night:ggggg")
    assert "night in 19" in page["ending"].text and not page.controls("Review game")


def test_a_proof_can_be_cancelled_and_belongs_to_its_position(device):
    page = device.open("#solve?rows=orate:-----&list=likely")  # not in the opening book
    assert page["standing"].text == "Best found"
    page.holds_replies = True
    assert page.click("Prove it").click("Cancel").controls("Prove it")
    assert not page.click("Prove it").type("2\n").controls("Cancel")
    page.holds_replies = False
    assert page.click("Undo").click("Prove it")["standing"].text == "Proven best"


def test_an_everyday_word_stands_beside_an_obscure_one_or_takes_its_place(device):
    page = device.open("#solve?rows=salet:-----&list=original")
    assert suggestion(page) == "courd"
    assert re.search(r"ROUND\. It takes 0\.\d+ guesses more", page["everyday"].text)
    assert page.click("Use ROUND")["board"].rows()[1] == "round"
    page.type("\x1b").go("#solve?rows=salet:-----&list=original&common=1")
    assert suggestion(page) == "round" and not page.has("everyday")
    assert page.click(page["options"]).field("Everyday words")["checked"]


def test_the_words_left_are_one_tap_deeper_and_follow_the_position(device):
    page = device.open("#solve?rows=trill:-gggg&list=original").click("4 words left")
    assert (page.dialog, len(page.controls("brill"))) == ("4 words left", 1)
    page.click("frill")
    assert (page.dialog, page["board"].rows()[1]) == (None, "frill")
    assert page.go("#solve?rows=latch:-gggg&list=original").controls("natch")


def test_a_slur_among_the_words_left_is_masked_until_asked_for(device):
    page, slur = device.open("#solve?rows=bigger:-ggggg&list=english-6"), rot13("avttre")
    assert slur not in page.text.lower() and "******" in page["words"].text
    assert slur in page.click("Show offensive words")["words"].text


def test_pasted_rows_are_read_and_a_refused_paste_is_kept(device):
    page = device.open("#solve").paste("SLATE 02000").paste("kombu=y—y-").paste("blink <b>3")
    assert "is no colour" in page.text and page.field("Your rows")["value"] == "blink <b>3"
    assert paste_in_dialog(page, "blink 22222").link == f"#solve?{TWO_ROWS},blink:ggggg"
    assert page.dialog is None


def test_a_game_pasted_again_takes_the_place_of_its_earlier_form(device):
    page = device.open("#solve?rows=slate:-gy--").paste("slate -g---\nkombu y--y-")
    assert page.link == "#solve?" + TWO_ROWS
    filled = page.click("Paste rows").field("Your rows")["value"]
    paste_in_dialog(page, filled + "slate -g---\nkombu y--y-\nblind gggg-")
    assert page.link == f"#solve?{TWO_ROWS},blind:gggg-"
    page.paste(f"Look: https://example.org/{BLINK}&hard=1.")
    assert page.link == BLINK + "&hard=1"
    assert "Type each word" in page.paste(SHARE).text
    paste_in_dialog(page, page.field("Your rows")["value"].replace("\n 🟩", "\nblink 🟩"))
    assert page["answer"].text == "blink"
    link = page.link
    assert (page.click("Paste rows").back().dialog, page.link) == (None, link)
    assert "five colours" in page.paste("https://example.org/#solve?rows=crane:-y").text
    assert page.link == link


def test_a_shared_link_hides_its_words_and_warns_first(device):
    page = device.open(f"#solve?{TWO_ROWS},blink:ggggg&list=original").click("More").click("Share")
    link = "#solve?rows=fyngr:-g---,xbzoh:y--y-,oyvax:ggggg&list=original&cipher=rot13"
    assert page.shared == [SITE + link]
    page.go(link)
    assert "may spoil" in page.text and "blink" not in page.text.lower()
    assert (page.reload().link, page.click("Show the game")["answer"].text) == (link, "blink")
    page.go("#solve?rows=crane:-----").paste(SITE + link).click("Not now")
    assert page.link == "#solve?rows=crane:-----"


def test_a_link_may_name_the_next_word_and_the_list_and_opener_are_remembered(device):
    page = device.open("#solve?word=slate&list=original")
    assert (suggestion(page), page["board"].rows()) == ("slate", ["slate"])
    page.click("More").click("New game").click(page["options"]).set("Likely answers")
    page.module("stores.settings").put("opener", "adieu")
    device.today = "2026-03-02"
    page = device.open("#solve")
    assert page.link == "#solve?list=likely"
    assert page.top.one("h2", cls="headline").text == "Your opener is adieu"


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("rows=cranes:--y-g", "6 letters"),
        ("rows=crane:--y", "five colours"),
        ("list=nope", "no word list"),
        ("hard=yes", "0 or 1"),
        ("cipher=caesar", "no cipher"),
        ("boards=3", "must be 1, 2, 4 or 8"),
        ("boards=2&rows=salet:--y--", "for each of two boards"),
        *[("max=" + value, "from 3 to 20") for value in ("2", "21", "six", "-5", "5.0", "٥")],
    ],
)
def test_a_damaged_link_leaves_a_working_board(device, query, cause):
    page = device.open("#solve?" + query, engine=False)
    assert cause in page.banners and suggestion(page) == "tarse"
    assert page.go("#solve?list=likely").banners == ""


def test_rows_can_be_entered_while_the_engine_fails_and_retry_brings_the_advice(device):
    page = device.open("#solve", engine=False).fail_engine().type("fuzzy--y--\n")
    assert "could not be loaded" in page["problem"].text and "Loading" not in page.text
    assert len(suggestion(page.click("Retry"))) == 5


def test_a_list_that_fails_to_download_has_a_retry_and_its_error_leaves_with_it(
    device, monkeypatch
):
    page = device.open("#solve")
    worker = type(page._worker)
    monkeypatch.setattr(worker, "_report", lambda self, _: self._fetched("lost", "The word list"))
    device.is_missing = lambda path: True
    assert "check your connection" in page.go("#solve?list=english-6")["problem"].text
    assert not page.back().has("problem")
    page.forward()
    monkeypatch.undo()
    assert suggestion(page.click("Retry")) == "satire"


def test_a_nudge_spoils_nothing_until_asked_and_is_remembered(device):
    page = device.open(BLINK).click("Just a nudge")
    assert (SPOILERS.findall(page.text), page["board"].rows()[2]) == ([], "")
    assert page.link == BLINK + "&nudge=1" and not page.has("outcome")
    page.type("cra ne").click("Is this a good guess?")
    assert "CRANE takes 1.00 more guesses than the best" in page["rating"].text
    assert SPOILERS.findall(page.text) == [] and not page.has("outcome")
    page.type("\x1bxxxxx").click("Is this a good guess?")
    assert "XXXXX is not a valid guess" in page["rating"].text

    page.type("\x1b").click("Give me a hint")
    assert "1 word of the original list" in page["nudge"].text and "1 left" in page["board"].text
    assert "No letter repeats." in page.click("Another hint").reload()["nudge"].text
    for text in ("A useful letter", "it is there", "The best guess is BLINK"):
        assert "blink" not in page.text.lower()
        assert text in page.click("Another hint")["nudge"].text
    assert not page.controls("Another hint")

    page.go(MISTYPED)
    assert "Check the colours" in page["problem"].text
    assert SPOILERS.findall(page.text) == [] and "imide" not in page.text.lower()
    assert "contradict" in page.go("#solve?rows=crane:g----,cloud:-----")["problem"].text
    assert not page.has("nudge")
    assert suggestion(page.go(BLINK).click("Best guess")) == "blink"


def test_a_contradiction_that_no_one_tile_mends_says_what_to_do(device):
    page = device.open("#solve?rows=audio:---y-,stern:g----,silky:-----")
    assert "Tap a tile to change its colour" in page["problem"].text
    assert "Tap a tile" not in page.go("#solve?rows=crane:g----,cloth:-----")["problem"].text


def test_a_win_is_offered_for_the_history_on_the_day_that_the_player_names(device):
    page = device.open("#solve?rows=tarse:-y--y,pecan:ggggg")
    page.set(page["history-offer"].one("select"), "2026-02-28").click("Yes, record it")
    assert "PECAN is recorded as the Times' answer of 28 February 2026" in page["recorded"].text
    page.click(page["recorded"].one("button"))
    assert "history-1-day" not in str(device.storage)
    page.click("Yes, record it")
    assert "pecan used" in page.go("#solve?rows=pedal:gg-g-")["words"].text
    assert not page.go("#solve?rows=pecan:ggggg&list=likely").has("history-offer")


ANSWERS = ("blink", "crane", "mound", "trill", "vapid", "sheep", "query", "offal")


def boards_link(boards, *guesses):
    return f"#solve?boards={boards}&rows={shared_rows(guesses, ANSWERS[:boards])}"


def test_four_boards_are_solved_by_following_the_advice(device):
    page, played = device.open("#solve"), []
    page.click(page["options"]).set("4 boards").click("Close")
    assert "3,158 words" in page["boards"].text and page["standing"].text == "Estimate"
    while not set(ANSWERS[:4]) <= set(played):
        guess = suggestion(page)
        for board, answer in enumerate(ANSWERS[:4]):
            if answer == guess:
                page.click(f"Board {board + 1} all correct")
            elif answer not in played:
                for place, mark in enumerate(score(guess, answer)):
                    for _ in range("-yg".index(mark)):
                        row = page["boards"].children[board].one(data_role="open")
                        page.click(row.children[place])
        played.append(guess)
        assert page.click("Next guess").link == boards_link(4, *played)
    assert page["ending"].one("h2").text.startswith("Solved in ")
    assert page.back()["standing"].text == "Proven best"
    assert page.click(page["options"]).set("1 board").link == "#solve"
    assert page.set("4 boards").link == boards_link(4, *played[:-1])
    assert page.click("Close").click("Undo").link == boards_link(4, *played)


def test_every_earlier_row_of_eight_boards_is_shown(device):
    guesses = "salet", "corny", "crane", "humid"
    page = device.open(boards_link(8, *guesses), engine=False)
    first, second = page["boards"].children[:2]
    assert first.rows()[:4] == [f"{guess}:{score(guess, 'blink')}" for guess in guesses]
    assert second.rows() == ["crane:ggggg"] and "Solved in 3" in second.text


def test_a_mistyped_colour_names_its_board_and_a_repair_mends_it(device):
    page = device.open("#solve?boards=2&rows=salet:--y--/-y-y-,crane:---g-/ygggg")
    assert "Board 2:" in page["problem"].text
    assert page["boards"].children[1]["data_mark"] == "fault"
    page.click(next(b for b in page["repairs"].all("button") if "green" in b.text))
    assert page.link == boards_link(2, "salet", "crane") and not page.has("problem")


def test_rows_of_two_boards_are_typed_pasted_and_edited_and_hard_mode_is_refused(device):
    page = device.open("#solve?boards=2&list=original&max=8&hard=1")
    assert "Hard mode is for one board" in page.banners
    page.type("crane:---g-/ggggg\n").paste("salet --y--")
    assert page["turn"].text == "Row 3 of 8"
    assert page.link == boards_link(2, "crane", "salet") + "&list=original&max=8"
    page.click("Edit row 1, CRANE").click("Board 2 all correct").click("Done")
    assert "Board 2 is open again" in page.toast
    assert "rows=crane:---g-/-----,salet:--y--/-----&" in page.link
    assert "not the words" in page.paste("Daily Dordle 12\n🟩🟩⬜⬜⬜ ⬜⬜⬜⬜⬜").text
    assert len(suggestion(page.go("#solve?boards=2&rows=planet:-y----/g-----"))) == 6


@pytest.mark.parametrize("nudge", [0, 1])
def test_the_engine_thinks_ahead_about_a_whole_word_in_the_next_row(device, monkeypatch, nudge):
    asked = []
    monkeypatch.setattr(
        ahead, "_advise", lambda _, rows, word: asked.append((len(rows), word)) or ()
    )
    device.thinks_ahead = True
    page = device.open(f"{BLINK}&nudge={nudge}")
    assert asked[-1] == (2, None if nudge else "blink")
    page.type("flin")
    assert asked[-1] == (2, None)
    page.type("g")
    assert asked[-1] == (2, "fling")
