"""The pack's model (mDeBERTa-v3) with a LoRA adapter, written out for speed on a processor.

It differs from the published code in two ways. The projections of the relative positions do not
depend on the input, so they are worked out once. And it gives a verdict for each key point as
well as for the whole, by averaging the point's tokens before the classifier.
"""

import math
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from agenttester.grading.meaning.prompt import MAX_TOKENS

LAYERS, HEADS, WIDTH, BUCKETS = 12, 12, 768, 256
FIRST_ADAPTED, RANK = 4, 16
_FARTHEST = 511  # Greater distances share the last bucket.
_SCALE = 1 / math.sqrt(3 * WIDTH / HEADS)
_LINEAR = (
    "attention.self.query_proj",
    "attention.self.key_proj",
    "attention.self.value_proj",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)
VOCABULARY = "deberta.embeddings.word_embeddings.weight"


def _layer(number: int) -> str:
    return f"deberta.encoder.layer.{number}"


def _buckets() -> Tensor:
    """The row of the position embeddings for each distance, from -MAX_TOKENS upwards."""
    distance, half = torch.arange(-MAX_TOKENS, MAX_TOKENS + 1), BUCKETS // 2
    far = torch.log(distance.abs().clamp(min=half) / half) / math.log(_FARTHEST / half)
    far = (torch.ceil(far * (half - 1)) + half).long() * distance.sign()
    return (torch.where(distance.abs() <= half, distance, far) + BUCKETS).clamp(0, 2 * BUCKETS - 1)


def _by_offset(scores: Tensor, length: int) -> Tensor:
    """Turns columns that stand for distances into columns that stand for tokens."""
    flat = scores.flatten(2)[:, :, length - 1 : -1]
    return flat.reshape(scores.shape[0], HEADS, length, -1)[..., :length]


class Network(nn.Module):
    def __init__(self, weights: Path) -> None:
        super().__init__()
        # PyTorch allows no dot in a parameter's name.
        self.base = nn.ParameterDict(
            {
                name.replace(".", "/"): nn.Parameter(tensor.float(), requires_grad=False)
                for name, tensor in load_file(weights).items()
                if tensor.is_floating_point()
            }
        )
        self.adapter = nn.ParameterDict()
        names = [f"{_layer(n)}.{part}" for n in range(FIRST_ADAPTED, LAYERS) for part in _LINEAR]
        for name in [*names, "pooler.dense", "classifier"]:
            rows, columns = self._weight(f"{name}.weight").shape
            key = name.replace(".", "/")
            self.adapter[f"{key}/down"] = torch.randn(RANK, columns) / math.sqrt(columns)
            self.adapter[f"{key}/up"] = torch.zeros(rows, RANK)
        self.exporting = False
        self._buckets = _buckets()
        self._tables = self._position_tables()

    def forward(self, ids: Tensor, pooling: Tensor, padding: Tensor | None = None) -> Tensor:
        """Logits for each row of `pooling`, which weighs the tokens. `padding` is 0 or -inf."""
        hidden = functional.embedding(ids, self._weight(VOCABULARY))
        hidden = self._normalised(hidden, "deberta.embeddings")
        # The graph must work the tables out from the hub's weights, since it ships without any.
        tables = self._position_tables() if self.exporting else self._tables
        for number in range(LAYERS):
            name = _layer(number)
            attended = self._attention(hidden, f"{name}.attention.self", tables[number], padding)
            if number == LAYERS - 1:  # No later layer looks at single tokens.
                hidden, attended = pooling @ hidden, pooling @ attended
            hidden = hidden + self._linear(attended, f"{name}.attention.output.dense")
            hidden = self._normalised(hidden, f"{name}.attention.output")
            inner = functional.gelu(self._linear(hidden, f"{name}.intermediate.dense"))
            hidden = hidden + self._linear(inner, f"{name}.output.dense")
            hidden = self._normalised(hidden, f"{name}.output")
        return self._linear(functional.gelu(self._linear(hidden, "pooler.dense")), "classifier")

    def _attention(
        self, hidden: Tensor, name: str, tables: tuple[Tensor, Tensor], padding: Tensor | None
    ) -> Tensor:
        batch, length = hidden.shape[:2]
        query, key, value = (
            self._linear(hidden, f"{name}.{part}_proj")
            .view(batch, length, HEADS, -1)
            .transpose(1, 2)
            for part in ("query", "key", "value")
        )
        near = slice(MAX_TOKENS - length + 1, MAX_TOKENS + length + 1)
        query = query * _SCALE
        scores = (
            query @ key.transpose(2, 3)
            + _by_offset(query @ tables[0][..., near], length)
            + _by_offset(key @ tables[1][..., near], length).transpose(2, 3)
        )
        if padding is not None:
            scores = scores + padding[:, None, None, :]
        return (scores.softmax(-1) @ value).transpose(1, 2).reshape(batch, length, WIDTH)

    def _position_tables(self) -> list[tuple[Tensor, Tensor]]:
        """For each layer, the keys by falling distance and the queries by rising distance."""
        embeddings = self._weight("deberta.encoder.rel_embeddings.weight")
        embeddings = self._normalised(embeddings, "deberta.encoder")

        def table(name: str, rows: Tensor) -> Tensor:
            projected = embeddings @ self._weight(f"{name}.weight").T + self._weight(f"{name}.bias")
            return projected[rows].view(-1, HEADS, WIDTH // HEADS).permute(1, 2, 0).contiguous()

        return [
            (
                table(f"{_layer(number)}.attention.self.key_proj", self._buckets.flip(0)),
                table(f"{_layer(number)}.attention.self.query_proj", self._buckets) * _SCALE,
            )
            for number in range(LAYERS)
        ]

    def _linear(self, inputs: Tensor, name: str) -> Tensor:
        weight, bias = self._weight(f"{name}.weight"), self._weight(f"{name}.bias")
        key = name.replace(".", "/")
        if f"{key}/up" not in self.adapter:
            return functional.linear(inputs, weight, bias)
        up, down = self.adapter[f"{key}/up"], self.adapter[f"{key}/down"]
        if self.exporting:  # onnxruntime adds the two when it loads the graph.
            return functional.linear(inputs, weight + up @ down, bias)
        return functional.linear(inputs, weight, bias) + inputs @ down.T @ up.T

    def _normalised(self, hidden: Tensor, name: str) -> Tensor:
        weight, bias = (self._weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return functional.layer_norm(hidden, (WIDTH,), weight, bias, 1e-7)

    def _weight(self, name: str) -> Tensor:
        return self.base[name.replace(".", "/")]
