"""What Review asks the engine about the game, and what it has learnt so far."""

from __future__ import annotations

from wordle.list_names import TODAY
from wordle.page import questions
from wordle.page.core.tree import act
from wordle.page.core.values import Value
from wordle.page.review import keeping

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.core.query import Ask, Reply
    from wordle.page.review.state import Reviewing
    from wordle.page.shared import Shared
    from wordle.page.spelling import Spelling
    from wordle.reports.review import Review, TurnFacts, TurnFigures


class Findings(Value):
    spelling: Spelling
    reply: Reply[object, object]
    proof: Reply[object, object] | None = None
    doubt: str | None = None  # why the game is probably not as it was entered
    report: Review | None = None
    # These come in drafts, before the report.
    notes: Sequence[str] = ()
    facts: Sequence[TurnFacts] = ()
    figures: Sequence[TurnFigures | None] = ()

    def turn(self, index: int) -> tuple[TurnFacts | None, TurnFigures | None]:
        return (self.facts[index], self.figures[index]) if self.facts else (None, None)


def findings_for(state: Reviewing, shared: Shared, ask: Ask) -> Findings:
    game, spelling = state.game, shared.spelling(state.game.list_name)
    rows, answer, day = game.rows, game.answer, game.puzzle_day
    setting = questions.setting(game.list_name, game.day, game.hard, shared.flag("common"))
    whole = questions.whole_history() if game.list_name == TODAY else setting
    check = ask(
        questions.inputs.games.doubt(whole, answer=answer, day=day, today=shared.today),
        keeping.record_if_moved if state.is_to_record else None,
    )
    doubt = check.answer
    file = act(keeping.file_if_owed, doubt) if check.is_done and state.is_owed else None
    reply = ask(questions.review.review(setting, rows=rows, answer=answer, day=day), file)
    deeper = questions.review.review(setting, rows=rows, answer=answer, day=day, prove=True)
    proof = ask(deeper) if state.is_proving else None
    # A deeper search replaces all figures at once, so that they add up.
    if report := (proof and proof.answer) or reply.answer:
        return Findings(
            spelling=spelling,
            reply=reply,
            proof=proof,
            doubt=doubt,
            report=report,
            notes=report["notes"],
            facts=report["turns"],
            figures=report["turns"],
        )
    if not (draft := reply.draft):
        return Findings(spelling=spelling, reply=reply, doubt=doubt)
    return Findings(
        spelling=spelling,
        reply=reply,
        doubt=doubt,
        notes=draft["outline"]["notes"],
        facts=draft["outline"]["turns"],
        figures=draft["figures"],
    )
