import bot
import panel

panel.extension()
questions = []  # Panel runs this file anew for each visitor.


async def reply(contents, user, instance):
    questions.append(contents)
    text = ""
    async for piece in bot.async_stream("panel", questions):
        text += piece
        yield text


panel.chat.ChatInterface(callback=reply).servable()
