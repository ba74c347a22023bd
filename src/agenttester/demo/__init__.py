"""The sample shop agent, a real HTTP server on loopback."""
