"""Review: the ways in, what a review shows, and its links."""

import json
from decimal import Decimal

from tests.page.driver import SITE
from tests.page.playing import guess, start
from wordle.game.challenge import code_of

SHARE = "Wordle 1,590 3/6*\n\n⬛🟩⬛⬛⬛\n⬛🟩⬛🟩🟩\n🟩🟩🟩🟩🟩"
LOST = (
    "#review?rows=slate:--yy-,round:-----,batch:-gggg,catch:-gggg,match:-gggg,patch:-gggg"
    "&list=original&answer=watch"
)


def submit(page, text, answer=None):
    page.set("Your guesses", text)
    if answer:
        page.set("The answer", answer)
    return send(page)


def send(page):
    return page.click(page.top.one(cls="review-form").one("button", cls="primary"))


def fill(page, *words):
    for number, word in enumerate(words, 1):
        page.set(f"Word of row {number}", word)
    return send(page)


def turns(page):
    return page.body.all(testid="turn")


def open_row(page, index):
    return page.click(turns(page)[index].one("button"))


def figures(page):
    pairs = page["figures"].one("dl").all("div")
    return {pair.one("dt").text: pair.one("dd").text for pair in pairs}


def alert(page):
    return page.top.one(role="alert")


def choose(page, label, value=True):
    return page.click(page["options"]).set(label, value).click("Close")


def test_typed_guesses_get_the_commands_figures(device, cli):
    page = submit(device.open("#review?list=likely"), "Slate crony\nBLINK")
    report = json.loads(cli("review", "slate crony blink", "--list", "likely", "--json").out)
    assert page["review-headline"].text == "BLINK in three"
    assert page["skill"].text == str(report["skill"])
    assert page["luck-score"].text == str(report["luck_score"])
    assert report["sentence"] in page["spoken"].text
    for way, key in ("engine", "engine"), ("luck-free", "luck_free"):
        assert page.top.one(data_way=way).rows() == [":".join(row) for row in report[key]]
    for index, turn in enumerate(report["turns"]):
        assert turn["grade"] in turns(page)[index].text
        shown = figures(open_row(page, index))
        assert shown.get("Best of all", shown.get("Best guess")) == turn["best"].upper()
        assert shown["Cost"] == f"{turn['rounded']['loss']:.2f}"
        assert shown["Luck"].lstrip("+−") == f"{abs(turn['rounded']['luck']):.2f}"
        page.click("Close")
    assert "CRONY ignored a clue" in open_row(page, 1).text
    assert page.top.one(cls="outcome", aria_current="true").rows() == [":---g-"]
    assert [chip.text for chip in page.top.all(cls="chip")] == report["turns"][1]["words"]
    assert figures(page.click("Close").click("The figures"))["Par"] == "3.55"
    assert "*" not in page.text and "loss" not in page.text.lower()
    assert "blink" not in page.link and "cipher=rot13" in page.link
    page.click("Close").click("Edit the words")
    assert page.field("Your guesses")["value"] == "slate\ncrony\nblink"
    assert page.back()["review-headline"].text == "BLINK in three"


def test_the_rows_show_at_once_and_a_review_can_be_stopped(device):
    page = device.open("#review?example=1", engine=False)
    assert page["review"]["aria_busy"] == "true" and len(turns(page)) == 4
    page.holds_replies = True
    page.start_engine().click("Cancel")
    page.holds_replies = False
    assert "The search was stopped" in page.settle().text
    assert "64 left" in turns(page.click("Resume"))[0].text


def test_an_everyday_word_comes_first_and_the_setting_hides_an_obscure_one(device, cli):
    words = ("slate", "round", "batch", "watch")
    report = json.loads(cli("review", *words, "--list", "likely", "--json").out)
    index, turn = next(
        (index, turn)
        for index, turn in enumerate(report["turns"])
        if turn["best"] != turn["everyday"]["guess"] and turn["everyday"]["saves"] > 0.01
    )
    everyday, obscure = turn["everyday"]["guess"].upper(), turn["best"].upper()
    page = device.open("#review?example=1")
    assert f"{everyday} saves {turn['everyday']['saves']:.2f}" in turns(page)[index].text
    assert obscure not in turns(page)[index].text
    assert open_row(page, index).text.index(everyday) < page.text.index(obscure)
    choose(page.click("Close"), "Everyday words")
    assert "Everyday words" in page["options"].text
    assert page["skill"].text == str(report["skill"])
    assert obscure not in open_row(page, index).text


def test_the_lesson_sets_two_words_side_by_side_and_leads_to_practice(device, cli):
    game = ("slate", "taunt", "batch", "watch", "--list", "original", "--hard")
    page = submit(device.open("#review?list=original&hard=1"), "slate taunt batch watch")
    lesson = json.loads(cli("review", *game, "--json").out)["lesson"]
    assert lesson["sentence"] in page["lesson"].text
    named = [title.text.split()[-1].lower() for title in page["lesson"].all("h3")]
    assert named == [side["guess"] for side in lesson["sides"]]
    assert len(page["lesson"].all(cls="outcomes")) == 2
    rows = ",".join(":".join(row) for row in lesson["rows"])
    assert page["lesson"].one("a")["href"] == f"#practice?rows={rows}&list=original&hard=1"
    page.go("#review?rows=tarse:ggggg&list=likely").click("Show the review")
    assert "Nothing to learn" in page["lesson"].text and not page["lesson"].all("a")


def test_a_plain_share_asks_for_its_words_and_names_a_wrong_row(device):
    page = submit(device.open("#review?list=likely"), SHARE + "\nTough today")
    assert page.field("Word of row 3")["value"] == "" and "Hard" in page["options"].text
    fill(page, "slate", "crony", "blink")
    assert "Row 2 (CRONY) shows" in alert(page).text and "-g" not in alert(page).text
    assert alert(page).rows()[0] == ":-g-gg"
    assert page.field("Word of row 2")["aria_invalid"] == "true"
    assert "Hard" in fill(page, "slate", "clunk")["options"].text and page.has("review")


def test_hard_mode_from_a_share_ends_with_its_game(device):
    page = device.open("#review?list=likely").paste(SHARE)
    assert "Hard" not in page.click("Cancel")["options"].text
    fill(page.paste(SHARE), "slate", "clunk", "blink")
    assert "Hard" not in page.back()["options"].text
    submit(page.forward().click("New review"), "slate round blink")
    assert "Hard" not in page["options"].text and page["skill"].text.isdigit()
    lines = page.click("Journal").body.all(testid="journal-game")
    assert ["Hard" in line.text for line in lines] == [False, True]


def test_back_from_a_lost_game_gives_an_empty_form(device):
    page = device.open("#review?list=original")
    submit(page, "slate batch catch hatch match patch", "watch")
    assert page["review-headline"].text == "WATCH got away"
    assert page.back().field("The answer")["value"] == ""
    assert submit(page, "slate blink")["review-headline"].text == "BLINK in two"


def test_a_refusal_is_text_and_the_form_loses_nothing(device):
    page = submit(device.open("#review"), "slate <img")
    assert 'Row 2: "<img" holds "<"' in alert(page).text
    assert page.go("#solve").go("#review").field("Your guesses")["value"] == "slate <img"


def test_a_link_warns_first_and_a_lost_game_is_reviewed(device):
    page = device.open(LOST)
    assert "This review shows the answer" in page.text and "atch" not in page.text.lower()
    assert page.click("Solve").click("Review").controls("Show the review")
    assert page.click("Show the review")["review-headline"].text == "WATCH got away"
    assert page["journal-status"].text == "Not in your journal"
    assert "MATCH gave up a sure win" in open_row(page, 4).top.one(cls="error").text
    choose(page.click("Close"), "Hard mode")
    assert "Row 2 (ROUND) breaks hard mode" in alert(page).text
    assert page.click("Use normal mode").reload()["skill"].text.isdigit()
    assert page.click("Edit the words").field("The answer")["value"] == "watch"


def test_a_friends_link_warns_however_it_comes_and_stays_out_of_the_journal(device):
    link = f"Look: {SITE}#review?rows=fnyrg:--y--,oyvax:ggggg&list=original&cipher=rot13"
    for enter in submit, lambda page, text: page.paste(text):
        page = enter(device.open("#review"), link)
        assert "This review shows the answer" in page.text and "blink" not in page.text.lower()
        assert page.click("Show the review")["journal-status"].text == "Not in your journal"
    assert send(page.click("Edit the words"))["journal-status"].text == "Not in your journal"


def test_an_assumed_answer_is_named_and_denied_and_the_lost_game_adds_up(device):
    page = submit(device.open("#review?list=original"), "slate batch catch hatch match patch")
    assert "PATCH was taken as the answer." in page.reload()["assumed"].text
    assert "Still to go" not in figures(page.click("The figures"))
    page.click("Close").click("It was not").set("The answer", "catch").click("Set")
    assert "would have ended at CATCH" in page.toast
    page.set("The answer", "Watch").click("Set")
    assert page["review-headline"].text == "WATCH got away" and not page.has("assumed")
    shown = figures(page.click("The figures")).values()
    played, to_go, par, loss, luck = (Decimal(s.split("*")[0].replace("−", "-")) for s in shown)
    assert played + to_go == par + loss - luck > 6


def test_a_deeper_search_can_be_cancelled_and_keeps_the_figures(device):
    page = submit(device.open("#review?list=likely"), "fuzzy blink")  # an opener without a book
    before = figures(page.click("The figures"))
    page.holds_replies = True
    page.click("Search deeper").click("Cancel")
    assert figures(page) == before and page.controls("Search deeper")


def test_a_par_that_is_not_proven_has_a_star(device):
    page = device.open("#review?rows=tarse:ggggg&list=likely&hard=1").click("Show the review")
    assert figures(page.click("The figures"))["Par"] == "3.68* (not proven)"


def test_a_damaged_link_gives_a_message_and_the_form(device):
    page = device.open("#review?rows=slate:-g---&answer=blinks")
    assert "has 6 letters" in page.banners and page.field("Your guesses")


def test_a_list_of_another_length_is_refused(device):
    page = device.open("#review?example=1")
    page.click(page["options"]).set("6 letters")
    assert "another length" in page.toast and page.link == "#review?example=1"


def test_ones_own_game_needs_no_warning_but_its_link_warns_a_friend(device):
    page = guess(start(device, "#play?challenge=" + code_of("blink")), "blink")
    page.click(page["ending"].all("a")[0]).reload()
    assert page["journal-status"].text == "In your journal"
    link = "#review?rows=oyvax:ggggg&list=likely&cipher=rot13&play=1"
    assert page.click("Copy link").copied == [SITE + link]
    page.click("Remove")
    assert device.open(link).controls("Show the review")


def test_the_first_page_offers_todays_games(device):
    page = start(device, engine=True)
    guess(page, "crane", page.module("core.router").model().state.shown.answer)
    page.go("#solve?list=original").type("slate-g---\nblink22222\n").go("#review")
    assert page.click("Today's game in Solve")["review-headline"].text == "BLINK in two"
    assert page["journal-status"].text == "In your journal"
    choose(page.back().click("Today's game in Play"), "Today's puzzle")
    assert "in two" in page["review-headline"].text and not page.has("history-offer")
    device.today = "2026-04-01"
    assert "Today's game" not in page.click("New review").text
