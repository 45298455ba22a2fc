"""Reading the answers to replay: one a line, in the last column. See docs/real-puzzle.md."""

import re

from wordle.reading.answer_layout import MAX_ANSWERS, MAX_BYTES, AnswerFile, Entry, read_answers
from wordle.reading.text import text_of

_LAST_COLUMN = re.compile(r"(?<![^\s,;|\"'])([a-z]{5})$", re.IGNORECASE)
_AFTER_LAST_COLUMN = " \t,;|\"'"


def answers_in(content: bytes) -> AnswerFile:
    """The last column, if it holds a word on every line. Else as `wordle history import` reads."""
    if len(content) <= MAX_BYTES:
        lines = (line.rstrip(_AFTER_LAST_COLUMN) for line in text_of(content).splitlines())
        filled = [(number, line) for number, line in enumerate(lines, 1) if line]
        if 1 < len(filled) <= MAX_ANSWERS and _is_plain_table([line for _, line in filled]):
            return AnswerFile([Entry(f"line {n}", line[-5:].lower()) for n, line in filled])
    return read_answers(content)


def _is_plain_table(lines: list[str]) -> bool:
    """With a heading, a comment or a ragged edge, the last column may be something else."""
    widths = {
        len(re.split(r"[\t,;|]", line)) if re.search(r"[\t,;|]", line) else 0 for line in lines
    }
    if widths == {0}:
        widths = {len(line.split()) for line in lines}
    return (
        len(widths) == 1
        and not re.search(r"\b(?:answers?|solutions?|words?)\b", lines[0], re.IGNORECASE)
        and all(
            _LAST_COLUMN.search(line[-6:]) and not re.search(r"# \D|//", line) for line in lines
        )
    )
