"""`wordle.rank`: the best openers, or the best second words for one."""

from dataclasses import dataclass

from wordle.api.arguments import Words, checked, cores, flag, setting_for, whole
from wordle.api.calls import OnProgress, run
from wordle.jobs import DraftingJob
from wordle.list_names import DEFAULT_LIST
from wordle.reports.openers import complete_ranking, partners
from wordle.reports.openers import first_words as openers
from wordle.rules import MAX_ROWS


@dataclass(frozen=True)
class RankedWord:
    word: str
    total: int  # over the weighted answers
    expected: float
    worst: int
    win: float
    proven: bool  # that no play after it is better


@dataclass(frozen=True)
class Ranking:
    openers: tuple[RankedWord, ...]  # best first
    complete: bool  # it is proven that no other word belongs among them
    screened: int
    searched: int


def rank(
    *,
    top: int = openers.BUILT_TOP,
    after: str | None = None,
    word_list: Words = DEFAULT_LIST,
    hard: bool = False,
    max_rows: int = MAX_ROWS,
    prove: bool = False,
    exhaustive: bool = False,
    jobs: int = 1,
    progress: OnProgress = None,
) -> Ranking:
    """The best openers, or with `after` the best fixed second words. It can take minutes.

    `prove` proves each figure, and `exhaustive` also that no other word belongs in the list.

    >>> best = rank(top=2, word_list="original").openers[0]
    >>> best.word, best.total
    ('salet', 7920)
    """
    setting, run_all = setting_for(word_list, hard, max_rows=max_rows), cores(jobs)
    top = whole("top", top, 1, openers.MAX_TOP)
    prove, exhaustive = flag("prove", prove), flag("exhaustive", exhaustive)
    job: DraftingJob[object, openers.RankingReport]
    if after is not None:
        after = checked("after", after, str)
        job = partners.rank(
            setting, after=after, top=top, prove=prove, exhaustive=exhaustive, run_all=run_all
        )
    elif exhaustive:
        job = complete_ranking.rank(setting, top=top, run_all=run_all)
    else:
        job = openers.rank(setting, top=top, prove=prove, run_all=run_all)
    found = run(job, progress)
    ranked = tuple(
        RankedWord(c["word"], c["total"], c["expected"], c["worst"], c["win"], c["proven"])
        for c in found["openers"]
    )
    return Ranking(ranked, found["complete"], found["screened"], found["searched"])
