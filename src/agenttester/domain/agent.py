"""The chatbot under test, as the workspace knows it. It never holds a secret's value."""

from dataclasses import dataclass, field
from typing import Any

from agenttester.domain.reply import Usage

MAX_CONCURRENCY = 256
MAX_TIMEOUT_SECONDS = 3600


@dataclass(frozen=True, slots=True, kw_only=True)
class Price:
    per_call: float = 0.0
    per_million_input: float = 0.0
    per_million_output: float = 0.0

    @property
    def by_token(self) -> bool:
        return bool(self.per_million_input or self.per_million_output)

    @property
    def known(self) -> bool:
        return bool(self.per_call) or self.by_token

    def of(self, usage: Usage) -> float:
        tokens = (
            usage.input_tokens * self.per_million_input
            + usage.output_tokens * self.per_million_output
        )
        return self.per_call + tokens / 1_000_000


@dataclass(frozen=True, slots=True, kw_only=True)
class HandoffRule:
    """How a hand-off to a person shows in a reply. Any one sign is enough."""

    tools: tuple[str, ...] = ()
    path: str = ""
    phrases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Agent:
    id: str = ""
    name: str
    kind: str
    # What the kind's settings class takes. `{{secret:NAME}}` stands where a secret was.
    settings: dict[str, Any] = field(default_factory=dict)
    # For each secret's name, its entry in the keyring. The API key is named "key".
    secrets: dict[str, str] = field(default_factory=dict)
    key_env: str = ""
    instructions: str = ""
    timeout: float = 60.0
    concurrency: int = 4
    retries: int = 3  # Only ever for a message that was not taken: HTTP 429, or no connection.
    price: Price = Price()
    handoff: HandoffRule = HandoffRule()
    sample_version: int | None = None  # Set for the sample agent, which the product serves.
