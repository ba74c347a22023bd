"""Secrets, in the system keyring. Any call can block, so none belongs on the window's thread."""

from contextlib import suppress
from uuid import uuid4

_SERVICE = "AgentTester"
# Without a keyring, secrets last until the process ends, whichever workspace is open.
_in_memory: dict[str, str] = {}


def keep(value: str) -> str:
    """Returns the name of a new entry; the old one stays, for undo."""
    import keyring

    entry = uuid4().hex
    with suppress(Exception):  # Backends raise their platform's own errors, not only KeyringError.
        keyring.set_password(_SERVICE, entry, value)
    if fetch(entry) != value:  # A keyring that is switched off takes anything and keeps nothing.
        _in_memory[entry] = value
    return entry


def fetch(entry: str) -> str | None:
    if entry in _in_memory:
        return _in_memory[entry]
    import keyring

    try:
        return keyring.get_password(_SERVICE, entry)
    except Exception:
        return None


def lasts_only_until_exit(entry: str) -> bool:
    return entry in _in_memory


def forget(entry: str) -> None:
    if _in_memory.pop(entry, None) is None:
        import keyring

        with suppress(Exception):
            keyring.delete_password(_SERVICE, entry)
