"""Progress, Ctrl-C, and bots that misbehave."""

import subprocess
import sys

import pytest

import wordle

RHYMES = wordle.word_list(["bight", "fight", "light", "might"], ["flamb", "tight"])
STOPPED_ON_TWO_CORES = """
import multiprocessing, os, signal, wordle

def interrupt(progress):
    assert multiprocessing.active_children()
    os.kill(os.getpid(), signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    wordle.tree("fuzzy", word_list="likely", prove=True, jobs=2, progress=interrupt)
except KeyboardInterrupt:
    print("left:", multiprocessing.active_children())
"""


@pytest.mark.parametrize(
    "call",
    [
        lambda **more: wordle.tree("tight", **more),
        lambda **more: wordle.rank(top=2, **more),
        lambda **more: wordle.rank(top=2, after="tight", **more),
        lambda **more: wordle.rank(top=2, exhaustive=True, **more),
        lambda **more: wordle.advise(opener="tight", max_rows=3, **more),
        lambda **more: wordle.evaluate(lambda rows: RHYMES.answers[len(rows)], **more),
    ],
)
def test_a_call_tells_its_progress_and_an_interrupted_one_spoils_no_later_one(call):
    def interrupt(_):
        raise KeyboardInterrupt

    steps = []
    before = call(word_list=RHYMES, progress=steps.append)
    assert steps and all(0 <= step.fraction <= 1 and step.stage for step in steps)
    with pytest.raises(KeyboardInterrupt):
        call(word_list=RHYMES, progress=interrupt)
    assert call(word_list=RHYMES) == before


def test_ctrl_c_ends_the_other_processes():
    ended = subprocess.run([sys.executable, "-c", STOPPED_ON_TWO_CORES], capture_output=True)
    assert (ended.stdout.strip(), ended.stderr) == (b"left: []", b"")


def test_a_bot_that_goes_in_circles_loses_and_ends():
    found = wordle.evaluate(lambda rows: "BIGHT", word_list=RHYMES, max_rows=4)
    assert (found.lost, found.optimum_losses) == (("fight", "light", "might"), 0)
    assert found.costliest[0].risk == 0.5


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (lambda rows: None, "as its opener: it must give a word as a str, not NoneType"),
        (lambda rows: "sight" if rows else "tight", "after tight:-gggg: SIGHT is not a valid"),
        (lambda rows: "flamb" if rows else "tight", "Hard mode refuses FLAMB"),
    ],
)
def test_an_illegal_guess_is_named_with_its_position(bot, cause):
    with pytest.raises(wordle.InputError, match=cause):
        wordle.evaluate(bot, word_list=RHYMES, hard=True)
