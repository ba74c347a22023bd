"""A Chainlit app that greets, uses a tool, streams its answer and adds a second message."""

import chainlit as cl


@cl.on_chat_start
async def greet():
    cl.user_session.set("said", [])
    await cl.Message("Welcome.").send()


@cl.step(type="tool")
async def look_up(text):
    return "Not for the customer"


@cl.on_message
async def answer(message):
    if message.content == "crash":
        raise ValueError("The kitchen is on fire")
    (said := cl.user_session.get("said")).append(message.content)
    await look_up(message.content)
    text, streamed = "You said: " + " | ".join(said), cl.Message("")
    for start in range(0, len(text), 4):
        await streamed.stream_token(text[start : start + 4])
    await streamed.send()
    await cl.Message("Anything else?", actions=[cl.Action("more", {}, label="More")]).send()
