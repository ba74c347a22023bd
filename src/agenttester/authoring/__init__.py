"""Helps to write cases: questions, rewordings and key points."""
