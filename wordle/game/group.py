"""A group's names and results, as they are stored and merged. See docs/reference/formats.md."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.rules import MAX_ROWS, quoted
from wordle.text import one_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    class Group(TypedDict):
        results: dict[str, str]  # by name, such as "1856:4 1857:7 w306:3 1858:3:82:40"
        joined: dict[str, str]  # from a name to the name that it is counted under

    # By puzzle: the digit of the guesses, and then skill and luck if a share gave them.
    # They stay text, since the page would take seconds to make numbers of ten years.
    Results = dict[str, str]

FORMAT, VERSION = "wordpath-group", 1
EMPTY: Group = {"results": {}, "joined": {}}
LOST = MAX_ROWS + 1  # the guesses that a lost game counts as
OURS = "w"  # before the number of one of Wordpath's daily puzzles. The Times' have only a number
MAX_CHAT_BYTES = 50_000_000
MOST_NAMES, MOST_RESULTS, LONGEST_NAME = 200, 100_000, 100
TOO_LARGE = (
    f"The chat is larger than {MAX_CHAT_BYTES // 1_000_000} MB."
    " Export it again without its media, or give it in parts."
)


def results_in(text: str) -> Results:
    return dict(result.split(":", 1) for result in text.split(" "))


def text_of(results: Results) -> str:
    return " ".join(key + ":" + results[key] for key in sorted(results))


def add_result(results: Results, puzzle: str, result: str) -> None:
    """The first result for a puzzle stays, since a second try knows the word.

    A review of the same game can still add its skill and luck.
    """
    if results.get(puzzle, result[:1]) == result[:1]:
        results[puzzle] = result


def count_of(group: Group) -> int:
    return sum(text.count(" ") + 1 for text in group["results"].values())


def merged(kept: Group, incoming: Group) -> Group:
    texts = dict(kept["results"])
    for name, text in incoming["results"].items():
        if texts.setdefault(name, text) != text:
            results = results_in(texts[name])
            for puzzle, result in results_in(text).items():
                add_result(results, puzzle, result)
            texts[name] = text_of(results)
    group: Group = {"results": texts, "joined": kept["joined"]}
    for name in sorted(incoming["joined"]):
        group = joined(group, incoming["joined"][name], name)
    return group


def joined(group: Group, player: str, other: str) -> Group:
    """The group with the other name's games counted as this player's."""
    for name in player, other:
        if name not in group["results"]:
            raise InputError(f"Nobody in the group is called {quoted(name)}.")
    links = group["joined"]
    player, other = links.get(player, player), links.get(other, other)
    if player != other:
        links = {name: player if links[name] == other else links[name] for name in links}
        links[other] = player
    return {"results": group["results"], "joined": links}


def separated(group: Group, player: str) -> Group:
    """The group with each of the player's names standing alone again."""
    links = {name: under for name, under in group["joined"].items() if under != player}
    return {"results": group["results"], "joined": links}


def within_limits(group: Group) -> Group:
    if len(group["results"]) > MOST_NAMES or count_of(group) > MOST_RESULTS:
        raise InputError(f"A table holds at most {MOST_NAMES} names and {MOST_RESULTS:,} results.")
    return group


def as_stored(group: Group) -> dict[str, object]:
    return dict({"format": FORMAT, "version": VERSION}, **group)


def from_stored(data: Any) -> Group:
    """The group, or an InputError whose message can follow "It cannot be read: "."""
    from wordle.game.saves import NewerSaveError  # which the page's engine does not have

    if not (isinstance(data, dict) and data.get("format") == FORMAT):
        raise InputError("it is not a Wordpath group")
    version, results, links = data.get("version"), data.get("results"), data.get("joined")
    if type(version) is int and version > VERSION:
        raise NewerSaveError("it comes from a newer version of Wordpath")
    if not (version == VERSION and isinstance(results, dict) and isinstance(links, dict)):
        raise InputError("it is damaged")
    sound: set[str] = set()  # players share most of their results, and each is checked once
    for name, text in results.items():
        new = set(text.split(" ")) - sound if isinstance(text, str) else {""}
        sound |= new
        if not (
            0 < len(name) <= LONGEST_NAME and name == one_line(name) and all(map(_is_sound, new))
        ):
            raise InputError(f"the results of {quoted(name)} are damaged")
    for name, under in links.items():
        if not (isinstance(under, str) and name in results and under in results) or under in links:
            raise InputError("its joined names are damaged")
    return {"results": results, "joined": links}


def _is_sound(result: str) -> bool:
    fields = (result[1:] if result.startswith(OURS) else result).split(":")
    if len(fields) not in (2, 4) or len(result) != len(result.encode()):
        return False
    are_numbers = all(field.isdigit() and len(field) <= 4 for field in fields)
    return are_numbers and len(fields[1]) == 1 and 1 <= int(fields[1]) <= LOST
