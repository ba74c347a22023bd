"""A small agent on the A2A project's own server, which speaks both 1.0 and 0.3.

    python a2a_agent.py PORT

Its card at /1.0 or /0.3 offers only that version.
"""

import sys
from collections import defaultdict

import uvicorn
from a2a.helpers import new_task_from_user_message, new_text_message, new_text_part
from a2a.server.agent_execution import AgentExecutor
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from a2a.types import AgentCapabilities, AgentCard, AgentInterface
from starlette.applications import Starlette
from starlette.routing import Mount


class Waiter(AgentExecutor):
    def __init__(self):
        self.said = defaultdict(list)

    async def execute(self, context, event_queue):
        text, said = context.get_user_input(), self.said[context.context_id]
        said.append(text)
        if text == "crash":
            raise RuntimeError("The kitchen is on fire")
        if text == "hello":
            await event_queue.enqueue_event(new_text_message("Hi", context_id=context.context_id))
            return
        if not context.current_task:
            await event_queue.enqueue_event(new_task_from_user_message(context.message))
        task = TaskUpdater(event_queue, context.task_id, context.context_id)

        def saying(words):
            return task.new_agent_message([new_text_part(words)])

        await task.start_work(saying("Looking it up"))
        if text == "book":
            await task.add_artifact([new_text_part("We have tables.")])
            await task.requires_input(saying("Which day?"))
        elif text == "fail":
            await task.failed(saying("We are closed"))
        else:
            start = "Booked after: " if context.current_task else "You said: "
            await task.add_artifact([new_text_part(start)], "answer")
            await task.add_artifact([new_text_part(" | ".join(said))], "answer", append=True)
            await task.complete()

    async def cancel(self, context, event_queue):
        await TaskUpdater(event_queue, context.task_id, context.context_id).cancel()


def mounted(version, port):
    url = f"http://127.0.0.1:{port}/{version}/rpc"
    card = AgentCard(
        name="Tables",
        description="Books tables.",
        version="2.1",
        capabilities=AgentCapabilities(streaming=True),
        supported_interfaces=[
            AgentInterface(url=url, protocol_binding="JSONRPC", protocol_version=version)
        ],
    )
    handler = DefaultRequestHandler(Waiter(), InMemoryTaskStore(), card)
    calls = create_jsonrpc_routes(handler, "/rpc", enable_v0_3_compat=version == "0.3")
    return Mount(f"/{version}", routes=[*create_agent_card_routes(card), *calls])


if __name__ == "__main__":
    port = int(sys.argv[1])
    app = Starlette(routes=[mounted(version, port) for version in ("1.0", "0.3")])
    uvicorn.run(app, host="127.0.0.1", port=port, log_level="critical")
