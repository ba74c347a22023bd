"""Fits the adapter to the examples, in one pass."""

import time
from collections.abc import Sequence
from random import Random

import torch
from torch import Tensor

from agenttester.grading.meaning.prompt import Encoded
from training.examples import Example
from training.network import Network

Row = tuple[Encoded, Example]

_BATCH = 12
_LEARNING_RATE = 7e-4
_WARM_UP = 0.04  # Of the steps.
_SORTED_TOGETHER = 40  # Batches. Rows of like length go together, as padding costs as much as text.


def fit(network: Network, rows: Sequence[Row], random: Random) -> None:
    batches, started, losses = _batches(rows, random), time.monotonic(), []
    weights = list(network.adapter.values())
    optimiser = torch.optim.AdamW(weights, _LEARNING_RATE, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser,
        lambda step: min(
            (step + 1) / (_WARM_UP * len(batches)), 1.5 * (1 - step / len(batches)), 1
        ),
    )
    for step, batch in enumerate(batches, 1):
        loss = _loss(network, batch) / len(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        losses.append(loss.item())
        if step % 50 == 0:
            minutes, mean = (time.monotonic() - started) / 60, sum(losses[-50:]) / 50
            print(f"step {step} of {len(batches)}: loss {mean:.3f}, {minutes:.1f} min", flush=True)


def _batches(rows: Sequence[Row], random: Random) -> list[list[Row]]:
    shuffled = random.sample(rows, len(rows) // _BATCH * _BATCH)
    batches = []
    for start in range(0, len(shuffled), _BATCH * _SORTED_TOGETHER):
        some = sorted(shuffled[start : start + _BATCH * _SORTED_TOGETHER], key=_length)
        batches += [some[at : at + _BATCH] for at in range(0, len(some), _BATCH)]
    return random.sample(batches, len(batches))


def _length(row: Row) -> int:
    return len(row[0].ids)


def _loss(network: Network, rows: Sequence[Row]) -> Tensor:
    length, outputs = max(map(_length, rows)), max(len(encoded.spans) for encoded, _ in rows)
    ids = torch.zeros(len(rows), length, dtype=torch.long)
    padding = torch.full((len(rows), length), -torch.inf)
    pooling = torch.zeros(len(rows), outputs, length)
    allowed, weight = torch.ones(len(rows), outputs, 3), torch.zeros(len(rows), outputs)
    for number, (encoded, example) in enumerate(rows):
        ids[number, : len(encoded.ids)] = torch.tensor(encoded.ids)
        padding[number, : len(encoded.ids)] = 0
        labels = (example.whole, *example.points)
        for output, ((start, end), label) in enumerate(zip(encoded.spans, labels, strict=True)):
            pooling[number, output, start:end] = 1 / (end - start)
            allowed[number, output] = torch.tensor([letter in label for letter in "SMC"])
            weight[number, output] = len(example.points) ** -0.5 if output else 1
    odds = network(ids, pooling, padding).softmax(-1)
    # Whether a point is stated decides the verdict, so that counts more than why it is not.
    stated = torch.stack([odds[..., 0], odds[..., 1:].sum(-1)], -1)
    may_be_stated = torch.stack([allowed[..., 0], allowed[..., 1:].amax(-1)], -1)
    exact, coarse = (odds * allowed).sum(-1), (stated * may_be_stated).sum(-1)
    coarse = torch.where(may_be_stated.all(-1), exact, coarse)
    return -(weight * (exact * coarse + 1e-12).log()).sum() / 2
