"""A LangGraph graph without a real model. The words of a message choose what it does."""

from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage, ToolMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import interrupt


class State(MessagesState):
    order: str


def answer(state):
    said = [message.text for message in state["messages"] if message.type == "human"]
    # An inner call to a model, whose tokens are streamed but are no part of the answer.
    GenericFakeChatModel(messages=iter(["small talk"])).invoke("Classify the question.")
    if said[-1] == "fail":
        raise ValueError("The kitchen is on fire")
    if said[-1] == "cancel":
        return {"messages": [AIMessage(f"Cancelled {interrupt('Which order?')}.")]}
    if said[-1] == "refund":
        confirmed = interrupt({"question": "Are you sure?", "options": ["true", "false"]})
        return {"messages": [AIMessage("Refunded." if confirmed else "Not refunded.")]}
    if said[-1] == "tool":
        call = {"name": "find_order", "args": {"order": "A-17"}, "id": "call-1"}
        thought = {"type": "thinking", "thinking": "I should look."}
        messages = [
            AIMessage([thought, {"type": "text", "text": "One moment."}], tool_calls=[call]),
            ToolMessage("shipped", tool_call_id="call-1"),
            AIMessage("It has shipped."),
        ]
        return {"messages": messages, "order": "A-17"}
    return {"messages": [AIMessage("You said: " + " | ".join(said))]}


graph = StateGraph(State).add_node(answer).add_edge(START, "answer").compile()
