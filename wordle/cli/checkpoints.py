"""An exhaustive ranking that keeps its work in a file, and goes on from it."""

from pathlib import Path

import click

from wordle.cli import user_files
from wordle.jobs import Progress, RunAll, relayed
from wordle.reports.openers import complete_ranking
from wordle.reports.openers.first_words import RankingReport
from wordle.reports.settings import Setting
from wordle.running.progress import run_with_progress


def rank_exhaustively(
    setting: Setting, top: int, run_all: RunAll, fresh: bool, chosen: Path | None = None
) -> RankingReport:
    """A file that the user chose stays afterwards, and serves a longer ranking too."""
    path = chosen or user_files.in_data_folder(complete_ranking.checkpoint_name(setting))
    name = user_files.name_of(path)
    stored = user_files.read_stored(path, complete_ranking.MAX_BYTES) or None

    def keep(step: bytes | Progress) -> Progress | None:
        if isinstance(step, Progress):
            return step
        user_files.write_atomically(path, step)
        return None

    job = complete_ranking.rank(
        setting, top=top, fresh=fresh, resume=stored, file_name=name, run_all=run_all
    )
    try:
        ranking = run_with_progress(relayed(job, keep))
    except KeyboardInterrupt:
        click.echo(f"\nThe same command goes on from {name}.", err=True)
        raise
    if not (chosen or ranking["built"]):
        path.unlink(missing_ok=True)
    return ranking
