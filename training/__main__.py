"""Trains the adapter and writes the pack's graph. See docs/training.md."""

import argparse
import sys
from pathlib import Path
from random import Random

import torch
from tokenizers import Tokenizer

from agenttester.grading.meaning.pack import current_pack
from agenttester.grading.meaning.prompt import encode
from training.engagements import HELD_OUT, load_all
from training.examples import examples_of
from training.export import export
from training.fitting import fit
from training.network import Network


def main() -> None:
    pack = current_pack()
    parser = argparse.ArgumentParser(description="Train the adapter of the Meaning pack.")
    parser.add_argument("--out", type=Path, default=pack.graph, help="where to write the graph")
    parser.add_argument("--share", type=float, default=1.0, help="of the examples, for a trial")
    options = parser.parse_args()
    if not pack.is_intact():
        sys.exit("Install the pack first: agenttester meaning install")
    random = Random(0)
    torch.manual_seed(0)
    tokenizer = Tokenizer.from_file(str(pack.folder / "tokenizer.json"))
    rows = [
        (encode(example.prompt, tokenizer), example)
        for engagement in load_all()
        if engagement.name not in HELD_OUT
        for example in examples_of(engagement, random)
    ]
    rows = random.sample(rows, round(len(rows) * options.share))
    print(f"{len(rows)} examples, {sum(len(encoded.ids) for encoded, _ in rows)} tokens")
    weights = pack.folder / "model.safetensors"
    network = Network(weights)
    fit(network, rows, random)
    export(network, weights, options.out)


main()
