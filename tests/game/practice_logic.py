"""Prints what Practice's logic gives, so that CPython and MicroPython can be compared."""

from wordle.game import practice_progress as kept
from wordle.game.practice import share_text
from wordle.game.practice_themes import named

exercise = named("crane:--y-g,abide:y---g today hard 2026-12-29", "mistakes")
progress = kept.after_try({}, exercise, "2026-12-30", False)
progress = kept.merged(progress, kept.after_try(progress, exercise, "2026-12-30", True))
print(kept.encoded(kept.decoded(kept.encoded(kept.checked(kept.data_of(progress))))))
print([sorted(tally.items()) for tally in kept.tallies(progress)], kept.seen(progress, "mistakes"))
print(kept.due_mistakes(progress, "2027-01-02") == [exercise], kept.import_summary({}, progress))
game = {"rows": "crane:--y-g", "day": "2026-12-29", "list": "today", "hard": False}
print([sorted(one.items()) for one in kept.costly_games([dict(game, costs={"split": 0.5})])])
print(share_text("2026-12-30", [kept.mark_of(progress, exercise, "2026-12-30"), "solved", None]))
