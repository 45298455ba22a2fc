"""A review's figures, each marked unless it is proven."""

from __future__ import annotations

from wordle.page.dom import el


def guesses(value: float, proven: bool, signed: bool = False) -> list[object]:
    digits = f"{abs(value):.2f}"
    sign = "" if digits == "0.00" else "−" if value < 0 else "+" if signed else ""
    if proven:
        return [sign + digits]
    mark = el("span", "*", cls="review-mark", aria_hidden="true", title="Not proven")
    return [sign + digits, mark, el("span", " (not proven)", cls="visually-hidden")]
