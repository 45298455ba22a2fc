"""What the page shows before the engine has loaded is what the engine then says."""

import json
import random

import pytest

from wordle.builder import first_advice
from wordle.engine.search.problem import Problem
from wordle.engine.words import lists
from wordle.engine.words.setting import Setting
from wordle.jobs import Progress
from wordle.page import first_advice_format as form
from wordle.page import links
from wordle.page.solve import wording
from wordle.reports import solve

FILES, INDEX = first_advice.page_files()


def shown(advice):
    is_own = advice["source"] == "own opener"
    figures = advice["left"], round(advice["expected"], 6), advice["win"], bool(advice["chance"])
    return advice["guess"], is_own, wording.standing(advice, False, is_own), figures


@pytest.mark.parametrize("advice", first_advice.ALL_FIRST_ADVICE, ids=lambda advice: advice.name)
def test_a_line_equals_the_engines_first_draft(advice):
    setting = Setting(lists.named(advice.list_name), advice.hard, common=advice.common)
    stems, rng = json.loads(INDEX)["stems"][advice.name], random.Random(1)
    for stem in [*stems[:2], stems[-1]]:
        text = FILES[form.path_of(advice.name, stem)].decode()
        lines = text.strip("\n").split("\n")
        for line in [lines[0], *rng.sample(lines, 20)]:
            rows = links.read_rows({"rows": line.partition(" ")[0]})
            job = solve.advise(setting, rows=rows, opener=stem[:5])
            draft = next(step for step in job if step and not isinstance(step, Progress))
            assert shown(form.headline_in(text, rows, advice.hard)) == shown(draft), line


def test_every_bucket_of_a_popular_opener_has_a_line():
    text = FILES[form.path_of("today-hard", "audio")].decode()
    patterns = Problem.at(Setting(lists.named("today"))).after("audio")
    assert all(form.headline_in(text, (("audio", pattern),), True) for pattern in patterns)
    assert form.headline_in(text, (("audio", "ggggy"),), True) is None


@pytest.mark.parametrize("text", ["", "<html>\n <p>Log in to the hotel's network</p>\n", "\n tar"])
def test_another_text_gives_no_advice(text):
    assert form.headline_in(text, (), False) is None
