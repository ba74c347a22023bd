"""A chat-completions server on loopback that costs next to nothing. It prints its port.

The address `/DELAY/VERSION/chat/completions` answers after DELAY milliseconds. A GET tells how
many questions have come since the last one. As the tools' proxy, it refuses every other host.
"""

import asyncio
import json
import re
from contextlib import suppress

from benchmarks.speed.shop import number_in, order

_LENGTH = re.compile(rb"content-length: *(\d+)", re.IGNORECASE)
_HEAD = b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: %d\r\n\r\n"
_REFUSAL = b"HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\n\r\n"


class Agent:
    def __init__(self) -> None:
        self._asked = 0

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while head := await reader.readuntil(b"\r\n\r\n"):
                if not head.split()[1].startswith(b"/"):
                    writer.write(_REFUSAL)
                    break
                if head.startswith(b"GET"):
                    document, self._asked = self._asked, 0
                else:
                    request = json.loads(await reader.readexactly(int(_LENGTH.search(head)[1])))
                    delay, version = map(int, head.split(b"/")[1:3])
                    document = self._completion(request, version)
                    await asyncio.sleep(delay / 1000)
                body = json.dumps(document).encode()
                writer.write(_HEAD % len(body) + body)
        writer.close()

    def _completion(self, request: dict, version: int) -> dict:
        self._asked += 1
        number = number_in(request["messages"][-1]["content"])
        message = {"role": "assistant", "content": order(number, version).answer}
        return {
            "id": f"chatcmpl-{number}",
            "object": "chat.completion",
            "created": 1_700_000_000,
            "model": "shop",
            "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
            "usage": {"prompt_tokens": 24, "completion_tokens": 48, "total_tokens": 72},
        }


async def main() -> None:
    server = await asyncio.start_server(Agent().serve, "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
