"""The parts of the grid in which cases are edited as in a spreadsheet."""
