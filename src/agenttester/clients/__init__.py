"""Connectors to agents. No httpx type leaves this package."""

import sys

# httpx does without its own command line if that fails to load, which saves rich and pygments.
sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
