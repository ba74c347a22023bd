"""Proposes findings: says what is wrong with each failed answer, and groups what shares a cause."""
