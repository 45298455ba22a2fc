"""What is known of a position without any search."""

from collections.abc import Sequence

from wordle.engine.analysis.contradictions import check_position, repairs_of
from wordle.engine.words.familiarity import avoided_among, without_avoided
from wordle.engine.words.setting import Setting
from wordle.engine.words.spelling import invalid_guess_notes
from wordle.errors import Repair
from wordle.jobs import Job, finish
from wordle.reading.rows import checked_rows
from wordle.reports.settings import Asked, asked
from wordle.rules import Position, Row, Status, hard_mode_fault, is_won, status_of
from wordle.text import counted

_RARE_WORDS_NAMED = 3


class Standing(Asked):
    """What can be said without a word of what is left."""

    rows: Position
    status: Status
    history_through: str | None
    listed: bool  # whether a listed answer fits
    repairs: list[Repair]  # if none does, the changes under which one would
    notes: list[str]


class Situation(Standing):
    """With the words left. If no listed answer fits, they are the `rare` ones."""

    left: int
    candidates: list[str]
    chances: list[float]
    used: list[str]  # those that have been the Times' answer
    rare: list[str]
    rare_chances: list[float]  # only if no listed answer fits
    avoided: list[str]  # the slurs and obscenities among the candidates and the rare words


def standing(setting: Setting, *, rows: Sequence[Row]) -> Job[Standing]:
    """Whether the rows are sound."""
    yield None
    word_list, position = setting.word_list, checked_rows(rows, setting)
    check_position(word_list, position)
    notes = invalid_guess_notes((guess for guess, _ in position), word_list, "used")
    for index, (guess, _) in enumerate(position):
        if setting.hard and (
            fault := hard_mode_fault(guess, position[:index], alphabet=setting.alphabet)
        ):
            notes.append(f"Row {index + 1} breaks hard mode ({fault}). It is used anyway.")
    listed = is_won(position) or bool(word_list.candidates(position))
    return {
        **asked(setting),
        "rows": position,
        "status": status_of(position, setting.max_rows),
        "history_through": setting.history.through if setting.history else None,
        "listed": listed,
        "repairs": [] if listed else repairs_of(word_list, position, listed=True),
        "notes": notes,
    }


def words_left(setting: Setting, *, rows: Sequence[Row]) -> Job[int]:
    yield None
    return len(setting.word_list.weights_after(checked_rows(rows, setting)))


def situation_of(setting: Setting, rows: Sequence[Row]) -> Situation:
    known = finish(standing(setting, rows=rows))
    position, listed, notes = known["rows"], known["listed"], known["notes"]
    won = is_won(position)
    weights = {position[-1][0]: 1} if won else setting.word_list.weights_after(position)
    words, total = list(weights), sum(weights.values())
    chances = [round(weight / total, 7) for weight in weights.values()]
    rare = [] if won else setting.word_list.rare(position)
    if not listed:
        doubt = ". Check the colours: if they are right," if known["repairs"] else ", so"
        notes.append(
            f"No answer on {setting.the_list} fits{doubt} this goes on with rarer valid words."
        )
    elif len(words) == 1 and rare:
        notes.append(_likely_not_certain(setting, words[0], rare))
    return {
        **known,
        "left": len(words),
        "candidates": words if listed else [],
        "chances": chances if listed else [],
        "used": setting.word_list.used_among(words),
        "rare": rare,
        "rare_chances": [] if listed else chances,
        "avoided": avoided_among([*words, *rare]),
    }


def _likely_not_certain(setting: Setting, word: str, rare: list[str]) -> str:
    named = without_avoided(rare)[:_RARE_WORDS_NAMED]
    examples = f" ({setting.capitals(', '.join(named))}{', …' * (len(rare) > len(named))})" * bool(
        named
    )
    others = counted(len(rare), "rarer word fits", "rarer words fit")
    return f"{setting.capitals(word)} is likely, not certain: {others} too{examples}."
