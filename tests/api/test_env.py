"""The Gymnasium environment."""

import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import wordle
from wordle.rules import hard_mode_fault

NAME = "wordle.env:Wordpath-v0"
RHYMES = wordle.word_list(["bight", "fight", "light", "might"], ["flamb", "tight"])


def play(env, *words):
    return [env.step(env.unwrapped.guesses.index(word)) for word in words][-1]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options",
    [
        {"word_list": RHYMES, "hard": True, "reward": "cost", "render_mode": "ansi"},
        {"word_list": wordle.word_list(["niño", "nino", "daño"], alphabet="es"), "max_rows": 3},
        {"ratings": False},
    ],
)
def test_it_passes_gymnasiums_own_check(options):
    env = gymnasium.make(NAME, **options).unwrapped
    check_env(env)
    assert env.action_space.n == len(env.guesses)


def test_a_game_shows_its_board_and_pays_for_the_win():
    env = gymnasium.make(NAME, word_list="original", render_mode="ansi")
    env.reset(options={"answer": "blast"})
    board, reward, ended, cut_short, info = play(env, "salet")
    assert board["letters"].tolist() == [[19, 1, 12, 5, 20]] + [[0] * 5] * 5
    assert board["colours"].tolist() == [[2, 2, 2, 1, 3]] + [[0] * 5] * 5
    assert (reward, ended, cut_short, info["rating"]["loss"]) == (0, False, False, 0)
    assert "answer" not in info
    _, reward, ended, _, info = play(env, "blast")
    assert (reward, ended, info["answer"]) == (1, True, "blast")
    assert env.render() == "SALET yyy-g\nBLAST ggggg"
    with pytest.raises(gymnasium.error.ResetNeeded):
        play(env, "blast")


def test_the_reward_may_be_minus_the_cost_and_an_illegal_guess_wastes_its_row():
    env = gymnasium.make(NAME, word_list=RHYMES, hard=True, max_rows=6, reward="cost")
    env.reset(options={"answer": "might"})
    assert play(env, "tight")[1] == -wordle.rate([], "tight", word_list=RHYMES, hard=True).cost < 0
    board, reward, _, _, info = play(env, "flamb")
    assert (reward, info["rating"]["legal"], board["colours"][1].any()) == (-1, False, False)
    assert play(env, "bight", "fight", "light", "tight")[2]


def test_the_mask_is_hard_modes_rule():
    env = gymnasium.make(NAME, word_list="original", hard=True, ratings=False).unwrapped
    env.action_space.seed(1)
    for seed in range(4):
        ended, (_, info) = False, env.reset(seed=seed)
        while not ended:
            *_, ended, _, info = env.step(env.action_space.sample(info["action_mask"]))
            legal = [not hard_mode_fault(word, env.rows) for word in env.guesses]
            assert info["action_mask"].tolist() == legal


def test_answers_are_seeded_and_follow_the_weights():
    words = wordle.word_list(["bight", "fight"], weights=[9, 1])
    env = gymnasium.make(NAME, word_list=words, ratings=False)

    def wins(seed):
        env.reset(seed=seed)
        return play(env, "bight")[1]

    first = list(map(wins, range(200)))
    assert first == list(map(wins, range(200))) and 165 < sum(first) < 195


def test_it_works_in_a_vector():
    envs = gymnasium.make_vec(NAME, 3, "sync", word_list=RHYMES, hard=True, reward="cost")
    envs.reset(seed=0)
    envs.action_space.seed(0)
    for _ in range(20):
        boards, rewards, *_, info = envs.step(envs.action_space.sample())
        assert boards in envs.observation_space and info["action_mask"].shape == (3, 6)
        assert np.array_equal(rewards, -info.get("rating", {"cost": rewards})["cost"])


def test_it_works_in_several_processes_and_only_it_needs_gymnasium():
    script = f"""
import sys, wordle
wordle.rate("trill:-gggg", "drill")
assert "gymnasium" not in sys.modules and "numpy" not in sys.modules
import gymnasium
envs = gymnasium.make_vec({NAME!r}, 2, "async", word_list="original")
envs.reset(seed=0)
print(*envs.step([envs.get_attr("guesses")[0].index("salet")] * 2)[-1]["rating"]["best"])
envs.close()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "salet salet\n", done.stderr


def test_a_wrong_action_or_reward_is_named():
    env = gymnasium.make(NAME, word_list=RHYMES).unwrapped
    env.reset()
    with pytest.raises(wordle.InputError, match="`action` must be a whole number from 0 to 5"):
        env.step(-1)
    with pytest.raises(wordle.InputError, match='`reward` must be "win" or "cost"'):
        gymnasium.make(NAME, reward="greens")
