"""The first advice on `dictionary`: the opening position, with all 11,406 words left."""

import time

from bench.browser import engine_megabytes, opened
from bench.process import WORDLE, timed
from bench.report import heading, show

_MOST_SECONDS, _MOST_MEGABYTES = 5, 512
_SUGGESTED = "document.querySelector('[data-testid=suggestion]')?.textContent"


def measure() -> None:
    heading("First advice on the dictionary")
    run = timed([*WORDLE, "solve", "--list", "dictionary", "--json"])
    show("command, which prints only settled advice", run.seconds, "s", at_most=_MOST_SECONDS)
    show("command, peak memory", run.megabytes, "MB", at_most=_MOST_MEGABYTES)
    with opened("#paths") as tab:
        engine_megabytes(tab)  # answered once the engine is free
        start = time.perf_counter()
        tab.go("#solve?list=dictionary").page.wait_for_function(f"() => {_SUGGESTED}")
        show("page, first suggestion", time.perf_counter() - start, "s", at_most=_MOST_SECONDS)
        tab.page.wait_for_selector("[data-testid=suggestion][aria-busy=false]")
        show("page, settled", time.perf_counter() - start, "s")
        show("page, engine memory", engine_megabytes(tab), "MB", at_most=_MOST_MEGABYTES)
