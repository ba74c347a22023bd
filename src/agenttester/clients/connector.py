"""All that the engine knows about talking to an agent."""

from typing import Protocol

from agenttester.domain.reply import Reply


class Conversation(Protocol):
    async def send(self, text: str) -> Reply:
        """Say one thing, once. Raises CallError when no usable reply arrives.

        A failed call leaves the history as it was, so the caller may send the text again.
        Cause.UNREACHABLE promises that nothing was delivered.
        """
