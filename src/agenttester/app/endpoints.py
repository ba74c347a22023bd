"""What saving an agent and saving a model have in common."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from agenttester.app.credentials import KEY
from agenttester.app.names import new_id, usable_name, with_id
from agenttester.app.workspace import Workspace
from agenttester.clients.access_checks import checked_network
from agenttester.clients.secret_fields import E, secret_names, take_secrets
from agenttester.store import vault


def ready_to_store(
    workspace: Workspace,
    endpoint: E,
    existing: Sequence[E],
    validate: Callable[[E], E],
    key: str | None,
) -> E:
    """Checks it, gives it an id and moves its secrets to the keyring.

    A `key` of None keeps the present one, and an empty one removes it.
    """
    entries = with_id(existing, endpoint.id).secrets if endpoint.id else {}
    checked_network(endpoint.network)  # While a password that was typed can still be tried.
    endpoint, values = take_secrets(endpoint)
    endpoint = validate(replace(endpoint, name=usable_name(endpoint, existing)))
    if key and key.strip():
        values[KEY] = key.strip()
    wanted = secret_names(endpoint) | ({KEY} if key is None else set())
    kept = {name: entry for name, entry in entries.items() if name in wanted}
    kept |= {name: vault.keep(value) for name, value in values.items()}
    workspace.touched_secrets |= {*entries.values(), *kept.values()}
    return replace(endpoint, id=endpoint.id or new_id(), secrets=kept)
