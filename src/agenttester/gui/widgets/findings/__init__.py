"""The cards in which findings are edited, on the Findings page and in a report."""
