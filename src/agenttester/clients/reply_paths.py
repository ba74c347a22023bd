"""Reads a reply out of any JSON response, along the paths that the user named."""

import json
from itertools import islice
from typing import Any

from agenttester.clients.server_failures import Quote, message_in, with_server_words
from agenttester.domain.json_paths import find, paths_in
from agenttester.domain.reply import CallError, Cause, Failure, Reply
from agenttester.i18n import _

_MOST_FIELDS_NAMED = 20


def read_reply(data: Any, path: str, quote: Quote) -> Reply:
    matches = find(path, data)
    found = [item for match in matches for item in (match if isinstance(match, list) else [match])]
    # An empty list is how bots that send several messages say nothing; the path is not at fault.
    if not matches and data != []:
        raise _unreadable(_("The response has nothing at {path}").format(path=path), data, quote)
    if any(isinstance(item, dict | list) for item in found):
        raise _unreadable(_("The response has no text at {path}").format(path=path), data, quote)
    texts = (
        item if isinstance(item, str) else json.dumps(item) for item in found if item is not None
    )
    return Reply(messages=tuple(text for text in texts if text.strip()), data=data)


def describe_fields(data: Any, quote: Quote) -> str:
    fields = ", ".join(islice(paths_in(data), _MOST_FIELDS_NAMED))
    if fields == "$":
        return _("The response has no fields.")
    return _("The response has these fields: {fields}.").format(fields=quote(fields))


def _unreadable(summary: str, data: Any, quote: Quote) -> CallError:
    advice = _("Set “Reply path” to the field that holds the answer.")
    error = message_in(data) if isinstance(data, dict) and data.get("error") else ""
    return CallError(
        Failure(
            cause=Cause.UNREADABLE,
            summary=summary,
            advice=with_server_words(f"{advice} {describe_fields(data, quote)}", quote(error)),
        )
    )
