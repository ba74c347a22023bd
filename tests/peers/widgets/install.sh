#!/bin/sh
# Installs the chat widgets that the tests meet into the folder that is given.
set -eu
uv venv "$1/python"
# Panel fails to show a message with a later linkify-it-py.
uv pip install -p "$1/python" gradio==6.34.0 streamlit==1.69.0 chainlit==2.12.0 panel==1.9.6 nicegui==4.2.0 \
    linkify-it-py==2.0.3
cd "$1"
# Their bundles need none of their dependencies.
for package in @n8n/chat@1.37.0 deep-chat@2.4.2 botframework-webchat@4.18.1 flowise-embed@3.1.6 \
    rasa-webchat@1.0.1 vanilla-cookieconsent@3.1.0; do
    mkdir -p "npm/${package%@*}"
    tar -xzf "$(npm pack --silent "$package")" --strip-components 1 -C "npm/${package%@*}"
done
