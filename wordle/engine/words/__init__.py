"""Vocabularies, lists and their weights, and the tables that answer questions about them."""
