"""Who posted which result in a group's chat. Every other message is passed over."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from wordle.errors import InputError
from wordle.game import group
from wordle.jobs import Job, Progress
from wordle.reading import shares
from wordle.text import one_line

STAGE = "Reading the chat…"
LINES_A_STEP = 500

_TIME = r"\d{1,2}[:.]\d\d(?:[:.]\d\d)?"
_DATE = r"\d{1,4}[-/.] ?\d{1,2}[-/.] ?\d{1,4}\.?"
_BRACKETED = rf"\[(?=[^\]]{{0,30}}{_TIME})[^\]]{{4,40}}\]"
# WhatsApp's time stamp, which the sender and a colon follow.
_STAMP = re.compile(rf"{_BRACKETED}|{_DATE}\W[^-–:]{{0,16}}?{_TIME}[^-–:]{{0,16}}[-–]\s")
# A line that has only the sender and the time, as Discord's and Telegram's copies do.
_HEADING = re.compile(
    rf"(.*?)\s?—\s(?:{_DATE}|(?:{_DATE},?\s|\w+\s\w{{1,3}}(?:\slas?)?\s)?{_TIME}(?:\s?[\w.]{{2,4}})?)"
    rf"|(.+),\s{_BRACKETED}"
)
_LONGEST_HEADING = group.LONGEST_NAME + 50
# Before the last colon lies the sender's name, and perhaps the start of the message.
_LABEL = re.compile(rf"(.{{1,{group.LONGEST_NAME}}}):(?:\s|$)")
_QUOTATION = re.compile(rf">|.{{1,{group.LONGEST_NAME}}}: >+ ")
_PADDING = " \t\ufeff\u200b\u200e\u200f\u202a\u202c"
_SHARE_OF_BARE_MESSAGES = 0.25


@dataclass
class _Post:
    label: str  # of its message
    named: str  # a label just before it, which may name the person whom it quotes
    puzzle: str
    guesses: int
    rating: str = ""  # its skill and luck, as they are stored
    grid: list[str] = field(default_factory=list)


class Chat:
    """Collects the shares of one message after another."""

    def __init__(self) -> None:
        self._posts: list[_Post] = []
        self._labels: Counter[str] = Counter()
        self._names: set[str] = set()  # the labels that are known to be a whole name
        self._label = ""
        self._open: _Post | None = None  # the share that the next lines may belong to

    def begin(self, label: str, is_name: bool = False) -> None:
        """Begin a message."""
        self._label, self._open = label, None
        self._labels[label] += 1
        if is_name:
            self._names.add(label)

    def add_line(self, line: str) -> None:
        if ">" in line and _QUOTATION.match(line.lstrip(_PADDING)):
            self._open = None
            return
        for before, puzzle, guesses in shares.scores_in(line):
            named = _LABEL.match(before.strip())
            self._open = _Post(self._label, named[1] if named else "", puzzle, guesses)
            self._posts.append(self._open)
        if post := self._open:
            post.grid += shares.rows_of_squares(line)[: post.guesses - len(post.grid)]
            if rating := shares.skill_and_luck(line):
                post.rating, self._open = ":{}:{}".format(*rating), None

    def results(self) -> Job["group.Group"]:
        if not self._posts:
            raise InputError(
                'The chat has no Wordle shares. A share has a line such as "Wordle 1,856 4/6".'
            )
        names = self._names_by_label()
        members = set(names.values()) - {""}
        tidy = cache(_tidy)
        first_poster: dict[object, str] = {}
        own: list[tuple[str, _Post]] = []
        copies: list[tuple[str, _Post]] = []
        for index, post in enumerate(self._posts):
            named = tidy(post.named)
            quoted = [each for each in (named, named.partition(": ")[2]) if each in members]
            if name := quoted[0] if quoted else names.get(post.label):
                share = post.puzzle, post.guesses, *post.grid
                is_copy = post.grid and first_poster.setdefault(share, name) != name
                (copies if is_copy else own).append((name, post))
            if index % LINES_A_STEP == 0:
                yield None
        if not own:
            raise InputError(
                "The shares have no senders. Copy the messages with their names,"
                ' or type a name before each, as in "Ann: Wordle 1,856 4/6".'
            )
        # Two people can get the same grid, so a copy counts unless its poster has another share.
        results: dict[str, group.Results] = defaultdict(dict)
        for name, post in own + copies:
            group.add_result(results[name], post.puzzle, f"{post.guesses}{post.rating}")
        texts = {name: group.text_of(each) for name, each in results.items()}
        return group.within_limits({"results": texts, "joined": {}})

    def _names_by_label(self) -> dict[str, str]:
        """A colon ends a name if messages often have no later one. Otherwise it is in the name."""
        begun: Counter[str] = Counter()
        for label, count in self._labels.items():
            begun.update(dict.fromkeys(_starts(label), count))

        def name_in(label: str) -> str:
            for start in () if label in self._names else _starts(label):
                if self._labels[start] >= _SHARE_OF_BARE_MESSAGES * begun[start]:
                    return start
            return label

        return {label: _tidy(name_in(label)) for label in self._labels}


def read_text(text: str) -> Job["group.Group"]:
    """The results in an export of WhatsApp, in copied messages, or in typed lines."""
    chat, lines = Chat(), [line for line in text.splitlines() if line]
    has_stamps = has_headings = False
    for index, line in enumerate(lines):
        if index % LINES_A_STEP == 0:
            yield Progress(index / len(lines), STAGE)
        line = line.strip(_PADDING)
        if stamp := _STAMP.match(line):
            line = line[stamp.end() :].lstrip(_PADDING)
            if not (label := _label_of(line)):  # a notice of the app's own
                continue
            chat.begin(label)
            has_stamps = True
        elif not has_stamps and (name := _sender_in(line)) is not None:
            chat.begin(name or lines[index - 1], is_name=True)
            has_headings = True
            continue
        elif has_headings:
            if line.startswith("@") and any(map(_sender_in, lines[index + 1 : index + 2])):
                continue  # Discord shows the message that is answered above the answer
        elif not (has_stamps or line.startswith(">")) and (label := _label_of(line)):
            chat.begin(label)
        chat.add_line(line)
    return (yield from chat.results())


def _sender_in(line: str) -> str | None:
    """The name in a heading, which is "" if it stands on the line above."""
    heading = len(line) <= _LONGEST_HEADING and _HEADING.fullmatch(line.strip(_PADDING))
    return (heading[1] or heading[2] or "") if heading else None


def _label_of(line: str) -> str:
    """The line's label, which ends before any share."""
    first = next(shares.scores_in(line), None)
    label = _LABEL.match(line, 0, len(first[0]) if first else len(line))
    return label[1] if label else ""


def _starts(label: str) -> Iterable[str]:
    parts = label.split(": ")
    return (": ".join(parts[:end]) for end in range(1, len(parts) + 1))


def _tidy(name: str) -> str:
    """WhatsApp puts a tilde before the name of someone who is no contact."""
    name = unicodedata.normalize("NFC", one_line(name[: 2 * group.LONGEST_NAME]))
    return name.removeprefix("~ ")[: group.LONGEST_NAME].strip()
