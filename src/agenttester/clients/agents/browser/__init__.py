"""The `browser` kind, which talks to the chat widget on a web page."""
