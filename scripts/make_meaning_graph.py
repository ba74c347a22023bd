# /// script
# requires-python = ">=3.11"
# dependencies = ["onnx", "onnxruntime", "torch==2.13.*", "transformers==5.27.*"]
# ///
"""Makes resources/meaning/: the entailment model's graph without weights, and a list of its files.

Each weight in the graph is a reference to its bytes in the hub's own model.safetensors. So an
installation converts nothing, and the checksum of that file covers every weight.
"""

import hashlib
import io
import json
import shutil
import tempfile
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import torch
from huggingface_hub import snapshot_download
from transformers import AutoModelForSequenceClassification, AutoTokenizer

MODEL = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
REVISION = "b5113eb38ab63efdd7f280f8c144ea8b13f978ce"
WEIGHTS = "model.safetensors"
FILES = ["tokenizer.json", WEIGHTS]
VOCABULARY = "deberta.embeddings.word_embeddings.weight"
INPUTS = ["input_ids", "attention_mask"]
TARGET = Path(__file__).parents[1] / "resources" / "meaning"


def export(model, example):
    exported = io.BytesIO()
    torch.onnx.export(
        model,
        tuple(example[name] for name in INPUTS),
        exported,
        input_names=INPUTS,
        output_names=["logits"],
        dynamic_axes={name: {0: "pair", 1: "token"} for name in INPUTS} | {"logits": {0: "pair"}},
        opset_version=17,
        do_constant_folding=False,  # Folding would rename and transpose the weights.
        dynamo=False,
    )
    return onnx.load_from_string(exported.getvalue())


def point_at_weights(graph, weights):
    with weights.open("rb") as file:
        header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        start = file.tell()
    nodes = []
    for tensor in graph.initializer:
        name, stored = tensor.name, header[tensor.name]
        assert (stored["dtype"], stored["shape"]) == ("F16", list(tensor.dims))
        begin, end = stored["data_offsets"]
        onnx.external_data_helper.set_external_data(tensor, WEIGHTS, start + begin, end - begin)
        tensor.ClearField("raw_data")
        tensor.data_type = onnx.TensorProto.FLOAT16
        if name != VOCABULARY:
            tensor.name = f"{name}.half"
            nodes.append(widened(name))
    for node in graph.node:
        node.ClearField("name")
        nodes.append(node)
        # Two thirds of the weights are the vocabulary, so only the rows looked up are widened.
        if VOCABULARY in node.input:
            nodes.append(widened(node.output[0]))
            node.output[0] += ".half"
    graph.ClearField("node")
    graph.node.extend(nodes)


def widened(name):
    return onnx.helper.make_node("Cast", [f"{name}.half"], [name], to=onnx.TensorProto.FLOAT)


def compare(graph, folder, model, example):
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry(
        "session.model_external_initializers_file_folder_path", str(folder)
    )
    session = onnxruntime.InferenceSession(graph, options)
    (logits,) = session.run(None, {name: example[name].numpy() for name in INPUTS})
    np.testing.assert_allclose(logits, model(**example).logits.detach().numpy(), atol=1e-3)


def describe(path):
    with path.open("rb") as file:
        checksum = hashlib.file_digest(file, "sha256").hexdigest()
    return {"name": path.name, "size": path.stat().st_size, "sha256": checksum}


def main():
    folder = Path(snapshot_download(MODEL, revision=REVISION, allow_patterns=["*.json", WEIGHTS]))
    weights = (folder / WEIGHTS).resolve()
    model = AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32).eval()
    assert list(model.config.id2label.values()) == ["entailment", "neutral", "contradiction"]
    tokenizer = AutoTokenizer.from_pretrained(folder)

    def encoded(*premises):
        hypotheses = ["Delivery is free."] * len(premises)
        return tokenizer(list(premises), hypotheses, padding=True, return_tensors="pt")

    exported = export(model, encoded("We ship at no cost.", "No."))
    point_at_weights(exported.graph, weights)
    graph = exported.SerializeToString()
    with tempfile.TemporaryDirectory() as copy:  # onnxruntime follows no link out of a folder.
        shutil.copy(weights, Path(copy, WEIGHTS))
        compare(graph, copy, model, encoded("免运费。", "Ja.", "Доставка стоит 300 рублей. " * 30))
    (TARGET / "graph.onnx").write_bytes(graph)
    files = [describe(folder / name) for name in FILES]
    listing = {"model": MODEL, "revision": REVISION, "files": files}
    (TARGET / "pack.json").write_text(json.dumps(listing, indent=2) + "\n")


if __name__ == "__main__":
    main()
