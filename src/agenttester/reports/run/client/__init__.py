"""The report for the tester's client: final verdicts in plain words, and no scores."""
