"""The kinds of agent that can be connected, and the validation of an agent before it is saved."""

from collections.abc import Iterable
from dataclasses import replace

from agenttester.clients.settings import AgentSettings
from agenttester.clients.validation import ConnectorKind, parse_settings, validate_endpoint
from agenttester.domain.agents.agent import MAX_CONCURRENCY, Agent, HandoffRule
from agenttester.domain.agents.reply import EventType
from agenttester.domain.errors import RefusedError
from agenttester.domain.json_paths import check_path
from agenttester.i18n import N_, _

KINDS: dict[str, ConnectorKind[AgentSettings]] = {
    "openai": ConnectorKind(N_("OpenAI-compatible"), "agents.openai:OpenAISettings"),
    "http": ConnectorKind(N_("Any HTTP API"), "agents.generic.agent:HttpSettings"),
    "websocket": ConnectorKind(
        N_("WebSocket or Socket.IO"), "agents.websocket.agent:WebSocketSettings"
    ),
    "responses": ConnectorKind(N_("OpenAI Responses"), "agents.responses.agent:ResponsesSettings"),
    "azure": ConnectorKind(N_("Azure OpenAI"), "agents.azure:AzureSettings"),
    "anthropic": ConnectorKind(N_("Anthropic"), "agents.anthropic:AnthropicAgentSettings"),
    "dify": ConnectorKind(N_("Dify"), "agents.dify.agent:DifySettings"),
    "coze": ConnectorKind(N_("Coze"), "agents.coze.agent:CozeSettings"),
    "rasa": ConnectorKind(N_("Rasa"), "agents.rasa.agent:RasaSettings"),
    "directline": ConnectorKind(
        N_("Copilot Studio or Direct Line"), "agents.directline.agent:DirectLineSettings"
    ),
    "dialogflow": ConnectorKind(N_("Dialogflow CX"), "agents.dialogflow.agent:DialogflowSettings"),
    "a2a": ConnectorKind(N_("A2A"), "agents.a2a.agent:A2ASettings"),
    "n8n": ConnectorKind(N_("n8n"), "agents.n8n:N8nSettings"),
    "flowise": ConnectorKind(N_("Flowise"), "agents.flowise:FlowiseSettings"),
    "browser": ConnectorKind(N_("Chat on a web page"), "agents.browser.agent:BrowserSettings"),
    "vercel": ConnectorKind(N_("Vercel AI SDK"), "agents.frameworks.vercel:VercelSettings"),
    "ag-ui": ConnectorKind(N_("AG-UI"), "agents.frameworks.ag_ui:AgUiSettings"),
    "langgraph": ConnectorKind(N_("LangGraph"), "agents.frameworks.langgraph:LangGraphSettings"),
}


def validate_agent(agent: Agent) -> Agent:
    """Return the agent with its settings normalised, or raise RefusedError."""
    agent = validate_endpoint(agent, KINDS)
    if not 1 <= agent.concurrency <= MAX_CONCURRENCY:
        message = _("“Concurrency” must be between 1 and {most}.")
        raise RefusedError(message.format(most=MAX_CONCURRENCY))
    handoff = HandoffRule(
        tools=_stripped_and_unique(agent.handoff.tools),
        path=_checked_path(agent.handoff.path, _("Hand-off path")),
        phrases=_stripped_and_unique(agent.handoff.phrases),
    )
    abort = replace(
        agent.abort,
        path=_checked_path(agent.abort.path, _("Abort path")),
        phrases=_stripped_and_unique(agent.abort.phrases),
    )
    if abort.has_error_flow and not (abort.path or abort.phrases):
        raise RefusedError(
            _("An error flow needs a sign of an aborted flow. Give an abort path or phrase.")
        )
    return replace(
        agent,
        handoff=handoff,
        abort=abort,
        slots=_stripped_and_unique(agent.slots),
        tools=_stripped_and_unique(agent.tools),
    )


def with_kind_defaults(agent: Agent, kind: str) -> Agent:
    """Return an agent that is about to get this kind, with the defaults of that kind."""
    if KINDS[kind].settings.faces_customers:
        return replace(agent, live=True, concurrency=1)
    return agent


def settings_of(agent: Agent) -> AgentSettings:
    return parse_settings(agent, KINDS)


def sees_tool_calls(agent: Agent) -> bool:
    settings = settings_of(agent)
    return settings.passes_on_tool_calls or EventType.TOOL_CALL in settings.shows


def observable(agent: Agent) -> frozenset[EventType]:
    """Return the types of event whose presence and absence this agent's replies can prove."""
    shown, handoff = set(settings_of(agent).shows), agent.handoff
    if handoff.path or handoff.phrases or (handoff.tools and sees_tool_calls(agent)):
        shown.add(EventType.HANDOFF)
    if agent.abort.path or agent.abort.phrases:
        shown.add(EventType.FLOW_ERROR)
    return frozenset(shown)


def _checked_path(path: str, title: str) -> str:
    if path := path.strip():
        check_path(path, title)
    return path


def _stripped_and_unique(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, texts))))
