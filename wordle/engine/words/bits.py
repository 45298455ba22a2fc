"""Arithmetic on thousands of small numbers at once.

A *mask* is an integer used as a set of guesses, a bit for each. A *tally* holds a number for every
guess, as a list of masks: the first has each number's lowest bit, the second the next, and so on.
"""

import sys
from array import array
from collections.abc import Iterable, Iterator, Mapping
from itertools import zip_longest
from typing import TypeAlias

Mask: TypeAlias = int
Tally: TypeAlias = list[Mask]

_DIGIT_OF_BIT = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]


def members(mask: Mask) -> Iterator[int]:
    """The bits that are set, lowest first."""
    digits = bin(mask)[:1:-1]
    bit = digits.find("1")
    while bit >= 0:
        yield bit
        bit = digits.find("1", bit + 1)


def first_member(mask: Mask) -> int:
    return (mask ^ (mask - 1)).bit_length() - 1


def mask_where(values: bytes, wanted: int) -> Mask:
    """The places at which the byte is the wanted one."""
    return int(values.translate(b"0" * wanted + b"1" + b"0" * (255 - wanted))[::-1], 2)


def tally_of(numbers: list[int]) -> Tally:
    """The tally that holds these numbers."""
    packed = array("I", reversed(numbers))
    if sys.byteorder == "big":
        packed.byteswap()
    raw, size = packed.tobytes(), packed.itemsize
    return [
        int(raw[bit // 8 :: size].translate(_DIGIT_OF_BIT[bit % 8]), 2)
        for bit in range(max(numbers).bit_length())
    ]


def numbers_in(tally: Tally, count: int) -> list[int]:
    """The numbers that a tally holds: the inverse of `tally_of`."""
    numbers = [0] * count
    for place, plane in enumerate(tally):
        for bit in members(plane):
            numbers[bit] += 1 << place
    return numbers


def greater_of(one: Tally, other: Tally) -> Tally:
    """For each guess, the greater of its two numbers."""
    planes = list(zip_longest(one, other, fillvalue=0))
    ahead = 0  # where the other is greater: the highest digit that differs decides
    for mine, theirs in planes:
        ahead ^= (ahead ^ theirs) & (mine ^ theirs)
    return [mine ^ (mine ^ theirs) & ahead for mine, theirs in planes]


def add_up(masks_by_amount: Mapping[int, list[Mask]], start: Iterable[Mask] = ()) -> Tally:
    """The start, plus each amount for the guesses in each of its masks.

    This is a carry-save adder: a full adder turns three masks of one column into one, and a carry.
    """
    columns = [[mask] for mask in start]
    for amount, masks in masks_by_amount.items():
        for bit in range(amount.bit_length()):
            if bit == len(columns):
                columns.append([])
            if amount >> bit & 1:
                columns[bit] += filter(None, masks)
    tally: Tally = []
    for place, column in enumerate(columns, 1):  # a carry may add a column on the way
        total = column.pop() if len(column) & 1 else 0
        while column:
            one, other = column.pop(), column.pop()
            either = one ^ other
            if carry := one & other | either & total:
                if place == len(columns):
                    columns.append([])
                columns[place].append(carry)
            total ^= either
        tally.append(total)
    return tally


def lowest(tally: Tally, among: Mask) -> tuple[int, Mask]:
    """The lowest number among some guesses, and the guesses that have it."""
    number = 0
    for plane in reversed(tally):
        number *= 2
        if clear := among ^ (among & plane):
            among = clear
        else:
            number += 1
    return number, among


def highest(tally: Tally, among: Mask) -> tuple[int, Mask]:
    """The highest number among some guesses, and the guesses that have it."""
    number = 0
    for plane in reversed(tally):
        number *= 2
        if found := among & plane:
            among = found
            number += 1
    return number, among


def surplus(masks_by_amount: Mapping[int, list[Mask]], limit: int, among: Mask) -> Tally:
    """By how much the sum of each of some guesses exceeds a limit, or else 0."""
    top = sum(amount * len(masks) for amount, masks in masks_by_amount.items()).bit_length()
    # Starting from 2 ** top - limit, a sum carries into the top bit just when it reaches the limit.
    start = [among if -limit >> bit & 1 else 0 for bit in range(top)]
    *digits, reached = add_up(masks_by_amount, [*start, 0])
    reached &= among
    return [plane & reached for plane in digits]


def below(tally: Tally, limit: int, among: Mask) -> Mask:
    """Those of some guesses whose number is below the limit."""
    if limit <= 0:
        return 0
    if limit >> len(tally):
        return among
    reached = among  # those whose bits so far are at least the limit's
    for plane in tally:
        reached = reached & plane if limit & 1 else reached | plane
        limit >>= 1
    return among ^ (among & reached)


def rising(tally: Tally, among: Mask) -> Iterator[int]:
    """Some guesses' bits, in rising order of their numbers."""
    while among:
        _, level = lowest(tally, among)
        among ^= level
        yield from members(level)
