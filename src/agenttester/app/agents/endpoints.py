"""What saving an agent and saving a model have in common."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from agenttester.app.agents.credentials import KEY
from agenttester.app.workspace.names import new_id, usable_name, with_id
from agenttester.app.workspace.workspace import Workspace
from agenttester.clients.http.access_checks import checked_network
from agenttester.clients.secret_fields import (
    E,
    env_names,
    is_key_for_a_name,
    secret_names,
    take_secrets,
    texts_in,
)
from agenttester.domain.agents.agent import SIGN_IN_STATE, Endpoint
from agenttester.domain.errors import RefusedError
from agenttester.domain.secrets.patterns import key_spans
from agenttester.i18n import _
from agenttester.store import secrets


def ready_to_store(
    workspace: Workspace,
    endpoint: E,
    existing: Sequence[E],
    validate: Callable[[E], E],
    key: str | None,
    sign_in: str | None = None,
) -> E:
    """Validate an agent or model, give it an id, and move its secrets to the keyring.

    A `key` of None keeps the stored API key, and an empty string removes it. The same holds for
    `sign_in`, the cookies and storage of a website.
    """
    entries = with_id(existing, endpoint.id).secrets if endpoint.id else {}
    checked_network(endpoint.network)  # Done before a typed password is taken out.
    endpoint, values = take_secrets(endpoint)
    _require_no_stray_key(endpoint)
    endpoint = validate(replace(endpoint, name=usable_name(endpoint, existing)))
    if key and key.strip():
        values[KEY] = key.strip()
    if sign_in:
        values[SIGN_IN_STATE] = sign_in
    unchanged = {name for name, new in ((KEY, key), (SIGN_IN_STATE, sign_in)) if new is None}
    wanted = secret_names(endpoint) | unchanged
    kept = {name: entry for name, entry in entries.items() if name in wanted}
    kept |= {name: secrets.keep(value) for name, value in values.items()}
    workspace.touched_secrets |= {*entries.values(), *kept.values()}
    return replace(endpoint, id=endpoint.id or new_id(), secrets=kept)


def _require_no_stray_key(endpoint: Endpoint) -> None:
    """Refuse a key in a field that takes no placeholder, where it would be stored as plain text."""
    names = {endpoint.key_env.strip(), *env_names(endpoint)}
    if any(map(is_key_for_a_name, names)):
        raise RefusedError(
            _(
                "A key stands where the name of a variable belongs. Give a name such as "
                "OPENAI_API_KEY there, or enter the key as the API key."
            )
        )
    sign_in = endpoint.sign_in
    others = {"name": endpoint.name, "sign-in": (sign_in.user, sign_in.header, sign_in.scope)}
    for field, value in (endpoint.settings | others).items():
        if any(map(key_spans, texts_in(value))):
            text = _(
                "The setting “{field}” holds a key, which cannot be kept secret there. Remove it, "
                "or enter it as the API key."
            )
            raise RefusedError(text.format(field=field))
