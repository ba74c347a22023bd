"""Named generators, conditions and judges."""
