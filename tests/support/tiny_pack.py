"""A Meaning pack of a few kilobytes, built like the real one and run by the same libraries.

Its model finds entailment in "indeed", less in "probably" (0.88) and "perhaps" (0.6), and
contradiction in "contrary".
"""

import hashlib
import json
import threading

import numpy as np
import pytest
from onnx import TensorProto, external_data_helper, helper, numpy_helper
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors

from agenttester import paths
from agenttester.app import meaning
from tests.support.fake_agent import Response

LOGITS = {
    "[PAD]": (0, 0, 50),  # Spoils the odds unless it is masked.
    "[CLS]": (0, 5, 0),
    "[SEP]": (0, 0, 0),
    "[UNK]": (0, 0, 0),
    "indeed": (12, 0, 0),
    "probably": (7, 0, 0),
    "perhaps": (5.4, 0, 0),
    "contrary": (0, 0, 12),
}
FILES = ("tokenizer.json", "model.safetensors")


def _tokenizer():
    tokenizer = Tokenizer(models.WordLevel({w: i for i, w in enumerate(LOGITS)}, "[UNK]"))
    tokenizer.normalizer = normalizers.Lowercase()
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.add_special_tokens(["[PAD]", "[CLS]", "[SEP]"])
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 1))
    tokenizer.enable_truncation(512)
    return tokenizer


def _graph(weights):
    table = numpy_helper.from_array(weights, "table")
    external_data_helper.set_external_data(table, "model.safetensors", 0, weights.nbytes)
    table.ClearField("raw_data")
    nodes = [
        helper.make_node("Gather", ["table", "input_ids"], ["rows"]),
        helper.make_node("Cast", ["attention_mask"], ["mask"], to=TensorProto.FLOAT),
        helper.make_node("Einsum", ["rows", "mask"], ["logits"], equation="ptl,pt->pl"),
    ]
    inputs = [
        helper.make_tensor_value_info(name, TensorProto.INT64, ["pair", "token"])
        for name in ("input_ids", "attention_mask")
    ]
    output = helper.make_tensor_value_info("logits", TensorProto.FLOAT, ["pair", 3])
    graph = helper.make_graph(nodes, "tiny", inputs, [output], [table])
    return helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)])


@pytest.fixture
def pack_source(tmp_path, monkeypatch):
    """A folder to install from, whose files the program takes for the pack's."""
    source, shipped = tmp_path / "Загрузки", tmp_path / "shipped"
    source.mkdir()
    shipped.mkdir()
    weights = np.array(list(LOGITS.values()), np.float32)
    contents = dict(zip(FILES, (_tokenizer().to_str().encode(), weights.tobytes()), strict=True))
    files = []
    for name, content in contents.items():
        (source / name).write_bytes(content)
        checksum = hashlib.sha256(content).hexdigest()
        files.append({"name": name, "size": len(content), "sha256": checksum})
    listing = {"model": "maker/tiny", "revision": "abc", "files": files}
    (shipped / "pack.json").write_text(json.dumps(listing))
    (shipped / "graph.onnx").write_bytes(_graph(weights).SerializeToString())
    resource = paths.resource
    monkeypatch.setattr(
        paths,
        "resource",
        lambda first, *rest: (
            shipped.joinpath(*rest) if first == "meaning" else resource(first, *rest)
        ),
    )
    return source


@pytest.fixture
def hub(pack_source, server, monkeypatch):
    """Serves the pack as Hugging Face does, through a redirect."""

    def serve(request):
        folder, _, name = request.path.rpartition("/")
        if folder == "/maker/tiny/resolve/abc":
            return Response(302, headers={"Location": f"/storage/{name}"})
        return Response(body=(pack_source / name).read_bytes())

    server.handler = serve
    monkeypatch.setenv("HF_ENDPOINT", server.url)
    return server


@pytest.fixture
def tiny_pack(pack_source):
    meaning.install(pack_source, lambda done, total: None, threading.Event())
