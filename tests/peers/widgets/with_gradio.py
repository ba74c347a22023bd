import sys
from itertools import accumulate

import bot
import gradio


def reply(message, history):
    earlier = [turn["content"][0]["text"] for turn in history if turn["role"] == "user"]
    yield from accumulate(bot.stream("gradio", [*earlier, message]))


gradio.ChatInterface(reply, analytics_enabled=False, concurrency_limit=8).launch(
    server_name="127.0.0.1", server_port=int(sys.argv[-1])
)
