import os
import random
import shutil
import subprocess

import pytest

from tests.settings import on, own
from wordle.engine.analysis.checker import checked_total
from wordle.engine.analysis.frequency import frequency_strategy
from wordle.engine.analysis.grep import pipeline
from wordle.engine.words import lists
from wordle.engine.words.data_files import words_in
from wordle.jobs import finish
from wordle.reports.openers import letters
from wordle.rules import fits, pattern_of


def test_the_commonest_letters_and_their_words():
    report = finish(letters.count(on("dictionary")))
    assert report["words"] == 11_406
    commonest = list(report["counts"].items())[:5]
    assert commonest == [("s", 5831), ("e", 5759), ("a", 5267), ("o", 3868), ("r", 3671)]
    assert [group["words"] for group in report["groups"][:3]] == [["arose"], ["until", "unlit"], []]
    assert "erase" in report["groups"][0]["with_repeats"]
    assert "dumpy" in report["groups"][2]["nearest"]
    assert report["places"]["s"][4] == sum(word[4] == "s" for word in words_in("dictionary"))


def test_coverage():
    report = finish(letters.cover(on("dictionary"), text="AROSE, until buzzy"))
    assert report["covered_by"] == {"arose": 10_863, "until": 8_777, "buzzy": 4_685}
    assert finish(letters.cover(on("dictionary"), text="arose until"))["uncovered"] == ["pygmy"]


def test_the_breakdown_of_a_guess():
    report = finish(letters.split(on("dictionary"), text="arose"))
    subsets = {part["letters"]: part["count"] for part in report["subsets"]}
    patterns = {part["pattern"]: len(part["words"]) for part in report["patterns"]}
    assert (subsets["a"], patterns["g----"]) == (803, 126)
    assert (report["subsets"][0]["count"], report["patterns"][0]["count"]) == (894, 750)
    assert sum(subsets.values()) == sum(patterns.values()) == 11_406


def test_the_words_left_on_the_way_to_dodge():
    rows = [(guess, pattern_of(guess, "dodge")) for guess in ("arose", "until", "dopey")]
    left = [finish(letters.count(on("dictionary"), rows=rows[:n]))["words"] for n in (1, 2, 3)]
    assert left == [107, 20, 1]


def test_the_frequency_method_follows_its_steps():
    paths = finish(frequency_strategy(on("dictionary"), ())).paths
    assert paths["dodge"][:2] == ("arose", "until")
    for answer, path in list(paths.items())[::20]:
        rows = [(guess, pattern_of(guess, answer)) for guess in path]
        assert path[-1] == answer
        assert all(fits(path[n], rows[:n]) for n in range(2, len(path)))


def test_the_frequency_method_obeys_hard_mode():
    word_list = own(words_in("original-answers")[::20])
    played = finish(frequency_strategy(on(word_list, hard=True), ()))
    games, guesses = played.paths.items(), word_list.vocabulary
    assert checked_total(games, word_list.weights, guesses, True, 6) == played.total


def test_the_method_is_set_beside_the_optimum():
    method = finish(letters.method(on("original")))
    optimum = finish(letters.optimum(on("original")))
    assert (optimum["mean"], optimum["losses"]) == (7921 / 2315, 0)
    assert method["mean"] > optimum["mean"]
    assert method["losses"] == len(method["lost"]) > 0


def positions():
    chosen = [("limit", "input"), ("error", "elder"), ("added", "dread"), ("aaaaa", "canal")]
    yield from ([(guess, pattern_of(guess, answer))] for guess, answer in chosen)
    yield []
    chance = random.Random(5)
    doubled = [word for word in words_in("dictionary") if len(set(word)) < 4]
    for _ in range(40):
        answer, *guesses = chance.sample(doubled, chance.randint(2, 4))
        yield [(guess, pattern_of(guess, answer)) for guess in guesses]


@pytest.mark.skipif(not shutil.which("grep"), reason="needs grep")
def test_the_real_grep_selects_exactly_the_fitting_words():
    vocabulary = lists.named("dictionary").vocabulary
    text = "\n".join([*vocabulary.words, "Paris", "éclat", "ma'am", "inputs", "cat", ""])
    for rows in positions():
        done = subprocess.run(
            pipeline(vocabulary, rows),
            shell=True,
            input=text,
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, "LC_ALL": "C.UTF-8"},
        )
        assert (done.stdout.split(), done.stderr) == (vocabulary.fitting(rows), ""), rows
