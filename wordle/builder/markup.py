"""index.html and the style sheet, gathered from the shell and each view's own files."""

import re
from pathlib import Path

from wordle.builder.node import ROOT
from wordle.rules import BOARD_COUNTS, FEWEST_ROWS, LENGTH, MAX_ROWS, MOST_ROWS

PAGE = ROOT / "wordle/page"
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_ENTER = '<button type="button" class="key wide" data-key="enter" data-once>Enter</button>'
_BACKSPACE = (
    '<button type="button" class="key wide" data-key="backspace" aria-label="Backspace">'
    '<svg class="icon" aria-hidden="true"><use href="#icon-backspace"/></svg></button>'
)


def index_html() -> str:
    """The shell, with each fragment wordle/page/a/b.html as <template id="a-b">."""
    templates = "".join(
        f'<template id="{_template_id(path)}">\n{path.read_text("utf-8")}</template>\n'
        for path in sorted(PAGE.glob("*/*.html"))
    )
    for path in PAGE.glob("solve/shared/*.html"):  # what one board and several have in common
        templates = templates.replace(f"<!-- solve {path.stem} -->", path.read_text("utf-8"))
    return (
        (ROOT / "index.html")
        .read_text("utf-8")
        .replace("<!-- templates -->", templates)
        .replace("<!-- board -->", _board('<div class="tile" data-state="empty"></div>'))
        .replace("<!-- editable board -->", _board(_tile_button()))
        .replace("<!-- row limits -->", _row_limits())
        .replace("<!-- board counts -->", _board_counts())
        .replace("<!-- keyboard -->", _keyboard())
    )


def style_sheet() -> str:
    """The shared styles, then the views' own, so that a view's rule wins a tie."""
    paths = [*sorted((ROOT / "static/css").glob("*.css")), *sorted(PAGE.rglob("*.css"))]
    sheet = "\n".join(path.read_text("utf-8") for path in paths)
    return re.sub(r"(?s)/\*.*?\*/", "", sheet)  # the first paint waits for every byte


def _template_id(path: Path) -> str:
    return "-".join(path.relative_to(PAGE).with_suffix("").parts)


def _tile_button() -> str:
    return '<button type="button" class="tile" data-state="empty" aria-label="empty"></button>'


def _board(tile: str) -> str:
    rows = "".join(
        f'<div class="tiles" role="group" aria-label="Row {number}">{tile * LENGTH}</div>'
        for number in range(1, MAX_ROWS + 1)
    )
    board = f'<div class="board" data-testid="board" role="group" aria-label="Board">{rows}</div>'
    return f'<div class="board-frame">{board}</div>'


def _row_limits() -> str:
    limits = range(FEWEST_ROWS, MOST_ROWS + 1)
    return "".join(f"<option{' selected' * (rows == MAX_ROWS)}>{rows}</option>" for rows in limits)


def _board_counts() -> str:
    return "".join(f"<option>{count}</option>" for count in (1, *BOARD_COUNTS))


def _keyboard() -> str:
    top, middle, bottom = (
        "".join(
            f'<button type="button" class="key" data-key="{letter}">{letter}</button>'
            for letter in letters
        )
        for letters in _KEY_ROWS
    )
    rows = "".join(f"<div>{keys}</div>" for keys in (top, middle, _ENTER + bottom + _BACKSPACE))
    return f'<div class="keyboard" role="group" aria-label="Keyboard">{rows}</div>'
