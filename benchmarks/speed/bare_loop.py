"""The least that asks the cases with httpx. It stores nothing: ORDERS URL CONCURRENCY"""

import asyncio
import json
import ssl
import sys
from collections.abc import Iterator
from pathlib import Path

import httpx

# Left alone, each client would load certificates that a plain connection does not need.
_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


async def work(orders: Iterator[dict], url: str) -> int:
    passed = 0
    async with httpx.AsyncClient(verify=_NO_CERTIFICATES, trust_env=False) as client:
        for order in orders:
            body = {"model": "shop", "messages": [{"role": "user", "content": order["question"]}]}
            response = await client.post(f"{url}/chat/completions", json=body)
            answer = response.json()["choices"][0]["message"]["content"]
            passed += all(phrase in answer for phrase in order["phrases"])
    return passed


async def main(lines: list[str], url: str, concurrency: int) -> None:
    orders = map(json.loads, lines)
    print(sum(await asyncio.gather(*(work(orders, url) for _ in range(concurrency)))), "passed")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]).read_text().splitlines(), sys.argv[2], int(sys.argv[3])))
