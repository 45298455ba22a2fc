"""The page's questions, from MicroPython through the worker to the reports and back."""

import json

_ASK = """
import json
import js
from wordle.page import dom, engine, questions, widgets

setting = questions.setting("original")
rows = (("slate", "-g---"),)
asked = {
    "advice": questions.solve.advise(setting, rows=rows),
    "rows": questions.rows.read(setting, text="1. crane --y-g"),
    "path": questions.paths.lookup(setting, word="blink"),
    "node": questions.tree_nodes.node(setting),
    "table": questions.all_paths.summary(setting),
    "counts": questions.letters.count(setting, rows=rows),
    "opener": questions.openers.describe(setting, words=["crane"]),
    "review": questions.review.review(setting, rows=rows + (("blink", "ggggg"),)),
    "history": questions.history.extent(questions.setting("today")),
    "words": questions.word_files.read(content="apple, grape"),
    "dictionary": questions.paths.complete(questions.setting("dictionary"), prefix="blin"),
    "six": questions.solve.advise(questions.setting("english-6"), rows=(("satire", "-yy--y"),)),
    "spanish": questions.word_files.read(content="niño 3\\nmamá 1", alphabet="es", weighted=True),
    "impossible": questions.solve.advise(setting, rows=(("speed", "---y-"),)),
}
got = {}

def keep(name, result):
    got[name] = result
    if len(got) == len(asked):
        js.window.answers = json.dumps(got)

def failed(name, failure):
    line = dom.el("p", widgets.failure_text(failure))
    labels = [row.getAttribute("aria-label") for row in dom.find_all(line, ".tiles")]
    keep(name, {"failed": line.textContent, "tiles": labels})

for name in asked:
    engine.ask(name, asked[name], lambda r, n=name: keep(n, r), lambda f, n=name: failed(n, f))
"""


def test_questions_reach_their_reports_and_a_failure_shows_its_patterns_as_tiles(warm):
    answers = json.loads(warm.run_python(_ASK, "answers"))
    impossible = answers.pop("impossible")
    assert {name: reply for name, reply in answers.items() if "failed" in reply} == {}
    assert answers["rows"] == [["crane", "--y-g"]]
    assert answers["words"]["words"] == ["apple", "grape"]
    assert "blink" in answers["dictionary"]
    assert "planet" in answers["six"]["candidates"]
    assert answers["spanish"]["weights"] == {"niño": 3, "mama": 1}
    assert impossible["failed"].startswith("Row 1 (SPEED ) cannot happen")
    assert impossible["tiles"] == ["absent, absent, absent, in another place, absent"]
