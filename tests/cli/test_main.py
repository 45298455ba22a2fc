"""What every command shares: help, lists, files and the standard streams."""

import json
import os
import re
import subprocess
import sys

import pytest

from wordle.cli.main import COMMANDS

WORDLE = [sys.executable, "-m", "wordle"]
FILE_READERS = ["solve --words", "verify", "replay", "history import", "play --no-save --import"]


def test_version(cli):
    assert re.fullmatch(r"wordpath \d+\.\d+\.\d+\n", cli("--version").out)


def test_help_describes_every_command_in_full(cli):
    lines = cli().out.partition("Commands:\n")[2].splitlines()
    assert [line.split()[0] for line in lines] == list(COMMANDS)
    assert not [line for line in lines if line.endswith("...")]
    for name in COMMANDS:
        assert cli(name, "-h").out.startswith(f"Usage: wordle {name} ")


def test_an_unknown_command_names_the_others(cli):
    outcome = cli("slove")
    assert outcome.code == 2
    assert outcome.err.startswith('wordle: There is no command "slove". Try solve, play,')


@pytest.mark.parametrize(
    ("command", "key", "value"),
    [
        ("solve", "candidates", ["drill", "frill"]),
        ("review drill frill", "par", 1.5),
        ("path frill --opener drill", "total", 2),
        ("letters", "words", 2),
        ("opener drill", "list", "own"),
        ("rank", "screened", 2),
        ("tree --opener drill --jobs 1", "total", 3),
        ("verify tree", "total", 3),
        ("replay words", "mean", 1.5),
    ],
)
def test_every_command_takes_an_own_list(cli, tmp_path, monkeypatch, command, key, value):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words").write_text("drill\nfrill\n")
    (tmp_path / "tree").write_text("drill\ndrill,frill\n")
    assert json.loads(cli(*command.split(), "--words", "words", "--json").out)[key] == value


@pytest.mark.parametrize("command", FILE_READERS)
def test_a_missing_or_oversized_file_is_refused_in_one_line(cli, tmp_path, command):
    path = tmp_path / "file"
    missing = cli(*command.split(), path)
    with path.open("wb") as file:
        file.truncate(10**9)  # a hole, which takes no room
    large = cli(*command.split(), path)
    for outcome, cause in (missing, "file cannot be read: No such file"), (large, "larger than"):
        assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1)
        assert cause in outcome.err


def test_a_closed_pipe_is_quiet():
    streams = dict.fromkeys(["stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*WORDLE, "solve", "--json"], **streams) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


def test_closed_streams_are_no_fault():
    done = subprocess.run(["sh", "-c", '"$@" <&- >&-', "sh", *WORDLE, "solve"], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_output_that_cannot_be_written_gets_one_line():
    with open(os.devnull) as read_only:
        done = subprocess.run([*WORDLE, "solve"], stdout=read_only, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (2, b"wordle: Bad file descriptor.\n")


def test_output_without_emoji_still_ends_a_game():
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    command = [*WORDLE, "play", "--no-save", "--unlimited"]
    done = subprocess.run(command, input=b"xylyl\n" * 6, capture_output=True, env=environment)
    assert done.returncode == 0
    assert b"X/6\n\n?????" in done.stdout


SLOW_MODULES = {"asyncio", "multiprocessing", "numpy", "platformdirs", "rich"}
SLOW_MODULES |= {"charset_normalizer", "dateutil", "urllib3", "filelock", "PIL"}


@pytest.mark.parametrize(
    "command", ["solve trill:-gggg", "tree --opener salet --list original --jobs 1"]
)
def test_a_timed_command_loads_nothing_slow(command):
    script = "import sys, wordle.cli.main as m; assert not m.run(sys.argv[1:]); print(*sys.modules)"
    out = subprocess.check_output([sys.executable, "-c", script, *command.split()], text=True)
    loaded = set(out.splitlines()[-1].split())
    assert "click" in loaded and not SLOW_MODULES & loaded
