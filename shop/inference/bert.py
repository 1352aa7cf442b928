"""Builds the ONNX graph of a BERT encoder from its weights, without torch."""

from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper
from pydantic import BaseModel
from safetensors import safe_open

from shop.inference.tasks import Task

ROWS_AT_ONCE = 8192  # of an embedding table, which can take 400 MB as floats


class BertConfig(BaseModel):
    """The parts of config.json that are used. Another architecture does not validate."""

    model_type: Literal["bert"]
    hidden_act: Literal["gelu"] = "gelu"
    position_embedding_type: Literal["absolute"] = "absolute"
    hidden_size: int
    num_attention_heads: int
    num_hidden_layers: int
    vocab_size: int
    layer_norm_eps: float = 1e-12


class BertBuilder:
    """The graph takes sequences without padding, so it has no attention mask."""

    def __init__(self, config: BertConfig, weights: Path) -> None:
        self._config = config
        self._weights = weights
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []
        with safe_open(weights, "numpy") as file:
            # A model with a head keeps its encoder under "bert.".
            self._keys = {key.removeprefix("bert."): key for key in file.keys()}  # noqa: SIM118

    def build(self, task: Task) -> ModelProto:
        states = self._embeddings()
        for layer in range(self._config.num_hidden_layers):
            states = self._layer(states, f"encoder.layer.{layer}")
        output = self._classifier(states) if task is Task.CROSS_ENCODER else states
        inputs = [
            helper.make_tensor_value_info(name, TensorProto.INT64, ["batch", "length"])
            for name in ("input_ids", "token_type_ids")
        ]
        outputs = [helper.make_tensor_value_info(output, TensorProto.FLOAT, None)]
        graph = helper.make_graph(self._nodes, "bert", inputs, outputs, self._constants)
        return helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", 20)])

    def _embeddings(self) -> str:
        length = self._op("Shape", "input_ids", start=1)
        all_positions = self._weight("embeddings.position_embeddings.weight")
        positions = self._op("Slice", all_positions, np.array([0]), length)
        all_types = self._weight("embeddings.token_type_embeddings.weight")
        types = self._op("Gather", all_types, "token_type_ids")
        return self._normalize(self._op("Sum", self._words(), positions, types), "embeddings")

    def _words(self) -> str:
        """Quantised here, in parts: ONNX Runtime's quantiser would hold the table many times."""
        key, rows, scales = self._keys["embeddings.word_embeddings.weight"], [], []
        size = self._config.vocab_size
        for start in range(0, size, ROWS_AT_ONCE):
            with safe_open(self._weights, "numpy") as file:
                part = file.get_slice(key)[start : min(start + ROWS_AT_ONCE, size)]
            scale = np.abs(part, dtype=np.float32).max(axis=1, keepdims=True).clip(1e-9) / 127
            rows.append(np.rint(part / scale).astype(np.int8))
            scales.append(scale)
        words = self._op("Gather", np.concatenate(rows), "input_ids")
        word_scales = self._op("Gather", np.concatenate(scales), "input_ids")
        return self._op("Mul", self._op("Cast", words, to=TensorProto.FLOAT), word_scales)

    def _layer(self, states: str, name: str) -> str:
        attended = self._attention(states, f"{name}.attention.self")
        states = self._add_and_normalize(attended, states, f"{name}.attention.output")
        expanded = self._op("Gelu", self._linear(states, f"{name}.intermediate.dense"))
        return self._add_and_normalize(expanded, states, f"{name}.output")

    def _attention(self, states: str, name: str) -> str:
        heads = self._config.num_attention_heads
        head_size = self._config.hidden_size // heads

        def by_head(projection: str, axes: list[int]) -> str:
            projected = self._linear(states, f"{name}.{projection}")
            split = self._op("Reshape", projected, np.array([0, 0, heads, head_size]))
            return self._op("Transpose", split, perm=axes)

        scores = self._op("MatMul", by_head("query", [0, 2, 1, 3]), by_head("key", [0, 2, 3, 1]))
        shares = self._op("Softmax", self._op("Mul", scores, np.array(head_size**-0.5, np.float32)))
        mixed = self._op("MatMul", shares, by_head("value", [0, 2, 1, 3]))
        by_token = self._op("Transpose", mixed, perm=[0, 2, 1, 3])
        return self._op("Reshape", by_token, np.array([0, 0, -1]))

    def _classifier(self, states: str) -> str:
        first_token = self._op("Gather", states, np.array(0), axis=1)
        pooled = self._op("Tanh", self._linear(first_token, "pooler.dense"))
        return self._linear(pooled, "classifier")

    def _add_and_normalize(self, states: str, residual: str, name: str) -> str:
        total = self._op("Add", self._linear(states, f"{name}.dense"), residual)
        return self._normalize(total, name)

    def _normalize(self, states: str, name: str) -> str:
        scale, bias = (self._weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        epsilon = self._config.layer_norm_eps
        return self._op("LayerNormalization", states, scale, bias, epsilon=epsilon)

    def _linear(self, states: str, name: str) -> str:
        product = self._op("MatMul", states, self._weight(f"{name}.weight").T)
        return self._op("Add", product, self._weight(f"{name}.bias"))

    def _weight(self, name: str) -> NDArray[np.float32]:
        # Opened each time, since what was read stays in memory until the file is closed.
        with safe_open(self._weights, "numpy") as file:
            return np.asarray(file.get_tensor(self._keys[name]), dtype=np.float32)

    def _op(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        """Adds a node, and returns the name of its output. Arrays become constants."""
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        output = f"{kind}_{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], output, **attributes))
        return output

    def _constant(self, value: NDArray[Any]) -> str:
        name = f"constant_{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(value, name))
        return name
