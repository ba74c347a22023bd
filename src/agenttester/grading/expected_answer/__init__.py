"""Grades an answer as a whole: it needs the core of the expected answer, but not its detail."""
