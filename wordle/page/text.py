"""Numbers as the page words them."""

from __future__ import annotations


def count(number: int, noun: str = "", plural: str = "") -> str:
    """count(2315, "word") is "2,315 words"; count(2, "guess", "guesses") is "2 guesses"."""
    digits = f"{number:,}"
    if not noun:
        return digits
    return digits + " " + (noun if number == 1 else plural or noun + "s")


def percent(share: float) -> str:
    """A chance, never rounded to an impossibility or a certainty."""
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.99 < share < 1:
        return ">99%"
    return f"{share * 100:.1f}%" if 0 < share < 0.0995 else f"{share * 100:.0f}%"
