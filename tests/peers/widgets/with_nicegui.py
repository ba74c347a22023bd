import sys

import bot
from nicegui import ui


@ui.page("/", title="蜡烛小店", language="zh-CN")
def page():
    questions = []

    async def send():
        questions.append(field.value)
        field.value = ""
        with messages:
            ui.chat_message(questions[-1], name="我", sent=True)
            with ui.chat_message(name="小助手"):
                answer = ui.markdown()
        async for piece in bot.async_stream("nicegui", questions):
            answer.content += piece

    messages = ui.column().classes("w-full items-stretch")
    with messages:
        ui.chat_message("您好！请问有什么可以帮您？", name="小助手")
    with ui.footer().classes("bg-white"):
        field = ui.input(placeholder="请输入您的问题").classes("w-full").on("keydown.enter", send)


ui.run(host="127.0.0.1", port=int(sys.argv[-1]), show=False, reload=False)
