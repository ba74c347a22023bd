"""Sets up the HTTP client for one worker: certificates, proxy and connection reuse."""

import ipaddress
import logging
import ssl
from functools import cache

import httpx

_CONNECT_SECONDS = 15.0
# Servers close idle connections after as little as two seconds. A message sent just then would
# fail in a way that cannot be told from a delivered one.
_IDLE_SECONDS = 1.5

# These libraries log each address and the response headers, which may hold secrets.
for _library in ("httpx", "httpcore"):
    logging.getLogger(_library).setLevel(logging.WARNING)


def new_client(url: httpx.URL, timeout: float) -> httpx.AsyncClient:
    """Follows no redirect, so that neither message nor key goes where the user did not say."""
    return httpx.AsyncClient(
        verify=system_trust() if url.scheme == "https" else _no_trust(),
        trust_env=not _is_loopback(url.host),
        # Connecting gives up before the caller's deadline, which would look like a lost answer.
        timeout=httpx.Timeout(None, connect=min(_CONNECT_SECONDS, timeout * 0.8)),
        limits=httpx.Limits(keepalive_expiry=_IDLE_SECONDS),
    )


@cache
def system_trust() -> ssl.SSLContext:
    import truststore

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


@cache
def _no_trust() -> ssl.SSLContext:
    """Keeps httpx from loading certificates for a plain connection, which is slow."""
    return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
