"""Reads language: sentences, words, numbers, dates and negation. It gives no verdict."""
