"""Wordle as a Gymnasium environment: `gymnasium.make("wordle.env:Wordpath-v0")`."""

from typing import Any, ClassVar, Literal, TypeAlias

try:
    import gymnasium
    import numpy as np
except ModuleNotFoundError as error:
    _REMEDY = "wordle.env needs Gymnasium: install Wordpath with its extra, as wordpath[rl]."
    raise ModuleNotFoundError(_REMEDY, name=error.name) from error

from dataclasses import asdict

from wordle.api.arguments import Words, flag, one_of, setting_for, whole
from wordle.api.rate import Rating
from wordle.jobs import finish
from wordle.list_names import DEFAULT_LIST
from wordle.reports.guess import rate
from wordle.reports.strategies.bots import listed_answer
from wordle.rules import COLOURS, GREEN, MAX_ROWS, Position, copies_shown, is_won, pattern_of

Observation: TypeAlias = dict[str, Any]  # arrays
Info: TypeAlias = dict[str, Any]


class WordpathEnv(gymnasium.Env[Observation, np.int64]):
    """One game an episode. An action is an index into `guesses`.

    The observation has `letters` (1 for the first of `alphabet`) and `colours` (1 grey, 2 yellow,
    3 green), each an array of rows by places, with 0 where nothing shows. A guess that hard mode
    refuses wastes its row, which then has letters but no colours.
    """

    metadata: ClassVar[dict[str, Any]] = {"render_modes": ["ansi"], "render_fps": 1}  # type: ignore[misc]

    def __init__(
        self,
        word_list: Words = DEFAULT_LIST,
        hard: bool = False,
        max_rows: int = MAX_ROWS,
        reward: Literal["win", "cost"] = "win",
        ratings: bool = True,
        render_mode: str | None = None,
    ) -> None:
        self._setting = setting = setting_for(word_list, hard, max_rows=max_rows)
        self._pays_cost = one_of("reward", reward, ("win", "cost")) == "cost"
        self._rates = flag("ratings", ratings) or self._pays_cost
        self.render_mode = render_mode and one_of("render_mode", render_mode, ("ansi",))
        self.guesses = tuple(sorted(setting.vocabulary.words))
        self.answers = tuple(sorted(setting.word_list.answers))
        self.alphabet = setting.alphabet
        weights = np.array([setting.word_list.weights[word] for word in self.answers])
        self._chances = weights / weights.sum()
        self._code_of = {letter: code for code, letter in enumerate(self.alphabet, 1)}
        spelled = [[self._code_of[letter] for letter in word] for word in self.guesses]
        self._spellings = np.array(spelled, np.int8)
        shape = setting.max_rows, setting.vocabulary.length
        self.action_space = gymnasium.spaces.Discrete(len(self.guesses))
        self.observation_space = gymnasium.spaces.Dict(
            letters=gymnasium.spaces.Box(0, len(self.alphabet), shape, np.int8),
            colours=gymnasium.spaces.Box(0, len(COLOURS), shape, np.int8),
        )
        self.rows: Position = ()
        self._answer = ""
        self._legal = np.ones(len(self.guesses), np.int8)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Draws the answer by the list's weights, unless `options` has an "answer"."""
        super().reset(seed=seed)
        if options and "answer" in options:
            self._answer = listed_answer(self._setting, options["answer"])
        else:
            self._answer = self.answers[self.np_random.choice(len(self.answers), p=self._chances)]
        self.rows, self._legal = (), np.ones(len(self.guesses), np.int8)
        return self._observation(), {"action_mask": self._legal.copy()}

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, Info]:
        if not self._answer or self._is_over():
            raise gymnasium.error.ResetNeeded("No game is under way: call reset().")
        index = whole("action", np.asarray(action).tolist(), 0, len(self.guesses) - 1)
        guess, info = self.guesses[index], Info()
        if self._rates:
            job = rate(self._setting, rows=self.rows, word=guess, care="quick")
            rating = Rating.of(finish(job))
            # A vector environment stacks each field, and so needs one type for it.
            info["rating"] = {**asdict(rating), "reason": rating.reason or ""}
        pattern = pattern_of(guess, self._answer) if self._legal[index] else ""
        self.rows += ((guess, pattern),)
        if self._setting.hard and pattern:
            self._require(guess, pattern)
        info["action_mask"] = self._legal.copy()
        if self._is_over():
            info["answer"] = self._answer
        reward = 0.0 - info["rating"]["cost"] if self._pays_cost else float(is_won(self.rows))
        return self._observation(), reward, self._is_over(), False, info

    def render(self) -> str | None:
        lines = (f"{self._setting.capitals(guess)} {pattern}" for guess, pattern in self.rows)
        return "\n".join(lines) if self.render_mode else None

    def _is_over(self) -> bool:
        return is_won(self.rows) or len(self.rows) == self._setting.max_rows

    def _require(self, guess: str, pattern: str) -> None:
        """Hard mode's rule for all guesses at once: greens stay, and shown letters are used."""
        for place, letter in enumerate(guess):
            holds = self._spellings == self._code_of[letter]
            self._legal &= holds.sum(axis=1) >= copies_shown((guess, pattern), letter)
            if pattern[place] == GREEN:
                self._legal &= holds[:, place]

    def _observation(self) -> Observation:
        shape = self._setting.max_rows, self._setting.vocabulary.length
        letters, colours = np.zeros(shape, np.int8), np.zeros(shape, np.int8)
        for row, (guess, pattern) in enumerate(self.rows):
            letters[row] = [self._code_of[letter] for letter in guess]
            colours[row] = [COLOURS.index(colour) + 1 for colour in pattern] or 0
        return {"letters": letters, "colours": colours}


gymnasium.register("Wordpath-v0", entry_point="wordle.env:WordpathEnv")
