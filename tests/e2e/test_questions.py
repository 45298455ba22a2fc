"""The page's questions, from MicroPython through the worker to the reports and back."""

import json

_ASK = """
import json
import js
from wordle.page import questions
from wordle.page.core import engine

def on(name):
    return questions.setting(name, "2026-03-01")

rows = (("slate", "-g---"),)
asked = {
    "rows": questions.inputs.rows.read(on("original"), text="1. crane --y-g"),
    "words": questions.inputs.word_files.read(content="apple, grape"),
    "dictionary": questions.strategies.paths.complete(on("dictionary"), prefix="blin"),
    "six": questions.solve.advise(on("english-6"), rows=(("satire", "-yy--y"),)),
    "spanish": questions.inputs.word_files.read(
        content="niño 3\\nmamá 1", alphabet="es", weighted=True),
    "day": questions.practice.of_day(day="2026-03-01"),
    "verdict": questions.practice.verdict(on("likely"), rows=(("trill", "-gggg"),), word="drill"),
    "impossible": questions.solve.advise(on("original"), rows=(("speed", "---y-"),)),
}
got = {}

def keep(name, kind, content):
    if kind in ("reply", "error"):
        got[name] = content
    if len(got) == len(asked):
        js.window.answers = json.dumps(got)

for name, (op, args) in asked.items():
    engine.ask(op, args, None, lambda kind, content, name=name: keep(name, kind, content))
"""


def test_questions_reach_their_reports_and_what_these_need_is_fetched(warm):
    answers = json.loads(warm.run_python(_ASK, "answers"))
    assert answers["rows"] == [["crane", "--y-g"]]
    assert answers["words"]["words"] == ["apple", "grape"]
    assert "blink" in answers["dictionary"]
    assert "planet" in answers["six"]["candidates"]
    assert answers["spanish"]["weights"] == {"niño": 3, "mama": 1}
    assert len(answers["day"]["positions"]) == 5 and "rhymes" in answers["verdict"]["why"]
    assert answers["impossible"]["parts"][:2] == ["Row 1 (SPEED ", "---y-"]
