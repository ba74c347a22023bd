"""Writes the network as an ONNX graph that holds the adapter, and no other weight.

Each other weight is a reference to its bytes in the hub's own model.safetensors. So an
installation converts nothing, and the checksum of that file covers them all.
"""

import io
import json
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import torch

from training.network import VOCABULARY, Network


def export(network: Network, weights: Path, target: Path) -> None:
    exported = io.BytesIO()
    network.exporting = True
    torch.onnx.export(
        network,
        _inputs(20, 2),
        exported,
        input_names=["ids", "pooling"],
        output_names=["logits"],
        dynamic_axes={"ids": {1: "token"}, "pooling": {1: "output", 2: "token"}},
        opset_version=17,
        do_constant_folding=False,  # Folding would rename and transpose the weights.
        dynamo=False,
    )
    network.exporting = False
    model = onnx.load_from_string(exported.getvalue())
    _point_at_weights(model.graph, weights)
    graph = model.SerializeToString()
    _compare(graph, weights.parent, network)
    target.write_bytes(graph)


def _inputs(tokens: int, outputs: int) -> tuple[torch.Tensor, torch.Tensor]:
    return torch.randint(1000, 50_000, (1, tokens)), torch.rand(1, outputs, tokens).softmax(-1)


def _point_at_weights(graph: onnx.GraphProto, weights: Path) -> None:
    with weights.open("rb") as file:
        header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        start = file.tell()
    nodes, vocabulary = [], ""
    for tensor in graph.initializer:
        name = tensor.name
        if name.startswith("base."):
            key = name.removeprefix("base.").replace("/", ".")
            begin, end = header[key]["data_offsets"]
            onnx.external_data_helper.set_external_data(
                tensor, weights.name, start + begin, end - begin
            )
            tensor.ClearField("raw_data")
            vocabulary = name if key == VOCABULARY else vocabulary
        else:
            tensor.raw_data = onnx.numpy_helper.to_array(tensor).astype(np.float16).tobytes()
        tensor.data_type = onnx.TensorProto.FLOAT16
        if name != vocabulary:
            tensor.name = f"{name}.half"
            nodes.append(_widened(name))
    for node in graph.node:
        node.ClearField("name")
        nodes.append(node)
        # Two thirds of the weights are the vocabulary, so only the rows looked up are widened.
        if vocabulary in node.input:
            nodes.append(_widened(node.output[0]))
            node.output[0] += ".half"
    graph.ClearField("node")
    graph.node.extend(nodes)


def _widened(name: str) -> onnx.NodeProto:
    return onnx.helper.make_node("Cast", [f"{name}.half"], [name], to=onnx.TensorProto.FLOAT)


def _compare(graph: bytes, folder: Path, network: Network) -> None:
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry(
        "session.model_external_initializers_file_folder_path", str(folder)
    )
    ids, pooling = _inputs(300, 4)
    (logits,) = onnxruntime.InferenceSession(graph, options).run(
        None, {"ids": ids.numpy(), "pooling": pooling.numpy()}
    )
    np.testing.assert_allclose(logits, network(ids, pooling).detach().numpy(), atol=0.02)
