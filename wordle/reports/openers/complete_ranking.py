"""The best openers of all, proven, as `wordle rank --exhaustive` finds them."""

from wordle.engine.analysis.openers import checkpoint, ranking
from wordle.engine.analysis.openers.checkpoint import MAX_BYTES as MAX_BYTES
from wordle.engine.analysis.openers.contest import Standings
from wordle.engine.words.setting import Setting
from wordle.jobs import DraftingJob, Progress, RunAll, in_turn, relayed
from wordle.reports.openers.first_words import BUILT_TOP, RankingReport, built_rank
from wordle.reports.settings import asked


def checkpoint_name(setting: Setting) -> str:
    return f"ranking-{checkpoint.source_of(setting)[:12]}.json"


def rank(
    setting: Setting,
    *,
    top: int = BUILT_TOP,
    fresh: bool = False,
    resume: bytes | None = None,
    file_name: str = "The checkpoint",
    run_all: RunAll = in_turn,
) -> DraftingJob[bytes, RankingReport]:
    """Each draft is a checkpoint to `resume` from, for any `top`."""
    standings = Standings() if resume is None else checkpoint.decoded(resume, setting, file_name)
    built = None if fresh else (yield from built_rank(setting, top=top))
    if built and built["complete"]:
        return built

    def told(step: Standings | Progress) -> bytes | Progress:
        return step if isinstance(step, Progress) else checkpoint.encoded(step, setting)

    yield told(standings)  # so that a file that cannot be written is met at once
    found = yield from relayed(ranking.rank_all(setting, top, standings, run_all), told)
    return {**asked(setting), **found, "built": False}
