"""What is said beside a verdict: facts, causes, summaries and what chat logs show."""
