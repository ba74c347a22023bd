"""The Meaning grader: the rules of Words, and an entailment model for what they leave open."""
