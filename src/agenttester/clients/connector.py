"""The interface through which the engine talks to an agent."""

from collections.abc import Sequence
from typing import Protocol

from agenttester.clients.redaction import Redactor
from agenttester.domain.agents.reply import CallError, Failure, Reply
from agenttester.domain.suites.case import ToolResult

# A conversation that opens slowly gets this long for it, however quickly its agent must answer.
LEAST_OPENING_SECONDS = 30.0


class Conversation(Protocol):
    """One conversation with an agent. A kind must implement `send`; the rest has defaults."""

    async def send(self, text: str) -> Reply:
        """Send one message, without retrying. Raise CallError if no usable reply arrives.

        A failed call leaves the history as it was, so the caller may send the text again.
        Cause.UNREACHABLE guarantees that nothing was delivered.
        """

    async def open(self) -> Reply | None:
        """Do what must precede the first message, and return the agent's greeting, if any.

        No message is sent, so it is safe to retry after any failure.
        """
        return None

    @property
    def opens_slowly(self) -> bool:
        """Whether `open` takes so long that a run does it before the call, while Stop still can."""
        return False

    async def prepare(self) -> Reply | None:
        """Open it, and keep the greeting or the failure for `send`. The session implements this.

        Return the greeting, which may be empty, or None if it did not open.
        """
        return None

    async def aclose(self) -> None:
        """Release what the conversation holds. Whoever started it calls this when it is over."""
        return

    async def screenshot(self) -> bytes | None:
        """Return a JPEG of the conversation, if it is held on a page. Nothing in it is masked."""
        return None

    @property
    def text_so_far(self) -> str:
        """The text of the reply that is still arriving. The session implements this."""
        return ""

    @property
    def unmasked_reply(self) -> Reply:
        """The latest reply with its secrets unmasked, for checks. Never store or show it.

        The session implements this and `redactor` for every kind.
        """
        raise TypeError("only a session's conversation has this")

    @property
    def redactor(self) -> Redactor:
        """The redactor with which to mask anything derived from `unmasked_reply`."""
        raise TypeError("only a session's conversation has this")

    @property
    def pending_tools(self) -> Sequence[str]:
        """The names of the tools that the last reply asks the caller to run, which is optional."""
        return ()

    async def send_tool_results(self, results: Sequence[ToolResult]) -> Reply:
        """Send the results for `pending_tools`, which must not be empty. It fails like `send`."""
        raise TypeError("no tool call is pending")


class NoTextError(CallError):
    """A response held no answer. `rest` has its other parts, which may show an aborted flow."""

    def __init__(self, failure: Failure, rest: Reply) -> None:
        super().__init__(failure)
        self.rest = rest
