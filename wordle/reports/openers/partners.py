"""The best fixed second words, as `wordle rank --after` and the Openers view show them."""

from wordle.engine.analysis.openers.partners import best_partners
from wordle.engine.words.setting import Setting
from wordle.engine.words.spelling import valid_word
from wordle.errors import InputError
from wordle.jobs import DraftingJob, RunAll, in_turn, relayed
from wordle.reports.openers.first_words import RankingReport
from wordle.reports.settings import asked


class PartnerRanking(RankingReport):
    """Each `word` of its `openers` is the second word, and the figures are the pair's."""

    after: str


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
    if not found["openers"]:
        raise InputError(
            f"There is no word to play after {setting.capitals(opener)} on {setting.the_list}."
        )
    return {**asked(setting), **found, "after": opener, "built": False}
