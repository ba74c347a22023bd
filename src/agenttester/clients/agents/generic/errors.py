"""Detects errors in a response that has a successful HTTP status."""

import re
from dataclasses import replace
from http import HTTPStatus
from typing import Any

from agenttester.clients.agents.generic.authorship import REPLY_NAME
from agenttester.clients.agents.generic.field_names import name_at, plain_name
from agenttester.clients.agents.generic.responses import Received, cut_off
from agenttester.clients.failures import Quote
from agenttester.clients.http import server_failures
from agenttester.clients.http.streaming import DONE
from agenttester.clients.reply_parts import as_dict, as_str
from agenttester.domain.agents.reply import Cause, Failure
from agenttester.domain.json_paths import find, leaves
from agenttester.i18n import _

_NO_ERROR = ("", "false", "none", "null", "ok", "success")
_ERROR_FIELDS = ("error", "errors", "errortext", "errormessage", "exception")
_ERROR_CODES = ("errcode", "retcode", "errorcode")
_STATUS_CODES = ("code", "status", "statuscode")
_FAILED_STATUSES = {str(status.value) for status in HTTPStatus if status >= 400}
_FAILED = re.compile("(?:run|response|stream|chat|message|workflow)?(?:error|failed|failure)|fail")
# An agent carries on after one of these has failed.
_STEP = re.compile("tool|node|step|task|subagent|debug")
_FINISH_FIELDS = ("finishReason", "finish_reason", "stop_reason", "stopReason", "done_reason")
_WORD_FIELDS = ("errorText", "errorMessage", "error_message", "errmsg", "retmsg", "exception")


def failure_in(received: Received, stream_end: str, quote: Quote) -> Failure | None:
    """Return the error, cut-off or filtering that the response shows, if any."""
    data = received.data
    # The earlier items of a list may be earlier turns of the chat.
    events = data if received.streamed else data[-1:] if isinstance(data, list) else [data]
    for event in map(as_dict, events):
        if _is_error(event, streamed=received.streamed):
            return reported(_words_in(event), quote, event)
    if failure := by_finish_reason(data, quote):
        return failure
    return cut_off() if received.streamed and _stops_early(data, stream_end) else None


def reported(words: str, quote: Quote, event: Any = None) -> Failure:
    return server_failures.reported_in_body({"message": words, "in": event}, quote)


def message_beside_code(data: Any) -> str:
    """Return the message beside a `code` other than 0 or 200, which may still mean success."""
    for event in map(as_dict, data if isinstance(data, list) else [data]):
        if str(event.get("code", 0)) not in ("0", "200") and (words := _words_in(event)):
            return words
    return ""


def is_deferred(status: int | None, received: Received) -> bool:
    """Whether the response is an HTTP 202 without an answer in it."""
    if status != HTTPStatus.ACCEPTED or received.streamed:
        return False
    names = (name_at(place) for place, value in leaves(received.data) if value)
    return not any(REPLY_NAME.fullmatch(name) or name in ("text", "content") for name in names)


def no_answer(*, own_message: bool) -> Failure:
    return Failure(
        cause=Cause.UNREADABLE,
        summary=_("The response holds the message that was sent, not an answer")
        if own_message
        else _("The response holds a receipt, not an answer"),
        advice=_(
            "If the answer is in another field, set “Reply path” to it. An agent that sends its "
            "answer later needs another kind, such as “WebSocket or Socket.IO”."
        ),
    )


def _is_error(event: dict[str, Any], *, streamed: bool) -> bool:
    fields = {plain_name(name): value for name, value in event.items()}
    kinds = [plain_name(as_str(fields.get(name))) for name in ("event", "type")]
    if streamed and any(map(_STEP.search, kinds)):
        return False
    inner = as_dict(event.get("data")) if streamed else {}
    return (
        any(map(_FAILED.fullmatch, [*kinds, plain_name(as_str(fields.get("status")))]))
        or any(fields.get(name) is True for name in ("iserror", "haserror"))
        or _has_failing_code(fields)
        or any(fields.get(name) is False for name in ("success", "ok"))
        or any(map(_is_filled, [*map(fields.get, _ERROR_FIELDS), inner.get("__error__")]))
        or (_is_filled(inner.get("error")) and kinds[0] not in ("values", "updates"))
        or any(_is_filled(code) and str(code) != "200" for code in map(fields.get, _ERROR_CODES))
        or any(str(fields.get(name)) in _FAILED_STATUSES for name in _STATUS_CODES)
    )


def _has_failing_code(fields: dict[str, Any]) -> bool:
    """Whether a message comes with a negative code or one like 50001, which never mean success."""
    code = str(fields.get("code"))
    return bool(re.fullmatch(r"-\d+|[45]\d{3,5}", code) and fields.keys() & {"msg", "message"})


def _is_filled(value: Any) -> bool:
    if isinstance(value, dict):
        return any(map(_is_filled, value.values()))
    return bool(value) and str(value).lower().strip("0") not in _NO_ERROR


def _words_in(event: dict[str, Any]) -> str:
    data = as_dict(event.get("data"))
    places = (
        *map(event.get, _WORD_FIELDS),
        event,
        *(each.get("__error__") for each in (event, data)),
        *map(event.get, ("data", "response", "content", "text", "answer", "reply")),
        data.get("answer"),
    )
    return next(filter(None, map(server_failures.message_in, places)), "")


def by_finish_reason(data: Any, quote: Quote) -> Failure | None:
    """Return the failure that the last finish reason shows. Earlier ones are of other steps."""
    reasons = [v for place, v in leaves(data) if v and place and place[-1] in _FINISH_FIELDS]
    reason = plain_name(as_str(reasons[-1])) if reasons else ""
    if reason in ("length", "maxtokens"):
        advice = _("Raise the limit on the agent's server, or ask for shorter answers.")
        return replace(server_failures.token_limit(), advice=advice)
    if reason == "contentfilter":
        return server_failures.blocked()
    return reported("", quote) if reason == "error" else None


def _stops_early(events: list[Any], stream_end: str) -> bool:
    last, kinds = events[-1], [as_dict(event).get("type") for event in events]
    return (
        (isinstance(last, str) and last.startswith('{"'))  # Half an event.
        or bool(stream_end and not find(stream_end, events))
        or as_dict(last).get("done") is False
        # The Vercel AI SDK and AG-UI close what they have opened.
        or "abort" in kinds
        or (
            kinds.count("text-start") > kinds.count("text-end")
            and "finish" not in kinds
            and last != DONE
        )
        or ("RUN_STARTED" in kinds and "RUN_FINISHED" not in kinds)
    )
