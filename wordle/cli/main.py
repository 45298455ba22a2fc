"""The entry point: finds the subcommand, and turns each error into one line and an exit code."""

import io
import os
import sys
from importlib import import_module

import click

from wordle import __version__
from wordle.cli.output import explained
from wordle.errors import InputError, NoFitError, WordleError
from wordle.rules import quoted

# Each is the `command` of wordle/cli/commands/<name>, imported only when it is used.
COMMANDS = (
    "solve",
    "play",
    "practice",
    "serve",
    "review",
    "journal",
    "group",
    "path",
    "letters",
    "opener",
    "rank",
    "tree",
    "verify",
    "replay",
    "history",
)
NO_FIT, BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            raise InputError(f"There is no command {quoted(cmd_name)}. Try {', '.join(COMMANDS)}.")
        command: click.Command = import_module(f"wordle.cli.commands.{cmd_name}").command
        return command


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="wordpath %(version)s")
def wordle() -> None:
    """Play Wordle, solve it optimally, and look up the path to any word.

    \b
    A row is a word and its colours: g green, y yellow, - grey.
      wordle solve crane:--y-g
    """


def run(arguments: list[str]) -> int:
    """Run a command line, and return its exit code."""
    try:
        with wordle.make_context("wordle", arguments or ["--help"]) as context:
            wordle.invoke(context)
        sys.stdout.flush()
    except click.exceptions.Exit as stop:
        return stop.exit_code
    except WordleError as error:
        return _complain(explained(error), NO_FIT if isinstance(error, NoFitError) else BAD_INPUT)
    except click.ClickException as error:
        return _complain(" ".join(error.format_message().split()), BAD_INPUT)
    except (KeyboardInterrupt, click.Abort):
        if sys.stderr.isatty():
            click.echo(err=True)  # past the ^C
        return _complain("Stopped.", INTERRUPTED)
    except OSError as error:
        # Python flushes standard output on exit, which would fail a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        return _complain(f"{error.strerror or error}.", BAD_INPUT)
    return 0


def _complain(message: str, exit_code: int) -> int:
    click.echo(f"wordle: {message}", err=True)
    return exit_code


def main() -> None:
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:  # closed by whoever started us
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 (open until the exit)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a pipe on Windows may have no emoji
    sys.exit(run(sys.argv[1:]))
