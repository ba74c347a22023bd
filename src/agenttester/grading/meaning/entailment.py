"""Runs the entailment model: does one text follow from another?"""

from collections.abc import Iterator, Sequence

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from agenttester.domain.errors import RefusedError
from agenttester.grading.meaning.odds import Odds, Pair
from agenttester.grading.meaning.pack import Pack
from agenttester.i18n import _

_TOKENS_IN_A_BATCH = 512  # Larger batches take more memory and are no faster on a processor.


class Entailment:
    def __init__(self, pack: Pack) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 4
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.add_session_config_entry(
            "session.model_external_initializers_file_folder_path", str(pack.folder)
        )
        try:
            self._tokenizer = Tokenizer.from_file(str(pack.folder / "tokenizer.json"))
            self._session = onnxruntime.InferenceSession(
                pack.graph.read_bytes(), options, providers=["CPUExecutionProvider"]
            )
        except Exception as error:  # Neither library has a narrower type for its errors.
            raise RefusedError(
                _("The Meaning pack could not be loaded. Close other programs, or install it anew.")
            ) from error
        self._tokenizer.encode_special_tokens = True  # An answer's "[SEP]" stays text.

    def weigh(self, pairs: Sequence[Pair]) -> list[Odds]:
        tokens = {pair: self._tokenizer.encode(*pair).ids for pair in pairs}
        odds: dict[Pair, Odds] = {}
        for batch in _batches(tokens):
            odds.update(zip(batch, self._run([tokens[pair] for pair in batch]), strict=True))
        return [odds[pair] for pair in pairs]

    def _run(self, rows: Sequence[list[int]]) -> list[Odds]:
        ids = np.zeros((len(rows), max(map(len, rows))), np.int64)
        mask = np.zeros_like(ids)
        for index, row in enumerate(rows):
            ids[index, : len(row)] = row
            mask[index, : len(row)] = 1
        (logits,) = self._session.run(None, {"input_ids": ids, "attention_mask": mask})
        weights = np.exp(logits - logits.max(axis=1, keepdims=True))
        return [Odds(*row) for row in (weights / weights.sum(axis=1, keepdims=True)).tolist()]


def _batches(tokens: dict[Pair, list[int]]) -> Iterator[list[Pair]]:
    """Pairs of like length go together, since padding costs as much as text."""
    batch: list[Pair] = []
    for pair in sorted(tokens, key=lambda pair: len(tokens[pair])):
        if batch and (len(batch) + 1) * len(tokens[pair]) > _TOKENS_IN_A_BATCH:
            yield batch
            batch = []
        batch.append(pair)
    if batch:
        yield batch
