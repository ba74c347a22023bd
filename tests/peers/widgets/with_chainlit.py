import bot
import chainlit


@chainlit.on_message
async def reply(message):
    questions = [*chainlit.user_session.get("questions", []), message.content]
    chainlit.user_session.set("questions", questions)
    answer = chainlit.Message(content="")
    async for piece in bot.async_stream("chainlit", questions):
        await answer.stream_token(piece)
    await answer.send()
