"""The game to review: its rows made whole and checked, and the list that it is measured on."""

from dataclasses import dataclass, replace

from wordle.engine.analysis.contradictions import check_position
from wordle.engine.words.setting import Setting
from wordle.errors import InputError
from wordle.rules import Position, Status, hard_mode_fault, is_all_green, rows_of, status_of


@dataclass(frozen=True)
class PlayedGame:
    setting: Setting  # with the extra answers
    rows: Position
    answer: str | None  # unknown for a game that was not won, unless it was given
    extra_answers: tuple[str, ...]

    @property
    def status(self) -> Status:
        return status_of(self.rows, self.setting.max_rows)


def checked_game(setting: Setting, given: Position, answer: str | None) -> PlayedGame:
    """A row's colours may be "". The answer is the last guess, unless its colours deny that."""
    word_list, hard = setting.word_list, setting.hard
    if not answer and (not given[-1][1] or is_all_green(given[-1][1])):
        answer = given[-1][0]
    whole = _coloured(setting, given, answer) if answer else given
    for index, (guess, pattern) in enumerate(whole):
        if not pattern:
            raise _fault(setting, index, guess, "has no colours: give them, or the answer")
        if is_all_green(pattern) and index < len(whole) - 1:
            raise _fault(setting, index, guess, "is the answer, so the game ended there")
    for index, (guess, _) in enumerate(whole):
        if hard and (broken := hard_mode_fault(guess, whole[:index], alphabet=setting.alphabet)):
            raise _fault(
                setting, index, guess, f"breaks hard mode ({broken}): review it in normal mode"
            )
    if answer:
        extra = [] if answer in word_list.weights else [answer]
    else:
        check_position(word_list, whole)
        extra = [] if word_list.candidates(whole) else word_list.rare(whole)
    for word in extra:
        word_list = word_list.with_answer(word)
    return PlayedGame(replace(setting, word_list=word_list), whole, answer, tuple(extra))


def _coloured(setting: Setting, rows: Position, answer: str) -> Position:
    whole = rows_of([guess for guess, _ in rows], answer)
    wrong = [index for index, (_, shown) in enumerate(rows) if shown not in ("", whole[index][1])]
    if wrong:
        first, *others = wrong
        also = f" Check row {' and '.join(str(index + 1) for index in others)} too." * bool(others)
        parts = [
            f"Row {first + 1} ({setting.capitals(rows[first][0])}) shows ",
            rows[first][1],
            f", but with {setting.capitals(answer)} as the answer it would be ",
            whole[first][1],
            f".{also}",
        ]
        raise InputError("".join(parts), parts=parts, rows=wrong)
    return whole


def _fault(setting: Setting, index: int, guess: str, text: str) -> InputError:
    return InputError(f"Row {index + 1} ({setting.capitals(guess)}) {text}.", rows=[index])
