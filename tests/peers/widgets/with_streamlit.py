import bot
import streamlit

streamlit.title("Candle shop")
history = streamlit.session_state.setdefault("history", [])
for role, text in history:
    streamlit.chat_message(role).markdown(text)
if question := streamlit.chat_input():
    history.append(("user", question))
    streamlit.chat_message("user").markdown(question)
    pieces = bot.stream("streamlit", [text for role, text in history if role == "user"])
    history.append(("assistant", streamlit.chat_message("assistant").write_stream(pieces)))
