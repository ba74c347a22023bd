"""Findings: the problems that failed cases or audited conversations show."""
