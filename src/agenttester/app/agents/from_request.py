"""Connecting an agent from a request that was copied in the browser."""

import asyncio
import json
import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from agenttester.app.agents.credentials import KEY, secrets_of
from agenttester.clients.agents.generic.agent import HttpSettings, server_of
from agenttester.clients.agents.generic.authorship import Asked, TextRole
from agenttester.clients.agents.generic.errors import no_answer
from agenttester.clients.agents.generic.fields import EVENT_FIELDS
from agenttester.clients.agents.generic.reply_paths import ReplyReader
from agenttester.clients.agents.generic.reply_text import select
from agenttester.clients.agents.generic.responses import Received
from agenttester.clients.agents.generic.stream_text import StreamFormat, proven_format
from agenttester.clients.connector import NoTextError
from agenttester.clients.curl import proposals
from agenttester.clients.curl.command import parse_curl
from agenttester.clients.curl.sampling import sample_reply, sample_response
from agenttester.clients.curl.server_ids import id_settings
from agenttester.clients.curl.signs import Signs, signs_in
from agenttester.clients.curl.templating import candidate_texts, framework_settings, settings_for
from agenttester.clients.registry import KINDS, validate_agent
from agenttester.clients.secret_fields import secret_names, take_secrets
from agenttester.domain.agents.agent import Agent, Network
from agenttester.domain.agents.reply import CallError, Cause, Exchange, Failure, Reply
from agenttester.domain.errors import RefusedError
from agenttester.domain.json_paths import JsonLocation
from agenttester.domain.text import one_line
from agenttester.i18n import _

HTTP = "http"
PASTED_KINDS = (HTTP, "vercel", "ag-ui", "langgraph")
# Settings that the user may have made by hand, and that a pasted request does not contain.
_KEPT_ON_RENEWAL = (
    "extra_fields",
    "omits_empty",
    "reply",
    "stream_text",
    "model_path",
    "version_path",
    *EVENT_FIELDS.values(),
)


@dataclass(frozen=True, kw_only=True)
class Sample:
    """What one test message brought back."""

    agent: Agent  # With the proposed paths.
    question: str
    seconds: float
    data: Any = None  # Without secrets. A stream is the list of its events.
    streamed: bool = False
    greeting: str = ""
    exchange: Exchange | None = None
    failure: Failure | None = None
    text: str = ""  # The reply, if the kind finds it without a path.
    signs: Signs = field(default_factory=Signs)  # Those that the agent did not have before.

    @property
    def received(self) -> Received:
        if self.agent.kind == HTTP:
            asked = HttpSettings.model_validate(self.agent.settings).asked(self.question)
        else:  # Its state may have the names of the fields that it was sent with.
            asked = Asked(self.question)
        return Received(self.data, self.streamed, asked)


def texts_in_request(command: str) -> list[str]:
    """Return the texts in a curl command that may be the user's question, likeliest first."""
    return candidate_texts(parse_curl(command))


def host_in_request(command: str) -> str:
    return server_of(parse_curl(command).url)[-1].rpartition("@")[2]


def agent_from_request(
    command: str, question: str, name: str, opening: str = "", needed: Collection[str] = ()
) -> tuple[Agent, list[str]]:
    """Return an unsaved agent, still without a reply path, and notes for the user.

    A framework's request gets that framework's kind, if the kind has all the `needed` settings.
    """
    request = parse_curl(command)
    if not question.strip():
        raise RefusedError(_("Say which text in the request was your question."))
    first = parse_curl(opening) if opening.strip() else None
    settings, notes = settings_for(request, question, first)
    HttpSettings.model_validate(settings | {"reply": "$"}).check()
    agent = Agent(name=name, kind=HTTP, settings=settings, network=request.network)
    kind, own = framework_settings(request, question, first) or (HTTP, {})
    if kind != HTTP and KINDS[kind].settings.model_fields.keys() >= set(needed):
        agent = replace(agent, kind=kind, settings=own)
        text = _("The request was recognised as {kind}. Each case gets a conversation of its own.")
        notes = [text.format(kind=_(KINDS[kind].title))]
        if "extra_fields" in own:
            notes.append(_("The request's other fields are kept under “Extra fields”."))
    if take_secrets(agent)[1]:
        notes.append(
            _(
                "Tokens, cookies and passwords go into the keyring when you save. Those of a "
                "browser expire: then paste a new request under the same name."
            )
        )
    if any(header.startswith("Cookie:") for header in settings["headers"]):
        notes.append(
            _(
                "All cases send your browser's cookies. If the agent knows a chat by them, cases "
                "would share it: “Check connection” shows that."
            )
        )
    if request.ignored:
        notes.append(_("Ignored options: {options}.").format(options=", ".join(request.ignored)))
    return agent, notes


def needed_by(kind: str | None) -> tuple[str, ...]:
    """Return `needed` for an agent that has, or is to have, this kind.

    An `http` agent stays one, since its paths and its cases' checks read that kind's responses.
    """
    return ("reply",) if kind == HTTP else ()


def is_renewal(present: Agent, pasted: Agent) -> bool:
    """Return whether the pasted request goes to the agent's server, and so may use its key."""
    old, new = (server_of(agent.settings["url"]) for agent in (present, pasted))
    return present.kind == pasted.kind and old == new


def renewed(present: Agent, pasted: Agent) -> Agent:
    """Return the agent with the pasted request in place of its old one, keeping other settings."""
    same_kind = present.kind == pasted.kind
    kept = {n: v for n, v in present.settings.items() if same_kind and n in _KEPT_ON_RENEWAL}
    settings = kept | pasted.settings
    with suppress(KeyError, ValueError, TypeError):  # The user may have added fields of their own.
        old, new = (json.loads(each["extra_fields"]) for each in (kept, pasted.settings))
        settings["extra_fields"] = json.dumps(old | new, ensure_ascii=False, indent=2)
    agent = replace(
        present,
        kind=pasted.kind,
        settings=settings,
        network=present.network if pasted.network == Network() else pasted.network,
        sign_in=pasted.sign_in,
        sample_version=None,
    )
    wanted = secret_names(agent) | {KEY}
    return replace(agent, secrets={n: entry for n, entry in agent.secrets.items() if n in wanted})


def send_test_message(
    agent: Agent, question: str, key: str | None = None, *, pasted: bool = True
) -> Sample:
    """Send one message, wait for the response, and propose the JSON paths that the agent lacks."""
    is_http = agent.kind == HTTP
    validate_agent(_with(agent, reply=agent.settings.get("reply") or "$") if is_http else agent)
    secrets, began = secrets_of(agent, key), time.perf_counter()
    try:
        if not is_http:
            reply = asyncio.run(sample_reply(agent, secrets, question))
            return _with_signs(
                Sample(
                    agent=agent,
                    question=question,
                    seconds=time.perf_counter() - began,
                    data=reply.data,
                    exchange=reply.exchange,
                    text=reply.text or ", ".join(event.name for event in reply.events),
                )
            )
        sampled = asyncio.run(sample_response(agent, secrets, question))
    except CallError as error:
        return Sample(
            agent=agent,
            question=question,
            seconds=time.perf_counter() - began,
            exchange=error.failure.exchange,
            failure=_with_hint(error.failure, agent, pasted=pasted),
        )
    received = sampled.received
    given = {name: value for name, value in agent.settings.items() if value}
    settings = proposals.other_paths(received) | sampled.opening_paths | given
    agent = replace(agent, settings=settings | id_settings(settings, received, sampled.sent_id))
    sample = Sample(
        agent=agent,
        question=question,
        seconds=sampled.seconds,
        data=received.data,
        streamed=received.streamed,
        greeting=sampled.greeting,
        exchange=sampled.exchange,
    )
    path = given.get("reply", "")
    if not path or _is_misread(sample, path):
        path = proposals.reply_path(sample.received)
    sample = _with_signs(replace(sample, agent=_with_reply(sample, path)))
    failure = _failure_of(sample)
    return replace(sample, failure=failure and replace(failure, exchange=sample.exchange))


def with_reply_at(sample: Sample, place: JsonLocation) -> Agent:
    """Return the sample's agent with a reply path that selects `place` and fields like it."""
    return _with_reply(sample, proposals.path_to(sample.received, place))


def greeting_note(sample: Sample) -> str:
    text = _("The agent speaks first: “{greeting}”")
    return text.format(greeting=one_line(sample.greeting, 200)) if sample.greeting else ""


def sign_notes(sample: Sample) -> list[str]:
    """Say which fields tell of a hand-off, of the model and of the version."""
    signs, notes = sample.signs, []
    if signs.handoff:
        text = _("A reply counts as a hand-off to a person when {path} is true.")
        notes.append(text.format(path=signs.handoff))
    if signs.doubtful:
        text = _(
            "A hand-off to a person may show in {paths}, but one reply cannot prove that. If it "
            "does, set “Hand-off path”."
        )
        notes.append(text.format(paths=", ".join(signs.doubtful)))
    texts = {
        "model": _("Runs record the model from {path}, which is now “{value}”."),
        "version": _("Runs record the agent's version from {path}, which is now “{value}”."),
    }
    for name, (path, value) in signs.reveals.items():
        notes.append(texts[name].format(path=path, value=one_line(value, 80)))
    return notes


def reply_places(sample: Sample, agent: Agent) -> list[JsonLocation]:
    if not (path := agent.settings.get("reply")):
        return []
    return select(path, sample.received).places


def preview(sample: Sample, agent: Agent) -> str:
    """Return the reply text that the agent's settings find in the sample, or an empty string."""
    if agent.kind != HTTP:
        return sample.text
    try:
        return _read(sample, agent).text if agent.settings.get("reply") else ""
    except NoTextError:
        return ""


def _with(agent: Agent, **settings: str) -> Agent:
    return replace(agent, settings=agent.settings | settings)


def _with_signs(sample: Sample) -> Sample:
    """Give the agent the paths to a hand-off, its model and its version, where it has none."""
    agent, signs = sample.agent, signs_in(sample.received)
    setting = "{}" if agent.kind == HTTP else "{}_path"
    known = KINDS[agent.kind].settings.model_fields
    reveals = {
        name: found
        for name, found in signs.reveals.items()
        if setting.format(name) in known and not agent.settings.get(setting.format(name))
    }
    signs = Signs(reveals=reveals) if agent.handoff.path else replace(signs, reveals=reveals)
    agent = _with(agent, **{setting.format(name): path for name, (path, _v) in reveals.items()})
    handoff = replace(agent.handoff, path=agent.handoff.path or signs.handoff)
    return replace(sample, agent=replace(agent, handoff=handoff), signs=signs)


def _read(sample: Sample, agent: Agent) -> Reply:
    """Read the sample's reply. If a stream may be pieces or whole texts, use its last text."""
    settings, received = HttpSettings.model_validate(agent.settings), sample.received
    way = StreamFormat().of(select(settings.reply, received).longest) or "whole"
    return ReplyReader(settings, str, StreamFormat(way)).read(received)


def _is_misread(sample: Sample, path: str) -> bool:
    """Return whether the path selects some texts, but none that is the agent's answer."""
    selected = select(path, sample.received)
    return bool(selected.others) and not selected.answers


def _with_reply(sample: Sample, path: str) -> Agent:
    """Set the reply path, and also how streamed texts are joined if the sample proves that.

    Later replies may be too short to show whether a stream sends pieces or whole texts.
    """
    settings = sample.agent.settings
    way = settings.get("stream_text", "") if settings.get("reply", "") in ("", path) else ""
    if path and sample.streamed and not way:
        way = proven_format(select(path, sample.received).longest)
    return _with(sample.agent, reply=path, stream_text=way)


def _failure_of(sample: Sample) -> Failure | None:
    """Return why the response is unusable, or None if it has a text that could be the answer."""
    if sample.agent.settings["reply"]:
        try:
            _read(sample, sample.agent)
        except NoTextError as error:
            return error.failure if error.failure.cause is Cause.SERVER else None
        return None
    parts = proposals.roles_in(sample.received)
    if parts & {TextRole.OWN_MESSAGE, TextRole.RECEIPT}:
        return no_answer(own_message=TextRole.OWN_MESSAGE in parts)
    if TextRole.ANSWER in parts:
        return None
    return Failure(
        cause=Cause.EMPTY,
        summary=_("The response has no text"),
        advice=_(
            "The widget may fetch its replies with another request or over a WebSocket. Look for "
            "the agent's platform among the kinds, or choose “WebSocket or Socket.IO”."
        ),
    )


def _with_hint(failure: Failure, agent: Agent, *, pasted: bool) -> Failure:
    """Add the likely remedy, which depends on whether the request was pasted or guessed."""
    from_server = agent.settings.get("conversation") or agent.settings.get("open_url")
    own_id = "{{conversation}}" in json.dumps(agent.settings) and not from_server
    if agent.kind != HTTP:
        if failure.cause not in (Cause.UNREADABLE, Cause.NOT_FOUND, Cause.REJECTED):
            return failure
        hint = _(
            "The request looked like {kind}. To send it as it is, choose “Connect as any HTTP "
            "API” under “More settings”, or add --kind http."
        ).format(kind=_(KINDS[agent.kind].title))
    elif not pasted and failure.cause is Cause.REJECTED:
        hint = _(
            "The agent may expect other names in “Request body”. If you do not know them, choose "
            "“Paste a browser request…”."
        )
    elif pasted and own_id and failure.cause in (Cause.NOT_FOUND, Cause.REJECTED):
        hint = _(
            "The server may accept only conversation ids of its own. Copy the first message of "
            "a new chat instead, or add the opening request, which starts that chat, under "
            "“More settings” or with --opening."
        )
    else:
        return failure
    return replace(failure, advice=f"{failure.advice} {hint}")
