"""Checks, and how each grades a reply."""

# Raised whenever the same answer could get another verdict, so that comparisons can say so.
GRADER_VERSION = 2
