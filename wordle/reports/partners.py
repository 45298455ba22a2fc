"""The best fixed second words, as `wordle rank --after` and the Openers view show them."""

from wordle.engine.analysis.openers.cost import OpenerCost
from wordle.engine.analysis.openers.partners import best_partners
from wordle.engine.words.setting import Setting
from wordle.engine.words.spelling import valid_word
from wordle.errors import InputError
from wordle.jobs import DraftingJob, RunAll, in_turn, relayed
from wordle.reports.settings import Asked, asked


class PartnerRanking(Asked):
    """With the keys of a ranking of openers."""

    after: str
    openers: list[OpenerCost]  # each `word` is the second word, and the figures are the pair's
    screened: int
    searched: int
    complete: bool
    built: bool


def rank(
    setting: Setting,
    *,
    after: str,
    top: int,
    prove: bool = False,
    exhaustive: bool = False,
    run_all: RunAll = in_turn,
) -> DraftingJob[str, PartnerRanking]:
    """Each draft is the best second word so far."""
    opener = valid_word(after, setting.word_list)
    if setting.hard:
        raise InputError(
            "Hard mode rules out a fixed second word: it must use the letters that"
            f" {setting.capitals(opener)} shows."
        )
    job = best_partners(setting, opener, top, prove, exhaustive, run_all)
    found = yield from relayed(job, lambda progress: progress.best or progress)
    if not found.best:
        raise InputError(
            f"There is no word to play after {setting.capitals(opener)} on {setting.the_list}."
        )
    return {
        **asked(setting),
        "after": opener,
        "openers": found.best,
        "screened": found.screened,
        "searched": found.searched,
        "complete": found.complete,
        "built": False,
    }
