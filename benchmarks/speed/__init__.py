"""Measures this product beside a bare loop and its peers. See docs/speed.md."""
