"""A review in plain words."""

from collections.abc import Sequence

from wordle.engine.analysis.rating.values import Choice
from wordle.engine.analysis.review import scores
from wordle.engine.analysis.review.game import PlayedGame
from wordle.engine.analysis.review.turns import GameFigures, Turn, Verdict
from wordle.engine.words.familiarity import avoided, without_avoided
from wordle.engine.words.spelling import invalid_guess_notes
from wordle.engine.words.vocabulary import Vocabulary
from wordle.text import and_more, counted, in_a_list, masked, percent

WORTH_LEARNING = 0.02  # guesses
NOTHING_TO_LEARN = "Nothing to learn here: no everyday word was clearly better than your guesses."
_WORDS_NAMED = 5
_VISIBLE = 0.005  # guesses: anything less is shown as 0.00
_LUCKY, _VERY_LUCKY = 0.15, 0.6
_GOOD_PROBE = 0.15  # guesses: a word that costs less did well to ignore a clue
_PLAY = ((95, "superb"), (85, "strong"), (70, "sound"), (50, "uneven"))
_COLOURS = ((80, "very kind"), (60, "kind"), (41, "average"), (21, "unkind"), (0, "very unkind"))


def fortune(luck: float) -> str:
    if abs(luck) < _LUCKY:
        return "Even luck"
    kind = "lucky" if luck > 0 else "unlucky"
    return f"Very {kind}" if abs(luck) >= _VERY_LUCKY else kind.capitalize()


def comment(turn: Turn, verdict: Verdict, common: bool) -> str:
    """The best everyday word comes first. With `common`, a better but obscure one is left out."""
    choice = _on_choice(turn, verdict)
    if verdict.before.rank < min(verdict.everyday.rank, verdict.played.rank):
        word = turn.capitals(turn.guess)
        choice = f"No better everyday word than {word} was found."
        choice = _on_choice(turn, verdict.to_learn) if verdict.to_learn else choice
        choice += "" if common else _on_the_obscure_best(turn, verdict)
    elif verdict.to_learn:
        choice = _on_choice(turn, verdict.to_learn)
    return f"{choice} {_on_luck(turn, verdict)}"


def risk_warning(turn: Turn, verdict: Verdict) -> str | None:
    before, played = verdict.before, verdict.played
    safest = verdict.everyday if verdict.everyday.lost == before.lost else before
    word, best = turn.capitals(turn.guess), turn.capitals(safest.guess)
    if verdict.gave_up_sure_win and verdict.played.proven:
        return (
            f"{word} gave up a sure win: even with best play after it, the chance of losing was "
            f"{_percent(played.risk)}. {best} was sure to win."
        )
    if verdict.gave_up_sure_win:
        return (
            f"{word} may have given up a sure win: with the safest play found after it, the "
            f"chance of losing was {_percent(played.risk)}. {best} was sure to win."
        )
    if not before.lost:
        return None
    chances = f"{word} had the best chance of winning, {_percent(1 - played.risk)}."
    if played.lost > before.lost:
        chances = (
            f"The best chance of winning was {_percent(1 - before.risk)}, with "
            f"{best}; {word} had {_percent(1 - played.risk)}."
        )
    cause = "No guess could promise a win" if before.proven else "No sure win was found"
    return f"{cause} here, so the figures count as if play went on. {chances}"


def clue_warning(turn: Turn, verdict: Verdict) -> str | None:
    if not turn.ignored_clue or verdict.cost < _GOOD_PROBE:
        return None
    words = list(turn.problem.weights)
    fitted = (
        f"Only {_named(turn.problem.vocabulary, words)}"
        if len(words) == 1
        else _named(turn.problem.vocabulary, words)
    )
    return (
        f"{turn.capitals(turn.guess)} ignored a clue ({turn.ignored_clue}). {fitted} still fitted."
    )


def costliest(turns: Sequence[Turn], verdicts: Sequence[Verdict]) -> tuple[Turn, Choice] | None:
    """The turn in which an everyday word would have helped most, unless none helped clearly."""
    pairs = zip(turns, (verdict.to_learn for verdict in verdicts), strict=True)
    worth = [(t, c) for t, c in pairs if c and (c.loss >= WORTH_LEARNING or c.added_risk > 0)]
    return max(worth, key=lambda pair: pair[1].cost, default=None)


def skill_words(skill: int) -> str:
    return next((name for least, name in _PLAY if skill >= least), "costly") + " play"


def luck_words(luck: int) -> str:
    return next(name for least, name in _COLOURS if luck >= least) + " colours"


def sentence(turns: Sequence[Turn], verdicts: Sequence[Verdict]) -> str:
    """The game in one sentence, with the guess that most is to be learnt from."""
    skill, luck = scores.skill(verdicts), scores.luck_score(verdicts)
    text = f"{skill_words(skill).capitalize()}, with {luck_words(luck)}"
    turn, worst = costliest(turns, verdicts) or (turns[0], None)
    if not worst or worst.grade not in ("Fair", "Costly", "Risky"):
        return f"{text}."
    better = "safer" if worst.added_risk else "better"
    word, best = turn.capitals(turn.guess), turn.capitals(worst.before.guess)
    if turn.wins:
        return f"{text}; {word} won, though {best} was the {better} bet."
    return f"{text}; {best} was {better} than {word}."


def summary(game: PlayedGame, totals: GameFigures) -> str:
    played, par = counted(len(game.rows), "guess", "guesses"), totals.par
    result = {"won": f"Won in {played}", "lost": "Not won", "open": f"Unfinished after {played}"}
    text = f"{result[game.status]}, where best play averages {par:.2f}."
    if game.status != "won":
        text += f" From here it would take {totals.remaining:.2f} more on average."
    loss, luck = totals.loss, totals.luck
    choices = f"The choices {'cost' if loss > 0 else 'saved'} {abs(loss):.2f} guesses"
    colours = f"luck {'saved' if luck > 0 else 'cost'} {abs(luck):.2f}"
    if abs(loss) < _VISIBLE:
        choices = "The choices cost nothing"
    return f"{text} {choices}, and {colours if abs(luck) >= _VISIBLE else 'luck was even'}."


def notes(game: PlayedGame) -> list[str]:
    word_list, answer = game.setting.word_list, game.answer
    the_list, found = game.setting.the_list, []
    if answer and game.extra_answers:
        found.append(
            f"{game.setting.capitals(answer)} is not an answer on "
            f"{the_list}, so it is reviewed as one more "
            "answer of the lowest weight."
        )
    elif game.extra_answers:
        found.append(
            f"No answer on {the_list} fits, so each valid word that does "
            f"({_named(word_list.vocabulary, game.extra_answers)}) is reviewed "
            "as one more answer of the lowest weight."
        )
    elif answer and word_list.history and answer in word_list.history.words:
        found.append(
            f"{game.setting.capitals(answer)} has been the answer before, "
            f"so it counts as unlikely on {the_list}. "
            "For an old puzzle, the likely list is the fairer measure."
        )
    return found + invalid_guess_notes((guess for guess, _ in game.rows), word_list, "reviewed")


def _on_the_obscure_best(turn: Turn, verdict: Verdict) -> str:
    best = f" The obscure {turn.capitals(verdict.before.guess)}"
    if verdict.before.lost < verdict.everyday.lost:
        return f"{best} was safer."
    return f"{best} would have saved {verdict.shown_loss:.2f}." if verdict.shown_loss > 0 else ""


def _on_choice(turn: Turn, verdict: Choice) -> str:
    word, best, loss = turn.capitals(turn.guess), turn.capitals(verdict.before.guess), verdict.loss
    if len(turn.problem.weights) == 1:
        only = f"{best} was the one listed word left"
        return f"{only}." if turn.wins else f"{only}, so {word} cost a whole guess."
    shown = verdict.shown_loss
    if shown < 0:
        return f"{word} is {-shown:.2f} guesses quicker than {best} on average, but takes a risk."
    if loss <= 0 and word != best:
        return f"{word} is as quick as {best} on average, but takes a risk."
    if loss == 0 or word == best:
        probe = ", though it could not be the answer" if turn.ignored_clue else ""
        known = "" if verdict.before.proven else " that the search found"
        return f"{word} was as good as any guess{known}{probe}."
    if not shown:
        return f"{word} was within a hair of {best}."
    return f"{word} takes {shown:.2f} more guesses than {best} on average."


def _on_luck(turn: Turn, verdict: Verdict) -> str:
    luck, problem = verdict.luck, turn.problem
    if turn.wins:
        chance = problem.chance(turn.guess)
        return "Solved." if chance == 1 else f"It won, with a chance of {_percent(chance)}."
    left, words = len(turn.words_left), len(problem.weights)
    if left == words:
        return "It ruled out no word."
    colours = f"The colours left {left:,} of {words:,} words"
    if abs(luck) < _LUCKY:
        return f"{colours}, with luck about even."
    effect = "good luck saved" if luck > 0 else "bad luck cost"
    return f"{colours}: {effect} {abs(verdict.shown_luck):.2f}."


def _named(vocabulary: Vocabulary, words: Sequence[str]) -> str:
    shown = [masked(word, avoided()) for word in (without_avoided(words) or words)[:_WORDS_NAMED]]
    if 1 < len(shown) == len(words):
        return in_a_list([vocabulary.capitals(word) for word in shown])
    return vocabulary.capitals(", ".join(shown)) + and_more(len(words) - len(shown))


def _percent(share: float) -> str:
    return percent(share, in_sentence=True)
