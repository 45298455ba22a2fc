"""`wordle.review`: a game measured against best play."""

from dataclasses import dataclass

from wordle.api.arguments import Rows, Words, checked, flag, setting_for, text_of_rows
from wordle.api.calls import OnProgress, run
from wordle.jobs import finish
from wordle.list_names import DEFAULT_LIST
from wordle.reports import review as reviews
from wordle.reports.guess import Everyday
from wordle.reports.inputs import games


@dataclass(frozen=True)
class EverydayWord:
    """The best guess that is an everyday word or may be the answer."""

    guess: str
    loss: float  # against the best guess of all
    saves: float  # guesses, against the one that was played


@dataclass(frozen=True)
class ReviewedTurn:
    """One guess of a reviewed game."""

    guess: str
    pattern: str
    before: int  # words left before the guess
    left: int  # and after it
    best: str
    loss: float  # guesses that the choice cost on average, against `best`
    luck: float  # guesses that the colours saved
    risk: float  # the chance of losing after the guess, with the safest play
    gave_up_sure_win: bool
    proven: bool  # both loss and luck
    comment: str
    everyday: EverydayWord


@dataclass(frozen=True)
class Lesson:
    """Why an everyday word was better in the costliest turn, or that there is nothing to learn."""

    sentence: str
    index: int | None  # of that turn


@dataclass(frozen=True)
class Review:
    """In guesses: len(turns) + remaining = par + loss - luck."""

    turns: tuple[ReviewedTurn, ...]
    answer: str | None
    status: str  # "won", "lost" or "open"
    par: float
    loss: float
    luck: float
    remaining: float  # further guesses that best play would need: 0 once won
    summary: str
    notes: tuple[str, ...]
    skill: int  # 99, less 35 for each guess that the choices cost; at least 0
    luck_score: int  # 50, plus 30 for each guess that the colours saved; from 0 to 99
    sentence: str
    lesson: Lesson


def review(
    guesses: Rows,
    answer: str | None = None,
    *,
    word_list: Words | None = None,
    hard: bool = False,
    prove: bool = False,
    common: bool = False,
    progress: OnProgress = None,
) -> Review:
    """The loss and the luck of each guess. Bad input raises a `WordleError`.

    `guesses` are words, rows as `advise` takes them, or the text of a share with its words. The
    answer is the last guess unless it is given, or that guess's colours deny it. Without a
    `word_list`, one of Wordpath's own shares is reviewed on its list, and all else on `today`.

    >>> game = review(["salet", "drill", "grill"], word_list="original")
    >>> game.par == 7920 / 2315
    True
    >>> round(game.par + game.loss - game.luck, 9)
    3.0
    >>> game.turns[0].loss, game.turns[1].pattern
    (0.0, '-gggg')
    """
    setting, text = setting_for(word_list or DEFAULT_LIST, hard, common), text_of_rows(guesses)
    game = finish(games.read(setting, text=text, keep_list=bool(word_list), keep_hard=setting.hard))
    job = reviews.review(
        games.setting_of(game, setting),
        rows=game["rows"],
        answer=checked("answer", answer or "", str) or game["answer"],
        prove=flag("prove", prove),
        day=game["day"],
    )
    report = run(job, progress)
    turns = tuple(
        ReviewedTurn(
            guess=turn["guess"],
            pattern=turn["pattern"],
            before=turn["before"],
            left=turn["left"],
            best=turn["best"],
            loss=turn["loss"],
            luck=turn["luck"],
            risk=turn["risk"],
            gave_up_sure_win=turn["gave_up_sure_win"],
            proven=turn["proven"],
            comment=turn["comment"],
            everyday=_everyday(turn["everyday"]),
        )
        for turn in report["turns"]
    )
    return Review(
        turns=turns,
        answer=report["answer"],
        status=report["status"],
        par=report["par"],
        loss=report["loss"],
        luck=report["luck"],
        remaining=report["remaining"],
        summary=report["summary"],
        notes=tuple(report["notes"]),
        skill=report["skill"],
        luck_score=report["luck_score"],
        sentence=report["sentence"],
        lesson=Lesson(report["lesson"]["sentence"], report["lesson"]["index"]),
    )


def _everyday(found: Everyday) -> EverydayWord:
    return EverydayWord(found["guess"], found["loss"], found["saves"])
