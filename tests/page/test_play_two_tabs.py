"""Play under random use in two tabs: nothing is lost, and nothing is played unasked."""

from datetime import date, timedelta

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from tests.game.stand_ins import assert_exact_statistics
from tests.page.driver import Device
from tests.page.playing import (
    MISS,
    UNLIMITED_LINK,
    challenge,
    import_games,
    start,
    stored_games,
    word_of,
)
from tests.page.test_games_store import Store
from wordle.game import collection
from wordle.game.challenge import code_of
from wordle.game.kinds import CHALLENGE, DAILY, UNLIMITED
from wordle.game.state import Game

LINKS = ["#play", UNLIMITED_LINK, "#play?day=2026-02-27", challenge("heron")]
TABS = st.sampled_from([0, 1])
FROM_ELSEWHERE = [
    (DAILY, "2026-02-27", word_of("2026-02-27")),
    (DAILY, "2026-03-01", word_of("2026-03-01")),
    (UNLIMITED, "20260101120000000", "crane"),
    (CHALLENGE, code_of("heron"), "heron"),
]


class TwoTabs(RuleBasedStateMachine):
    """`played` is what must be stored: every accepted move, and every imported game."""

    def __init__(self):
        super().__init__()
        self.device, self.played, self.typed = Device(), {}, {}  # typed rows by tab and game
        self.tabs = [start(self.device, today="2026-02-28") for _ in range(2)]

    def state(self, tab):
        return self.tabs[tab].call("core.router", "model").state

    @rule(tab=TABS, keys=st.sampled_from(["x", "cra", "\b"]))
    def type(self, tab, keys):
        name = tab, self.state(tab).game.id
        before = self.typed.get(name, "")
        self.typed[name] = before[:-1] if keys == "\b" else (before + keys)[:5]
        self.tabs[tab].type(keys)

    @rule(tab=TABS, word=st.sampled_from([MISS, "qajaq", "qqqqq", None]))
    def guess(self, tab, word):
        shown = self.state(tab).game
        word, latest = word or shown.answer, self.played.get(shown.id, shown)
        self.tabs[tab].type("\b" * len(self.state(tab).typed) + word + "\n")
        is_refused = word == "qqqqq" or latest.is_over
        self.typed[tab, shown.id] = word if is_refused else ""
        if not is_refused:
            self.played[shown.id] = latest.with_guess(word)

    @rule(tab=TABS, link=st.sampled_from(LINKS))
    def go(self, tab, link):
        self.tabs[tab].go(link)

    @rule(tab=TABS)
    def back(self, tab):
        self.tabs[tab].back()

    @rule(tab=TABS, goes_back=st.booleans())
    def give_up(self, tab, goes_back):
        page, game = self.tabs[tab], self.state(tab).game
        if page.controls("Give up"):
            page.click("Give up")
            if goes_back:
                page.back()
            else:
                page.click("Show the word")
                self.played[game.id] = self.played.get(game.id, game).given_up()

    @rule(tab=TABS)
    def new_word(self, tab):
        if self.tabs[tab].controls("New word"):
            assert not self.tabs[tab].click("New word").has("ending")

    @rule(tab=TABS)
    def reload(self, tab):
        self.tabs[tab].reload(engine=False)

    @rule()
    def midnight(self):
        self.device.today = str(date.fromisoformat(self.device.today) + timedelta(1))
        for tab, before in enumerate([self.state(0), self.state(1)]):
            self.tabs[tab].come_back()
            is_in_play = (before.game.guesses or before.typed) and not before.game.is_over
            assert self.state(tab).game.id == before.game.id or not is_in_play

    @rule(
        tab=TABS,
        which=st.sampled_from(FROM_ELSEWHERE),
        misses=st.integers(1, 6),
        wins=st.booleans(),
    )
    def import_a_game(self, tab, which, misses, wins):
        game = Game(*which, guesses=(*["qajaq"] * misses, *[which[2]] * wins)[:6])
        import_games(self.tabs[tab], game)
        self.played = collection.merged(self.played, [game])

    @invariant()
    def every_move_is_stored_and_no_other(self):
        stored = stored_games(self.device).items()
        assert {name: game for name, game in stored if game.is_begun or game.is_over} == self.played

    @invariant()
    def each_game_keeps_its_typed_row(self):
        for tab in (0, 1):
            game, typed = self.state(tab).game, self.state(tab).typed
            assert typed == ("" if game.is_over else self.typed.get((tab, game.id), ""))

    def teardown(self):
        store = Store(self.device)
        assert_exact_statistics(store, self.played, self.device.today)
        for kind in (UNLIMITED, CHALLENGE):
            waiting = [game for game in collection.of_kind(self.played, kind) if not game.is_over]
            assert [game for game in store.unfinished(kind) if game.is_begun] == waiting
        self.device.close()


def test_nothing_is_lost():
    quick = settings(max_examples=15, stateful_step_count=40, phases=[Phase.generate])
    run_state_machine_as_test(TwoTabs, settings=quick)
