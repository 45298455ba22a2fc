"""Numbers as Wordpath words them. Runs on CPython and MicroPython."""

from __future__ import annotations


def counted(number: int, noun: str, plural: str = "") -> str:
    """counted(2315, "word") is "2,315 words"; counted(2, "guess", "guesses") is "2 guesses"."""
    return f"{number:,} " + (noun if number == 1 else plural or noun + "s")


def percent(share: float) -> str:
    """A chance, never rounded to an impossibility or a certainty."""
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.999 < share < 1:
        return ">99.9%"
    is_near_an_end = 0 < share < 0.0995 or 0.99 < share < 1
    return f"{share * 100:.1f}%" if is_near_an_end else f"{share * 100:.0f}%"
