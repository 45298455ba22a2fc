"""The clues of some rows as a pipeline of POSIX grep commands."""

from collections.abc import Sequence

from wordle.engine.words.vocabulary import Vocabulary
from wordle.rules import GREEN, Row, copies_shown


def pipeline(vocabulary: Vocabulary, rows: Sequence[Row]) -> str:
    """A filter that passes just the words that fit. Some word must be able to give these rows."""
    least: dict[str, int] = {}
    capped = set()  # a grey copy shows that the answer has no more than those shown
    for row in rows:
        for letter in row[0]:
            shown = copies_shown(row, letter)
            least[letter] = max(shown, least.get(letter, 0))
            if shown < row[0].count(letter):
                capped.add(letter)
    absent = sorted(letter for letter in capped if not least[letter])
    places = [_place(rows, place, absent) for place in range(vocabulary.length)]
    # In some locales [a-z] also takes capitals or accented letters.
    stages = [f"grep -xE '[{vocabulary.alphabet}]{{{vocabulary.length}}}'"]
    if set(places) != {"."}:
        stages.append(f"grep -x '{''.join(places)}'")
    if absent:
        stages.append(f"grep -v '[{''.join(absent)}]'")
    for letter, copies in sorted(least.items()):
        if copies > places.count(letter):
            stages.append(f"grep '{'.*'.join(letter * copies)}'")
        if copies and letter in capped:
            stages.append(f"grep -v '{'.*'.join(letter * (copies + 1))}'")
    return " | ".join(stages)


def _place(rows: Sequence[Row], place: int, absent: Sequence[str]) -> str:
    for guess, pattern in rows:
        if pattern[place] == GREEN:
            return guess[place]
    ruled_out = sorted({guess[place] for guess, _ in rows}.difference(absent))
    return f"[^{''.join(ruled_out)}]" if ruled_out else "."
