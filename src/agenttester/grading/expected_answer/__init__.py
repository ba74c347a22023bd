"""Reads what people write as expected answers and key points, and helps them write it."""
