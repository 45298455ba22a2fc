"""The opening book: what it holds, who reads it, and how it is built."""

import shutil
from dataclasses import replace
from functools import cache
from itertools import chain, repeat
from types import SimpleNamespace

import pytest

from wordle.builder import book as builder
from wordle.engine.analysis import book
from wordle.engine.analysis.advice import Adviser
from wordle.engine.analysis.checker import checked_total
from wordle.engine.analysis.rating.evaluator import Evaluator
from wordle.engine.search.effort import PROOF, Effort
from wordle.engine.search.problem import Problem
from wordle.engine.search.solver import best_strategy
from wordle.engine.words import built_files, lists
from wordle.engine.words.familiarity import avoided
from wordle.engine.words.history_file import shipped
from wordle.engine.words.setting import Setting
from wordle.jobs import finish, in_turn
from wordle.reports.openers import first_words as openers
from wordle.rules import pattern_of

TODAY, LIKELY = Setting(lists.named("today")), Setting(lists.named("likely"))


def booked(setting, opener):
    return book.parts_after(setting, opener, Problem.at(setting).after(opener))


def check_opener(volume, opener):
    setting = volume.setting
    whole = finish(Adviser(setting, own_opener=opener).best())
    games, answers = whole.paths.items(), setting.word_list.weights
    assert checked_total(games, answers, setting.vocabulary, setting.hard, whole.worst)
    for pattern, bucket in whole.problem.after(opener).items():
        if len(bucket.weights) >= book.FEWEST_WORDS:
            assert book.strategy_at(setting, [(opener, pattern)], bucket)


@pytest.mark.parametrize("volume", book.VOLUMES, ids=lambda volume: volume.file.stem)
def test_an_openers_strategies_are_whole_and_legal(volume):
    check_opener(volume, "house")


@pytest.mark.slow
def test_so_are_those_of_every_opener():
    for volume in book.VOLUMES:
        for opener in volume.openers:
            check_opener(volume, opener)


def test_entries_equal_a_live_proof():
    parts = [part for part in booked(LIKELY, "crane").values() if 16 <= len(part.paths) < 30]
    assert parts
    for part in parts:
        assert part.proven and part.total == finish(best_strategy(part.problem, PROOF)).total


def test_advice_and_review_share_an_entry():
    setting, rows = replace(TODAY, hard=True), (("house", "----y"),)
    adviser = Adviser(setting, rows)
    with pytest.raises(StopIteration) as done:
        next(adviser.best())  # not one step of search
    best, value = done.value.value, finish(Evaluator(setting).best(rows, adviser.problem))
    assert (adviser.source, adviser.quick_guess) == ("book", None)
    assert (value.guess, value.total) == (best.guess, best.total)


def test_openers_costs_a_popular_word_as_solve_does():
    cost = finish(openers.cost(TODAY, words=["adieu"]))
    assert cost["total"] == finish(Adviser(TODAY, own_opener="adieu").best()).total


@pytest.mark.parametrize("volume", book.VOLUMES, ids=lambda volume: volume.file.stem)
def test_the_book_advises_no_avoided_word(volume):
    entries = [entry for each in book.load(volume).values() for entry in each.values()]
    depth = 1 if volume.hard else None  # late in hard mode, one may be the only sure way to win
    assert avoided().isdisjoint(word for e in entries for word in e.guesses.split()[:depth])


def test_a_proof_takes_only_a_proven_entry(monkeypatch):
    rows = [("crane", "--y-g")]
    assert Adviser(LIKELY, rows, PROOF).source == "book"
    entries = book.load(book.Volume("likely", hard=False, popular=24))["crane"]
    monkeypatch.setitem(entries, "--y-g", entries["--y-g"]._replace(budget=0))
    assert (Adviser(LIKELY, rows).source, Adviser(LIKELY, rows, PROOF).source) == ("book", "search")


@pytest.mark.parametrize("change", [{"common": True}, {"max_rows": 5}, {"max_rows": 7}])
def test_other_rules_are_searched(change):
    assert Adviser(replace(LIKELY, **change), [("crane", "--y-g")]).source == "search"


def test_a_newer_history_outdates_only_the_bucket_of_its_word():
    fresh = next(word for word in TODAY.word_list.answers if pattern_of("crane", word) == "-----")
    newer = Setting(lists.today(shipped().extended([fresh])))
    assert booked(TODAY, "crane").keys() - booked(newer, "crane").keys() == {"-----"}
    entry, before = book.load(book.VOLUMES[2])["crane"]["-----"], booked(TODAY, "crane")["-----"]
    kept = entry.strategy_for(Problem.at(newer, [("crane", "-----")]))  # for a build to beat
    assert (kept.paths, kept.proven) == (before.paths, False)


def test_a_build_resumes_and_a_higher_effort_redoes_only_what_is_unproven(tmp_path, monkeypatch):
    volume, searched = book.Volume("original", hard=False, popular=1), []
    entries = {opener: dict(book.load(book.VOLUMES[-1])[opener]) for opener in volume.openers}
    for pattern, entry in entries["adieu"].items():
        entries["adieu"][pattern] = entry._replace(budget=None)
    entries["adieu"]["g--g-"] = entries["adieu"]["g--g-"]._replace(budget=10)
    del entries["adieu"]["g-y--"]

    def run_all(work, patterns, *more):
        searched.extend(patterns)
        return in_turn(work, patterns, *more)

    finish(Adviser(volume.setting).best())  # reads the tree before the folder changes
    monkeypatch.setattr(built_files, "BUILT", tmp_path)
    monkeypatch.setattr(builder, "DAILY", Effort((3,), budget=10))
    monkeypatch.setattr(builder, "DEEP", builder.DAILY)
    builder.store(volume.file, book.KIND, "older", builder._payload(volume, entries))
    builder.book_payload(volume, run_all)  # as if it was stopped before its result was stored
    builder.store(volume.file, book.KIND, volume.source_hash, builder.book_payload(volume, run_all))
    builder.deepen(volume, "adieu", run_all)
    assert searched == ["g-y--"]
    monkeypatch.setattr(builder, "DEEP", replace(PROOF, budget=11))
    for _ in range(2):
        builder.deepen(volume, "adieu", run_all)
    assert searched.count("g--g-") == 1 and set(searched) == {"g-y--", "g--g-"}


def check_leaf(opener):
    parts = booked(TODAY, opener)
    buckets = Problem.at(TODAY).after(opener)
    assert parts.keys() == {p for p, b in buckets.items() if len(b.weights) >= book.FEWEST_WORDS}
    for part in parts.values():
        assert checked_total(part.paths.items(), part.problem.weights, TODAY.vocabulary, False, 5)
        assert part.is_clean


def test_a_leaf_serves_its_opener_in_normal_mode_on_today():
    check_leaf("ouija")
    rows = [("ouija", "yy---")]
    sources = [Adviser(s, rows).source for s in (TODAY, replace(TODAY, hard=True), LIKELY)]
    assert sources == ["book", "search", "search"]
    assert len({*book.POPULAR_OPENERS, *book.FURTHER_OPENERS}) == 50 + len(book.FURTHER_OPENERS)


@pytest.mark.slow
def test_every_leaf_is_whole_and_sure_to_win():
    for opener in book.FURTHER_OPENERS:
        check_leaf(opener)


def test_leaves_that_a_build_has_no_time_for_serve_on_and_are_renewed_later(tmp_path, monkeypatch):
    words, searched = ("ouija", "trash"), []
    shutil.copytree(book.leaf_file("ouija").parent, tmp_path / book.LEAVES)
    answer = next(word for word in TODAY.word_list.answers if pattern_of("ouija", word) == "yy---")
    newer = Setting(lists.today(shipped().extended([answer])))
    whole = booked(TODAY, "trash").keys()

    def run_all(work, patterns, *more):
        searched.extend(patterns)
        return in_turn(work, patterns, *more)

    def build(moments):
        clock = chain(moments, repeat(99)).__next__
        monkeypatch.setattr(builder, "time", SimpleNamespace(monotonic=clock))
        builder.refresh_leaves(run_all, seconds=10)
        monkeypatch.setattr(book, "_leaf", cache(book._leaf.__wrapped__))

    monkeypatch.setattr(built_files, "BUILT", tmp_path)
    monkeypatch.setattr(book, "FURTHER_OPENERS", words)
    monkeypatch.setattr(builder, "DAILY", Effort((1,)))
    monkeypatch.setattr(builder, "lists", SimpleNamespace(named=lambda _: newer.word_list))
    changed = [pattern_of(word, answer) for word in words]
    build([0, 1])
    assert (searched, whole - booked(newer, "trash").keys()) == (changed[:1], {changed[1]})
    for _ in range(2):
        build([0, 1, 2])
    assert (searched, booked(newer, "trash").keys()) == (changed, whole)
