"""A line from the player, on a terminal or from a pipe."""

import sys
from contextlib import suppress
from importlib import import_module

import click

from wordle.alphabets import small
from wordle.cli.output import alphabet_in_use
from wordle.errors import InputError

MAX_LINE = 1000


def typed_line(prompt: str, aside: bool = False, word_length: int = 0) -> str | None:
    """The next line, in lower case, or None to quit. `aside` prompts on standard error.

    Where a bare guess of `word_length` letters is asked for, QUIT and EXIT may be such guesses.
    """
    try:
        line = _read(prompt, aside)
    except UnicodeError as error:
        raise InputError("The input is not text.") from error
    except EOFError:
        if sys.stdin.isatty():
            click.echo(err=aside)  # past the prompt
        return None
    if len(line) >= MAX_LINE:
        raise InputError(f"A line of the input has {MAX_LINE:,} characters or more.")
    line = " ".join(line.lstrip("\ufeff").split())
    if line.lower() in ("quit", "q", "exit") and len(line) != word_length:
        return None
    return small(line, alphabet_in_use())


def _read(prompt: str, aside: bool) -> str:
    if sys.stdin.isatty() and not aside:
        with suppress(ImportError):  # Windows has line editing of its own
            import_module("readline")  # which gives `input` its arrow keys
        return input(prompt)
    if sys.stdin.isatty():
        click.echo(prompt, nl=False, err=True)
    if line := sys.stdin.readline(MAX_LINE + 1):
        return line.rstrip("\r\n")
    raise EOFError
