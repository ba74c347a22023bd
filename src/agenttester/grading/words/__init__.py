"""The Words grader: finds key points by rules, offline, in four languages."""
