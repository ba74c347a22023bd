"""Test files of other tools: Botium, Rasa, promptfoo and Copilot Studio."""
