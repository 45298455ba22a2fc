"""The released interface, as the manual gives it. Programs rely on it: only add to this.

A shape is a type, `[shape]` for a list, `{str: shape}` for a mapping, or a dict of the keys that
an object must have. More keys are welcome. A list or mapping with a shape must not be empty, so
that the shape is really tried; any other value stands for itself.
"""

# ruff: noqa: C408 (shapes read better without quotes)

import dataclasses
import inspect
import io
import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import threading
from datetime import date
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import UnionType

import pytest

import wordle

SAMPLES = Path(__file__).parent / "samples"
FILES = {
    "five.txt": "crane\ndrill\nfrill\ngrill\nslate\n",
    "more.txt": "fudge\n",
    "odd.txt": "fjord\nqqqqq\n",
    "tree.txt": "drill\ndrill,frill\ndrill,frill,grill\n",
    "alex.txt": "drill BGGGG1 frill BGGGG2 grill GGGGG3\n" + " " * 19 + "GGGGG2\n      GGGGG1\n",
}

FLAGS = {
    "solve": "--list --words --guesses --hard --prove --opener --method --grep --json "
    "--image --boards --rows --common --nudge --column --length --alphabet --weighted",
    "play": "--list --words --guesses --hard --strict --unlimited --day --challenge --no-save "
    "--make-challenge --stats --import --json --boards --adversary --times",
    "serve": "--port --no-open",
    "review": "--list --words --guesses --hard --prove --answer --json "
    "--image --day --save --share",
    "journal": "--all --remove --import --json",
    "path": "--list --words --guesses --hard --opener --explain --all --strategy --jobs --json",
    "letters": "--list --words --hard --all --cover --split --method --json",
    "opener": "--list --words --guesses --hard --prove --jobs --json --rows",
    "rank": "--list --words --guesses --hard --prove --top --fresh --jobs --json "
    "--rows --after --exhaustive --checkpoint",
    "tree": "--list --words --guesses --hard --prove --opener --text --output --jobs --json --rows",
    "verify": "--list --words --guesses --hard --rows --partial --json --compare --prove --jobs",
    "replay": "--list --words --guesses --hard --opener --json --boards --rows --common",
    "history": "--json",
    "history import": "--through --skip-unknown --json",
    "history update": "--url --limit --pause --timeout --skip-unknown --json",
}

WORDS, ROWS, COUNTS, PATHS = [str], [[str]], {str: int}, {str: [str]}
ASKED = {"list": str, "hard": bool}
GUESS = dict(guess=str, expected=float, worst=int, chance=float, win=float, proven=bool)
SOLVE = ASKED | GUESS | dict(rows=list, status=str, source=str, listed=bool, notes=list)
SOLVE |= dict(candidates=list, chances=list, rare=list, runners_up=list, history_through=str | None)
SOLVE |= dict(settled=bool)
TREE = ASKED | dict(format="wordpath-tree", version=1, opener=str, total=int, worst=int, mean=float)
TREE |= dict(distribution=COUNTS, win=float, proven=bool, paths=PATHS)
VERIFY = ASKED | dict(partial=bool, total=int, answers=int, mean=float, worst=int)
ANY_PATH = ASKED | dict(opener=str, paths=PATHS, total=int, notes=list)
STEP = dict(guess=str, pattern=str, left=int, words=WORDS, letters=dict)
PATH = ANY_PATH | dict(word=str, path=WORDS, steps=[STEP], lucky=bool, still_fitting=list)
PATH |= dict(verdict=str | None)
ALL_PATHS = ANY_PATH | dict(words=int, mean=float, distribution=COUNTS)
TURN = dict(guess=str, pattern=str, before=int, left=int, words=list, best=str, expected=float)
TURN |= dict(expected_best=float, loss=float, luck=float, rounded=dict(loss=float, luck=float))
TURN |= dict(loss_proven=bool, luck_proven=bool, proven=bool, risk=float, gave_up_sure_win=bool)
TURN |= dict(safest=str, least_risk=float, buckets=[dict(pattern=str, words=int, chance=float)])
TURN |= dict(grade=str, fortune=str, comment=str, ignored_clue=str | None, warning=str | None)
SCORE = dict(par=float, loss=float, luck=float)
REVIEW = ASKED | SCORE | dict(answer=str, status=str, remaining=float, rounded=SCORE, turns=[TURN])
REVIEW |= dict(par_proven=bool, proven=bool, summary=str, notes=list, engine=ROWS, luck_free=ROWS)
COST = dict(total=int, expected=float, worst=int, win=float, proven=bool)
OPENER = COST | dict(words=WORDS, notes=list, extra=float, largest=int, left=float, entropy=float)
OPENER |= dict(covered=int, answers=int, buckets=[dict(patterns=[str], count=int, words=WORDS)])
RANK = ASKED | dict(built=bool, screened=int, searched=int, openers=[COST | dict(word=str)])
LETTERS = dict(list=str, rows=list, listed=bool, words=int, counts=COUNTS, order=str)
LETTERS |= dict(containing=COUNTS, places={str: [int]})
LETTERS |= dict(groups=[dict(letters=str, words=list, with_repeats=list, nearest=list)])
COVER = dict(cover=WORDS, covered=int, covered_by=COUNTS, uncovered=WORDS)
SPLIT = dict(guess=str, subsets=[dict(letters=str, count=int, patterns=[str])])
SPLIT |= dict(patterns=[dict(pattern=str, letters=str, count=int, words=WORDS)])
METHOD = dict(guess=str, then=str | None, mean=float, worst=int, losses=int, lost=list)
PLAYED = dict(list=str, mean=float, total=int, worst=int, distribution=COUNTS, losses=int)
PLAYED |= dict(lost=list, paths=PATHS)
REPLAY = PLAYED | dict(hard=bool, games=5, equal_weight=PLAYED, in_history=int, history_through=str)
HISTORY = dict(count=int, through=str, missing_days=int, added=list, file=str)
GAME = dict(kind=str, key=str, mode=str, rows=list, hints=int, status=str, answer=None, share=None)
STATS = dict(played=int, won=int, current_streak=int, longest_streak=int, distribution=[int])

# A command, perhaps with " < " and its standard input, and the shape of its JSON.
ANSWERS = {
    "solve": SOLVE | dict(list="today", history_through=str, source="tree", chances=[float]),
    "solve trill:-gggg --list original --hard --prove": SOLVE
    | dict(guess="drill", expected=2.5, worst=4, proven=True, source="search", rows=ROWS)
    | dict(runners_up=[GUESS], candidates=WORDS, rare=WORDS, history_through=None),
    "solve - --list original < CRATE 01001\nopsin=🟨⬛🟩⬜⬜": SOLVE | dict(guess="loser"),
    "solve roses:gggg- --list original": SOLVE
    | dict(listed=False, rare=WORDS, rare_chances=[float], notes=[str]),
    "solve crane:ggggg --list likely": SOLVE | dict(status="won", guess=None),
    "solve --words five.txt --guesses more.txt --opener fudge": SOLVE
    | dict(list="own", guess="fudge", source="own opener"),
    "solve --words five.txt --method frequency": SOLVE | dict(source="frequency method"),
    "solve limit:-y--g --grep": dict(grep=str),
    "tree --opener drill --words five.txt --prove --jobs 1": TREE | dict(total=10, proven=True),
    "verify tree-v1.json --partial": VERIFY | dict(hard=True, partial=True, total=6, answers=3),
    "verify tree.txt --partial --hard --rows 3": VERIFY | dict(total=6, worst=3),
    "verify alex.txt --partial": VERIFY | dict(total=6),
    "verify nested-tree.json --partial --compare --rows 3": VERIFY
    | dict(max_rows=3, optimum=6, optimum_losses=0, losses=0, lost=list, distribution=COUNTS)
    | dict(costliest=list),
    "rank --after crane --words five.txt --rows 3": RANK | dict(after="crane", complete=True),
    "path rider": PATH | dict(list="original", opener="slate", total=3, lucky=False),
    "path blink --strategy": PATH | dict(proven=True),
    "path slate water eater": PATH
    | dict(lucky=True, still_fitting=WORDS, verdict=str, shortest=WORDS),
    "path --all --words five.txt --opener crane --hard": ALL_PATHS | dict(no_path=list),
    "path --all --strategy --words five.txt --jobs 1": ALL_PATHS | dict(total=12, proven=True),
    "review tarse clunk blink --list likely": REVIEW | dict(status="won", par=11219 / 3158),
    "review slate drill --answer grill --words five.txt --prove": REVIEW | dict(status="open"),
    "review slate:-y--- --words five.txt --hard": REVIEW
    | dict(hard=True, answer=None, engine=None, luck_free=None),
    "review - slate drill --words five.txt < Wordle 1,590 2/6*\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩": REVIEW
    | dict(hard=True, answer="drill"),
    "opener crane drill+slate --words five.txt --prove": ASKED
    | dict(openers=[OPENER], best=OPENER),
    "rank --list original": RANK | dict(built=True),
    "rank --words five.txt --hard --top 2 --fresh --jobs 1": RANK | dict(built=False),
    "rank --words five.txt --exhaustive --top 2": RANK | dict(complete=True),
    "solve --boards 2 trill:-gggg/----- mound:-----/-gg--": dict(guess="cough", proven=True)
    | dict(expected=float, win=float, estimated=False)
    | dict(boards=[dict(solved=False, candidates=WORDS, repairs=list)]),
    "replay five.txt --boards 2 --words five.txt": dict(games=2, mean=float, losses=0)
    | dict(plays=[dict(answers=WORDS, guesses=WORDS)]),
    "letters --words five.txt --all": LETTERS | dict(words=5),
    "letters trill:-gggg --list original --cover dumpy --split dumpy --method": LETTERS
    | COVER
    | dict(rows=ROWS, split=SPLIT, method=METHOD, optimum=METHOD | dict(proven=bool)),
    "replay five.txt": REPLAY,
    "replay - --words five.txt --hard --opener crane < drill": PLAYED
    | dict(games=1, in_history=0, history_through=None),
    "history": HISTORY,
    "history import history-v1.json": HISTORY,
    "history import odd.txt --skip-unknown --through 2021-06-21": HISTORY,
    "play < quit": GAME | dict(kind="daily", mode="normal", status="open"),
    "play --unlimited --strict --no-save < give up": GAME
    | dict(kind="unlimited", status="lost", answer=str, share=str),
    "play --challenge 1fcd185429f --hard < fjord": GAME
    | dict(kind="challenge", mode="hard", rows=ROWS, status="won", answer="fjord", share=str),
    "play --day 2026-03-01 < quit": GAME | dict(kind="daily", key="2026-03-01"),
    "play --boards 4 --no-save < give up": GAME
    | dict(kind="boards-4", status="lost", answer=str, share=str),
    "play --adversary --no-save < give up": GAME
    | dict(kind="adversary", answer=str, share=str, shortest=None),
    "play --make-challenge planet": dict(code="26ce93d848854746"),
    "play --make-challenge fjord": dict(code="1fcd185429f"),
    "play --stats": dict(daily=STATS, unlimited=STATS),
    "play --import export-v1.json": dict(games=9),
}

EXIT_CODES = {
    "--version": 0,
    "solve crane:g---- slate:g----": 1,
    "review crane:g---- slate:g----": 1,
    "path baste --hard": 1,
    "solve crane:ggggy": 2,
    "solve --no-such-flag": 2,
    "solve --words missing.txt": 2,
    "path qqqqq": 2,
    "verify tree.txt --partial --rows 2": 2,
    "history import odd.txt": 2,
}

SIGNATURES = {
    "score": lambda guess, answer: ...,
    "advise": lambda rows=(), *, word_list="today", hard=False, prove=False: ...,
    "path": lambda word, *, opener="slate", word_list="original", hard=False, strategy=False: ...,
    # Without a word_list, a review takes the share's own, so that default is tried by a call.
    "review": lambda guesses, answer=None, *, word_list=..., hard=False, prove=False: ...,
}
ADVICE = GUESS | dict(candidates=WORDS, rare=WORDS)
WORD_PATH = dict(guesses=WORDS, lucky=bool, listed=bool)
WORD_PATH |= dict(steps=[dict(guess=str, pattern=str, words=WORDS, letters=dict)])
REVIEWED_TURN = dict(guess=str, pattern=str, before=int, left=int, best=str, loss=float, luck=float)
REVIEWED_TURN |= dict(risk=float, gave_up_sure_win=bool, proven=bool, comment=str)
REVIEWED = SCORE | dict(turns=[REVIEWED_TURN], answer=str, status=str, remaining=float)
REVIEWED |= dict(summary=str, notes=tuple)


def check(value, shape, where="result"):
    if isinstance(shape, list):
        assert isinstance(value, list | tuple) and value, where
        for item in value:
            check(item, shape[0], f"{where}[]")
    elif isinstance(shape, dict) and str in shape:
        check(list(value.values()), [shape[str]], where)
    elif isinstance(shape, dict):
        for key, inner in shape.items():
            assert key in value, f"{where}.{key} is missing"
            check(value[key], inner, f"{where}.{key}")
    elif shape in (int, float):
        assert type(value) in (int, shape), where
    elif isinstance(shape, type | UnionType):
        assert isinstance(value, shape), where
    else:
        assert value == pytest.approx(shape), where


@pytest.fixture
def run(cli, tmp_path, monkeypatch):
    """Run a line of the tables, in a folder with the samples and FILES."""
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WORDPATH_GAMES", str(tmp_path / "games.json"))
    monkeypatch.setenv("WORDPATH_HISTORY", str(tmp_path / "history.json"))

    def call(line, *more):
        command, _, typed = line.partition(" < ")
        stdin = io.TextIOWrapper(io.BytesIO(f"{typed}\n".encode()), "utf-8")
        monkeypatch.setattr(sys, "stdin", stdin)
        return cli(*shlex.split(command), *more)

    return call


@pytest.fixture
def ask(run):
    def call(line):
        outcome = run(line, "--json")
        assert outcome.code == 0, outcome.err
        return json.loads(outcome.out)

    return call


@pytest.mark.parametrize("command", FLAGS)
def test_flags(run, command):
    offered = re.findall(r"--[a-z-]+", run(f"{command} --help").out)
    assert set(FLAGS[command].split()) <= set(offered)


@pytest.mark.parametrize("line", ANSWERS)
def test_json(ask, line):
    check(ask(line), ANSWERS[line])


@pytest.mark.parametrize("line", EXIT_CODES)
def test_exit_codes(run, line):
    outcome = run(line)
    assert outcome.code == EXIT_CODES[line]
    assert outcome.err.strip() if outcome.code else outcome.out.strip()


def test_a_port_in_use_exits_2(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert run(f"serve --no-open --port {taken.getsockname()[1]}").code == 2


def test_ctrl_c_exits_130(cli, monkeypatch):
    class Interrupted(io.RawIOBase):
        def readable(self):
            return True

        def readinto(self, _):
            raise KeyboardInterrupt

    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(Interrupted())))
    assert cli("solve", "-").code == 130


def test_a_closed_pipe_exits_141():
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as closed:
        command = [Path(sys.executable).with_name("wordle"), "path", "rider"]
        assert subprocess.run(command, stdout=closed).returncode == 141


def test_text_that_programs_read(run):
    assert run("path rider").out == "(3) SLATE, RADIO, RIDER\n"
    text = run("tree --opener drill --words five.txt --text --output saved.json").out
    paths = json.loads(Path("saved.json").read_text())["paths"]
    assert sorted(text.split()) == sorted(",".join(path) for path in paths.values())
    assert run("verify saved.json --words five.txt").code == 0


@pytest.mark.parametrize(
    ("name", "answers"), [("original", 2315), ("likely", 3158), ("dictionary", 11406)]
)
def test_lists(ask, name, answers):
    assert ask(f"letters --list {name}")["words"] == answers


def test_wordpath_opener(ask, monkeypatch):
    monkeypatch.setenv("WORDPATH_OPENER", "crane")
    assert ask("solve --words five.txt")["guess"] == "crane"


def test_wordpath_games_opens_the_stored_games(ask):
    stored = json.loads(Path("storage-v1.json").read_text())["wordpath:games"]
    Path("games.json").write_text(stored)
    check(ask("play --stats")["daily"], dict(played=5, won=4, longest_streak=3))
    check(ask("play --day 2026-03-02"), dict(status="won", answer="heron", mode="hard", hints=2))


def test_wordpath_history_opens_a_stored_history_and_adds_to_it(ask):
    shipped = ask("history")["count"]
    sample = json.loads(Path("history-v1.json").read_text())
    Path("history.json").write_text(json.dumps(sample | {"words": [*sample["words"], "xylyl"]}))
    assert ask("history")["count"] == shipped + 1
    check(ask("history import - < qajaq"), dict(added=["qajaq"], count=shipped + 2))
    assert "qajaq" in json.loads(Path("history.json").read_text())["words"]


def test_wordpath_history_url(ask, monkeypatch):
    class Times(BaseHTTPRequestHandler):
        def do_GET(self):
            day = date.fromisoformat(Path(self.path).stem)
            number = (day - date(2021, 6, 19)).days
            reply = dict(solution="qajaq", print_date=str(day), days_since_launch=number)
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(reply).encode())

    missing = ask("history")["missing_days"]
    with HTTPServer(("127.0.0.1", 0), Times) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("WORDPATH_HISTORY_URL", f"http://127.0.0.1:{server.server_port}")
        updated = ask("history update --limit 1 --pause 0 --timeout 5")
        server.shutdown()
    check(updated, HISTORY)
    assert updated["added"] == (["qajaq"] if missing else [])


@pytest.mark.parametrize("name", SIGNATURES)
def test_signatures(name):
    released = inspect.signature(SIGNATURES[name]).parameters
    current = inspect.signature(getattr(wordle, name)).parameters
    for place, old in enumerate(released.values()):
        new = current[old.name]
        assert new.kind == old.kind
        assert old.default in (..., new.default)
        assert old.kind == old.KEYWORD_ONLY or list(current)[place] == old.name
    assert all(new.default is not new.empty for new in current.values() if new.name not in released)


def test_results():
    advice = wordle.advise(["CRATE:-y--y", ("opsin", "y-g--")], word_list="original")
    path = wordle.path("EATER")
    review = wordle.review(["tarse", "clunk", "blink"], word_list="likely")
    for result, kind, shape in [
        (advice, wordle.Advice, ADVICE | dict(guess="loser", expected=1, proven=True)),
        (path, wordle.WordPath, WORD_PATH | dict(lucky=False, listed=True)),
        (path.steps[0], wordle.Step, dict(guess="slate", pattern="--yyy", letters=COUNTS)),
        (review, wordle.Review, REVIEWED | dict(status="won", par=11219 / 3158)),
        (review.turns[0], wordle.ReviewedTurn, dict(guess="tarse", before=3158, loss=0)),
    ]:
        assert isinstance(result, kind)
        check(dataclasses.asdict(result), shape, kind.__name__)
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(result, next(iter(shape)), None)
    assert path.guesses == ("slate", "agree", "eater")
    assert wordle.score("BRICK", "block") == "g--gg"


def test_a_review_of_plain_guesses_is_on_today():
    assert wordle.review("tarse").par == wordle.review("tarse", word_list="today").par


@pytest.mark.parametrize(
    ("function", "argument", "kind", "details"),
    [
        ("advise", "crane:g---- slate:g----", "NoFitError", dict(rows=[int])),
        ("advise", "crane:ggggy", "InputError", dict(tile=[int])),
        ("advise", "crane:ggggy", "InputError", dict(repairs=[dict(row=0, pattern=str, text=str)])),
        ("advise", "crane:ggggg", "InputError", {}),
        ("path", "cranx", "InputError", dict(nearest=WORDS)),
    ],
)
def test_errors(function, argument, kind, details):
    with pytest.raises(getattr(wordle, kind)) as raised:
        getattr(wordle, function)(argument)
    assert raised.value.message and "\n" not in raised.value.message
    check(raised.value.details, details)


@pytest.mark.parametrize("kind", ["InputError", "NoFitError", "DataError"])
def test_every_error_is_a_wordle_error(kind):
    assert issubclass(getattr(wordle, kind), wordle.WordleError)
