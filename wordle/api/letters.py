"""`wordle.letters`: how the letters lie among the words left."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from wordle.api.arguments import Rows, Words, checked, setting_for, text_of_rows, text_of_words
from wordle.jobs import finish
from wordle.list_names import DEFAULT_LIST
from wordle.reports.inputs.rows import read
from wordle.reports.openers import letters as reports
from wordle.rules import MOST_ROWS


@dataclass(frozen=True)
class Letters:
    words: int  # how many fit the rows
    listed: bool  # false if only rarer words fit
    counts: dict[str, int]  # occurrences, commonest first
    containing: dict[str, int]  # words
    places: dict[str, list[int]] = field(repr=False)
    uncovered: tuple[str, ...] | None = field(repr=False)  # that share no letter with `cover`
    buckets: dict[str, tuple[str, ...]] | None = field(repr=False)  # by the pattern of `split`


def letters(
    rows: Rows = (),
    *,
    word_list: Words = DEFAULT_LIST,
    cover: str | Iterable[str] | None = None,
    split: str | None = None,
) -> Letters:
    """The letter counts of a list, or of the words that fit some rows.

    >>> found = letters("trill:-gggg", word_list="original", cover="fudge", split="fudge")
    >>> found.words, found.counts["l"], found.uncovered, found.buckets["g----"]
    (4, 8, ('krill',), ('frill',))
    """
    setting = setting_for(word_list, max_rows=MOST_ROWS)
    position = finish(read(setting, text=text_of_rows(rows)))
    uncovered = buckets = None
    if cover is not None:
        text = text_of_words("cover", cover)
        uncovered = tuple(finish(reports.cover(setting, text=text, rows=position))["uncovered"])
    if split is not None:
        parts = finish(reports.split(setting, text=checked("split", split, str), rows=position))
        buckets = {part["pattern"]: tuple(part["words"]) for part in parts["patterns"]}
    counts = finish(reports.count(setting, rows=position))
    return Letters(
        words=counts["words"],
        listed=counts["listed"],
        counts=counts["counts"],
        containing=counts["containing"],
        places=counts["places"],
        uncovered=uncovered,
        buckets=buckets,
    )
