"""Commands on several cores. Each runs in a process of its own, which has no threads to fork."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from wordle.engine.words import lists

# A test run started in the background has Ctrl-C switched off, and would pass that on.
WITH_EVERY_PROGRESS_LINE = (
    "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
    "from wordle.running import progress; progress._SECONDS_BETWEEN_LINES = 0;"
    "from wordle.cli.main import main; main()"
)
# Python warns of a fork with threads only from 3.12 on, so this tells of each fork on any version.
TELLING_OF_FORKS = (
    "import os, threading;"
    "os.register_at_fork(before=lambda: os.write(2, b'threads: %d\\n' % threading.active_count()));"
    "from wordle.cli.main import main; main()"
)


@pytest.mark.parametrize(
    ("send", "number", "code"),
    [(os.killpg, signal.SIGINT, 130), (os.kill, signal.SIGTERM, -signal.SIGTERM)],
    ids=["Ctrl-C", "SIGTERM to the parent alone"],
)
def test_the_workers_end_with_the_command_and_leave_no_traceback(send, number, code):
    arguments = ["tree", "--opener", "fuzzy", "--list", "likely", "--prove", "--jobs", "2"]
    with subprocess.Popen(
        [sys.executable, "-c", WITH_EVERY_PROGRESS_LINE, *arguments],
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as process:
        try:
            assert process.stderr.readline().startswith(b"Searching")
            send(process.pid, number)
            _, rest = process.communicate(timeout=30)  # ends once the workers, too, are gone
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    assert process.returncode == code
    assert b"Traceback" not in rest


@pytest.mark.parametrize("command", ["tree --opener aback", "rank --top 2"])
def test_no_fork_happens_beside_a_thread(command, tmp_path):
    (tmp_path / "words").write_text("\n".join(sorted(lists.named("original").answers)[::15]))
    arguments = [*command.split(), "--words", tmp_path / "words", "--jobs", "2"]
    done = subprocess.run(
        [sys.executable, "-W", "always", "-c", TELLING_OF_FORKS, *arguments],
        capture_output=True,
        text=True,
        check=True,
    )
    forks = {line for line in done.stderr.splitlines() if line.startswith("threads")}
    assert forks == {"threads: 1"}
    assert "Warning" not in done.stderr


@pytest.mark.parametrize("victim", [0, 1])
def test_a_killed_worker_ends_the_run_with_an_error(victim):
    program = (
        "import os, time; from wordle.jobs import finish\n"
        "from wordle.running.cores import on_cores\n"
        "def work(task):\n"
        f"    os.kill(os.getpid(), 9) if task == {victim} else time.sleep(600)\n"
        "    yield\n"
        "finish(on_cores(2)(work, [0, 1], [1, 1], ''))"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert b"WordleError: A worker process was killed" in done.stderr
