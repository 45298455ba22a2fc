"""The journal and the recorded answer, which follow the game that is reviewed."""

import pytest

from tests.game.test_journal import daily
from tests.page.test_review import LOST, choose, open_row, send, submit
from wordle.game import journal

SHARE = "Wordle 1,590 2/6\n\n⬛⬛⬛⬛⬛ ||TARSE||\n🟩🟩🟩🟩🟩 ||BOUND||"
TODAY, YESTERDAY = "2026-03-01", "2026-02-28"


def stored(device):
    months = [text for key, text in device.storage.items() if key.startswith("wordpath:journal:")]
    return journal.in_order(game for text in months for game in journal.decoded(text).values())


def filed(device):
    return [(game["answer"], game["day"], game["number"]) for game in stored(device)]


def recorded(device):
    return {key[-10:]: word for key, word in device.storage.items() if "history-1-day-" in key}


def lines(page):
    return [line.one("a").text for line in page.body.all(testid="journal-game")]


def set_day(page, day):
    return choose(page, "The puzzle's date", day)


def test_own_games_are_kept_once_and_can_be_reopened_and_removed(device):
    page = device.open("#review?journal=1").click("Review a game").click("See an example")
    assert page["journal-status"].text == "Not in your journal"
    assert send(page.click("Edit the words"))["journal-status"].text == "Not in your journal"
    page.go(LOST).click("Show the review").click("Add it")
    for text in SHARE, "tarse bound":
        submit(page.go("#review"), text)
        assert page["options"].text == "26 Oct 2025 No. 1,590"
        assert page["journal-status"].text == "In your journal"
    assert "BOUND" in page["history-offer"].text
    assert "block used" in open_row(page, 0).click(page.top.all("button")[-1]).text
    skill = page.click("Close")["skill"].text
    grid = "Wordle 1,590 2/6\n\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩"
    assert page.click("Share").shared[0].startswith(f"{grid}\n\nSkill {skill},")

    assert lines(page.click("Journal")) == [
        "WATCH got away 1 Mar 2026 · Original answers",
        "BOUND in two 26 Oct 2025 · No. 1,590",
    ]
    assert len(page.body.all("circle")) == 4 and "costs you" in page["habit"].text
    assert page.click(lines(page)[1])["skill"].text == skill
    page.back().reload(engine=False).click("Remove BOUND in two")
    assert "Games1" in page["trend"].text and len(stored(device)) == 1
    assert "Games2" in page.click("Undo")["trend"].text and len(stored(device)) == 2


def test_a_game_from_solve_is_filed_and_stays_out_once_removed(device):
    page = device.open("#solve?rows=slate:-g---,blimp:ggg--,blink:ggggg&list=original")
    assert page.click("Review game")["journal-status"].text == "In your journal"
    page.click("Journal").click(lines(page)[0]).click("Remove").back().forward()
    assert page["journal-status"].text == "Not in your journal" and not stored(device)


def test_a_game_that_is_left_in_haste_still_reaches_the_journal(device):
    page = device.open("#solve?rows=slate:-g---,blink:ggggg&list=original")
    page.holds_replies = True
    page.click("Review game").click("Journal")
    page.holds_replies = False
    assert len(lines(page.settle())) == 1


def test_an_edited_game_replaces_its_entry_but_another_game_does_not(device):
    page = submit(device.open("#review?list=original"), "crane mount pride prime")
    (before,) = stored(device)
    submit(page.click("Edit the words"), "crane moist pride prime")
    (after,) = stored(device)
    assert "moist" in after["rows"] and after["time"] == before["time"]
    submit(page.click("Edit the words"), "crane salet blink")
    assert [game["answer"] for game in stored(device)] == ["prime", "blink"]


def test_an_answer_that_is_no_word_is_not_filed_until_it_is_mended(device):
    page = submit(device.open("#review"), "crane moist blnik")
    assert "BLNIK, is not a valid word" in page["review-doubt"].text
    assert not stored(device) and not page.has("history-offer")
    submit(page.click("Edit the words"), "crane moist blink")
    assert filed(device) == [("blink", TODAY, None)]


@pytest.mark.parametrize(
    ("number", "note"), [("2,590", "is not out yet"), ("590", "BOUND is not in it")]
)
def test_a_share_that_cannot_be_true_gets_a_note_and_is_filed_only_when_asked(device, number, note):
    page = device.open("#review").paste(SHARE.replace("1,590", number))
    assert note in page["review-doubt"].text and not stored(device)
    assert page.click("Add it")["journal-status"].text == "In your journal"


def test_a_share_that_contradicts_a_recorded_answer_gets_a_note(device):
    device.storage["wordpath:history-1-day-2025-10-26"] = "pecan"
    page = device.open("#review").paste(SHARE)
    assert "another answer" in page["review-doubt"].text and not stored(device)
    assert not set_day(page, "2025-10-27").has("review-doubt")
    assert filed(device) == [("bound", "2025-10-27", 1591)]


def test_the_same_rows_of_two_puzzles_are_two_games_and_a_new_day_moves_one(device):
    page = device.open("#review").paste(SHARE).paste(SHARE.replace("1,590", "1,594"))
    assert "2 Nov 2025" in set_day(page, "2025-11-02")["options"].text
    assert [day for _, day, _ in filed(device)] == ["2025-10-26", "2025-11-02"]


def test_recording_dates_the_game_and_the_record_follows_its_day(device):
    page = submit(device.open("#review"), "tarse pecan").click("Yes, record it")
    assert filed(device) == [("pecan", TODAY, 1716)] and "No. 1,716" in page["options"].text
    page.click(page["options"]).click("Yesterday").click("Close")
    assert filed(device) == [("pecan", YESTERDAY, 1715)]
    assert recorded(device) == {YESTERDAY: "pecan"} and "28 February" in page["recorded"].text


def test_yesterdays_game_is_offered_after_todays_and_never_overwrites_it(device):
    page = submit(device.open("#review"), "tarse pecan").click("Yes, record it")
    submit(page.click("New review"), "tarse bound")
    choose(choose(page, "Original answers"), "Today's puzzle").reload()
    page.set(page["history-offer"].one("select"), YESTERDAY).click("Yes, record it")
    assert filed(device) == [("bound", YESTERDAY, 1715), ("pecan", TODAY, 1716)]
    assert "another answer" in set_day(page, TODAY)["review-doubt"].text
    assert recorded(device) == {TODAY: "pecan"}
    set_day(page, "2026-02-27")
    assert recorded(device) == {TODAY: "pecan", "2026-02-27": "bound"}


def test_a_game_that_solve_recorded_as_yesterdays_is_reviewed_as_that(device):
    page = device.open("#solve?rows=tarse:-y--y,pecan:ggggg").click("Review game").back()
    page.set(page["history-offer"].one("select"), YESTERDAY).click("Yes, record it")
    assert page.click("Review game")["options"].text == "28 Feb 2026 No. 1,715"
    assert filed(device) == [("pecan", YESTERDAY, 1715)]


def test_a_denied_answer_leaves_the_history_and_the_journal(device):
    page = submit(device.open("#review"), "tarse mould vivid jumpy whiff pecan")
    page.click("Yes, record it").click("It was not").click("Close")
    assert not recorded(device) and not stored(device) and not page.has("history-offer")
    choose(choose(page, "Likely answers"), "Today's puzzle")
    assert not stored(device)
    page.click(page["options"]).set("The answer", "bacon").click("Set")
    assert filed(device) == [("bacon", TODAY, 1716)] and not recorded(device)


def test_the_entry_follows_the_list_and_the_mode(device):
    page = submit(device.open("#review"), "slate clunk blink")
    choose(choose(page, "Original answers"), "Hard mode")
    (game,) = stored(device)
    assert (game["list"], game["hard"], game["skill"]) == (
        "original",
        True,
        int(page["skill"].text),
    )


def test_the_games_of_one_day_are_listed_by_time(device):
    page = device.open("#review?list=original")
    for words in "salet drill", "crane frill", "trace grill":
        page.paste(words)
    assert [line[:5] for line in lines(page.click("Journal"))] == ["GRILL", "FRILL", "DRILL"]


def test_a_long_journal_unfolds_and_follows_another_tab(device):
    page = device.open("#review?journal=1", engine=False)
    other = device.open("#solve", engine=False)
    other.call("stores.journal", "take_in", journal.data_of(daily(40)))
    assert len(lines(page.settle())) == 14 and len(lines(page.click("Show 26 more"))) == 40
