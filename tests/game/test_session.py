"""Play's state under random use in two tabs: nothing is lost, and nothing is played unasked."""

from contextlib import suppress
from datetime import timedelta

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from tests.game.stand_ins import Clock, Storage, assert_exact_statistics
from wordle.errors import InputError
from wordle.game import collection
from wordle.game.challenge import code_of
from wordle.game.state import CHALLENGE, DAILY, UNLIMITED, Game
from wordle.page.play.session import Session
from wordle.page.play.store import GameStore

LINKS = [{}, {"game": "unlimited"}, {"day": "2026-02-27"}, {"challenge": code_of("heron")}]
MISSES = ("xylyl", "qajaq")
TABS = st.sampled_from([0, 1])
FROM_ELSEWHERE = [
    (DAILY, "2026-02-27", None),
    (DAILY, "2026-03-01", None),
    (UNLIMITED, "20260101120000000", "crane"),
    (CHALLENGE, code_of("heron"), "heron"),
]


class Tab:
    def __init__(self, entries, clock, words):
        self.storage, self.clock, self.words = Storage(entries), clock, words
        self.links = [{}]
        self.typed = {}  # by game
        self.load()

    def load(self):
        self.store = GameStore(self.storage)
        self.session = Session(self.store, self.storage, self.clock)
        self.session.words = self.words
        self.session.open(self.links[-1])

    def type(self, letters):
        name = self.session.game.id
        self.typed[name] = (self.typed.get(name, "") + letters)[:5]
        for letter in letters:
            self.session.letter(letter)

    def erase(self):
        name = self.session.game.id
        self.typed[name] = self.typed.get(name, "")[:-1]
        self.session.backspace()


class Playing(RuleBasedStateMachine):
    """`played` is what must be stored: every accepted move, and every imported game."""

    def __init__(self, words):
        super().__init__()
        self.words, self.entries, self.clock, self.played = words, {}, Clock("2026-02-28"), {}
        self.tabs = [Tab(self.entries, self.clock, words) for _ in range(2)]

    @rule(tab=TABS, letters=st.sampled_from(["x", "cra"]))
    def type(self, tab, letters):
        self.tabs[tab].type(letters)

    @rule(tab=TABS)
    def backspace(self, tab):
        self.tabs[tab].erase()

    @rule(tab=TABS, word=st.sampled_from([*MISSES, "qqqqq", None]))
    def guess(self, tab, word):
        tab = self.tabs[tab]
        shown = tab.session.game
        word, latest = word or shown.answer, self.played.get(shown.id, shown)
        for _ in range(5):
            tab.erase()
        tab.type(word)
        try:
            tab.session.guess(shown, self.words)
        except InputError:
            assert word == "qqqqq" or latest.is_over or latest.guesses != shown.guesses
        else:
            assert latest.guesses == shown.guesses
            self.played[shown.id] = latest.with_guess(word)
            tab.typed[shown.id] = ""

    @rule(tab=TABS)
    def hint(self, tab):
        session = self.tabs[tab].session
        with suppress(InputError):
            game = session.game.with_hint()
            session.keep(game)
            self.played = collection.merged(self.played, [game])

    @rule(tab=TABS, link=st.sampled_from(LINKS))
    def go(self, tab, link):
        self.tabs[tab].links.append(link)
        self.tabs[tab].session.open(link)

    @rule(tab=TABS)
    def back(self, tab):
        links = self.tabs[tab].links
        if len(links) > 1:
            links.pop()
            self.tabs[tab].session.open(links[-1])

    @rule(tab=TABS, goes_back=st.booleans())
    def give_up(self, tab, goes_back):
        session = self.tabs[tab].session
        game = session.game
        latest = self.played.get(game.id, game)
        if game.kind != DAILY:
            if goes_back:
                self.back(tab)
            session.give_up(game)
            self.played[game.id] = latest if latest.is_over else latest.given_up()

    @rule(tab=TABS)
    def new_word(self, tab):
        session = self.tabs[tab].session
        if session.game.kind == UNLIMITED and session.game.is_over:
            session.next_unlimited(self.words)
            assert not session.game.is_over

    @rule(tab=TABS)
    def reload(self, tab):
        self.tabs[tab].load()

    @rule(tab=TABS)
    def hear_of_the_other_tab(self, tab):
        self.tabs[tab].store.catch_up()
        self.tabs[tab].session.refresh()

    @rule()
    def midnight(self):
        self.clock.day += timedelta(1)
        for tab in self.tabs:
            game, typed = tab.session.game, tab.session.typed
            tab.session.follow_day()
            tab.links[-1] = tab.session.params
            assert tab.session.game.id == game.id or not (game.guesses or typed)

    @rule(
        tab=TABS,
        which=st.sampled_from(FROM_ELSEWHERE),
        misses=st.integers(1, 6),
        wins=st.booleans(),
    )
    def import_a_game(self, tab, which, misses, wins):
        kind, key, answer = which
        answer = answer or self.words.daily(key)
        game = Game(kind, key, answer, guesses=(*["qajaq"] * misses, *[answer] * wins)[:6])
        self.tabs[tab].store.add([game])
        self.played = collection.merged(self.played, [game])
        self.hear_of_the_other_tab(tab)

    @invariant()
    def a_new_tab_finds_every_move_and_no_other(self):
        store = GameStore(Storage(dict(self.entries)))
        assert_exact_statistics(store, self.played, self.clock.today())
        for kind in (UNLIMITED, CHALLENGE):
            waiting = {
                game.id for game in collection.of_kind(self.played, kind) if not game.is_over
            }
            assert {game.id for game in store.unfinished(kind) if game.is_begun} == waiting
        stored = store.everything().items()
        assert {name: game for name, game in stored if game.is_begun or game.is_over} == self.played

    @invariant()
    def each_game_keeps_its_typed_row(self):
        for tab in self.tabs:
            game = tab.session.game
            assert tab.session.typed == ("" if game.is_over else tab.typed.get(game.id, ""))


def test_nothing_is_lost(words):
    quick = settings(max_examples=60, stateful_step_count=40, phases=[Phase.generate])
    run_state_machine_as_test(lambda: Playing(words), settings=quick)


def test_a_game_left_overnight_comes_with_an_offer_of_todays(words):
    tab = Tab({}, Clock("2026-02-28"), words)
    tab.type("cra")
    tab.clock.day += timedelta(3)
    assert not tab.session.follow_day(leave_finished=True)
    tab.links = [tab.session.params]
    tab.load()
    assert (tab.session.typed, tab.session.game.late) == ("cra", False)
    assert tab.session.day_to_offer() == "2026-03-03"
    tab.session.open({"day": "2026-01-05"})
    assert tab.session.day_to_offer() == "", "the archive was chosen"


def test_every_imported_unlimited_game_gets_its_turn(words):
    tab = Tab({}, Clock("2026-02-28"), words)
    session, keys = tab.session, ["20260102120000000", "20251231120000000"]
    session.open({"game": "unlimited"})
    blank = session.game
    tab.store.add([Game(UNLIMITED, key, "crane", guesses=("slate",)) for key in keys])
    session.refresh()
    for key in keys:
        assert session.game.key == key
        session.give_up(session.game)
        session.next_unlimited(words)
    assert session.game == blank
