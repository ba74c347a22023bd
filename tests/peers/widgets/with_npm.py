"""Serves a page for each widget from npm, and speaks its protocol."""

import asyncio
import json
import sys
from collections import defaultdict
from pathlib import Path

import bot
import socketio
import uvicorn
from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse, StreamingResponse
from fastapi.staticfiles import StaticFiles

app = FastAPI()
app.mount("/npm", StaticFiles(directory=sys.argv[1], follow_symlink=True))
rasa = socketio.AsyncServer(async_mode="asgi")
conversations = defaultdict(list)


def asked(conversation, question):
    conversations[conversation].append(question)
    return conversations[conversation]


def events(source):
    lines = (f"data: {json.dumps(event)}\n\n" async for event in source)
    return StreamingResponse(lines, media_type="text/event-stream")


@app.get("/")
def ready():
    return "ready"


@app.get("/{name}.html")
def page(name: str):
    text = (Path(__file__).parent / f"{name}.html").read_text(encoding="utf-8")
    return HTMLResponse(text, headers={"Origin-Agent-Cluster": "?1"})


@app.post("/contact")
def contact_form():
    bot.answer("contact form", ["submitted"])


@app.post("/n8n")
async def n8n(request: Request):
    body = await request.json()
    if body["action"] == "loadPreviousSession":
        return {"data": []}

    def line(kind, **fields):
        return json.dumps({"type": kind, "metadata": {"nodeId": "bot"}, **fields}) + "\n"

    async def lines():
        yield line("begin")
        async for piece in bot.async_stream("n8n", asked(body["sessionId"], body["chatInput"])):
            yield line("item", content=piece)
        yield line("end")

    return StreamingResponse(lines())


@app.post("/deep-chat")
async def deep_chat(request: Request):
    messages = (await request.json())["messages"]
    questions = [message["text"] for message in messages if message["role"] == "user"]
    return events({"text": piece} async for piece in bot.async_stream("deep-chat", questions))


@app.post("/webchat")
async def webchat(request: Request):
    pieces = bot.async_stream("webchat", await request.json())
    return "".join([piece async for piece in pieces])


@app.get("/api/v1/chatflows-streaming/shop")
def flowise_streams():
    return {"isStreaming": True}


@app.get("/api/v1/public-chatbotConfig/shop")
def flowise_settings():
    return {}


@app.post("/api/v1/prediction/shop")
async def flowise(request: Request):
    body = await request.json()

    async def source():
        yield {"event": "start", "data": ""}
        async for piece in bot.async_stream("flowise", asked(body["chatId"], body["question"])):
            yield {"event": "token", "data": piece}
        yield {"event": "end", "data": "[DONE]"}

    return events(source())


@rasa.event
async def session_request(visitor, _):
    await rasa.emit("session_confirm", visitor, to=visitor)


@rasa.event
async def user_uttered(visitor, body):
    text = bot.answer("rasa-webchat", asked(visitor, body["message"]))
    await asyncio.sleep(bot.PAUSE * bot.PIECES)
    await rasa.emit("bot_uttered", {"text": text}, to=visitor)


uvicorn.run(socketio.ASGIApp(rasa, app), host="127.0.0.1", port=int(sys.argv[-1]))
