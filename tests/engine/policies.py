"""Policies under which a small list takes the routes that large ones take."""

from dataclasses import fields

from wordle.engine.search.policy import POLICY
from wordle.engine.words import guess_table


def use_every_bound(monkeypatch):
    monkeypatch.setattr(POLICY, "crowded_from_duplicates", 1)
    monkeypatch.setattr(POLICY, "recall_from", 3)


def treat_as_large(monkeypatch):
    monkeypatch.setattr(POLICY, "by_pairs_to", 7)
    monkeypatch.setattr(POLICY, "narrow_table_from", 2)
    monkeypatch.setattr(POLICY, "narrow_table_from_hard", 2)


def use_tiny_caches(monkeypatch, size):
    """Every cache of the search holds only this many entries, and so keeps overflowing."""
    monkeypatch.setattr(guess_table, "CACHE_BYTES", 0)
    for field in fields(POLICY):
        if field.name.startswith("most_"):
            monkeypatch.setattr(POLICY, field.name, size)
