"""Practice on the page, with the real engine."""

import json
from pathlib import Path

import pytest

from wordle.game.practice_themes import NAMES

RHYMES = "#practice?rows=water:-gg--,catch:-gggg&list=likely"
LOST_TIME = "#review?rows=trill:-gggg,drill:-gggg,grill:-gggg,frill:ggggg&list=original"
SAMPLE = (Path(__file__).parents[1] / "samples/practice-v1.json").read_text()


def is_solved(page):
    return page["verdict"]["data_solved"] is not None


def steps(page):
    group = page.top.one(aria_label="Today's five")
    return [button.name.split(", ")[1] for button in group.all("button")]


def solution(page):
    """The word that the last hint names, as another device gets it."""
    other = type(page.device)(page.device.today)
    twin = other.open(page.link)
    while not twin.controls("Hint")[0]["aria_disabled"]:
        twin.click("Hint")
    word = twin["hints"].all("p")[-1].text.removeprefix("Play ").rstrip(".").lower()
    other.close()
    return word


def test_a_guess_gets_its_verdict_beside_the_better_word(device):
    page = device.open(RHYMES).type("match\n")
    assert not is_solved(page)
    assert "MATCH takes 0.60 more guesses than BLIMP" in page["verdict"].text
    assert "Cost 0.60, proven" in page["verdict"].text
    assert [side.text for side in page["verdict"].all("h3")] == ["Your guess MATCH", "Better BLIMP"]
    assert page.type("\n").has("verdict")  # a second Enter does not hurry it away
    assert is_solved(page.click("Try again").type("blimp\n"))
    assert not page.type("c").has("verdict") and page["position"].rows()[-1] == "c"


def test_a_word_that_the_game_would_refuse_costs_nothing(device):
    page = device.open("#practice")
    assert page.type("cra\n").toast == "Not enough letters."
    assert "not a valid word" in page.type("zz\n").toast
    assert page["position"].rows()[-1] == "crazz" and steps(page) == ["not tried"] * 5
    assert not page.go(RHYMES + "&hard=1").type("blimp\n").has("verdict")
    assert "must" in page.toast


def test_a_word_typed_before_the_engine_has_come_is_judged(device):
    for link in ("#practice", RHYMES):
        page = device.open(link, engine=False).type("crane\n")
        assert not page.has("verdict")
        assert "CRANE" in page.start_engine()["verdict"].text


def test_the_days_five_earn_their_marks_and_a_line_that_spoils_nothing(device):
    page = device.open("#practice")
    assert is_solved(page.type(solution(page) + "\n"))
    page.click("Next").click("Hint").type(solution(page) + "\n").click("Next")
    assert not is_solved(page.type(page["position"].rows()[0][:5] + "\n"))
    assert page.reload().link == "#practice?step=3"
    page.click("Skip").click("Skip").type(solution(page) + "\n").click("Finish").click("Share")
    assert steps(page) == ["solved at once", "solved", "not solved", "not tried", "solved at once"]
    assert page["practice-result"].text.startswith("3 of 5 solvedTwo at the first try")
    assert "try the rest" in page["practice-result"].text  # the fourth was skipped
    assert page.shared[0].startswith("Wordpath Practice 2026-03-01 2/5 🟩🟨⬛⬛🟩\n")
    assert page.shared[0].endswith("#practice")
    assert device.open("#practice").link == "#practice?step=4"
    assert not [key for key in device.storage if "games" in key or "journal" in key]


def test_seeing_the_only_word_left_counts_as_a_hint(device):
    page = device.open("#practice?step=5").click("Words left")
    assert len(page.top.all(cls="chip")) == int(page.dialog.split()[0]) > 1
    page.click("Close").click("Position 1, not tried").click("Words left")
    assert page.dialog == "1 word left"
    assert steps(page.click("Close")) == ["not solved"] + ["not tried"] * 4


def test_two_tabs_keep_each_others_results(device):
    one, other = device.open("#practice?step=1"), device.open("#practice?step=2")
    one.type(solution(one) + "\n")
    other.click("Hint")
    assert (
        steps(one.settle()) == steps(other) == ["solved at once", "not solved"] + ["not tried"] * 3
    )


def test_midnight_takes_no_set_from_under_the_player(device):
    idle, busy = device.open("#practice"), type(device)().open("#practice").click("Hint")
    rows = idle["position"].rows()
    device.today = busy.device.today = "2026-03-02"
    assert idle.come_back()["position"].rows() != rows and "2 March" in idle.toast
    assert busy.come_back()["position"].rows() == rows and "1 Mar" in busy.text
    busy.device.close()


@pytest.mark.parametrize("theme", NAMES)
def test_a_theme_has_a_lesson_and_then_ever_new_positions(device, theme):
    page = device.open("#practice?theme=" + theme)
    assert page["lesson"].text.count(".") == 3 and page["example"].all(cls="outcome")
    first = page.click("Practise this")["position"].rows()
    assert is_solved(page.reload().type(solution(page) + "\n"))
    second = page.click("Next")["position"].rows()
    assert page.click("Skip")["position"].rows() not in (first, second)
    assert page.back()["position"].rows() == second != first
    assert "1 of 2 solved, 1 at the first try" in page.click(page["options"]).text


def test_a_mistake_comes_back_until_it_is_solved_at_once(device):
    page = device.open("#practice?theme=mistakes")
    assert "Nothing to go over" in page.text
    page.go(LOST_TIME).click("Show the review").click("Add it").go("#practice?theme=mistakes")
    assert page["position"].rows()[0] == "trill:-gggg" and len(page["position"].rows()) == 2
    word = solution(page)
    assert not is_solved(page.reload().type("drill\n"))
    while page.has("position"):
        page.click("Next") if page.has("verdict") else page.type(solution(page) + "\n")
    device.today = "2026-03-04"
    page.come_back().go("#practice").go("#practice?theme=mistakes")
    assert is_solved(page.type(word + "\n"))
    device.today = "2026-03-20"
    assert "Nothing to go over" in page.come_back().click("Next").text


def test_a_review_opens_a_row_without_the_better_word(device):
    page = device.open("#review?example=1")
    better = page["lesson"].all("h3")[1].text.split()[-1]
    page.click("Try again from here")
    assert page.link.startswith("#practice?rows=") and better not in page.text
    assert page.body.one(id="views").one(aria_current="page").text == "Play"
    assert is_solved(page.type(better.lower() + "\n"))


@pytest.mark.parametrize(
    ("keys", "cause"),
    [("theme=chess", "no theme"), ("step=9", "from 1 to 6"), ("rows=crane:--y-g&day=x", "a date")],
)
def test_a_damaged_link_leads_to_the_days_five(device, keys, cause):
    page = device.open("#practice?" + keys)
    assert cause in page.banners and page.has("position")


def test_progress_travels_in_an_export(device):
    device.storage["wordpath:practice"] = SAMPLE
    page = device.open("#practice").click("Settings").click("Your data").click("Export")
    device.storage.clear()
    page.reload().click("Settings").click("Your data").give_file("Import", page.downloads[0][1])
    assert "of Practice were added" in page.text
    assert json.loads(device.storage["wordpath:practice"]) == json.loads(SAMPLE)
