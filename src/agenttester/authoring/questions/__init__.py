"""Writes test questions: from the business facts, at their edges, and in other words."""
