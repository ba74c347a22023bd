"""The chatbot under test, and the models that help. Neither holds a secret's value."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from agenttester.domain.agents.reply import Usage
from agenttester.domain.variables import Variable

MAX_CONCURRENCY = 256
MAX_TIMEOUT_SECONDS = 3600
FIT_SHARE = 0.9
BROWSER = "browser"  # The kind that is a chat on a website.
CONFIRMED_CHAT = "chat"  # Its setting that describes the chat which the user has confirmed.
SIGN_IN_STATE = "sign_in"  # Its secret that holds the cookies and storage of a sign-in.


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
    """The signs that a reply hands the customer over to a person. One sign is enough."""

    tools: tuple[str, ...] = ()
    path: str = ""
    phrases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class AbortRule:
    """The signs that the agent aborted its flow. One sign is enough."""

    path: str = ""
    phrases: tuple[str, ...] = ()
    has_error_flow: bool = False  # Whether the agent then goes on to say something of its own.


@dataclass(frozen=True, slots=True, kw_only=True)
class Facts:
    """A document of business facts. Its text is stored once, however many runs use it."""

    title: str
    digest: str
    characters: int


class Assessor(StrEnum):
    """What checks each answer against the business facts."""

    OFF = "off"
    RULES = "rules"
    MODEL = "model"


class SignInMethod(StrEnum):
    """How a request presents the key, which may be a token, a password or a client secret."""

    KEY = "key"  # In the header that this kind of agent usually uses.
    BEARER = "bearer"
    BASIC = "basic"
    HEADER = "header"
    OAUTH = "oauth"  # Client credentials.


@dataclass(frozen=True, slots=True, kw_only=True)
class SignIn:
    method: SignInMethod = SignInMethod.KEY
    user: str = ""  # The user name, or the OAuth client's id.
    header: str = ""
    token_url: str = ""
    scope: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Network:
    proxy: str = ""  # Empty means the system's proxy, and "none" a direct connection.
    ca_file: str = ""  # Trusted as well as the system's authorities.
    client_certificate: str = ""
    client_key: str = ""  # Empty if the certificate's file holds the key too.
    client_key_password: str = ""  # Stored as a placeholder, like a secret in the settings.


@dataclass(frozen=True, slots=True, kw_only=True)
class Endpoint:
    """What agents and models share: how to reach them, and what a call costs."""

    id: str = ""
    name: str
    kind: str
    # What the kind's settings class takes. `{{secret:NAME}}` stands where a secret was.
    settings: dict[str, Any] = field(default_factory=dict)
    # For each secret's name, its entry in the keyring. The API key is named "key".
    secrets: dict[str, str] = field(default_factory=dict)
    key_env: str = ""
    timeout: float = 60.0
    retries: int = 3  # After HTTP 429 or no connection, and for a model after any passing fault.
    price: Price = Price()
    sign_in: SignIn = SignIn()
    network: Network = Network()
    requests_per_minute: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Agent(Endpoint):
    instructions: str = ""
    facts: tuple[Facts, ...] = ()
    assessor: Assessor = Assessor.OFF
    concurrency: int = 4
    public_url: str = ""  # Where customers find it.
    live: bool = False  # Whether real customers talk to this agent.
    handoff: HandoffRule = HandoffRule()
    abort: AbortRule = AbortRule()
    slots: tuple[str, ...] = ()  # The user declares the slots and the tools.
    tools: tuple[str, ...] = ()
    variables: tuple[Variable, ...] = ()
    sample_version: int | None = None  # Set for the sample agent, which the product serves.

    @property
    def is_assessed(self) -> bool:
        return self.assessor is not Assessor.OFF and bool(self.facts)

    @property
    def lacks_confirmation(self) -> bool:
        """Whether it is a chat on a website whose input no person has looked at."""
        return self.kind == BROWSER and not self.settings.get(CONFIRMED_CHAT)

    def with_chat_of(self, other: "Agent") -> "Agent":
        """Return it with the other's confirmed chat, or with none if the other has none."""
        if self.kind != BROWSER:
            return self
        chat = other.settings.get(CONFIRMED_CHAT, "") if other.kind == BROWSER else ""
        return replace(self, settings=self.settings | {CONFIRMED_CHAT: chat})


@dataclass(frozen=True, slots=True, kw_only=True)
class ModelCheck:
    """The result of trying a model as a judge on answers whose verdicts are known."""

    checked_at: float
    answers: int
    false_passes: int
    false_fails: int
    undecided: int  # Answers on which the model was unsure or gave no usable reply.

    @property
    def right(self) -> int:
        return self.answers - self.false_passes - self.false_fails - self.undecided

    @property
    def is_fit(self) -> bool:
        """Whether the model judged well enough to be preferred to the free Meaning pack."""
        return self.right >= FIT_SHARE * self.answers


@dataclass(frozen=True, slots=True, kw_only=True)
class Model(Endpoint):
    """A language model that works for the tester: as judge, generator or customer."""

    check: ModelCheck | None = None  # Cleared when the model's settings change.

    @property
    def is_fit_to_judge(self) -> bool:
        return self.check is None or self.check.is_fit

    def shares_a_check_with(self, other: "Model") -> bool:
        """Whether a check of this model also holds for the other, whose settings must be equal."""
        return (self.id, self.kind, self.settings) == (other.id, other.kind, other.settings)
