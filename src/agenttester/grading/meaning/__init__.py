"""The Meaning grader: an entailment model reads the whole answer, on this computer."""
