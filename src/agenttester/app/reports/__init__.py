"""Drafts of reports: storing them, laying them over the results, and exporting them."""
