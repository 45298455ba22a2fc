import json

import pytest

from wordle.engine.analysis.checker import checked_total
from wordle.engine.words import lists


def test_a_word_prints_one_line(cli):
    outcome = cli("path", "RIDER")
    assert (outcome.code, outcome.out, outcome.err) == (0, "(3) SLATE, RADIO, RIDER\n", "")
    assert cli("path", "slate").out == "(1) SLATE\n"
    assert cli("path", "rider", "--opener", "crane", "--list", "likely").out.startswith("(3) CRANE")


def test_json_has_the_total_and_the_paths(cli):
    report = json.loads(cli("path", "eater", "--json").out)
    assert (report["total"], report["paths"]) == (3, {"eater": ["slate", "agree", "eater"]})
    whole = json.loads(cli("path", "--all", "--json").out)
    assert (whole["total"], len(whole["paths"]), whole["no_path"]) == (6915, 2315, [])
    assert whole["distribution"] == {"1": 1, "2": 28, "3": 2286}


def test_all_prints_the_running_mean_and_then_the_figures(cli):
    lines = cli("path", "--all").out.splitlines()
    assert lines[0] == "(3.0000) SLATE, ABOUT, ABACK"
    assert lines[2314] == "(2.9870) SLATE, ALONE, ZONAL"
    assert lines[2316] == "Total 6915 guesses for 2315 answers on the original list, mean 2.9870"
    assert [line.split()[:2] for line in lines[2317:]] == [["1", "1"], ["2", "28"], ["3", "2,286"]]


def test_explain_shows_tiles_words_and_letters(cli):
    text = cli("path", "blink", "--explain").out
    assert "SLATE -g---  39 words left on the original list" in text
    assert "BLIMP, BLIND, BLINK" in text
    assert "C 15, O 15, U 15, F 13, N 13" in text
    assert "1 word left on the original list\n  BLINK\n" in text


def test_a_typed_path_is_compared_with_the_shortest(cli):
    typed = ("path", "SLATE,", "BUMPH,", "ZINCO,", "WATER,", "EATER")
    text = cli(*typed).out
    assert "Luck-free, but two longer than it need be.\nShortest: (3) SLATE, AGREE, EATER" in text
    report = json.loads(cli(*typed, "--json").out)
    assert [step["left"] for step in report["steps"]] == [25, 17, 11, 1, 1]
    assert (report["total"], report["lucky"]) == (5, False)
    assert "as short as can be" in cli("path", "slate aerie eater").out


def test_a_lucky_path_names_the_words_that_still_fitted(cli):
    text = cli("path", "slate", "cater", "eater").out
    assert "Lucky: 2 other words still fitted when EATER was played." in text
    assert "\n  HATER, WATER\n" in text


def test_the_strategy_is_the_built_tree(cli):
    report, original = (
        json.loads(cli("path", "--all", "--strategy", "--json").out),
        lists.named("original"),
    )
    total = checked_total(report["paths"].items(), original.answers, original.vocabulary, False, 6)
    assert (total, report["total"], report["proven"]) == (7928, 7928, True)
    lucky = cli("path", "acute", "--strategy")
    assert (lucky.out, lucky.err[:6]) == ("(2) SLATE, ACUTE\n", "Lucky:")


def test_another_opener_is_searched_live_with_the_same_result_for_one_word_and_all(cli, tmp_path):
    file = tmp_path / "words.txt"
    file.write_text("\n".join(sorted(lists.named("original").answers)[::15]))
    options = ("--words", file, "--opener", "aback", "--strategy", "--json")
    whole = json.loads(cli("path", "--all", "--jobs", 1, *options).out)["paths"]
    checked_total(whole.items(), whole, whole, False, 6)
    longest = max(whole, key=lambda word: len(whole[word]))
    assert json.loads(cli("path", longest, *options).out)["paths"] == {longest: whole[longest]}


def test_an_unlisted_word_gets_its_path_and_a_note(cli):
    outcome = cli("path", "roses")
    assert (outcome.code, outcome.out) == (0, "(3) SLATE, BASES, ROSES\n")
    assert "ROSES is not an answer on the original list" in outcome.err


def test_hard_mode_says_where_it_allows_no_path(cli):
    outcome = cli("path", "waste", "--hard")
    assert (outcome.code, outcome.out) == (1, "")
    assert "Hard mode allows no luck-free path from SLATE to WASTE" in outcome.err
    assert "reaches BASTE, CASTE, HASTE, WASTE" in cli("path", "--all", "--hard").out


def test_a_game_that_the_strategy_loses_is_called_lost(cli):
    rhymes = ("baste", "caste", "haste", "paste", "taste", "waste")
    outcomes = [cli("path", word, "--hard", "--strategy") for word in rhymes]
    lost = [outcome for outcome in outcomes if outcome.out.startswith("(7)")]
    assert lost == [outcome for outcome in outcomes if "lost game" in outcome.err] != []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "Name a word"),
        ("ride", "has 4 letters"),
        ("rid3r", 'holds "3"'),
        ("blimk", "Nearest: BLINK, BLIMP"),
        ("aapas", "not a valid word on the original list, though it is on likely and today"),
        ("rider --opener slat", 'Opener: "slat" has 4 letters'),
        ("--all --opener zzzzz", "Opener: ZZZZZ is not a valid word"),
        ("rider --all", "takes no word"),
        ("slate eater --strategy", "takes one word"),
        ("slate eater --opener crane", "must begin with the opener, CRANE"),
        ("slate eater water eater", "EATER wins at guess 2"),
        (
            "slate bumph eater --hard",
            "Hard mode refuses BUMPH as guess 2: the guess must contain A",
        ),
        ("slate bumph zinco water hater cater eater", "at most six rows"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(cli, arguments, cause):
    outcome = cli("path", *arguments.split())
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert cause in outcome.err
