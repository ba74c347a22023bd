"""Pydantic AI's AG-UI adapter without a real model. The words of a message choose what it does."""

import sys
from itertools import count

import uvicorn
from ag_ui.core import StateDeltaEvent, StateSnapshotEvent
from pydantic_ai import Agent, DeferredToolRequests, ToolReturn
from pydantic_ai.models.function import DeltaThinkingPart, DeltaToolCall, FunctionModel
from pydantic_ai.ui.ag_ui import AGUIAdapter
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Route

CALLS = count()


async def model(messages, _info):
    parts = [part for message in messages for part in message.parts]
    said = [part.content for part in parts if part.part_kind == "user-prompt"]
    results = [part.content for part in parts if part.part_kind == "tool-return"]
    if parts[-1].part_kind == "tool-return":
        yield f"It is: {results[-1]}"
    elif said[-1] in ("tool", "refund"):
        name = "find_order" if said[-1] == "tool" else "refund"
        yield {0: DeltaThinkingPart(content="I should look.")}
        yield "One moment."
        yield {
            1: DeltaToolCall(name=name, json_args='{"order": ', tool_call_id=f"call-{next(CALLS)}")
        }
        yield {1: DeltaToolCall(json_args='"A-17"}')}
    elif said[-1] == "results":
        yield " | ".join(results)
    else:
        yield "You said: "
        if said[-1] == "fail":
            raise ValueError("The kitchen is on fire")
        yield " | ".join(said)


agent = Agent(FunctionModel(stream_function=model), output_type=[str, DeferredToolRequests])


@agent.tool_plain
def find_order(order: str):
    change = {"op": "replace", "path": "/order", "value": order}
    events = [StateSnapshotEvent(snapshot={"order": None}), StateDeltaEvent(delta=[change])]
    return ToolReturn("shipped", metadata=events)


@agent.tool_plain(requires_approval=True)
def refund(order: str):
    return "refunded"


async def chat(request):
    return await AGUIAdapter.dispatch_request(request, agent=agent)


routes = [Route("/ok", lambda _: PlainTextResponse("ok")), Route("/", chat, methods=["POST"])]
uvicorn.run(Starlette(routes=routes), port=int(sys.argv[1]), log_level="warning")
