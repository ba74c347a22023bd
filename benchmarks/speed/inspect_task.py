"""The cases as a task of Inspect AI: ORDERS URL CONCURRENCY"""

import json
import sys
from pathlib import Path

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import get_model
from inspect_ai.scorer import Score, accuracy, scorer


@scorer(metrics=[accuracy()])
def has_every_phrase():
    async def score(state, target):
        return Score(value=int(all(phrase in state.output.completion for phrase in target)))

    return score


orders = map(json.loads, Path(sys.argv[1]).read_text().splitlines())
samples = [Sample(input=order["question"], target=order["phrases"]) for order in orders]
(log,) = inspect_ai.eval(
    inspect_ai.Task(dataset=samples, scorer=has_every_phrase()),
    model=get_model("openai-api/shop/shop", base_url=sys.argv[2], api_key="none"),
    max_connections=int(sys.argv[3]),
    display="none",
)
print(round(log.results.scores[0].metrics["accuracy"].value * len(samples)), "passed")
