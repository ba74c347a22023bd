"""python-socketio with the events of Rasa's Socket.IO channel. Run it with a port."""

import sys

import socketio
from aiohttp import web

server, app, said = socketio.AsyncServer(ping_interval=0.2, ping_timeout=0.5), web.Application(), {}
server.attach(app)


async def ready(request):
    return web.Response()


@server.event
async def session_request(sid, data):
    await server.enter_room(sid, data["session_id"])
    await server.emit("session_confirm", data["session_id"], to=sid)


@server.event
async def user_uttered(sid, data):
    room = data["session_id"]
    said.setdefault(room, []).append(data["message"])
    await server.emit("bot_uttered", {"text": " | ".join(said[room]) + "."}, room=room)
    replies = [{"content_type": "text", "title": "Yes", "payload": "/affirm"}]
    await server.emit("bot_uttered", {"text": "more?", "quick_replies": replies}, room=room)


@server.event(namespace="/staff")
async def connect(sid, environ, auth):
    if auth != {"token": "right-key"}:
        raise socketio.exceptions.ConnectionRefusedError("Unknown token")


@server.event(namespace="/staff")
async def message(sid, text):
    return f"You said: {text}"


app.router.add_get("/", ready)
web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]))
