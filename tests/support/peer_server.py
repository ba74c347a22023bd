"""Runs another project's server on loopback for the length of a test."""

import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx


@contextmanager
def peer_server(command, ready_path, **options):
    """Yields its address once `ready_path` answers. The port is added to the command."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    with subprocess.Popen([*command, str(port)], **options) as process:
        try:
            while not _answers(url + ready_path):
                assert process.poll() is None, "The server ended before it answered."
                time.sleep(0.3)
            yield url
        finally:
            process.kill()


def _answers(url):
    with suppress(httpx.TransportError):
        return httpx.get(url, trust_env=False).is_success
    return False
