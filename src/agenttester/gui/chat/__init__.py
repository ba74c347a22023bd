"""Try it: a free chat with one agent, or with two side by side."""
