"""Starts the server of a chat widget that `install.sh` has installed."""

import os
from contextlib import contextmanager
from pathlib import Path

from tests.support.peer_server import peer_server

HERE = Path(__file__).parent
FROM_NPM = ("n8n", "deep-chat", "webchat", "flowise", "rasa-webchat")
WIDGETS = ("gradio", "streamlit", "chainlit", "panel", "nicegui", *FROM_NPM)
_NO_TELEMETRY = {
    "GRADIO_ANALYTICS_ENABLED": "False",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_OFFLINE": "1",
    "STREAMLIT_BROWSER_GATHER_USAGE_STATS": "false",
    "TRACELOOP_TELEMETRY": "false",
}


@contextmanager
def widget_page(widget, installed, folder):
    """Yields the page's address. What the bot receives is noted in `folder`."""
    script = HERE / f"with_{widget}.py"
    host = "127.0.0.1"
    arguments = {
        "gradio": [script],
        "nicegui": [script],
        "streamlit": [
            *("-m", "streamlit", "run", script, "--server.headless", "true"),
            *("--server.address", host, "--server.port"),
        ],
        "chainlit": ["-m", "chainlit", "run", script, "--headless", "--host", host, "--port"],
        "panel": [
            *("-m", "panel", "serve", script, "--address", host),
            *("--allow-websocket-origin", "*", "--port"),
        ],
    }.get(widget, [HERE / "with_npm.py", installed / "npm"])
    settings = _NO_TELEMETRY | {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "PYTHONPATH": str(HERE),
        "PYTHONDONTWRITEBYTECODE": "1",
    }
    page = f"/{widget}.html" if widget in FROM_NPM else "/with_panel" if widget == "panel" else "/"
    command = [installed / "python/bin/python", *arguments]
    with peer_server(command, page, env=settings, cwd=folder) as url:
        yield url + page
